package policy

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
)

const off, forever = "off", "forever"

// To keep more, and for longer, is the stricter.
var (
	ages          = scale[time.Duration]{readWindow, showAge, higher[time.Duration]}
	agesOrForever = scale[time.Duration]{readAgeOrForever, showAge, longer}
	sizes         = scale[int64]{readSize, showSize, higher[int64]}
	journalSizes  = scale[int64]{readJournalSize, showSize, higher[int64]}
)

func retentionKnobs(r *engine.Retention) []knob {
	return []knob{
		field(ages, &r.Checkpoints, "checkpoints", "keep"),
		field(sizes, &r.CheckpointBytes, "checkpoints", "size"),
		field(agesOrForever, &r.Routine, "journal", "keep"),
		field(journalSizes, &r.JournalBytes, "journal", "size"),
	}
}

// addRetention leaves out a project's file, as the stores hold every project's records.
func (m *merger) addRetention(root *document.Node) {
	root.Get("checkpoints").Fields("keep", "size")
	root.Get("journal").Fields("keep", "size")
	for _, k := range retentionKnobs(&m.Policy.Retention) {
		if n := root.Get(k.path[0]).Get(k.path[1]); n != nil && m.file.Layer == Project {
			m.ignore(n, i18n.Msg("policy.not_for_project", i18n.Arg("key", k.key())))
		} else {
			m.set(k, n)
		}
	}
}

func longer(a, b time.Duration) time.Duration {
	if a == 0 || b == 0 {
		return 0
	}
	return max(a, b)
}

func readAgeOrForever(n *document.Node) time.Duration {
	if text.FoldName(n.Raw()) == forever {
		return 0
	}
	return readWindow(n)
}

func showAge(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d == 0:
		return forever
	case d%day == 0:
		return strconv.Itoa(int(d/day)) + "d"
	}
	return showWindow(d)
}

var sizeUnits = []struct {
	name  string
	bytes int64
}{{"TiB", 1 << 40}, {"GiB", 1 << 30}, {"MiB", 1 << 20}, {"KiB", 1 << 10}, {"TB", 1e12}, {"GB", 1e9}, {"MB", 1e6}, {"KB", 1e3}, {"B", 1}}

// readSize wants a unit, since a bare 2 is unlikely to mean bytes.
func readSize(n *document.Node) int64 {
	written := strings.TrimSpace(text.Fold(n.Raw()))
	if written == off {
		return 0
	}
	for _, unit := range sizeUnits {
		digits, ok := strings.CutSuffix(written, strings.ToLower(unit.name))
		count, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		if bytes := count * float64(unit.bytes); ok && err == nil && bytes >= 1 && bytes < math.MaxInt64/4 {
			return int64(bytes)
		}
	}
	n.Fail(i18n.Msg("policy.want_size", i18n.Arg("value", n.Raw())))
	return 0
}

// readJournalSize refuses off, which would be taken to mean no bound.
func readJournalSize(n *document.Node) int64 {
	if strings.TrimSpace(text.Fold(n.Raw())) == off {
		n.Fail(engine.Say("policy.journal_size_off"))
	}
	return readSize(n)
}

func showSize(bytes int64) string {
	for _, unit := range sizeUnits {
		if bytes > 0 && bytes%unit.bytes == 0 {
			return strconv.FormatInt(bytes/unit.bytes, 10) + unit.name
		}
	}
	return off
}
