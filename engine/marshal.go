package engine

// Every scale is stored and sent by name, so its numbers are free to change.

// MarshalText implements [encoding.TextMarshaler].
func (r Risk) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Risk) UnmarshalText(name []byte) error { return unmarshal(r, name) }

// MarshalText implements [encoding.TextMarshaler].
func (r Reversibility) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Reversibility) UnmarshalText(name []byte) error { return unmarshal(r, name) }

// MarshalText implements [encoding.TextMarshaler].
func (s Sensitivity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Sensitivity) UnmarshalText(name []byte) error { return unmarshal(s, name) }

// MarshalText implements [encoding.TextMarshaler].
func (a Awareness) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (a *Awareness) UnmarshalText(name []byte) error { return unmarshal(a, name) }

// MarshalText implements [encoding.TextMarshaler].
func (o Origin) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (o *Origin) UnmarshalText(name []byte) error { return unmarshal(o, name) }

// MarshalText implements [encoding.TextMarshaler].
func (e Exposure) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (e *Exposure) UnmarshalText(name []byte) error { return unmarshal(e, name) }

// MarshalText implements [encoding.TextMarshaler].
func (w Weight) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (w *Weight) UnmarshalText(name []byte) error { return unmarshal(w, name) }

// MarshalText implements [encoding.TextMarshaler].
func (t TaskState) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *TaskState) UnmarshalText(name []byte) error { return unmarshal(t, name) }

// MarshalText implements [encoding.TextMarshaler].
func (d Disclosure) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Disclosure) UnmarshalText(name []byte) error { return unmarshal(d, name) }

// MarshalText implements [encoding.TextMarshaler].
func (o Outcome) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (o *Outcome) UnmarshalText(name []byte) error { return unmarshal(o, name) }

// MarshalText implements [encoding.TextMarshaler].
func (t Trigger) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Trigger) UnmarshalText(name []byte) error { return unmarshal(t, name) }

// MarshalText implements [encoding.TextMarshaler].
func (p Primitive) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Primitive) UnmarshalText(name []byte) error { return unmarshal(p, name) }

// MarshalText implements [encoding.TextMarshaler].
func (r Route) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Route) UnmarshalText(name []byte) error { return unmarshal(r, name) }

// MarshalText implements [encoding.TextMarshaler].
func (a Autonomy) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (a *Autonomy) UnmarshalText(name []byte) error { return unmarshal(a, name) }

// MarshalText implements [encoding.TextMarshaler].
func (t Term) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Term) UnmarshalText(name []byte) error { return unmarshal(t, name) }

// MarshalText implements [encoding.TextMarshaler].
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Rule) UnmarshalText(name []byte) error { return unmarshal(r, name) }

// MarshalText implements [encoding.TextMarshaler].
func (s Strength) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Strength) UnmarshalText(name []byte) error { return unmarshal(s, name) }

// MarshalText implements [encoding.TextMarshaler].
func (s Slot) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Slot) UnmarshalText(name []byte) error { return unmarshal(s, name) }

// MarshalText implements [encoding.TextMarshaler].
func (a AgreementKind) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (a *AgreementKind) UnmarshalText(name []byte) error { return unmarshal(a, name) }

// MarshalText implements [encoding.TextMarshaler].
func (c Cause) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Cause) UnmarshalText(name []byte) error { return unmarshal(c, name) }

// MarshalText implements [encoding.TextMarshaler].
func (s Stage) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Stage) UnmarshalText(name []byte) error { return unmarshal(s, name) }

// MarshalText implements [encoding.TextMarshaler].
func (a AnswerKind) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (a *AnswerKind) UnmarshalText(name []byte) error { return unmarshal(a, name) }

// MarshalText implements [encoding.TextMarshaler].
func (s Standing) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Standing) UnmarshalText(name []byte) error { return unmarshal(s, name) }

// MarshalText implements [encoding.TextMarshaler].
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Status) UnmarshalText(name []byte) error { return unmarshal(s, name) }

// MarshalText implements [encoding.TextMarshaler].
func (b Basis) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (b *Basis) UnmarshalText(name []byte) error { return unmarshal(b, name) }
