package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// Custom scores the simple commands that it matches, in place of the reader.
// It never hides a change to the Gate's or the agent's settings.
type Custom struct {
	// Match is the command's first words, such as "./bin/sync --check"; * stands for any text.
	Match         string
	Summary       engine.Text       // optional
	Confidence    engine.Confidence // certain if unset
	Risk          engine.Risk
	Reversibility engine.Reversibility
	Domain        engine.Domain      // work if unset
	Sensitivity   engine.Sensitivity // optional
	Effects       engine.Effects
	// OnlyTightens makes the scores count only where they are stricter than the reader's.
	OnlyTightens bool
	// Guarded makes them only tighten when the reader finds one of these effects.
	Guarded engine.Effects
}

func (c *Custom) matches(line string) bool {
	return slices.ContainsFunc([]string{strings.Join(strings.Fields(c.Match), " "), engine.PlainPattern(c.Match)}, func(pattern string) bool {
		pattern = strings.TrimPrefix(pattern, "./")
		return pattern != "" && (knowledge.Wildcard(pattern, line) || knowledge.Wildcard(pattern+" *", line))
	})
}

func (c *Custom) grade() grade {
	return grade{
		cmp.Or(c.Confidence, engine.Certain), cmp.Or(c.Risk, engine.RiskHigh),
		cmp.Or(c.Reversibility, engine.ReversibilityLow), c.Sensitivity,
	}
}

// customize applies the policy's scores to a command that has just been read.
// Its findings are those of its step from firstFinding on, and those of the steps from firstStep on.
func (c *call) customize(argv []word, firstFinding, firstStep int) {
	if len(c.custom) == 0 {
		return
	}
	line := strings.Join(texts(argv), " ")
	short, byName := strings.TrimPrefix(line, "./"), c.name+line[len(argv[0].text):]
	var found engine.Effects
	for _, s := range append([]*step{c.step}, c.steps[firstStep:]...) {
		c.spend(entryCost)
		found |= s.effects()
	}
	overrules := false
	for i := range c.custom {
		custom := &c.custom[i]
		// Scores for the person's own program say nothing of one with its name elsewhere, unless they are stricter.
		exact := c.scope.place == here && custom.matches(short)
		if exact || custom.matches(byName) {
			c.step.customs = append(c.step.customs, custom)
			overrules = overrules || exact && !custom.OnlyTightens && !found.Has(custom.Guarded)
		}
	}
	if !overrules {
		return
	}
	isOverruled := func(f finding) bool { return f.kind != changesSettings }
	own := c.step.findings
	c.step.findings = append(own[:firstFinding:firstFinding], slices.DeleteFunc(own[firstFinding:], isOverruled)...)
	for _, s := range c.steps[firstStep:] {
		s.findings = slices.DeleteFunc(s.findings, isOverruled)
	}
	c.disk.disturbed = true
}

// describe puts a policy's words into an action; with alone, the reader found nothing else to say.
func (c *Custom) describe(a *engine.Action, command string, alone bool) {
	if alone {
		a.Intent, a.Summary = "SHELL_CUSTOM", engine.Say("shell.custom").With("command", engine.Verbatim(command))
		if !c.Summary.IsZero() {
			a.Summary = c.Summary
		}
	}
	a.Domain = cmp.Or(c.Domain, a.Domain)
	a.Assumptions = append(a.Assumptions, engine.Assumption{Text: about("shellcard.custom", c.Match), System: true})
}
