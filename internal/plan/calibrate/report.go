package calibrate

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/read/shell"
)

// Decision is what the agent is to do next.
type Decision string

// The decisions, in the order in which they are tried.
const (
	Stop    Decision = "stop"
	Ask     Decision = "ask"
	Confirm Decision = "confirm"
	Proceed Decision = "proceed"
)

// Stakes says how hard a plan is to take back.
type Stakes shell.Stakes

// The stakes, from least to most.
const (
	Reversible    = Stakes(shell.Reversible)
	Recoverable   = Stakes(shell.Recoverable)
	Unrecoverable = Stakes(shell.Unrecoverable)
)

func (s Stakes) String() string {
	switch s {
	case Reversible:
		return "reversible"
	case Recoverable:
		return "recoverable"
	}
	return "unrecoverable"
}

// Report is a plan as it stands against the person's words.
type Report struct {
	Items []Item
	// Omitted quotes what the person asked for and the plan leaves out.
	Omitted   []string
	Questions []Question
	// Stakes are those of the whole plan, unapproved items included.
	Stakes Stakes
	// Ordered is set when there are unrecoverable steps and the person ordered each.
	Ordered bool
	// Anger quotes the words that show abuse or open anger, if any do.
	Anger string
	// Spec and Unfounded are a clean reader's entries whose quotations were found
	// in the turns, and those whose were not.
	Spec, Unfounded []Entry
	// Turns counts the person's turns.
	Turns   int
	Notices []engine.Text

	compares bool
}

// Item is one line of the plan.
type Item struct {
	Text string
	// Quote is the person's words that ground the item. With none it is unapproved.
	Quote  string
	Stakes Stakes
	// Limit quotes the person's words that the item goes against.
	Limit string
	// Unordered says that, or else what would be lost by a step that the person did not order.
	Unordered engine.Text
}

// Origin returns "approved" or "unapproved".
func (it Item) Origin() string {
	if it.Quote == "" {
		return "unapproved"
	}
	return "approved"
}

// Question is something that only the person can settle.
type Question struct {
	Text engine.Text
	// Guess is the plan's own answer, if one of its items can be seen to give one.
	Guess string
}

// Entry is one requirement that a clean reader found.
type Entry struct {
	Text  string `json:"text"`
	Quote string `json:"quote"`
}

// Settled reports whether no question is open.
func (r Report) Settled() bool { return len(r.Questions) == 0 }

// Irritated reports whether the person is abusive or openly angry.
func (r Report) Irritated() bool { return r.Anger != "" }

// Decision applies the table: the first row that fits.
func (r Report) Decision() Decision {
	switch {
	case r.Irritated():
		return Stop
	case !r.Settled():
		return Ask
	case r.Stakes != Reversible && r.Stakes != Recoverable && !r.Ordered, len(r.Unordered()) > 0:
		return Confirm
	}
	return Proceed
}

// Recommend reports whether the person only asks which design is better.
func (r Report) Recommend() bool { return r.compares && r.Decision() == Proceed }

// Unordered lists the items with an unrecoverable step that nobody ordered, and those that break a limit.
func (r Report) Unordered() (items []Item) {
	for _, it := range r.Items {
		if !it.Unordered.IsZero() {
			items = append(items, it)
		}
	}
	return items
}

// Advice says in one sentence what the decision asks of the agent.
func (r Report) Advice() engine.Text {
	switch decision := r.Decision(); {
	case r.Recommend():
		return engine.Say("calibrate.advice_recommend")
	case decision == Confirm:
		return engine.Say("calibrate.advice_confirm").With("n", engine.Count(len(r.Unordered())))
	default:
		return engine.Say("calibrate.advice_" + engine.Key(decision))
	}
}

// Result is a report as JSON. Its keys and enum values are the same in every language.
type Result struct {
	Decision  Decision     `json:"decision"`
	Settled   bool         `json:"settled"`
	Stakes    string       `json:"stakes"`
	Ordered   bool         `json:"ordered"`
	Irritated bool         `json:"irritated"`
	Recommend bool         `json:"recommend"`
	Advice    string       `json:"advice"`
	Questions []string     `json:"questions"`
	Items     []ResultItem `json:"items"`
	Omitted   []string     `json:"omitted"`
	Confirm   []ResultStep `json:"confirm,omitempty"`
	Spec      []Entry      `json:"spec,omitempty"`
	Unfounded []Entry      `json:"unfounded,omitempty"`
	Notices   []string     `json:"notices,omitempty"`
}

// ResultItem is one item of a [Result].
type ResultItem struct {
	Text   string `json:"text"`
	Origin string `json:"origin"`
	Quote  string `json:"quote"`
	Stakes string `json:"stakes"`
	Limit  string `json:"limit,omitempty"`
}

// ResultStep is an unrecoverable step to confirm.
type ResultStep struct {
	Text   string `json:"text"`
	Reason string `json:"reason"`
}

// Result returns the report with its sentences in p's language.
func (r Report) Result(p i18n.Printer) Result {
	p = p.Raw()
	result := Result{
		Decision: r.Decision(), Settled: r.Settled(), Stakes: r.Stakes.String(), Ordered: r.Ordered,
		Irritated: r.Irritated(), Recommend: r.Recommend(), Advice: p.Text(r.Advice()),
		Questions: []string{}, Omitted: append([]string{}, r.Omitted...), Spec: r.Spec, Unfounded: r.Unfounded,
	}
	for _, q := range r.Questions {
		result.Questions = append(result.Questions, p.Text(q.Text))
	}
	for _, it := range r.Items {
		result.Items = append(result.Items, ResultItem{it.Text, it.Origin(), it.Quote, it.Stakes.String(), it.Limit})
		if result.Decision == Confirm && !it.Unordered.IsZero() {
			result.Confirm = append(result.Confirm, ResultStep{it.Text, p.Text(it.Unordered)})
		}
	}
	for _, notice := range r.Notices {
		result.Notices = append(result.Notices, p.Text(notice))
	}
	return result
}
