package policy

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// everyDomain stands in a file for the engine's empty domain.
const everyDomain = "all"

// knob is one single-valued setting of a particular policy. Reading, showing and
// writing all work from the same knobs, so they cannot drift apart.
type knob struct {
	path  []string
	value func() string
	// turn takes the node's value, or with held the stricter of it and the present
	// one. It reports whether the value changed, and whether it is the node's now.
	turn func(n *document.Node, held bool) (changed, obeyed bool)
}

func (k knob) key() string { return strings.Join(k.path, ".") }

func newKnob[T comparable](s scale[T], get func() T, set func(T), path []string) knob {
	return knob{
		path:  path,
		value: func() string { return s.show(get()) },
		turn: func(n *document.Node, held bool) (bool, bool) {
			before, wanted := get(), s.read(n)
			after := wanted
			if held {
				after = s.strictest(before, wanted)
			}
			set(after)
			return after != before, after == wanted
		},
	}
}

func field[T comparable](s scale[T], value *T, path ...string) knob {
	return newKnob(s, func() T { return *value }, func(v T) { *value = v }, path)
}

// entry is a knob in a map, where a missing key counts as absent.
func entry[K, T comparable](s scale[T], m map[K]T, key K, absent T, path ...string) knob {
	return newKnob(s, func() T { return cmp.Or(m[key], absent) }, func(v T) { m[key] = v }, path)
}

func fixedKnobs(p *engine.Policy) []knob {
	return []knob{
		field(confidences, &p.Doubtful, "thresholds", "doubtful"),
		field(confidences, &p.Confident, "thresholds", "confident"),
		field(confidences, &p.CorrectionPenalty, "corrections", "penalty"),
		field(streaks, &p.CorrectionYeses, "corrections", "yeses"),
		field(packetRules, &p.PacketsRequired, "packets"),
		field(effectSets, &p.HeavyEffects, "heavy_effects"),
		field(streaks, &p.TrustStreak, "propose_after"),
		field(counts, &p.CalibrateAfter, "calibrate_after"),
		field(spans, &p.Window, "limits", "window"),
		field(counts, &p.Repeats, "limits", "repeats"),
		field(spans, &p.RepeatWindow, "limits", "repeat_window"),
	}
}

func moneyKnob(p *engine.Policy, c engine.Currency) knob {
	return entry(sums, p.Money, c, 0, "limits", "money", string(c))
}

func countKnob(p *engine.Policy, e engine.Effects) knob {
	return entry(counts, p.Counts, e, 0, "limits", "counts", e.String())
}

func floorKnob(p *engine.Policy, d engine.Domain) knob {
	return entry(floors, p.Floors, d, engine.SensitivityHigh, "domains", string(d))
}

func disclosureKnob(p *engine.Policy, d engine.Domain) knob {
	return entry(disclosures, p.Disclosure, d, engine.DisclosureFull, "disclosure", domainKey(d))
}

// knobs lists the knobs that either p or the defaults have.
func knobs(p *engine.Policy) []knob {
	all, defaults := append(fixedKnobs(p), retentionKnobs(&p.Retention)...), engine.DefaultPolicy()
	for _, c := range sortedKeys(p.Money, defaults.Money) {
		all = append(all, moneyKnob(p, c))
	}
	for _, e := range sortedKeys(p.Counts, defaults.Counts) {
		all = append(all, countKnob(p, e))
	}
	for _, d := range sortedKeys(p.Floors, defaults.Floors) {
		all = append(all, floorKnob(p, d))
	}
	for _, d := range sortedKeys(p.Disclosure, map[engine.Domain]engine.Disclosure{"": 0}) {
		all = append(all, disclosureKnob(p, d))
	}
	return all
}

func sortedKeys[K cmp.Ordered, V any](of ...map[K]V) []K {
	var keys []K
	for _, m := range of {
		keys = slices.AppendSeq(keys, maps.Keys(m))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func domainKey(d engine.Domain) string { return cmp.Or(string(d), everyDomain) }
