package schema

func (b builder) situation() *schema {
	when := func() *schema { return matching(`^\s*\d{4}[-/]\d{1,2}[-/]\d{1,2}([T ].+)?$`) }
	entries := func(own fields, required ...string) *schema {
		return list(requiring(object(b.described("situation.field_", own)), required...))
	}
	return object(b.header(), b.described("situation.field_", fields{
		"now":      when(),
		"people":   entries(fields{"name": b.text(), "also": oneOrMore(b.text()), "relation": b.text()}, "name"),
		"events":   entries(fields{"title": b.text(), "at": when(), "with": oneOrMore(b.text())}, "title"),
		"bookings": entries(fields{"title": b.text(), "at": when(), "amount": b.money(), "free_until": when()}, "title"),
		"usuals":   entries(fields{"name": b.text(), "is": b.text(), "amount": b.money(), "available": boolean()}, "name", "is"),
	}))
}
