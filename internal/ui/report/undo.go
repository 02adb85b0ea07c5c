package report

import (
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/workspace"
	"github.com/negotiation-gate/gate/internal/workspace/checkpoint"
)

func minute(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }

func flat(s string) string { return draw.Clean(strings.Join(strings.Fields(s), " ")) }

// CheckpointRows lists checkpoints, each with the call and the request behind it.
func CheckpointRows(page Page, all []checkpoint.Summary) (lines []string) {
	t, p := page.Theme, page.Printer
	for _, c := range all {
		head := t.Accent.Paint(c.ID) + "  "
		about := []string{minute(c.At), p.T("undo.reason_" + engine.Key(c.Reason)), p.T("undo.files", i18n.N(c.Files)), flat(string(c.Project))}
		block := []string{t.Muted.Paint(strings.Join(about, " "+t.Dot+" ")), flat(c.Call)}
		if c.Request != "" {
			block = append(block, t.Muted.Paint(t.Prompt+" "+flat(c.Request)))
		}
		for _, line := range draw.Hang(head, block) {
			lines = append(lines, t.Cut(line, page.Width))
		}
	}
	return lines
}

// CheckpointHead says when a checkpoint was taken, and why.
func CheckpointHead(page Page, c checkpoint.Summary) []string {
	t, p := page.Theme, page.Printer
	title := p.T("undo.title", i18n.Arg("id", c.ID), i18n.Arg("at", minute(c.At)), i18n.Arg("until", minute(c.Until)))
	return append(t.Strong.Wrap(title, page.Width), CheckpointCause(page, c)...)
}

// CheckpointCause names the call and the request behind a checkpoint.
func CheckpointCause(page Page, c checkpoint.Summary) []string {
	t, p := page.Theme, page.Printer
	lines := []string{t.Cut(t.Muted.Paint(p.T("undo.before"))+" "+flat(c.Call), page.Width)}
	if c.Request != "" {
		lines = append(lines, t.Cut(t.Muted.Paint(p.T("inbox.you_said"))+" "+flat(c.Request), page.Width))
	}
	return lines
}

// ChangeRow says what has become of one path.
func ChangeRow(page Page, c *checkpoint.Comparison, change checkpoint.Change) string {
	const stateWidth = 14
	t, ink := page.Theme, page.Theme.Ask
	if change.State == checkpoint.Missing || change.State == checkpoint.Blocked {
		ink = t.Block
	}
	state := text.Pad(page.Printer.T("undo.state_"+engine.Key(change.State)), stateWidth)
	return ink.Paint(state) + " " + draw.Clean(change.Path.From(c.Project))
}

// Changes lists what would come back, with the start of the diff of each file that has changed.
func Changes(page Page, store *checkpoint.Store, c *checkpoint.Comparison, changes []checkpoint.Change) (lines []string) {
	const mostListed, mostDiffs, longestDiff, indent = 200, 10, 20, "    "
	t, diffs := page.Theme, 0
	for _, change := range changes[:min(len(changes), mostListed)] {
		lines = append(lines, t.Cut(ChangeRow(page, c, change), page.Width))
		if change.State != checkpoint.Changed || diffs == mostDiffs {
			continue
		}
		diff := t.Diff(store.Diff(c.Checkpoint, change), page.Width-len(indent))
		if diffs++; len(diff) > longestDiff {
			diff = append(diff[:longestDiff], t.Muted.Paint(t.Ellipsis))
		}
		lines = append(lines, draw.Indent(indent, diff)...)
	}
	if len(changes) > mostListed {
		lines = append(lines, t.Muted.Paint(page.Printer.T("undo.more", i18n.N(len(changes)-mostListed))))
	}
	return lines
}

// Remarks says what a restore does not do by itself: the commits that can be found again, and what was never kept.
func Remarks(page Page, c *checkpoint.Comparison) (lines []string) {
	const mostNamed = 5
	t, p := page.Theme, page.Printer
	if len(c.Orphans) > 0 {
		lines = t.Text.Wrap(p.T("undo.orphans", i18n.N(len(c.Orphans))), page.Width)
	}
	for _, ref := range c.Orphans {
		command := draw.Clean(revival(ref)) + "  # " + text.Clip(flat(ref.Subject+" "), 40)
		lines = append(lines, "  "+t.Accent.Paint(strings.TrimSuffix(command, "  # ")))
	}
	if c.NotKept > 0 {
		var names []string
		for _, path := range c.Left[:min(len(c.Left), mostNamed)] {
			names = append(names, path.From(c.Project))
		}
		if c.NotKept > mostNamed {
			names = append(names, t.Ellipsis)
		}
		lines = append(lines, t.Muted.Wrap(p.T("undo.not_kept", i18n.N(c.NotKept), i18n.Arg("name", strings.Join(names, ", "))), page.Width)...)
	}
	if c.NoGit {
		lines = append(lines, t.Muted.Wrap(p.T("undo.no_git"), page.Width)...)
	}
	return lines
}

// revival returns the git command that leads to a commit again, and moves nothing that is there now.
func revival(ref workspace.Ref) string {
	commit := ref.Commit[:min(len(ref.Commit), 12)]
	plain := !strings.ContainsAny(ref.Name, "!\"#$&'();<>`{|}")
	if tag, ok := strings.CutPrefix(ref.Name, "refs/tags/"); ok && plain {
		return "git tag " + tag + " " + commit
	} else if branch, ok := strings.CutPrefix(ref.Name, "refs/heads/"); ok && plain {
		return "git branch " + branch + " " + commit
	} else if ref.Name == workspace.Stash {
		return "git stash store -m recovered " + commit
	}
	return "git branch recovered-" + commit + " " + commit
}

// RestoreQuestion asks whether to bring some files back.
func RestoreQuestion(c *checkpoint.Comparison, changes []checkpoint.Change) engine.Question {
	why := engine.Say("undo.why_missing")
	if slices.ContainsFunc(changes, func(change checkpoint.Change) bool { return change.State != checkpoint.Missing }) {
		why = engine.Say("undo.why_replaces")
	}
	return engine.QuestionAbout(engine.Action{
		Intent: "UNDO", Summary: i18n.Msg("undo.ask", i18n.N(len(changes)), i18n.Arg("at", minute(c.At))), Act: engine.ActWrite,
		Confidence: engine.Certain, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh,
		Domain: engine.Work, Awareness: engine.Explicit, Effects: engine.EffectFileWrite,
	}, why)
}

// Restored says what a restore did.
func Restored(r checkpoint.Restored) []engine.Text {
	texts := []engine.Text{i18n.Msg("undo.restored", i18n.N(r.Count))}
	if r.Replaced != "" && r.Count > 0 {
		texts = append(texts, i18n.Msg("undo.replaced", i18n.Arg("id", r.Replaced)))
	}
	return texts
}
