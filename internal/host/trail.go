package host

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// StartCall notes how the files stand as a call starts, so that what the call does to them
// can be told from what anyone else does.
func (s Service) StartCall(callID string, decision engine.Decision) error {
	r := decision.Request
	var effects engine.Effects
	for _, a := range decision.Proposed {
		effects |= a.Effects.OrChange()
	}
	if r.Context.Session == "" || effects.OnlyReads() {
		return nil
	}
	call := journal.Call{Creates: slices.Collect(maps.Keys(decision.Creates)), Borrows: decision.Borrows}
	call.Starts = decision.Starts
	// What a stash or a merge puts in a new folder may be anyone's work.
	does := func(acts ...engine.Act) bool {
		return slices.ContainsFunc(decision.Proposed, func(a engine.Action) bool { return slices.Contains(acts, a.Act) })
	}
	if does(engine.ActRun, engine.ActInstall, engine.ActUnknown) && !does(engine.ActRewrite) {
		if folders, ok := foldersIn(r.Cwd); ok {
			call.Dir, call.Folders = realDir(r.Cwd), folders
		}
	}
	return s.Journal.Begin(r.Context.Session, callID, call, decision.Creates)
}

// Expect notes what a caller is to create by itself. Its end goes unseen, so only what holds
// exactly what was foretold will count as the session's.
func (s Service) Expect(decision engine.Decision) {
	if decision.Ending.Releases() && len(decision.Creates) > 0 {
		// If this fails, the files will not count as the session's own, which only asks more.
		_ = s.StartCall("", decision)
	}
}

// FinishCall notes how a call left the files.
func (s Service) FinishCall(session, callID string) error {
	call, begun, err := s.Journal.Begun(session, callID)
	if !begun || err != nil {
		return err
	}
	var created []string
	folders, _ := foldersIn(call.Dir)
	for _, name := range journal.Mask(folders, "") {
		if name != ".git" && !slices.Contains(call.Folders, name) {
			created = append(created, filepath.Join(call.Dir, name))
		}
	}
	return s.Journal.End(session, callID, call, created)
}

func foldersIn(dir string) (names []string, ok bool) {
	const most = 500
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, err == nil && len(names) <= most
}
