package engine

// AnswerKind is what the person did. Unset counts as a no.
type AnswerKind uint8

// The kinds of answer.
const (
	AnswerNo AnswerKind = iota + 1 // Text, if any, is the person's reason or correction
	AnswerYes
	AnswerEdit     // Text replaces the reading, or the operation if there is one
	AnswerSwap     // Index picks an alternative
	AnswerReword   // Text replaces the card at Index
	AnswerReject   // the card at Index is wrong
	AnswerPriority // Index picks a side of the tension
	AnswerTimeout  // time ran out
	AnswerClosed   // the input ended
)

var answerKindNames = []string{"no", "yes", "edit", "swap", "reword", "reject", "priority", "timeout", "closed"}

func (AnswerKind) names() []string  { return answerKindNames }
func (a AnswerKind) String() string { return nameOf(a) }

// Standing is how long a yes should hold beyond this once.
type Standing uint8

// The lengths of a standing yes.
const (
	ForSession Standing = iota + 1
	ForGood
)

var standingNames = []string{"session", "always"}

func (Standing) names() []string  { return standingNames }
func (s Standing) String() string { return nameOf(s) }

// Answer is a person's reply to a [Question].
type Answer struct {
	Kind  AnswerKind `json:"kind"`
	Index int        `json:"index,omitempty"`
	Text  string     `json:"text,omitempty"`

	// Deliberate marks a yes that a stray key could not have given.
	Deliberate bool `json:"deliberate,omitempty"`
	// Informed marks a yes given with the exact operation and every reason on the
	// screen. Only then does affirming a hypothesis also release it.
	Informed bool `json:"informed,omitempty"`
	// Approver is who answered. The caller must have verified it.
	Approver string `json:"approver,omitempty"`
	// Standing asks for an allow agreement along with the yes.
	Standing Standing `json:"standing,omitzero"`
}

// WholeReading is the [Edit.Assumption] of an edit to the reading itself.
const WholeReading = -1

// Edit is a person's words that a reader must turn into actions again.
type Edit struct {
	Action Action
	// Assumption indexes Action.Assumptions, or is [WholeReading].
	Assumption int
	Text       string
}
