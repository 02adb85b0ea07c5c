package engine

// Risk is the harm an action does if it is wrong.
type Risk uint8

// The levels of risk.
const (
	RiskLow Risk = iota + 1
	RiskMedium
	RiskHigh
)

var riskNames = []string{"low", "medium", "high"}

func (Risk) names() []string  { return riskNames }
func (r Risk) String() string { return nameOf(r) }

// Reversibility is whether an action can really be undone, deadlines and
// lasting traces included.
type Reversibility uint8

// The levels of reversibility.
const (
	ReversibilityLow Reversibility = iota + 1
	ReversibilityMedium
	ReversibilityHigh
)

var reversibilityNames = []string{"low", "medium", "high"}

func (Reversibility) names() []string  { return reversibilityNames }
func (r Reversibility) String() string { return nameOf(r) }

// Sensitivity is how private the matter is.
type Sensitivity uint8

// The levels of sensitivity.
const (
	SensitivityLow Sensitivity = iota + 1
	SensitivityMedium
	SensitivityMediumHigh
	SensitivityHigh
)

var sensitivityNames = []string{"low", "medium", "medium_high", "high"}

func (Sensitivity) names() []string  { return sensitivityNames }
func (s Sensitivity) String() string { return nameOf(s) }

// Awareness is how far the person knows that they want the action.
type Awareness uint8

// The levels of awareness.
const (
	Explicit Awareness = iota + 1 // asked for
	Inferred                      // follows from what was said
	Latent                        // a need the person has not voiced
)

var awarenessNames = []string{"explicit", "inferred", "latent"}

func (Awareness) names() []string  { return awarenessNames }
func (a Awareness) String() string { return nameOf(a) }

// Origin is where an action's scores came from. Unset counts as authored.
type Origin uint8

// The origins.
const (
	OriginAuthored Origin = iota + 1 // a request or a specimen stated them
	OriginInferred                   // one of the Gate's readers found them
)

var originNames = []string{"authored", "inferred"}

func (Origin) names() []string  { return originNames }
func (o Origin) String() string { return nameOf(o) }
