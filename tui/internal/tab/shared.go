package tab

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/specimens"
)

// Shared is what the tabs have in common. They all hold the same one.
type Shared struct {
	// Policy is the policy as loaded, and Tuning the changes made on screen.
	// Any tab may change Tuning, so each looks again when it is shown.
	Policy engine.Policy
	Tuning whatif.Tuning
	// Scene is what the playground has in view, before tuning.
	Scene  whatif.Scene
	Reader gate.Reader
	// Situation is what the assistant knows. With none, the playground uses a sample.
	Situation *engine.Situation
	// Specimens holds the person's own, then the built-in ones.
	Specimens []specimens.Specimen
	// Design is the files as they were last read. Its folder is empty when they are loose ones, or none.
	Design *design.Design
}

// Runner plays specimens under the tuned policy.
func (s *Shared) Runner(lang i18n.Lang) specimens.Runner {
	return specimens.Runner{Policy: s.Tuning.Policy(s.Policy), Reader: s.Reader, Lang: lang}
}

// Open brings the playground to the front with one step of a specimen.
type Open struct {
	Specimen specimens.Specimen
	Step     int
}

// Reloaded tells every tab that the files have been read again.
type Reloaded struct{}
