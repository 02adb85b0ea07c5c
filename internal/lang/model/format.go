package model

import (
	"encoding/binary"
	"errors"
	"math"
	"strings"
)

// Version is the format of the weights, and of the features behind them.
const Version = 1

const magic = "GATE"

// ErrFormat is returned for weights that are damaged or of another version.
var ErrFormat = errors.New("model: weights are damaged or of another version")

// Header gives the sizes and scales of the sections that follow it:
//
//	classes   names, one a line
//	buckets   uint32 each, and one more: the first feature whose key has these top bits
//	features  by key: uint16 low bits of the key, uint8 rarity, uint8 count of links,
//	          uint24 first link, uint24 embedding (or none)
//	links     uint8 class, int8 weight
//	embedding a scale byte, then Width signed nibbles
//	output    float32: Width hidden biases, then for each class its bias and Width weights
type Header struct {
	Version                                           uint32
	ClassBytes, Features, Links, Embeddings, Width    uint32
	LinkScale, EmbeddingScale, RarityScale, Sharpness float32
}

// Sizes in the layout above.
const (
	Buckets      = 1 << 16
	FeatureBytes = 10
	NoEmbedding  = 1<<24 - 1
	// UnseenRarity is the rarity byte of a feature that the weights do not hold.
	UnseenRarity = 255
)

// Encode writes the header as it starts the weights.
func (h Header) Encode() []byte {
	out, _ := binary.Append([]byte(magic), binary.LittleEndian, h) // a fixed-size struct cannot fail
	return out
}

// Model is trained weights, used in place.
type Model struct {
	Header
	// Classes are the intents, in the order of a [Prediction].
	Classes []string

	buckets, features, links, embeddings string
	output                               []float32
}

// Open reads the header of data and keeps the rest where it is.
func Open(data string) (*Model, error) {
	var m Model
	size := len(magic) + binary.Size(m.Header)
	if len(data) < size || !strings.HasPrefix(data, magic) {
		return nil, ErrFormat
	}
	if _, err := binary.Decode([]byte(data[len(magic):size]), binary.LittleEndian, &m.Header); err != nil || m.Version != Version {
		return nil, ErrFormat
	}
	rest, whole := data[size:], true
	take := func(count, each uint32) string {
		n := uint64(count) * uint64(each)
		if whole = whole && n <= uint64(len(rest)); !whole {
			return ""
		}
		section := rest[:n]
		rest = rest[n:]
		return section
	}
	m.Classes = strings.Split(take(m.ClassBytes, 1), "\n")
	m.buckets = take(Buckets+1, 4)
	m.features = take(m.Features, FeatureBytes)
	m.links = take(m.Links, 2)
	m.embeddings = take(m.Embeddings, 1+m.Width/2)
	output := take(m.Width+uint32(len(m.Classes))*(1+m.Width), 4)
	if !whole || rest != "" {
		return nil, ErrFormat
	}
	m.output = make([]float32, len(output)/4)
	for i := range m.output {
		m.output[i] = math.Float32frombits(little(output[4*i : 4*i+4]))
	}
	return &m, nil
}

func little(s string) (n uint32) {
	for i := range len(s) {
		n |= uint32(s[i]) << (8 * i)
	}
	return n
}

// row is what the weights hold about one feature.
type row struct {
	rarity           uint8
	links, embedding string
}

func (m *Model) row(key uint32) (row, bool) {
	bucket := m.buckets[key>>16*4:]
	for i := little(bucket[:4]); i < little(bucket[4:8]); i++ {
		f := m.features[i*FeatureBytes:][:FeatureBytes]
		if little(f[:2]) != key&0xFFFF {
			continue
		}
		r := row{rarity: f[2], links: m.links[2*little(f[4:7]):][:2*int(f[3])]}
		if at := little(f[7:]); at != NoEmbedding {
			r.embedding = m.embeddings[at*(1+m.Width/2):][:1+m.Width/2]
		}
		return r, true
	}
	return row{rarity: UnseenRarity}, false
}
