package engine

// Request is what someone proposes: words, a command, a tool call, or actions that are already scored.
type Request struct {
	Text    string `json:"text,omitempty"`
	Command string `json:"command,omitempty"`
	// Call is an agent's use of a tool. For a shell tool, Command is set as well.
	Call    *Call    `json:"-"`
	Actions []Action `json:"actions,omitempty"`

	Cwd     string  `json:"cwd,omitempty"`
	Stated  Stated  `json:"stated,omitzero"`
	Context Context `json:"context,omitzero"`
	Via     Via     `json:"via,omitempty"`

	// Situation, if set, replaces the one that the Gate was opened with.
	Situation *Situation `json:"-"`
	// Earlier, if set, is what the context's turns came to, with the answers that the person gave along the way.
	Earlier []Action `json:"-"`
	// Approval is a yes that the person has already given.
	Approval *Approval `json:"-"`
	// Reason, if set, gives the agent's last stated reason. It is a function because most calls are never asked about.
	Reason func() string `json:"-"`
	// Draft marks text that is still being typed, which a slow reader is not given.
	Draft bool `json:"-"`
	// Quoted marks text that is the caller's own question, to be put even if it is not understood.
	Quoted bool `json:"-"`
	// NoCopy tells a reader that no checkpoint will hold what the request changes.
	NoCopy bool `json:"-"`
	// Untasked marks a session that is only a terminal, with no task to go
	// unanswered: whoever types the next command is plainly there.
	Untasked bool `json:"-"`
}

// Via is the way a request came in.
type Via string

// The ways in.
const (
	ViaAsk  Via = "ask"
	ViaRun  Via = "run"
	ViaHook Via = "hook"
	ViaMCP  Via = "mcp"
)

// Reading is what a request was understood to mean.
type Reading struct {
	// Actions is empty only for a blank text.
	Actions []Action
	// Notices are things to tell the person, such as a fallback.
	Notices []Text
	// Provisional is set when a slower reader will have its say once the text is no draft.
	Provisional bool

	// Gist says in a few words what the person seems to mean.
	Gist Text
	// Help points to real help when the words suggest an emergency.
	Help Text
	// Clauses holds, for each action, the part of the text that it came from. Their Kind is zero.
	Clauses []Span
	// Evidence is the words behind the reading, in order and never overlapping.
	Evidence []Span

	// Files lists the absolute paths that are named or would be lost. A yes is bound to their state.
	Files []string
	// Creates holds the paths that going ahead would leave as the session's own, each with its version if that is foretold.
	Creates map[string]string
	// Borrows lists the paths that would change and are not the session's own.
	Borrows []string
	// AtRisk is what a checkpoint should hold.
	AtRisk AtRisk
	// Starts names the servers and containers that going ahead would leave running.
	Starts []string
	// Diff, if set, shows a proposed change to a file. It is a function because most calls are never asked about.
	Diff func() string
}

// Span is a range of bytes in the text that was read.
type Span struct {
	Start, End int
	Kind       SpanKind
}

// SpanKind says what some words were evidence of. Where kinds overlap, the later one here wins.
type SpanKind uint8

// The kinds of evidence.
const (
	SpanIntent      SpanKind = iota + 1 // what the model leaned on
	SpanConsequence                     // a verb that pays, sends or deletes, and its object
	SpanSlot                            // an amount, recipient, time or scope
	SpanClaim                           // someone else's words
	SpanNegation                        // what turns a request into its opposite
)
