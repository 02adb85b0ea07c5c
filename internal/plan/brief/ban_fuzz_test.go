package brief_test

import (
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/plan/brief"
)

func FuzzBans(f *testing.F) {
	f.Add("# Rules\n- **Never** run `git stash`.\n```\ndon't push\n```\n1. `migrations/` は編集しないこと")
	reader, root := infer.New(), f.TempDir()
	f.Fuzz(func(t *testing.T, notes string) {
		for _, ban := range brief.Bans(reader, notes, root) {
			for _, g := range ban.Agreements {
				if g.Kind == engine.AgreeAllow || g.Step == "" && g.Effects == 0 {
					t.Errorf("%q gives %+v", ban.Quote, g)
				}
			}
		}
	})
}
