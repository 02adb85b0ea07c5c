package engine

// Domain is an area of life. A policy may add its own to the built-in seven.
type Domain string

// The built-in domains.
const (
	Health             Domain = "health"
	Finance            Domain = "finance"
	FamilyRelationship Domain = "family_relationship"
	Work               Domain = "work"
	Schedule           Domain = "schedule"
	Entertainment      Domain = "entertainment"
	Information        Domain = "information"
)

// Label returns the domain's name for a person. An added domain has no message,
// so it goes by the name that its policy gave it.
func (d Domain) Label() Text {
	switch d {
	case Health, Finance, FamilyRelationship, Work, Schedule, Entertainment, Information:
		return Say("name.domain_" + Key(d))
	}
	return Verbatim(string(d))
}
