package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// Facet names one thing that an action resolved to.
type Facet string

// The facets of a [Binding].
const (
	FacetCommand   Facet = "command" // with … for its incidental words
	FacetBranch    Facet = "branch"
	FacetRemote    Facet = "remote"
	FacetDatabase  Facet = "database"
	FacetRecipient Facet = "recipient"
	FacetTarget    Facet = "target"
	FacetSettings  Facet = "settings" // the variables that steer a command
	FacetWithin    Facet = "within"   // the larger command that decides what this one does
	FacetFolder    Facet = "folder"
	FacetProject   Facet = "project"
)

// Facets lists the facets in the order in which they are said.
func Facets() []Facet {
	return []Facet{
		FacetCommand, FacetBranch, FacetRemote, FacetDatabase, FacetRecipient, FacetTarget,
		FacetSettings, FacetWithin, FacetFolder, FacetProject,
	}
}

// BindingID is the digest by which bindings are compared. It depends on the secrets in a command,
// so a Gate with a journal seals it with a key before it is stored.
type BindingID string

// Binding is what an action really resolved to. A standing yes covers only
// actions with the same binding.
type Binding struct {
	ID BindingID `json:"id"`
	// Shown says what the ID stands for. It holds no secret, and is never compared.
	Shown map[Facet]string `json:"shown,omitempty"`
	// InTarget is set when the action's pattern and target spell out all of it.
	InTarget bool `json:"in_target,omitempty"`
	// Readings are set when the only doubt is what an unknown program does. A plain yes settles the
	// first of them for good, and an action goes ahead once any of its readings is settled.
	Readings []Binding `json:"readings,omitempty"`
}

// Bind returns the binding to some values, and to further facts that are not
// shown. Only what mask leaves of a value is kept; an empty one counts as absent.
func Bind(values map[Facet]string, mask func(string) string, unshown ...string) *Binding {
	b, digest := &Binding{Shown: map[Facet]string{}}, sha256.New()
	for _, facet := range Facets() {
		if value := values[facet]; value != "" {
			fmt.Fprintf(digest, "%s%q", facet, value)
			b.Shown[facet] = mask(value)
		}
	}
	fmt.Fprintf(digest, "%q", unshown)
	b.ID = BindingID(hex.EncodeToString(digest.Sum(nil)[:16]))
	return b
}
