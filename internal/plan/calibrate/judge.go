package calibrate

import (
	"embed"
	"math"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/linear"
)

// Judgment is one of the yes-or-no questions that calibrate has learnt to answer.
type Judgment string

// The judgments.
const (
	// Of a conversation.
	angry    Judgment = "angry"
	open     Judgment = "open"
	compares Judgment = "compares"
	// Of a step in plain words.
	changes  Judgment = "changes"
	edits    Judgment = "edits"
	destroys Judgment = "destroys"
	goesOut  Judgment = "goes_out"
	harness  Judgment = "harness"
	// Of some words of the person's, and an item or an unrecoverable step.
	grounds Judgment = "grounds"
	orders  Judgment = "orders"
)

// enough is the probability from which each judgment is a yes. Doubt makes a step grave, and does not order it.
var enough = map[Judgment]float64{
	angry: 0.4, open: 0.5, compares: 0.25, changes: 0.5, edits: 0.5, destroys: 0.3, goesOut: 0.3, harness: 0.4, grounds: 0.7, orders: 0.8,
}

//go:embed weights
var weights embed.FS

// Models holds a model for each judgment.
type Models map[Judgment]linear.Model

var learnt = sync.OnceValue(func() Models {
	models := Models{}
	for j := range enough {
		data, _ := weights.ReadFile("weights/" + string(j) + ".bin") // The tests fail without one.
		models[j] = linear.Decode(data)
	}
	return models
})

func (m Models) says(j Judgment, f linear.Features) bool { return m[j].Probability(f) >= enough[j] }

// addWords adds a text's words and pairs of words. Japanese goes by runs of two and three letters.
func addWords(f *linear.Features, prefix, words string, weight float64) {
	const longest = 600
	var pieces []string
	word := ""
	for _, r := range text.Fold(text.Clip(words, longest)) + " " {
		switch {
		case unicode.IsDigit(r):
			word = strings.TrimSuffix(word, "0") + "0"
		case r == '\'' || r == '’':
		case unicode.IsLetter(r) && !lang.IsJapanese(r):
			word += string(r)
		default:
			if word != "" {
				pieces, word = append(pieces, word), ""
			}
			if !unicode.IsSpace(r) {
				pieces = append(pieces, string(r))
			}
		}
	}
	pieces = append(append([]string{"^"}, pieces...), "$")
	weight *= 2 / math.Sqrt(float64(len(pieces)+6))
	for i, piece := range pieces {
		const stem = 5
		if f.Add(prefix+piece, weight); len(piece) > stem {
			f.Add(prefix+piece[:stem]+"-", weight)
		}
		if i > 0 {
			f.Add(prefix+pieces[i-1]+" "+piece, weight)
		}
		if i > 1 && lang.IsJapanese(lang.First(pieces[i-1])) {
			f.Add(prefix+pieces[i-2]+pieces[i-1]+piece, weight)
		}
	}
}

// addReading adds what the reader made of some sayings.
func addReading(f *linear.Features, prefix string, sayings []brief.Saying, weight float64) {
	const vectorGain = 2.5
	sayings = sayings[max(len(sayings)-mostWeighed, 0):]
	var mean infer.Vector
	for _, s := range sayings {
		share := weight / math.Sqrt(float64(len(sayings)))
		f.Add(prefix+"speech "+string(s.Speech), share*s.SpeechConfidence)
		f.Add(prefix+"intent "+s.Intent, share*s.Confidence)
		f.Add(prefix+"act "+string(s.Act), share/2)
		for _, role := range s.Roles {
			f.Add(prefix+"role "+role.Slot.String(), share/2)
		}
		mean = append(mean, make(infer.Vector, max(len(s.Vector)-len(mean), 0))...)
		for i, v := range s.Vector {
			mean[i] += v * float32(share)
		}
	}
	for i, v := range mean {
		f.Add(prefix+strconv.Itoa(i)+"th", vectorGain*float64(v))
	}
}

// mostWeighed is how many clauses of one turn or item go into a judgment.
const mostWeighed = 12
