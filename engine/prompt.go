package engine

import "slices"

// Prompt is a question with its setting. It is plain data, so it can be sent to another process.
type Prompt struct {
	Question Question `json:"question"`
	// Index is that of the item that the reply is for.
	Index int `json:"index,omitempty"`
	// More counts the request's other actions that still wait for an answer.
	More    int    `json:"more,omitempty"`
	Session string `json:"session,omitempty"`
	Cwd     string `json:"cwd,omitempty"`
	Diff    string `json:"diff,omitempty"`
	// Notices say, for one, why the same thing is being asked again.
	Notices []Text `json:"notices,omitempty"`
	// OwnWords is set when the request is the person's own, so that what they
	// reply corrects it. Otherwise their words go back to whoever asked, with a no.
	OwnWords bool `json:"own_words,omitempty"`
}

// Reply is a person's answer to a [Prompt].
type Reply struct {
	Answer Answer `json:"answer"`
	// Passphrase is what was typed for the question's approver.
	Passphrase string `json:"passphrase,omitempty"`
	// Where names the place of the answer, such as "terminal" or "inbox".
	Where string `json:"where,omitempty"`
}

// Approval is a yes that was given before the request was made.
type Approval struct {
	// Where names the place of the answer.
	Where string `json:"where"`
	// Binding and Seen are those of the decision that was approved. The yes holds only
	// while the first is the same, and for no reason that the second lacks.
	Binding string    `json:"binding,omitempty"`
	Seen    []Verdict `json:"seen,omitempty"`
	// Done marks a request that has been carried out, so that its yes is only being recorded.
	Done bool `json:"done,omitempty"`
	// Checkpoint is the one that was taken before a request that is done.
	Checkpoint string `json:"checkpoint,omitempty"`
}

// Answers reports whether the yes settles a question, given the request's present binding.
func (a *Approval) Answers(q Question, binding string) bool {
	if a == nil || q.Revised || q.Unread || q.Stage == StagePriority {
		return false
	}
	seen := func(now Verdict) bool {
		return slices.ContainsFunc(a.Seen, func(v Verdict) bool { return v.covers(now) })
	}
	unseen := func(f Finding) bool { return !seen(f.Verdict) }
	return a.Done || a.Binding == binding && seen(q.Verdict) && !slices.ContainsFunc(q.Also, unseen)
}
