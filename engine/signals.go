package engine

// Exposure is who else can see or hear what the AI does.
type Exposure uint8

// The kinds of social exposure. The last three raise sensitivity.
const (
	ExposurePrivate Exposure = iota + 1
	ExposureTrustedPartner
	ExposureFamilyWithChildren
	ExposureSocialAcquaintances
	ExposurePublic
)

var exposureNames = []string{"private", "trusted_partner", "family_with_children", "social_acquaintances", "public"}

func (Exposure) names() []string  { return exposureNames }
func (e Exposure) String() string { return nameOf(e) }

// Weight is how much the present matter counts for the person.
type Weight uint8

// The priority weights. Only the last raises sensitivity.
const (
	WeightLow Weight = iota + 1
	WeightStandard
	WeightHigh
	WeightCritical
)

var weightNames = []string{"low", "standard", "high", "critical"}

func (Weight) names() []string  { return weightNames }
func (w Weight) String() string { return nameOf(w) }

// TaskState is how far the person's request has come.
type TaskState uint8

// The states of a task. The last two put further changes out of scope.
const (
	TaskOpen TaskState = iota + 1
	TaskDone
	TaskUnanswered // a question timed out, and no word since
)

var taskStateNames = []string{"open", "done", "unanswered"}

func (TaskState) names() []string  { return taskStateNames }
func (t TaskState) String() string { return nameOf(t) }

// Disclosure is a position of the Disclosure Dial: how much the AI may know.
type Disclosure uint8

// The positions of the Disclosure Dial.
const (
	DisclosureNone Disclosure = iota + 1
	DisclosureMinimal
	DisclosureModerate
	DisclosureFull
)

var disclosureNames = []string{"none", "minimal", "moderate", "full"}

func (Disclosure) names() []string  { return disclosureNames }
func (d Disclosure) String() string { return nameOf(d) }
