package shell

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

const (
	maxActions = 1000
	maxCards   = 6
	namesShown = 5
)

// A step is one simple command or redirection, and becomes one action.
type step struct {
	text     string
	program  string // with its subcommand
	object   string // what it acts on, when no finding names a file
	script   string // the script that holds it, if any
	host     string // the other machine or the container that it runs in, if any
	tests    bool   // it runs tests
	inert    bool   // its script is not there, so it leaves nothing behind
	findings []finding
	customs  []*Custom
	calls    []*invocation   // its programs, each wrapper before what it runs
	readings []string        // what a yes would settle about its unknown program
	touches  []string        // files that it changes, besides those that its findings name
	inner    map[string]bool // see [engine.Command.Inner]
}

func (s *step) isAction() bool { return len(s.findings)+len(s.customs) > 0 }

type finding struct {
	kind    kind
	targets []string
	card    engine.Text
	effects engine.Effects // in place of the kind's
	loses   engine.Loss
}

func (r *reader) reading() engine.Reading {
	var actions []engine.Action
	type identity struct {
		text, target string
		grade        grade
	}
	seen, sorts := map[identity]bool{}, map[identity]bool{}
	for _, s := range r.steps {
		s.lendOutward()
	}
	for _, s := range r.steps {
		if !s.isAction() {
			continue
		}
		if len(actions) > maxActions && len(s.customs) == 0 {
			// Building an action is slow, and one that repeats an earlier sort would be dropped anyway.
			sort := identity{text: s.program, grade: s.grade()}
			if sorts[sort] && sort.grade.risk != engine.RiskHigh {
				continue
			}
			sorts[sort] = true
		}
		if len(actions) > 3*maxActions {
			actions = append(actions, r.action(tooComplex(r.command)))
			break
		}
		a := r.action(s)
		if id := (identity{s.text, a.Target, gradeOf(a)}); !seen[id] {
			seen[id] = true
			actions = append(actions, a)
		}
	}
	if len(actions) == 0 {
		actions = append(actions, r.action(&step{text: r.command, program: "sh", findings: []finding{{kind: reads}}}))
	}
	return engine.Reading{
		Actions: r.fewer(actions),
		Files:   slices.Sorted(maps.Keys(r.disk.named)),
		Borrows: slices.Sorted(maps.Keys(r.disk.borrowed)),
		Creates: r.disk.creates(),
		AtRisk:  r.disk.risk.list(),
		Starts:  slices.Sorted(maps.Keys(r.starts)),
	}
}

// fewer keeps a reading within what one request may hold, without dropping any sort of action unseen.
func (r *reader) fewer(actions []engine.Action) []engine.Action {
	if len(actions) <= maxActions {
		return actions
	}
	type sort struct {
		pattern string
		grade   grade
	}
	seen := map[sort]bool{}
	actions = slices.DeleteFunc(actions, func(a engine.Action) bool {
		s := sort{a.Pattern, gradeOf(a)}
		repeated := seen[s] && a.Risk != engine.RiskHigh
		seen[s] = true
		return repeated
	})
	if len(actions) <= maxActions {
		return actions
	}
	return append(actions[:maxActions-1], r.action(tooComplex(r.command)))
}

func gradeOf(a engine.Action) grade {
	return grade{a.Confidence, a.Risk, a.Reversibility, a.Sensitivity}
}

func (r *reader) action(s *step) engine.Action {
	a := engine.Action{
		Origin: engine.OriginInferred, Domain: engine.Work, Awareness: engine.Explicit,
		Effects: s.effects(), Operation: r.command, Step: s.text, Pattern: s.program + " @ " + r.disk.project(),
	}
	scores, gravest := s.grade(), reads
	for _, f := range s.findings {
		gravest = max(gravest, f.kind)
	}
	command := shorten(strings.TrimSpace(s.program + " " + s.object))
	a.Target = cmp.Or(s.targets(gravest), command)
	a.Intent = "SHELL_" + strings.ToUpper(kinds[gravest].name)
	a.Summary, a.Act, a.Paths = s.summary(gravest, command), gravest.act(a.Effects), s.paths()
	if s.host != "" {
		a.Target = s.host + ": " + a.Target
	}
	var facts []engine.Text
	if gravest >= changesData {
		facts = r.whereabouts(s, gravest)
	}
	a.Assumptions, a.Loses = s.cards(facts), s.loses()
	if len(s.calls) > 0 {
		a.Command, a.Binding = s.spellings(), r.binding(s, gravest, a.Target)
		if readings := a.Binding.Readings; len(readings) > 0 {
			card := about("shellcard.settles", readings[0].Shown[engine.FacetCommand])
			a.Assumptions = append(a.Assumptions, engine.Assumption{Text: card, System: true})
		}
	}
	for _, custom := range s.customs {
		scores = scores.worst(custom.grade())
		custom.describe(&a, command, len(s.findings) == 0)
	}
	a.Confidence, a.Risk, a.Reversibility, a.Sensitivity = scores.confidence, scores.risk, scores.reversibility, scores.sensitivity
	return a
}

func (s *step) grade() grade {
	scores := grade{engine.Certain, engine.RiskLow, engine.ReversibilityHigh, engine.SensitivityLow}
	for _, f := range s.findings {
		scores = scores.worst(*kinds[f.kind].grade)
	}
	return scores
}

// summary quotes the step as it was written, since its flags may be what matters.
func (s *step) summary(gravest kind, plain string) engine.Text {
	if gravest == reads && (s.program == "cd" || s.program == "pushd") && s.object != "" {
		return about("shell.enters", s.object)
	}
	command := plain
	if program, _, _ := strings.Cut(s.program, " "); strings.Contains(s.text, program) {
		command = shorten(s.text)
	}
	return gravest.summary().With("command", engine.Verbatim(command)).With("target", engine.Verbatim(cmp.Or(s.targets(gravest), command)))
}

func (s *step) effects() (all engine.Effects) {
	for _, f := range s.findings {
		all |= cmp.Or(f.effects, kinds[f.kind].effects)
	}
	for _, custom := range s.customs {
		all |= custom.Effects.OrChange()
	}
	if !all.OnlyReads() {
		all &^= engine.EffectRead
	}
	return all
}

// paths returns the files that a step changes.
func (s *step) paths() (paths []string) {
	for _, f := range s.findings {
		if cmp.Or(f.effects, kinds[f.kind].effects).Has(engine.EffectFileWrite | engine.EffectFileDelete) {
			paths = append(paths, f.targets...)
		}
	}
	return append(paths, s.touches...)
}

func (s *step) targets(of kind) string {
	var names []string
	for _, f := range s.findings {
		if f.kind == of {
			names = append(names, f.targets...)
		}
	}
	return listed(slices.Compact(names))
}

// cards lists what was looked up and then the findings, gravest first.
func (s *step) cards(facts []engine.Text) []engine.Assumption {
	var cards []engine.Assumption
	add := func(text engine.Text) {
		repeats := func(card engine.Assumption) bool {
			return card.Text.Key == text.Key && card.Text.Args["name"].Words == text.Args["name"].Words
		}
		if !text.IsZero() && len(cards) < maxCards && !slices.ContainsFunc(cards, repeats) {
			cards = append(cards, engine.Assumption{Text: text, System: true})
		}
	}
	for _, fact := range facts {
		add(fact)
	}
	slices.SortStableFunc(s.findings, func(a, b finding) int { return cmp.Compare(b.kind, a.kind) })
	for i, f := range s.findings {
		if f.card.IsZero() && i == 0 {
			f.card = f.kind.warning()
		}
		add(f.card)
	}
	if s.script != "" {
		add(about("shellcard.in_script", s.script))
	}
	if s.host != "" {
		add(about("shellcard.elsewhere", s.host))
	}
	return cards
}

// about returns a card that names one thing.
func about(key engine.Key, name string) engine.Text {
	return engine.Say(key).With("name", engine.Verbatim(shorten(name)))
}

// counted returns a card that counts files and names the first few.
func counted(key engine.Key, names []string) engine.Text {
	return engine.Say(key).With("n", engine.Count(len(names))).With("name", engine.Verbatim(listed(names)))
}

func listed(names []string) string {
	shown := make([]string, min(len(names), namesShown), namesShown+1)
	for i := range shown {
		shown[i] = shorten(names[i])
	}
	if len(names) > namesShown {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}

func shorten(text string) string {
	const most = 120
	line, _, cut := strings.Cut(text, "\n")
	if len(line) > most {
		// Half a secret could not be recognised later, so it is masked now, and the cut falls between words.
		line, cut = secret.Mask(line[:min(len(line), 8*most)]), cut || len(line) > 8*most
	}
	if len(line) > most {
		line, cut = strings.ToValidUTF8(line[:most], ""), true
		if end := strings.LastIndexByte(line, ' '); end > 0 {
			line = line[:end+1]
		}
	}
	if cut {
		return line + "…"
	}
	return line
}
