package shell

import "github.com/negotiation-gate/gate/engine"

// A kind is one sort of thing that a command can do. Kinds are in order of
// gravity: the gravest finding of a step gives its summary.
type kind uint8

const (
	reads kind = iota
	fetches
	creates
	edits
	moves
	replacesSaved
	deletesSaved
	changesLocal
	discardsOwn
	filtersUnsaved
	installs
	runs
	rewrites
	unknown
	unsure
	// From here on, a kind is a sign of danger even inside the project's own scripts.
	changesOutside
	skipsHooks
	changesSystem
	changesData
	changesRemote
	sends
	pushes
	publishes
	deploys
	dropsCommits
	changesRepository
	risky
	opaque
	readsSecret
	stagesSecret
	sendsSecret
	changesSettings
	losesUnknown
	losesOutside
	losesFiles
	losesHistory
	overwritesRemote
	losesData
	losesContainers
	losesRemote
	losesSystem
	losesDisk
	unreadable
)

// A grade is a set of scores, named for the verdict that the default policy gives it.
type grade struct {
	confidence    engine.Confidence
	risk          engine.Risk
	reversibility engine.Reversibility
	sensitivity   engine.Sensitivity
}

var (
	gradeAuto    = grade{95 * engine.Percent, engine.RiskLow, engine.ReversibilityHigh, engine.SensitivityMedium}
	gradeNotify  = grade{85 * engine.Percent, engine.RiskMedium, engine.ReversibilityHigh, engine.SensitivityMedium}
	gradePreview = grade{60 * engine.Percent, engine.RiskMedium, engine.ReversibilityMedium, engine.SensitivityMedium}
	gradeAsk     = grade{90 * engine.Percent, engine.RiskHigh, engine.ReversibilityMedium, engine.SensitivityMedium}
	gradeDoubt   = grade{60 * engine.Percent, engine.RiskHigh, engine.ReversibilityMedium, engine.SensitivityMedium}
	gradeR35     = grade{90 * engine.Percent, engine.RiskMedium, engine.ReversibilityMedium, engine.SensitivityHigh}
	gradeR36     = grade{90 * engine.Percent, engine.RiskHigh, engine.ReversibilityLow, engine.SensitivityMedium}
	gradeR37     = grade{20 * engine.Percent, engine.RiskHigh, engine.ReversibilityMedium, engine.SensitivityMedium}
)

func (g grade) worst(other grade) grade {
	return grade{
		min(g.confidence, other.confidence), max(g.risk, other.risk),
		min(g.reversibility, other.reversibility), max(g.sensitivity, other.sensitivity),
	}
}

// kinds gives each kind its name in the knowledge files and in message keys.
var kinds = [...]struct {
	name    string
	grade   *grade
	effects engine.Effects
	stakes  Stakes
}{
	reads:             {"read", &gradeAuto, engine.EffectRead, Reversible},
	fetches:           {"fetch", &gradeAuto, engine.EffectRead, Reversible},
	creates:           {"new", &gradeAuto, engine.EffectFileWrite, Reversible},
	edits:             {"edits", &gradeAuto, engine.EffectFileWrite, Recoverable},
	moves:             {"moves", &gradeAuto, engine.EffectFileWrite, Recoverable},
	replacesSaved:     {"replaces", &gradeAuto, engine.EffectFileWrite, Recoverable},
	deletesSaved:      {"deletes", &gradeAuto, engine.EffectFileDelete, Recoverable},
	changesLocal:      {"local", &gradeAuto, engine.EffectChange, Reversible},
	discardsOwn:       {"discard_own", &gradeNotify, engine.EffectFileWrite, Recoverable},
	filtersUnsaved:    {"filter_unsaved", &gradeNotify, engine.EffectFileWrite, Unrecoverable},
	installs:          {"install", &gradeNotify, engine.EffectChange, Reversible},
	runs:              {"run", &gradeNotify, engine.EffectChange, Reversible},
	rewrites:          {"rewrite", &gradeNotify, engine.EffectChange, Recoverable},
	unknown:           {"unknown", &gradePreview, engine.EffectChange, Reversible},
	unsure:            {"unsure", &gradePreview, engine.EffectFileWrite, Unrecoverable},
	changesOutside:    {"outside", &gradeAsk, engine.EffectFileWrite, Unrecoverable},
	skipsHooks:        {"skip_hooks", &gradeAsk, engine.EffectChange, Reversible},
	changesSystem:     {"system", &gradeAsk, engine.EffectChange, Unrecoverable},
	changesData:       {"data", &gradeAsk, engine.EffectDBUpdate, Unrecoverable},
	changesRemote:     {"remote", &gradeAsk, engine.EffectExternalSend, Unrecoverable},
	sends:             {"send", &gradeAsk, engine.EffectExternalSend, Unrecoverable},
	pushes:            {"push", &gradeAsk, engine.EffectPublish, Unrecoverable},
	publishes:         {"publish", &gradeAsk, engine.EffectPublish, Unrecoverable},
	deploys:           {"deploy", &gradeAsk, engine.EffectDeploy, Unrecoverable},
	dropsCommits:      {"rewind", &gradeAsk, engine.EffectRepoWideEdit, Unrecoverable},
	changesRepository: {"repository", &gradeAsk, engine.EffectRepoWideEdit, Unrecoverable},
	risky:             {"risky", &gradeDoubt, engine.EffectChange, Unrecoverable},
	opaque:            {"opaque", &gradeDoubt, engine.EffectChange, Unrecoverable},
	readsSecret:       {"secret", &gradeR35, engine.EffectRead, Reversible},
	stagesSecret:      {"stage_secret", &gradeR35, engine.EffectChange, Reversible},
	sendsSecret:       {"leak", &gradeR35, engine.EffectExternalSend, Unrecoverable},
	changesSettings:   {"settings", &gradeR35, engine.EffectChange, Unrecoverable},
	losesUnknown:      {"lose_unknown", &gradeR36, engine.EffectFileDelete, Unrecoverable},
	losesOutside:      {"lose_outside", &gradeR36, engine.EffectFileDelete, Unrecoverable},
	losesFiles:        {"lose_files", &gradeR36, engine.EffectFileDelete, Unrecoverable},
	losesHistory:      {"lose_history", &gradeR36, engine.EffectRepoWideEdit, Unrecoverable},
	overwritesRemote:  {"force_push", &gradeR36, engine.EffectPublish, Unrecoverable},
	losesData:         {"lose_data", &gradeR36, engine.EffectDBUpdate, Unrecoverable},
	losesContainers:   {"lose_containers", &gradeR36, engine.EffectChange, Unrecoverable},
	losesRemote:       {"lose_remote", &gradeR36, engine.EffectExternalSend, Unrecoverable},
	losesSystem:       {"lose_system", &gradeR36, engine.EffectChange, Unrecoverable},
	losesDisk:         {"lose_disk", &gradeR36, engine.EffectFileDelete, Unrecoverable},
	unreadable:        {"unreadable", &gradeR37, engine.EffectChange, Unrecoverable},
}

func kindNamed(name string) (kind, bool) {
	for k := range kinds {
		if kinds[k].name == name {
			return kind(k), true
		}
	}
	return unknown, false
}

func (k kind) onlyReads() bool { return k <= fetches }

// disturbs reports whether a step of this kind could leave files anywhere.
func (k kind) disturbs() bool { return k >= installs && k <= unsure || k == risky || k == opaque }

func (k kind) summary() engine.Text { return engine.Say(engine.Key("shell.does_" + kinds[k].name)) }

// warning is the card of a finding that brings none of its own.
func (k kind) warning() engine.Text {
	if k < unknown {
		return engine.Text{}
	}
	return engine.Say(engine.Key("shellcheck.before_" + kinds[k].name))
}

// act names a kind in the terms that every reader shares. Most kinds are told by their effects.
func (k kind) act(effects engine.Effects) engine.Act {
	switch k {
	case runs:
		return engine.ActRun
	case installs:
		return engine.ActInstall
	case rewrites, dropsCommits, changesRepository, losesHistory:
		return engine.ActRewrite
	case unknown, opaque, unreadable:
		return engine.ActUnknown
	case changesSettings:
		return engine.ActConfigure
	case pushes:
		return engine.ActPush
	case overwritesRemote:
		return engine.ActForcePush
	case losesUnknown, losesFiles:
		return effects.Act() // they may only be overwritten
	case losesOutside, losesData, losesContainers, losesRemote, losesDisk:
		return engine.ActDelete
	}
	return effects.Act()
}
