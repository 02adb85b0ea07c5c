package engine

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// Effects is the set of things that an action does. An action that states none
// counts as [EffectChange].
type Effects uint16

// The effects. Combine them with |.
const (
	EffectRead Effects = 1 << iota
	EffectFileWrite
	EffectFileDelete
	EffectDBUpdate
	EffectRepoWideEdit
	EffectMemoryWrite
	EffectExternalSend
	EffectPurchase
	EffectPublish
	EffectDeploy
	EffectChange

	// Outward holds the effects that reach other people.
	Outward = EffectExternalSend | EffectPurchase | EffectPublish | EffectDeploy
	// AllEffects holds every effect.
	AllEffects = EffectChange<<1 - 1
)

var effectNames = []string{
	"read", "file_write", "file_delete", "db_update", "repo_wide_edit", "memory_write",
	"external_send", "purchase", "publish", "deploy", "change",
}

// ParseEffect returns the single effect with the given name.
func ParseEffect(name string) (Effects, bool) {
	i := slices.Index(effectNames, name)
	if i < 0 {
		return 0, false
	}
	return 1 << i, true
}

// Has reports whether e holds any of the given effects.
func (e Effects) Has(effects Effects) bool { return e&effects != 0 }

// OnlyReads reports whether reading is all that e does.
func (e Effects) OnlyReads() bool { return e == EffectRead }

// OrChange returns e, or [EffectChange] if e states nothing.
func (e Effects) OrChange() Effects {
	if e&AllEffects == 0 {
		return EffectChange
	}
	return e
}

// Each splits e into single effects.
func (e Effects) Each() []Effects {
	var each []Effects
	for rest := e & AllEffects; rest != 0; rest &= rest - 1 {
		each = append(each, rest&-rest)
	}
	return each
}

// Names lists the effects in e by name.
func (e Effects) Names() []string {
	names := []string{}
	for _, one := range e.Each() {
		names = append(names, effectNames[bits.TrailingZeros16(uint16(one))])
	}
	return names
}

func (e Effects) String() string {
	if bits.OnesCount16(uint16(e)) == 1 && e <= EffectChange {
		return effectNames[bits.TrailingZeros16(uint16(e))]
	}
	return strings.Join(e.Names(), ",")
}

// MarshalJSON writes e as a list of names.
func (e Effects) MarshalJSON() ([]byte, error) { return json.Marshal(e.Names()) }

// UnmarshalJSON reads a list of names.
func (e *Effects) UnmarshalJSON(list []byte) error {
	var names []string
	if err := json.Unmarshal(list, &names); err != nil {
		return err
	}
	*e = 0
	for _, name := range names {
		one, ok := ParseEffect(name)
		if !ok {
			return fmt.Errorf("engine: %q is not an effect", name)
		}
		*e |= one
	}
	return nil
}
