package inbox

import (
	"cmp"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// fate is what became of an action.
type fate string

const (
	notified  fate = "notified"
	sentBack  fate = "sent_back"
	approved  fate = "approved"
	declined  fate = "declined"
	expired   fate = "expired"
	withdrawn fate = "withdrawn"
	// continued is an answer that leads to another question, and is no news.
	continued fate = "continued"
)

// news is one line of the feed.
type news struct {
	at     time.Time
	fate   fate
	dir    string
	action engine.Action
	// decision and checkpoint are known once the journal has them.
	decision   int64
	checkpoint string
}

func (n news) label(p i18n.Printer) string { return p.T("inbox.fate_" + engine.Key(n.fate)) }

func (n news) what(p i18n.Printer) string {
	if b := n.action.Bearing; n.fate == sentBack && b.Limit != "" {
		return n.step(p) + "  " + draw.Words(p, i18n.Msg("brief.quote", i18n.Arg("words", b.Limit)))
	}
	return n.step(p)
}

// step prefers a command's own words, which are shorter than any account of them.
func (n news) step(p i18n.Printer) string {
	if n.action.Step == n.action.Pattern {
		return draw.Label(p, n.action)
	}
	return cmp.Or(oneLine(n.action.Step), draw.Label(p, n.action))
}

const (
	feedLength   = 200
	feedReach    = 12 * time.Hour
	feedInterval = time.Second
)

// report is what the journal has to say since it was last asked.
type report struct {
	news []news
	// left is what agents found past the end of their tasks.
	left   []string
	briefs []journal.Briefed
	next   int64
	err    error
}

func (s source) poll(after int64) report {
	since := time.Now().Add(-feedReach)
	entries, next, err := s.journal.Feed(after, feedLength)
	if err != nil {
		return report{next: after, err: err}
	}
	r := report{next: next}
	for _, e := range entries {
		for _, it := range e.Items {
			n := news{at: e.At, dir: e.Request.Cwd, action: it.Action, decision: e.ID, checkpoint: e.Checkpoint}
			if it.Status == engine.Proceeding && it.Verdict.Autonomy.Effective == engine.Notify && e.Ending == engine.EndGoAhead {
				n.fate = notified
			} else if it.Status == engine.Approved && e.Checkpoint != "" {
				n.fate = approved
			}
			if n.fate != "" && e.At.After(since) {
				r.news = append(r.news, n)
			}
			if it.Action.Bearing.SendsBack() && e.At.After(since) {
				r.news = append(r.news, news{at: e.At, fate: sentBack, dir: e.Request.Cwd, action: it.Action})
			}
		}
	}
	sessions, err := s.journal.Leftovers(since)
	for _, session := range sessions {
		r.left = append(r.left, session.Left...)
	}
	r.briefs, r.err = s.recentBriefs()
	r.err = cmp.Or(err, r.err)
	return r
}

// recentBriefs puts the sessions that are at work first.
func (s source) recentBriefs() ([]journal.Briefed, error) {
	all, err := s.journal.Briefs(time.Now().Add(-feedReach))
	finished := func(b journal.Briefed) int {
		if b.Task == engine.TaskDone {
			return 1
		}
		return 0
	}
	slices.SortFunc(all, func(a, b journal.Briefed) int {
		return cmp.Or(finished(a)-finished(b), cmp.Compare(a.Brief.Project, b.Brief.Project), cmp.Compare(a.Session, b.Session))
	})
	return all, err
}

// feed is the news, newest first.
type feed []news

func (f *feed) add(more ...news) {
	for _, n := range more {
		// A yes that was given here is in the feed already, and now gets its checkpoint.
		i := slices.IndexFunc(*f, func(old news) bool {
			return old.fate == approved && old.decision == 0 && old.dir == n.dir && old.action.Pattern == n.action.Pattern && !old.at.Before(n.at)
		})
		if n.fate == approved && n.decision != 0 && i >= 0 {
			(*f)[i].decision, (*f)[i].checkpoint = n.decision, n.checkpoint
		} else if n.fate != continued {
			*f = slices.Insert(*f, 0, n)
		}
	}
	slices.SortStableFunc(*f, func(a, b news) int { return b.at.Compare(a.at) })
	*f = (*f)[:min(len(*f), feedLength)]
}
