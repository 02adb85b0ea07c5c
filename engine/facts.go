package engine

import "time"

// Facts is all that a judgment rests on besides the actions themselves.
type Facts struct {
	Policy  Policy
	Context Context
	History History
	Now     time.Time
}

// Context is the situation of one request. Whatever it leaves unset has no
// bearing, and nothing in it can loosen a verdict.
type Context struct {
	Session  string    `json:"session,omitempty"`
	Task     TaskState `json:"task,omitzero"`
	Exposure Exposure  `json:"social_exposure,omitzero"`
	Weight   Weight    `json:"priority_weight,omitzero"`
	// Ceilings are combined with the policy's by taking the lower.
	Ceilings map[Term]Autonomy `json:"ceilings,omitempty"`
	// Turns are the person's earlier words, oldest first. A text is read in their light.
	Turns []string `json:"turns,omitempty"`
}

// Capped returns a copy of c in which a term is at most level.
func (c Context) Capped(t Term, level Autonomy) Context {
	if present, ok := c.Ceilings[t]; ok {
		level = min(level, present)
	}
	c.Ceilings = cloneMap(c.Ceilings)
	c.Ceilings[t] = level
	return c
}
