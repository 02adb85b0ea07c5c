package cli

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/report"
)

// filterFlags are the ways to pick out decisions.
type filterFlags struct{ since, project, session, via, outcome, ending, rule, domain, mark, search string }

func (f *filterFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.since, "since", "", "loghelp.since")
	flags.StringVar(&f.project, "project", "", "loghelp.project")
	flags.StringVar(&f.session, "session", "", "loghelp.session")
	flags.StringVar(&f.via, "via", "", "loghelp.via")
	flags.StringVar(&f.outcome, "outcome", "", "loghelp.outcome")
	flags.StringVar(&f.ending, "ending", "", "loghelp.ending")
	flags.StringVar(&f.rule, "rule", "", "loghelp.rule")
	flags.StringVar(&f.domain, "domain", "", "loghelp.domain")
	flags.StringVar(&f.mark, "mark", "", "loghelp.mark")
	flags.StringVar(&f.search, "search", "", "loghelp.search")
}

func (f filterFlags) read(now time.Time) (journal.Filter, error) {
	var v values
	filter := journal.Filter{
		Since: moment(v.of("--since", f.since), now), Session: f.session, Search: f.search,
		Via:     oneOf(v.of("--via", f.via), engine.ViaAsk, engine.ViaRun, engine.ViaHook, engine.ViaMCP),
		Outcome: document.Enum[engine.Outcome](v.of("--outcome", f.outcome)),
		Ending:  oneOf(v.of("--ending", f.ending), report.Endings()...),
		Reason:  oneOf(v.of("--rule", f.rule), journal.Reasons()...),
		Mark:    oneOf(v.of("--mark", f.mark), journal.Good, journal.Bad),
		// The journal may hold domains that no policy names any more.
		Domain: engine.Domain(text.FoldName(f.domain)),
	}
	// A bare word that is no folder here is a project's name.
	if filter.Project = f.project; f.project != "" {
		if info, err := os.Stat(f.project); err == nil && info.IsDir() || strings.ContainsRune(filepath.ToSlash(f.project), '/') {
			dir, _ := filepath.Abs(f.project) // With no present folder, nothing is under it.
			filter.Project = report.ProjectOf(dir)
		}
	}
	return filter, v.err()
}

func oneOf[S ~string](n *document.Node, valid ...S) S {
	names := make([]string, len(valid))
	for i, value := range valid {
		names[i] = string(value)
	}
	return S(n.OneOf(names...))
}

// moment reads a date, a time, or a length of time before now.
func moment(n *document.Node, now time.Time) time.Time {
	if n == nil {
		return time.Time{}
	}
	for _, layout := range []string{time.DateOnly, time.DateTime, time.RFC3339} {
		if at, err := time.ParseInLocation(layout, n.String(), now.Location()); err == nil {
			return at
		}
	}
	return now.Add(-n.Duration())
}
