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

// Assumption is a premise that an action rests on.
type Assumption struct {
	Text Text `json:"text"`
	// System marks a fact that the person cannot edit.
	System bool `json:"system,omitempty"`
	// Slot and Value are set when the premise is one value, such as an amount.
	// An edit of the card then starts from Value rather than from Text.
	Slot  Slot   `json:"slot,omitzero"`
	Value string `json:"value,omitempty"`
	// Rejected marks a premise that the person said is wrong.
	Rejected bool `json:"rejected,omitempty"`
}
