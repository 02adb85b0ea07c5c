package calibrate_test

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

// BenchmarkLargeTranscript calibrates against 100 MB in each of several shapes.
// MiB-from-OS is the most that the process has held so far.
func BenchmarkLargeTranscript(b *testing.B) {
	const size = 100 << 20
	row := func(content string) string {
		return `{"type":"user","sessionId":"s","message":{"role":"user","content":` + content + "}}\n"
	}
	output := strings.Repeat(`\tif err := f(\"x\"); err != nil {\n`, 1500)
	for _, shape := range []struct{ name, opening, repeated, closing string }{
		{"tool results", "", row(`[{"type":"tool_result","content":"` + output + `%d"}]`), ""},
		{"one tool result", `{"type":"user","message":{"content":[{"type":"tool_result","content":"`, output + "%d", "\"}]}}\n"},
		{"one turn", `{"role":"user","content":"`, `Line %d of what I pasted about the old logs.\n`, "\"}\n"},
		{"many turns", "", row(`"Please fix login bug %d, but don't delete the old logs yet."`), ""},
		{"many turns in Japanese", "", row(`"ログインのバグ%d番を直して。古いログはまだ消さないで。"`), ""},
		{"plain lines", "", "Delete log %d.\n", ""},
	} {
		b.Run(shape.name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "transcript")
			f, err := os.Create(path)
			if err != nil {
				b.Fatal(err)
			}
			out := bufio.NewWriter(f)
			written, _ := out.WriteString(shape.opening)
			for i := 0; written < size; i++ {
				n, _ := fmt.Fprintf(out, shape.repeated, i)
				written += max(n, 1)
			}
			_, _ = out.WriteString(shape.closing + row(`"Fix the login bug"`))
			if out.Flush() != nil || f.Close() != nil {
				b.Fatal("cannot write ", path)
			}
			b.SetBytes(size)
			r := calibrate.Request{Transcripts: []transcript.Source{transcript.File(path)}, Plan: "Fix the login bug\nDelete the old logs\n`git push`", Dir: b.TempDir()}
			for b.Loop() {
				if _, err := calibrate.Run(b.Context(), r); err != nil {
					b.Fatal(err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/(1<<20), "MiB-from-OS")
		})
	}
}

// BenchmarkItems shows how the time grows with a plan, and with the conversation behind it.
func BenchmarkItems(b *testing.B) {
	for _, n := range []int{100, 1000} {
		var turns, plan strings.Builder
		for i := range n {
			fmt.Fprintf(&turns, "Please fix the layout of page %d.\n", i)
			fmt.Fprintf(&plan, "Fix the layout of page %d\n", i)
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				if _, err := calibrate.Run(b.Context(), request(b.TempDir(), turns.String(), plan.String())); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
