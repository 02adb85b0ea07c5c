package model

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// The file is this line, then for each part a line "name columns bytes" and the bytes. The trainer's export.py writes it.
const header = "gate reader 3\n"

type part struct {
	columns int
	data    string
}

// Open reads weights. The large tables stay where they are, so only the pages that a sentence touches are ever loaded.
func Open(file string) (*Model, error) {
	rest, ok := strings.CutPrefix(file, header)
	if !ok {
		return nil, errors.New("model: not a file of weights in this version")
	}
	parts := map[string]part{}
	for rest != "" {
		line, after, _ := strings.Cut(rest, "\n")
		fields := append(strings.Fields(line), "", "", "")
		columns, _ := strconv.Atoi(fields[1])
		size, err := strconv.Atoi(fields[2])
		if err != nil || columns < 1 || size < 0 || size > len(after) {
			return nil, fmt.Errorf("model: the part %.20q is damaged", fields[0])
		}
		parts[fields[0]], rest = part{columns, after[:size]}, after[size:]
	}
	var missing error
	get := func(name string) part {
		if parts[name].data == "" {
			missing = fmt.Errorf("model: the part %q is missing", name)
		}
		return parts[name]
	}
	dense := func(name string) layer { return layer{get(name + ".weight").floats(), get(name + ".bias").floats()} }
	both := func(name string) twoWay { return twoWay{dense(name + ".forward"), dense(name + ".backward")} }
	m := &Model{
		Intents: strings.Fields(get("intents").data), Speeches: strings.Fields(get("speeches").data), Acts: strings.Fields(get("acts").data),
		Words:    Vocabulary{Keys(get("words").data), get("rarities").data},
		features: Keys(get("features").data), meanings: get("meanings"), spellings: get("spellings"),
		input: dense("input"), lower: both("lower"), upper: both("upper"),
		gist: dense("gist"), part: dense("part"), tags: dense("tags"), follows: get("follows").floats(),
		shift: dense("shift"), deep: dense("deep"), wide: dense("wide"), match: dense("match"), stray: dense("stray"),
	}
	return m, missing
}

// floats reads numbers that are stored as the upper half of a float32.
func (p part) floats() []float32 {
	values := make([]float32, len(p.data)/2)
	for i := range values {
		values[i] = math.Float32frombits(uint32(p.data[2*i])<<16 | uint32(p.data[2*i+1])<<24)
	}
	return values
}

// addRow adds a row of signed bytes, scaled, to sum.
func (p part) addRow(sum []float32, row int, scale float32) {
	data := p.data[row*p.columns:][:len(sum)]
	for i := range sum {
		sum[i] += scale * float32(int8(data[i]))
	}
}
