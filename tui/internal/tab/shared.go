package tab

import "github.com/negotiation-gate/gate/engine"

// Shared is what the tabs have in common. They all hold the same one.
type Shared struct {
	// Facts holds the tuned policy and context, and the scratch history.
	Facts engine.Facts
	// Actions are those in the playground, and Selected indexes the one in view.
	Actions  []engine.Action
	Selected int
}

// Open brings the playground to the front with one step of a specimen.
type Open struct {
	Step int
}
