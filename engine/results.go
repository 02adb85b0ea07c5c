package engine

// Outcome is what the Gate does about an action.
type Outcome uint8

// The outcomes, from loosest to strictest.
const (
	Proceed Outcome = iota + 1
	Preview
	Ask
	Block
)

var outcomeNames = []string{"proceed", "preview", "ask", "block"}

func (Outcome) names() []string  { return outcomeNames }
func (o Outcome) String() string { return nameOf(o) }

// Trigger is the first reason that the Gate stopped.
type Trigger uint8

// The triggers.
const (
	TriggerNone      Trigger = iota + 1
	TriggerAction            // the rules
	TriggerScope             // past the end of the task
	TriggerAgreement         // against what was agreed
)

var triggerNames = []string{"none", "action", "scope", "agreement"}

func (Trigger) names() []string  { return triggerNames }
func (t Trigger) String() string { return nameOf(t) }

// Primitive is the widget that a question leads with.
type Primitive uint8

// The primitives, in rising order of precedence.
const (
	NoPrimitive Primitive = iota + 1
	InterpretationPreview
	AssumptionCards
	PriorityToggle
)

var primitiveNames = []string{"none", "interpretation_preview", "assumption_cards", "priority_toggle"}

func (Primitive) names() []string  { return primitiveNames }
func (p Primitive) String() string { return nameOf(p) }

// Route is how much of an execution packet an action calls for.
type Route uint8

// The routes.
const (
	RouteNone Route = iota + 1
	RouteLight
	RouteHeavy
)

var routeNames = []string{"none", "light", "heavy"}

func (Route) names() []string  { return routeNames }
func (r Route) String() string { return nameOf(r) }
