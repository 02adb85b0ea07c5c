package i18n

import "github.com/negotiation-gate/gate/engine"

// Name returns a value of one of the engine's scales as a person reads it, such
// as "medium-high" or 「やや高」. A value with no translation goes by its own name.
func Name[E engine.Enum](value E) engine.Text {
	var family engine.Key
	switch any(value).(type) {
	case engine.Risk, engine.Reversibility, engine.Sensitivity:
		family = "name.level_"
	case engine.Awareness:
		family = "name.awareness_"
	case engine.Autonomy:
		family = "name.autonomy_"
	case engine.Term:
		family = "name.term_"
	case engine.Outcome:
		family = "name.outcome_"
	case engine.Primitive:
		family = "name.primitive_"
	case engine.Trigger:
		family = "name.trigger_"
	case engine.Origin:
		family = "name.origin_"
	case engine.Status:
		family = "name.status_"
	case engine.Strength:
		family = "name.strength_"
	case engine.Exposure:
		family = "name.exposure_"
	case engine.Weight:
		family = "name.weight_"
	case engine.TaskState:
		family = "name.task_"
	case engine.Disclosure:
		family = "name.disclosure_"
	}
	if family == "" || value == 0 {
		return engine.Verbatim(value.String())
	}
	return engine.Say(family + engine.Key(value.String()))
}
