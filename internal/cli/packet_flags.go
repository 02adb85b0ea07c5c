package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

// packetFlags give an execution packet, and the effects of an opaque script.
type packetFlags struct {
	file, objective, rollback, memory string
	assumptions, evidence, writes     []string
	effects                           []string
	irreversible                      bool
}

func (f *packetFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.objective, "objective", "", "confirm.objective")
	flags.StringArrayVar(&f.assumptions, "assume", nil, "confirm.assume")
	flags.StringArrayVar(&f.evidence, "evidence", nil, "confirm.evidence")
	flags.StringVar(&f.rollback, "rollback", "", "confirm.rollback")
	flags.StringVar(&f.memory, "memory", "", "confirm.memory")
	flags.StringArrayVar(&f.writes, "writes", nil, "confirm.writes")
	flags.BoolVar(&f.irreversible, "irreversible", false, "confirm.irreversible")
	flags.StringSliceVar(&f.effects, "effect", nil, "confirm.effect")
	flags.StringVar(&f.file, "packet", "", "confirm.packet")
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("effect", cobra.FixedCompletions(engine.AllEffects.Names(), cobra.ShellCompDirectiveNoFileComp))
}

// state adds the flags to what the request states. They go over the packet file's fields.
func (a *app) state(f packetFlags, s *engine.Stated) error {
	for _, name := range f.effects {
		effect := document.Scalar("--effect", name)
		if s.Effects |= effect.Effects(); effect.Err() != nil {
			return effect.Err()
		}
	}
	if f.file != "" {
		var err error
		if s.Packet, err = a.packetInFile(f.file); err != nil {
			return err
		}
	}
	if f.objective+f.rollback+f.memory == "" && len(f.assumptions)+len(f.evidence)+len(f.writes) == 0 && !f.irreversible {
		return nil
	}
	s.Packet = cmp.Or(s.Packet, &engine.Packet{})
	for field, words := range map[*engine.Text]string{&s.Packet.Objective: f.objective, &s.Packet.Rollback: f.rollback,
		&s.Packet.Memory: f.memory} {
		if words != "" {
			*field = engine.Verbatim(words)
		}
	}
	// A packet has one premise; any further ones are cards of their own.
	for _, words := range f.assumptions {
		if s.Packet.Assumption.IsZero() {
			s.Packet.Assumption = engine.Verbatim(words)
		} else {
			s.Assumptions = append(s.Assumptions, engine.Assumption{Text: engine.Verbatim(words)})
		}
	}
	for _, words := range f.evidence {
		s.Packet.Evidence = append(s.Packet.Evidence, evidenceOf(words))
	}
	for _, words := range f.writes {
		s.Packet.Scope.Writes = append(s.Packet.Scope.Writes, engine.Verbatim(words))
	}
	s.Packet.Scope.Irreversible = s.Packet.Scope.Irreversible || f.irreversible
	return nil
}

// packetInFile reads a packet's fields, bare or under "packet".
func (a *app) packetInFile(path string) (*engine.Packet, error) {
	name, data, err := a.readInput(path)
	if err != nil {
		return nil, err
	}
	root, err := document.Parse(name, data)
	if err != nil {
		return nil, err
	}
	if root.Get("packet") != nil {
		root = root.Fields("packet").Get("packet")
	}
	packet := wire.Packet(root)
	return packet, root.Err()
}

// evidenceOf reads "STRENGTH: SOURCE" or "SOURCE: STRENGTH". Evidence that gives
// no strength has not earned more than weak.
func evidenceOf(words string) engine.Evidence {
	const separators = ":="
	if first, last := strings.IndexAny(words, separators), strings.LastIndexAny(words, separators); first >= 0 {
		for _, split := range [][2]string{{words[:first], words[first+1:]}, {words[last+1:], words[:last]}} {
			if strength, ok := engine.Parse[engine.Strength](text.FoldName(split[0])); ok {
				return engine.Evidence{Source: engine.Verbatim(strings.TrimSpace(split[1])), Strength: strength}
			}
		}
	}
	return engine.Evidence{Source: engine.Verbatim(words), Strength: engine.Weak}
}
