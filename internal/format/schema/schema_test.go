package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/specimens"
)

var samples = map[Kind][]string{
	Request: {"testdata/request.yaml"},
	Intents: {"testdata/intents.yaml", "../../../docs/examples/travel/intents.yaml"},
	Policy: {
		"testdata/policy.yaml", "../../store/policy/testdata/version1.yaml",
		"../../../docs/examples/travel/policy.yaml", "../../../docs/examples/travel/cautious.yaml",
	},
	Specimen: {
		"testdata/specimen.yaml", "../../../specimens/testdata/version-1.yaml", "../../../specimens/scenes/*.yaml",
		"../../../docs/examples/travel/specimens/*.yaml", "../../../docs/examples/travel/typed/*.yaml",
	},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// printed returns a schema as an editor gets it.
func printed(kind Kind) *schema {
	var s schema
	must(0, json.Unmarshal(must(json.Marshal(Of(kind, i18n.New(i18n.English)))), &s))
	return &s
}

func eachSample(t *testing.T, kind Kind, visit func(file string, document any)) {
	for _, pattern := range samples[kind] {
		files := must(filepath.Glob(pattern))
		if len(files) == 0 {
			t.Errorf("no %s", pattern)
		}
		for _, file := range files {
			for decoder := yaml.NewDecoder(bytes.NewReader(must(os.ReadFile(file)))); ; {
				var document any
				err := decoder.Decode(&document)
				if errors.Is(err, io.EOF) {
					break
				}
				visit(file, must(document, err))
			}
		}
	}
}

func decode(kind Kind, document any) (err error) {
	data, p := must(json.Marshal(document)), engine.DefaultPolicy()
	switch kind {
	case Request:
		_, err = wire.Parse("f", data, p.Domains())
	case Intents:
		_, err = infer.Load("f", data)
	case Policy:
		_, err = policy.Parse("f", data)
	case Specimen:
		p.Floors["travel"] = engine.SensitivityMedium
		_, err = specimens.Parse("f", data, p)
	}
	return err
}

func TestEverySampleIsValid(t *testing.T) {
	for kind := range samples {
		resolved := must(printed(kind).Resolve(nil))
		eachSample(t, kind, func(file string, document any) {
			if err := errors.Join(resolved.Validate(document), decode(kind, document)); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		})
	}
}

func TestMistakesAreNot(t *testing.T) {
	const scores = "confidence: 1, risk: low, reversibility: high, domain: work"
	for kind, files := range map[Kind][]string{
		Request: {
			"txet: hello", "{text: hello, command: ls}", "actions: []", "actions: [{risk: low}]", "{text: hello, confidence: 72}",
			"actions: [{" + scores + ", summery: x}]", "actions: [{" + scores + ", effects: [reed]}]", "{text: hello, amount: -5 JPY}",
		},
		Policy:   {"treshold: {}", "limits: {counts: {purchases: 3}}", "autonomy: {work: often}", "agreements: [{domain: work}]", "version: 2"},
		Specimen: {"{input: hello, expect: {outcom: ask}}", "steps: [{inptu: hello}]", "{input: hello, policy: {limit: {}}}"},
	} {
		resolved := must(printed(kind).Resolve(nil))
		for _, file := range files {
			var document any
			must(0, yaml.Unmarshal([]byte(file), &document))
			if bySchema, byGate := resolved.Validate(document), decode(kind, document); bySchema == nil || byGate == nil {
				t.Errorf("%s: the schema says %v, and the Gate %v", file, bySchema, byGate)
			}
		}
	}
}

func TestEveryFieldIsDescribedInBothLanguages(t *testing.T) {
	bareKey := regexp.MustCompile(`"description":"[^"]*schema\.\w+[^"]*"`)
	for kind := range samples {
		for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
			if found := bareKey.FindAll(must(json.Marshal(Of(kind, i18n.New(lang)))), -1); found != nil {
				t.Errorf("%s in %s: %s", kind, lang, found)
			}
		}
	}
}

// prober walks a sample beside its schema. It plants a wrong name in each object and
// each choice, and notes the names that the decoder then says are valid.
type prober struct {
	kind     Kind
	root     *schema
	document any
	// accepted maps the names that the schema gives somewhere to those that the decoder takes there.
	accepted map[string][]string
}

const wrongName = "zzzzzzzz"

func namesOf(s *schema) string {
	var names []string
	switch {
	case s.AdditionalProperties != nil && s.AdditionalProperties.Not != nil:
		names = slices.Collect(maps.Keys(s.Properties))
	case len(s.AnyOf) == 2 && len(s.AnyOf[0].Enum) > 1 && s.AnyOf[1].Pattern != "":
		for _, name := range s.AnyOf[0].Enum {
			names = append(names, name.(string))
		}
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func (p *prober) note(names string) {
	valid := i18n.Describe(decode(p.kind, p.document)).Args["problem"].Args["valid"].Words
	p.accepted[names] = append(p.accepted[names], strings.Split(valid, ", ")...)
}

// walk reports whether value has the shape of s. put replaces the value.
func (p *prober) walk(s *schema, value any, put func(any)) bool {
	if s.Ref != "" {
		s = p.root.Definitions[filepath.Base(s.Ref)]
	}
	names := namesOf(s)
	if _, isWord := value.(string); isWord && names != "" && s.AnyOf != nil {
		put(wrongName)
		p.note(names)
		put(value)
		return true
	}
	if s.AnyOf != nil {
		return slices.ContainsFunc(s.AnyOf, func(choice *schema) bool { return p.walk(choice, value, put) })
	}
	switch value := value.(type) {
	case []any:
		for i := 0; s.Items != nil && i < len(value); i++ {
			p.walk(s.Items, value[i], func(v any) { value[i] = v })
		}
		return s.Items != nil
	case map[string]any:
		return s.AdditionalProperties != nil && p.walkObject(s, value, names)
	}
	return false
}

func (p *prober) walkObject(s *schema, value map[string]any, names string) bool {
	keys := slices.Sorted(maps.Keys(value))
	if names != "" {
		if slices.ContainsFunc(keys, func(key string) bool { return s.Properties[key] == nil }) {
			return false
		}
		value[wrongName] = 1
		p.note(names)
		delete(value, wrongName)
	}
	for _, key := range keys {
		field := s.Properties[key]
		if field == nil {
			field = s.AdditionalProperties
		}
		p.walk(field, value[key], func(v any) { value[key] = v })
	}
	return true
}

func eachPart(s *schema, visit func(*schema)) {
	if s == nil {
		return
	}
	visit(s)
	parts := slices.Concat(s.AnyOf, []*schema{s.Items, s.AdditionalProperties})
	for _, part := range slices.AppendSeq(slices.AppendSeq(parts, maps.Values(s.Properties)), maps.Values(s.Definitions)) {
		eachPart(part, visit)
	}
}

func TestTheSchemasNameWhatTheDecodersTake(t *testing.T) {
	accepted, given := map[string][]string{}, map[string]bool{}
	for kind := range samples {
		root := printed(kind)
		eachPart(root, func(s *schema) { given[namesOf(s)] = true })
		eachSample(t, kind, func(_ string, document any) {
			(&prober{kind, root, document, accepted}).walk(root, document, nil)
		})
	}
	for names := range given {
		if taken := strings.Join(slices.Compact(slices.Sorted(slices.Values(accepted[names]))), ", "); taken != names {
			t.Errorf("a schema has [%s] where the samples show that the decoder takes [%s]", names, taken)
		}
	}
}
