package wire_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/format/wire"
)

func TestCompactGivesASharedOperationOnce(t *testing.T) {
	want := wire.Compact{{Operation: "a; b", Step: "a"}, {Operation: "a; b", Step: "b"}, {Step: "none"}, {Operation: "c"}}
	data, err := json.Marshal(want)
	if err != nil || strings.Count(string(data), "a; b") != 1 {
		t.Fatalf("%s, %v", data, err)
	}
	var got wire.Compact
	if err := json.Unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
