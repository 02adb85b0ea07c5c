package engine

// Trust is what the outcomes that a person reported say about one domain.
type Trust struct {
	Level Autonomy `json:"level"`
	// Streak counts the good outcomes since the last bad one or the last rise.
	Streak int `json:"streak"`
}

// Good returns t after a good outcome. The level never rises by itself.
func (t Trust) Good() Trust {
	t.Streak++
	return t
}

// Bad returns t after a bad outcome: a level lower, but not below confirm.
func (t Trust) Bad() Trust {
	if t.Level > Confirm {
		t.Level--
	}
	return Trust{Level: t.Level}
}

// Rise returns the trust that the Gate may propose to the person, if it is earned.
func (t Trust) Rise(p Policy) (Trust, bool) {
	if t.Level >= Auto || t.Streak < p.TrustStreak {
		return t, false
	}
	return Trust{Level: t.Level + 1}, true
}
