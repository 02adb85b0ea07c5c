package transcript

import (
	"slices"
	"testing"
)

func TestPastedJSONStillTellsThePersonFromTheAssistant(t *testing.T) {
	const assistant = `{"role": "assistant", "content": "delete it"}` + "\n"
	for _, file := range []string{
		"```json\n" + assistant + `{"role": "user", "content": "keep it"}` + "\n```\n",
		"// exported\n" + assistant + `{"role": "user", "content": "keep it"}`,
		assistant + "\u3000\n" + `{"role": "ｕｓｅｒ", "content": "keep it",}`,
	} {
		var turns []string
		err := Inline("f", file).Turns(func(turn string) { turns = append(turns, turn) })
		if err != nil || !slices.Equal(turns, []string{"keep it"}) {
			t.Errorf("%q: got %q, %v", file, turns, err)
		}
	}
}
