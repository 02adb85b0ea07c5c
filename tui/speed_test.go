package tui

import (
	"fmt"
	"testing"

	"github.com/negotiation-gate/gate/i18n"
)

// BenchmarkKeystroke times one character being read, judged and drawn in full colour.
func BenchmarkKeystroke(b *testing.B) {
	sentences := map[i18n.Lang][2]string{i18n.English: {"I'm tired", "."}, i18n.Japanese: {"今日は疲れた", "な"}}
	for _, lang := range languages() {
		for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 60}} {
			b.Run(fmt.Sprintf("%s/%dx%d", lang, size[0], size[1]), func(b *testing.B) {
				p := sit(b, Options{Lang: lang, Text: sentences[lang][0]}, size[0], size[1])
				key, other := keyNamed(sentences[lang][1]), keyNamed("backspace")
				for b.Loop() {
					p.send(key)
					p.View()
					key, other = other, key
				}
			})
		}
	}
}

// BenchmarkRedraw times one frame of each tab in a large window.
func BenchmarkRedraw(b *testing.B) {
	for i, page := range tabs(Options{}, Options{}.shared()) {
		b.Run(i18n.New(i18n.English).T(page.title), func(b *testing.B) {
			p := sit(b, Options{Lang: i18n.Japanese, Text: "今日は疲れたな"}, 200, 60)
			p.run(p.show(i))
			for b.Loop() {
				p.View()
			}
		})
	}
}
