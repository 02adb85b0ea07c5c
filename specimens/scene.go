package specimens

import (
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// scene is a step that is about plans, and not a request for the engine.
type scene interface {
	play(lang i18n.Lang) Result
}

// sceneKinds are the fields that make a step a scene.
var sceneKinds = []string{"calibrate", "align"}

// decodeScene returns the scene that a step holds, or nil if it holds a request.
func decodeScene(step *document.Node) scene {
	switch {
	case step.Get("calibrate") != nil:
		return decodeCalibrate(step.Get("calibrate"), step.Get("expect"))
	case step.Get("align") != nil:
		return decodeAlign(step.Get("align"), step.Get("expect"))
	}
	return nil
}
