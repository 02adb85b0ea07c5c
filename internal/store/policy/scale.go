package policy

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// scale is one kind of value: how it is written, and which way is stricter.
type scale[T comparable] struct {
	read      func(*document.Node) T
	show      func(T) string
	strictest func(a, b T) T
}

func higher[T cmp.Ordered](a, b T) T { return max(a, b) }
func lower[T cmp.Ordered](a, b T) T  { return min(a, b) }

// lowerSet is lower for a scale on which zero means no bound at all.
func lowerSet[T ~int | ~uint8](a, b T) T {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

const unlimited = "none"

var (
	confidences = scale[engine.Confidence]{(*document.Node).Confidence, engine.Confidence.String, higher[engine.Confidence]}
	sums        = scale[engine.Decimal]{(*document.Node).Decimal, engine.Decimal.String, lower[engine.Decimal]}
	streaks     = scale[int]{readPositive, strconv.Itoa, higher[int]}
	counts      = scale[int]{readCount, showCount, lowerSet[int]}
	spans       = scale[time.Duration]{readWindow, showWindow, higher[time.Duration]}
	floors      = scale[engine.Sensitivity]{document.Enum[engine.Sensitivity], showFloor, higher[engine.Sensitivity]}
	disclosures = scale[engine.Disclosure]{document.Enum[engine.Disclosure], engine.Disclosure.String, lower[engine.Disclosure]}
	effectSets  = scale[engine.Effects]{(*document.Node).Effects, showEffects, union}
	packetRules = scale[bool]{readPackets, showPackets, either}
)

func union(a, b engine.Effects) engine.Effects { return a | b }
func either(a, b bool) bool                    { return a || b }

func readPositive(n *document.Node) int {
	count := n.Count()
	if count == 0 {
		n.Fail(engine.Say("policy.want_positive"))
	}
	return count
}

// readCount refuses 0, which could mean either "no limit" or "none allowed".
func readCount(n *document.Node) int {
	if n == nil || text.FoldName(n.Raw()) == unlimited {
		return 0
	}
	count := n.Count()
	if count == 0 {
		n.Fail(engine.Say("policy.zero_count"))
	}
	return count
}

func showCount(count int) string {
	if count <= 0 {
		return unlimited
	}
	return strconv.Itoa(count)
}

func readWindow(n *document.Node) time.Duration {
	d := n.Duration()
	if d == 0 {
		n.Fail(engine.Say("policy.want_positive"))
	}
	return d
}

func showWindow(d time.Duration) string {
	s := d.String()
	if strings.HasSuffix(s, "m0s") {
		s = strings.TrimSuffix(s, "0s")
	}
	if strings.HasSuffix(s, "h0m") {
		s = strings.TrimSuffix(s, "0m")
	}
	return s
}

func showFloor(s engine.Sensitivity) string { return cmp.Or(s, engine.SensitivityHigh).String() }

func showEffects(e engine.Effects) string { return "[" + strings.Join(e.Names(), ", ") + "]" }

func readPackets(n *document.Node) bool { return n.OneOf("optional", "required") == "required" }

func showPackets(required bool) string {
	if required {
		return "required"
	}
	return "optional"
}
