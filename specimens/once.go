package specimens

import (
	"slices"
	"sync"

	"github.com/negotiation-gate/gate/i18n"
)

// playedOnce keeps a scene's result in each language. No policy bears on it, and
// a screen runs every specimen again each time a threshold moves.
type playedOnce map[i18n.Lang]func() Result

func playOnce(s scene) scene {
	played := playedOnce{}
	for _, lang := range languages {
		played[lang] = sync.OnceValue(func() Result { return s.play(lang) })
	}
	return played
}

func (p playedOnce) play(lang i18n.Lang) Result {
	result := p[lang]()
	result.Checks = slices.Clone(result.Checks)
	return result
}
