package tool

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// placeArguments say where a call acts, as opposed to what it writes there.
const placeArguments = "owner org organization repo repository branch base ref table collection database schema bucket environment env " +
	"project project_id team team_id workspace account namespace cluster context region host hostname server url calendar_id"

// binding returns whom a call reaches and where. One that names neither is bound to its target.
func (s *unknownTool) binding(target string) *engine.Binding {
	const longest = 240
	var places []string
	for name := range strings.FieldsSeq(placeArguments) {
		for _, value := range s.args.named(name) {
			places = append(places, name+"="+value)
		}
	}
	recipients := strings.Join(slices.Sorted(slices.Values(s.args.named(recipientArguments))), ", ")
	where := strings.Join(places, " ")
	if where == "" && recipients == "" {
		where = s.args.first(targetArguments)
	}
	b := engine.Bind(map[engine.Facet]string{engine.FacetCommand: s.Name, engine.FacetRecipient: recipients, engine.FacetTarget: where},
		func(value string) string { return text.Clip(secret.Mask(value), longest) })
	b.InTarget = recipients+where == target || recipients == "" && len(places) == 1 && strings.HasSuffix(where, "="+target)
	return b
}
