package engine

// Slot is the part of an action that an assumption stands for.
type Slot uint8

// The slots.
const (
	SlotAmount Slot = iota + 1
	SlotRecipient
	SlotTime
	SlotScope
	SlotObject
	SlotPlace
	SlotBody // a message's words
	SlotChannel
	SlotCount
)

var slotNames = []string{"amount", "recipient", "time", "scope", "object", "place", "body", "channel", "count"}

func (Slot) names() []string  { return slotNames }
func (s Slot) String() string { return nameOf(s) }

// Question asks for the slot's value.
func (s Slot) Question() Text { return Say("role.ask_" + Key(s.String())) }

// Basis is where a role's value came from.
type Basis uint8

// The bases.
const (
	BasisSaid    Basis = iota + 1
	BasisAssumed       // the Gate filled it in
	BasisKnown         // from the situation
)

var basisNames = []string{"said", "assumed", "known"}

func (Basis) names() []string  { return basisNames }
func (b Basis) String() string { return nameOf(b) }

// Assumption is a premise that an action rests on.
type Assumption struct {
	Text Text `json:"text"`
	// System marks a fact that the person cannot edit.
	System bool `json:"system,omitempty"`
	// Slot and Value are set when the premise is one value, such as an amount.
	// An edit of the card then starts from Value rather than from Text.
	Slot  Slot   `json:"slot,omitzero"`
	Value string `json:"value,omitempty"`
	// Resolved is what Value comes to: a [LocalTime], digits for a count, a full name.
	Resolved string `json:"resolved,omitempty"`
	Basis    Basis  `json:"basis,omitzero"`
	// Shown is the value as a person reads it, Note a few words on where it came from, and Was the value that it replaced.
	Shown Text `json:"shown,omitzero"`
	Note  Text `json:"note,omitzero"`
	Was   Text `json:"was,omitzero"`
	// Otherwise is what is proposed if the premise is false.
	Otherwise *Action `json:"otherwise,omitempty"`
	// Rejected marks a premise that the person said is wrong.
	Rejected bool `json:"rejected,omitempty"`
}
