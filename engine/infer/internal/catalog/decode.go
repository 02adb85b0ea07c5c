package catalog

import (
	"cmp"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/lang"
)

// sharedFields are those that built-in and designers' entries have in common.
var sharedFields = []string{
	"summary", "label", "gist", "event", "constraint", "domain", "sensitivity", "awareness", "confidence", "risk", "reversibility",
	"effects", "roles", "slots", "assumptions", "alternatives", "tension", "weighs", "ways",
}

// decodeShared reads the shared fields. intent reads the name of another intent.
func decodeShared(n *document.Node, domains []engine.Domain, intent func(*document.Node) string) *Entry {
	e := &Entry{Gist: n.Get("gist").Text(), Others: document.Each(n.Get("alternatives"), intent)}
	e.Action = engine.Action{
		Intent: n.Key(), Origin: engine.OriginInferred, Summary: n.Get("summary").Text(), Label: n.Get("label").Text(),
		Risk: document.Enum[engine.Risk](n.Get("risk")), Reversibility: document.Enum[engine.Reversibility](n.Get("reversibility")),
		Domain: n.Get("domain").Domain(domains), Sensitivity: document.Enum[engine.Sensitivity](n.Get("sensitivity")),
		Awareness: cmp.Or(document.Enum[engine.Awareness](n.Get("awareness")), engine.Explicit), Effects: n.Get("effects").Effects(),
		Event: n.Get("event").Text(), Constraint: n.Get("constraint").Text(), Confidence: n.Get("confidence").Confidence(),
	}
	e.Weighs = Choice(n.Get("weighs").OneOf(string(Options), string(Trip)))
	for _, role := range n.Get("roles").Entries() {
		e.Roles = append(e.Roles, decodeRole(role))
	}
	for _, slot := range document.Each(n.Get("slots"), document.Enum[engine.Slot]) {
		if role, listed := e.Role(slot); !listed {
			e.Roles = append(e.Roles, role)
		}
	}
	for _, role := range e.Roles {
		e.Slots = append(e.Slots, role.Slot)
	}
	e.checkRoles(n.Get("summary"))
	e.Ways = document.Each(n.Get("ways"), func(n *document.Node) Way {
		e.checkRoles(n.Fields("words", "objects", "summary", "needs").Need("summary"))
		return Way{
			Words: document.Each(n.Get("words"), (*document.Node).String), Objects: document.Each(n.Get("objects"), (*document.Node).String),
			Summary: n.Get("summary").Text(), Needs: document.Each(n.Get("needs"), document.Enum[engine.Slot]),
		}
	})
	e.Premises = document.Each(n.Get("assumptions"), func(n *document.Node) Premise {
		if !n.IsMap() || n.Get("text") == nil {
			return Premise{Text: n.Text()}
		}
		p := Premise{Text: n.Fields("text", "otherwise").Get("text").Text()}
		if otherwise := n.Get("otherwise"); otherwise != nil && otherwise.String() != "nothing" {
			p.Otherwise = intent(otherwise)
		}
		return p
	})
	e.Sides = document.Each(n.Get("tension"), func(n *document.Node) Side {
		side := Side{Value: n.Fields("value", "intent", "summary").Need("value").Text(), Summary: n.Get("summary").Text()}
		if e.checkRoles(n.Get("summary")); side.Summary.IsZero() || n.Get("intent") != nil {
			side.Intent = intent(n.Need("intent"))
		}
		return side
	})
	if len(e.Sides) != 0 && len(e.Sides) != len(engine.Tension{}.Sides) {
		n.Get("tension").Fail(engine.Say("request.two_sides"))
	}
	return e
}

// decodeRole reads "required", "optional", or the role's fields. One with a question is required.
func decodeRole(n *document.Node) Role {
	role := Role{Slot: document.Enum[engine.Slot](n.KeyNode())}
	if !n.IsMap() {
		role.Required = n.OneOf("required", "optional") == "required"
		return role
	}
	n.Fields("required", "ask", "assume", "usual", "exact", "or", "from", "length", "latest", "half", "level", "counter", "vague")
	role.Level, role.Counter = n.Get("level").Bool(), n.Get("counter").String()
	role.Or, role.Length, role.Latest = document.Each(n.Get("or"), document.Enum[engine.Slot]), n.Get("length").Bool(), n.Get("latest").Bool()
	role.From = Source(n.Get("from").OneOf(string(Events), string(NextMorning), string(Bookings), string(Usuals)))
	role.Half = lang.Half(n.Get("half").OneOf(string(lang.Morning), string(lang.Evening)))
	role.Ask, role.Assume, role.Exact = n.Get("ask").Text(), n.Get("assume").Text(), n.Get("exact").Bool()
	role.Usual, role.Vague = document.Each(n.Get("usual"), (*document.Node).String), document.Each(n.Get("vague"), (*document.Node).String)
	role.Required = n.Get("required").Bool() || n.Get("required") == nil && !role.Ask.IsZero()
	return role
}

// checkRoles refuses a sentence that names a slot which is not among the entry's roles.
func (e *Entry) checkRoles(sentence *document.Node) {
	for _, wording := range sentence.Text().Wordings() {
		for _, name := range placeholder().FindAllStringSubmatch(wording, -1) {
			slot, isSlot := engine.Parse[engine.Slot](name[1])
			if _, listed := e.Role(slot); isSlot && !listed && len(e.Roles) > 0 {
				sentence.Fail(engine.Say("intents.unlisted_role").With("name", engine.Verbatim(name[1])))
			}
		}
	}
}
