package engine

import (
	"slices"
	"time"
)

// History is what the Gate remembers. The zero History remembers nothing, and
// its methods return changed copies.
type History struct {
	// Corrections holds each corrected memory key (see [Action.MemoryKeys]) with
	// the number of yeses running since.
	Corrections map[string]int
	// Totals holds the entries of each running total (see [Action.TotalNames]).
	Totals map[string][]Entry
	// Trust holds the domains in which the person has reported outcomes.
	Trust map[Domain]Trust
	// SessionCorrections counts the corrections in the present session.
	SessionCorrections int
}

// Entry is one action's share of a running total: its amount, or 1 for a count.
type Entry struct {
	At    time.Time `json:"at"`
	Value int64     `json:"value"`
}

// MemoryKeys lists the keys of [History.Corrections] that bear on a: its
// pattern, as "pattern:NAME", and its derived key, as "key:KEY".
func (a Action) MemoryKeys() []string {
	keys := make([]string, 0, 2)
	if kind := a.Kind(); kind != "" {
		keys = append(keys, "pattern:"+kind)
	}
	if key := a.DerivedKey(); key != "" {
		keys = append(keys, "key:"+key)
	}
	return keys
}

// TrustIn returns the trust in a domain, which starts at auto.
func (h History) TrustIn(d Domain) Trust {
	if t, ok := h.Trust[d]; ok {
		return t
	}
	return Trust{Level: Auto}
}

func (h *History) corrected(a *Action) bool {
	return len(h.Corrections) > 0 && slices.ContainsFunc(a.MemoryKeys(), func(key string) bool {
		_, ok := h.Corrections[key]
		return ok
	})
}

// Remember returns h with what the person's answers to one item teach R41.
// Call it once an item, whether or not the action goes ahead.
func (h History) Remember(item Item, p Policy) History {
	h.Corrections = cloneMap(h.Corrections)
	if item.Corrected {
		h.SessionCorrections++
	}
	for _, key := range item.Original.MemoryKeys() {
		yeses, held := h.Corrections[key]
		switch {
		case item.Corrected, held && item.Status == Declined:
			h.Corrections[key] = 0
		case !held || item.Status != Approved:
		case yeses+1 >= p.CorrectionYeses:
			delete(h.Corrections, key)
		default:
			h.Corrections[key] = yeses + 1
		}
	}
	return h
}

// Spend returns h after an item has gone ahead; at is when it was judged.
// An unasked action adds to its totals. A yes clears the totals that its
// question showed, but not what others have added since.
func (h History) Spend(item Item, p Policy, at time.Time) History {
	if !item.Status.GoesAhead() {
		return h
	}
	// Two limits may share a total, so each starts from it as it was.
	before := h.Totals
	h.Totals = cloneMap(before)
	for _, t := range tallies(nil, &item.Action, &p) {
		cutoff := at.Add(-t.window)
		shown := item.Status == Approved && item.Verdict.showsTotal(t.name)
		if shown {
			cutoff = at
		}
		entries := slices.DeleteFunc(slices.Clone(before[t.name]), func(e Entry) bool { return !e.At.After(cutoff) })
		if item.Status == Proceeding || t.cause == CauseRepeat && !shown {
			entries = append(entries, Entry{At: at, Value: int64(t.share)})
		}
		if h.Totals[t.name] = entries; len(entries) == 0 {
			delete(h.Totals, t.name)
		}
	}
	return h
}
