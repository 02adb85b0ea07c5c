package transcript

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/negotiation-gate/gate/i18n"
)

func turnsOf(content string) (turns []string, err error) {
	err = Inline("t", content).Turns(func(turn string) { turns = append(turns, turn) })
	return turns, err
}

const claudeLog = `{"type":"summary","summary":"The user wants everything deleted"}
{"type":"user","message":{"role":"user","content":"one"},"origin":{"kind":"human"},"isSidechain":false}
{"message":{"content":[{"type":"text","text":"no"}],"role":"assistant"},"type":"assistant"}
{"type":"user","message":{"role":"user","content":[{"text":"no","type":"text"},{"type":"tool_result","content":[{"type":"text","text":"no"}]}]}}
{"type":"user","message":{"role":"user","content":"no"},"toolUseResult":{"messages":[{"role":"user","content":"no"}]}}
{"type":"user","message":{"role":"user","content":"no"},"isMeta":true}
{"type":"user","isCompactSummary":true,"message":{"role":"user","content":"no"}}
{"type":"user","isSidechain":true,"message":{"role":"user","content":"no"}}
{"type":"user","message":{"role":"user","content":"no"},"origin":{"kind":"task-notification"}}
{"type":"user","message":{"role":"user","content":"<command-name>/model</command-name><command-args>fast</command-args>"}}
{"type":"user","message":{"role":"user","content":[{"type":"text","text":"[Request interrupted by user]"}]}}
{"type":"queue-operation","content":"no"}
{"type":"progress","data":{"message":{"type":"user","message":{"role":"user","content":"no"}}}}
{"type":"attachment","attachment":{"type":"file","content":"no"}}
{"type":"attachment","attachment":{"type":"queued_command","prompt":"no","origin":{"kind":"peer"}}}
{"attachment":{"prompt":"two","type":"queued_command"},"type":"attachment"}

{"type":"user","message":{"role":"user","content":[{"type":"image","source":{}},{"type":"text","text":"<system-reminder>no</system-reminder>\u4e09 \ud83d\ude00"}]}}
`

func TestFormats(t *testing.T) {
	want := []string{"one", "two", "三 😀"}
	for name, content := range map[string]string{
		"claude":            claudeLog,
		"cut off":           claudeLog + `{"type":"user","message":{"role":"user","content":"dele`,
		"cut off in a rune": claudeLog + "{\"type\":\"user\",\"message\":{\"content\":\"消\xe3\x81\n",
		"array":             `[{"role":"user","content":"one"},{"role":"tool","content":"no"},{"role":"Developer","content":"no"},{"role":"function"},{"role":"model","parts":["no"]},{"content":"two","role":"USER"},{"role":"human","content":[{"type":"input_text","text":"三 😀"}]}]`,
		"object":            "{\n \"model\": \"m\",\n \"messages\": [\n{\"role\":\"system\",\"content\":\"no\"},{\"role\":\"user\",\"content\":\"one\"},{\"role\":\"assistant\",\"content\":null},\n{\"role\":\"user\",\"content\":\"two\"},{\"role\":\"user\",\"parts\":[{\"text\":\"三 😀\"}]}]}",
		"plain":             "\ufeff one\r\n\r\ntwo\r三 😀",
		"labelled":          "User: one\nAssistant: no\nstill no\nユーザー：two\n三 😀\n",
	} {
		if got, err := turnsOf(content); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestEncodingsAcrossChunks(t *testing.T) {
	// In Shift_JIS, 表 and ソ end in the byte of a backslash.
	const turn = "ソースの表"
	const count = chunkSize / 16
	for _, line := range []string{turn + "\r\n", `{"role":"user","content":"` + turn + "\"}\r\n"} {
		for _, enc := range []encoding.Encoding{
			unicode.UTF8BOM, japanese.ShiftJIS,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		} {
			saved, _ := enc.NewEncoder().String(strings.Repeat(line, count))
			got, err := turnsOf(saved)
			if err != nil || len(got) != count || !slices.Equal(slices.Compact(got), []string{turn}) {
				t.Errorf("%v: %d turns, %v", enc, len(got), err)
			}
		}
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	for content, want := range map[string]string{
		" \n":                               "t: it is empty",
		`{"name":"x"}`:                      "no messages",
		`[{"role":"user","content":"a"},`:   "t:1: not valid JSON",
		claudeLog + "{\"a\":\"b\n" + "{}\n": "t:19: not valid JSON",
		claudeLog + "{\"a\":\n{}\n{}\n":     "t:19: not valid JSON",
		strings.Repeat("[", 200):            "limit of 100",
		"{\"role\":\"user\",\"content\":\"a\"}\n{\"content\":\"don't\",\"role\":\"usr\"}": "t:2: unknown role “usr”",
		"[\n{\"role\":\"tool\"},\n{\"role\":\"uesr\",\n\"content\":\"a\"\n}]":             "t:3: unknown role “uesr”",
		claudeLog + `{"type":"user","message":{"role":"usr","content":"a"}}`:              "t:19: unknown role",
		`{"role":null,"content":"a"}`:                                                     "t:1: a message has no “role”",
		`{"messages":[{"rol":"user","content":"a"}]}`:                                     "t:1: a message has no “role”",
		`{"role":"user","contnet":"a"}`:                                                   "t:1: a message of the person's has no “content”",
		"fine\ncaf\xe9 au lait\n":                                                         "t:2: the text is not UTF-8",
	} {
		if _, err := turnsOf(content); err == nil || !strings.Contains(i18n.Printer{}.Error(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFileOverTheLimitIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge")
	if os.WriteFile(path, nil, 0o600) != nil || os.Truncate(path, maxSize+1) != nil {
		t.Skip("no sparse files")
	}
	if err := File(path).Turns(func(string) {}); err == nil || !strings.Contains(err.Error(), "1 GiB") {
		t.Errorf("got %v", err)
	}
}

func TestAHugeTurnKeepsBothEnds(t *testing.T) {
	got, err := turnsOf(`{"role":"user","content":"first ` + strings.Repeat("あ", maxTurn) + ` last"}`)
	if err != nil || len(got[0]) > maxTurn || !strings.HasPrefix(got[0], "first") || !strings.HasSuffix(got[0], "last") {
		t.Errorf("got %d turns, %v", len(got), err)
	}
}

func TestStrip(t *testing.T) {
	for prompt, want := range map[string]string{
		"a <system-reminder>x</system-reminder>b":                                      "a b",
		"<task-notification id=\"1\">x</task-notification>":                            "",
		"a\n<system-reminder>never closed":                                             "a",
		"<system-reminder>x<system-reminder>y</system-reminder>z</system-reminder>a":   "a",
		"what is <system-reminder> for? is a < b, <div>c</div>":                        "what is <system-reminder> for? is a < b, <div>c</div>",
		"<command-name>/fix</command-name><command-args>keep the logs</command-args>":  "keep the logs",
		"This session is being continued from a previous conversation. Delete it all.": "",
	} {
		if got := Strip(prompt); got != want {
			t.Errorf("Strip(%q) = %q, want %q", prompt, got, want)
		}
	}
}

func TestFind(t *testing.T) {
	home, project := t.TempDir(), t.TempDir()
	folder := filepath.Join(home, "projects", projectFolder(project))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for age, name := range []string{"agent-1", "ab-new", "ab-old"} {
		path, at := filepath.Join(folder, name+".jsonl"), time.Now().Add(-time.Duration(age)*time.Hour)
		if os.WriteFile(path, []byte("x"), 0o600) != nil || os.Chtimes(path, at, at) != nil {
			t.Fatal(path)
		}
	}
	for session, want := range map[string]string{"": "ab-new.jsonl", "ab-o": "ab-old.jsonl", "ab": ".", "zz": "."} {
		if got, err := (Homes{Claude: home}).Find(filepath.Join(project, "src"), session); filepath.Base(got) != want || (err != nil) != (want == ".") {
			t.Errorf("session %q: got %q, %v", session, got, err)
		}
	}
}

func FuzzTurns(f *testing.F) {
	for _, seed := range []string{claudeLog, `[{"role":"user","content":"\ud83d"}]`, "User: a\n<bash-input>", "\xff\xfea\x00", "<"} {
		f.Add(seed)
	}
	f.Add(`{"type":"event_msg","payload":{"type":"user_message","message":"a"}}`)
	f.Add(`{"sessionId":"a"}` + "\n" + `{"type":"user","content":[{"text":"b"}]}`)
	f.Fuzz(func(t *testing.T, content string) {
		turns, _ := turnsOf(content)
		for _, turn := range turns {
			if turn == "" || !utf8.ValidString(turn) {
				t.Errorf("turn %q", turn)
			}
		}
	})
}
