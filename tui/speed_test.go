package tui

import (
	"fmt"
	"testing"

	"github.com/negotiation-gate/gate/i18n"
)

// BenchmarkKeystroke times one character being read, judged and drawn in full colour.
func BenchmarkKeystroke(b *testing.B) {
	// There are more last characters than the reader remembers clauses, so each is read afresh.
	sentences := map[i18n.Lang][2]string{
		i18n.English:  {"send Ken $50 for lunch in room ", "abcdefghijklmnopqrstuvwxyz0123456789"},
		i18n.Japanese: {"佐藤さんに5000円送って", "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめも"},
	}
	for _, lang := range languages() {
		for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 60}} {
			b.Run(fmt.Sprintf("%s/%dx%d", lang, size[0], size[1]), func(b *testing.B) {
				p := sit(b, Options{Lang: lang, Text: sentences[lang][0]}, size[0], size[1])
				endings := []rune(sentences[lang][1])
				for i := 0; b.Loop(); i++ {
					p.send(keyNamed(string(endings[i%len(endings)])))
					p.View()
					b.StopTimer()
					p.send(keyNamed("backspace"))
					b.StartTimer()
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
