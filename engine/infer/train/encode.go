package main

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang/model"
)

// learned is both learners' weights, ready to be packed.
type learned struct {
	*dataset
	linear  matrix
	network *network
	// linearShare is the linear model's part of the summed scores.
	linearShare float32
	// links is how many linear weights are kept, largest first.
	links int
}

// encode packs the weights in the layout of [model.Header].
func (l learned) encode(sharpness float32) []byte {
	n := l.network
	classes := strings.Join(l.classes, "\n")
	linkStep, embeddingStep := largest(l.linear.cells)/127, largest(n.embeddings.cells)/7/255
	floor := max(l.linkFloor(), linkStep/2)

	var buckets, features, links, embeddings []byte
	for i, key := range l.keys {
		for len(buckets)/4 <= int(key>>16) {
			buckets = binary.LittleEndian.AppendUint32(buckets, uint32(i))
		}
		first := len(links) / 2
		for class, w := range l.linear.row(i) {
			if abs(w) > floor {
				links = append(links, byte(class), byte(round(w/linkStep)))
			}
		}
		row := model.NoEmbedding
		if n.rows[i] >= 0 {
			row = n.rows[i]
		}
		features = append(features, byte(key), byte(key>>8), l.rarity[i], byte(len(links)/2-first),
			byte(first), byte(first>>8), byte(first>>16), byte(row), byte(row>>8), byte(row>>16))
	}
	for len(buckets)/4 <= model.Buckets {
		buckets = binary.LittleEndian.AppendUint32(buckets, uint32(len(l.keys)))
	}
	for row := range slices.Chunk(n.embeddings.cells, n.embeddings.width) {
		embeddings = appendNibbles(embeddings, row, embeddingStep)
	}
	header := model.Header{
		Version: model.Version, ClassBytes: uint32(len(classes)), Features: uint32(len(l.keys)), Links: uint32(len(links) / 2),
		Embeddings: uint32(len(n.embeddings.cells) / n.embeddings.width), Width: uint32(n.embeddings.width),
		LinkScale: linkStep * l.linearShare, EmbeddingScale: embeddingStep, RarityScale: l.rarityScale, Sharpness: sharpness,
	}
	return slices.Concat(header.Encode(), []byte(classes), buckets, features, links, embeddings, l.outputLayer())
}

// linkFloor is the size below which a linear weight is dropped.
func (l learned) linkFloor() float32 {
	var sizes []float32
	for _, w := range l.linear.cells {
		if abs(w) > 0.02 {
			sizes = append(sizes, abs(w))
		}
	}
	if len(sizes) <= l.links {
		return 0.02
	}
	slices.Sort(sizes)
	return sizes[len(sizes)-l.links]
}

func (l learned) outputLayer() []byte {
	values := slices.Clone(l.network.hiddenBias)
	for c, bias := range l.network.outputBias {
		for _, w := range append([]float32{bias}, l.network.output.row(c)...) {
			values = append(values, w*(1-l.linearShare))
		}
	}
	out, _ := binary.Append(nil, binary.LittleEndian, values) // a slice of floats cannot fail
	return out
}

// appendNibbles writes a row as its own scale and four bits a value.
func appendNibbles(out []byte, row []float32, step float32) []byte {
	scale := float32(min(255, math.Ceil(float64(largest(row)/7/step))))
	out = append(out, byte(scale))
	for pair := range slices.Chunk(row, 2) {
		out = append(out, byte(round(pair[0]/scale/step))&15|byte(round(pair[1]/scale/step))<<4)
	}
	return out
}

func largest(values []float32) float32 {
	return max(slices.Max(values), -slices.Min(values), 1e-9)
}

func abs(x float32) float32 { return max(x, -x) }

func round(x float32) int8 { return int8(math.Round(float64(x))) }
