package journal_test

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/read"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

var (
	yes    = engine.Answer{Kind: engine.AnswerYes, Deliberate: true, Informed: true}
	no     = engine.Answer{Kind: engine.AnswerNo}
	always = engine.Answer{Kind: engine.AnswerYes, Deliberate: true, Informed: true, Standing: engine.ForGood}
	reword = engine.Answer{Kind: engine.AnswerEdit, Text: "to Mei instead"}
)

// person gives scripted answers, and reads a correction as a new target.
type person struct{ answers []engine.Answer }

func (p *person) Ask(context.Context, engine.Prompt) (engine.Reply, error) {
	if len(p.answers) == 0 {
		return engine.Reply{}, gate.ErrNobody
	}
	answer := p.answers[0]
	p.answers = p.answers[1:]
	return engine.Reply{Answer: answer, Where: "terminal"}, nil
}

func (*person) Read(context.Context, engine.Request) (engine.Reading, error) {
	return engine.Reading{}, errors.ErrUnsupported
}

func (*person) Revise(_ context.Context, _ engine.Request, edit engine.Edit) ([]engine.Action, error) {
	edit.Action.Target = edit.Text
	return []engine.Action{edit.Action}, nil
}

func harmless(pattern string, effects engine.Effects) engine.Action {
	return engine.Action{
		Pattern: pattern, Confidence: 90 * engine.Percent, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh,
		Domain: engine.Entertainment, Awareness: engine.Explicit, Effects: effects,
	}
}

func topUp() engine.Action {
	a := harmless("TOP_UP", engine.EffectPurchase)
	a.Amount = engine.Money{Value: 500 * engine.Unit, Currency: "JPY"}
	return a
}

func unsure() engine.Action {
	a := harmless("NOTE", engine.EffectFileWrite)
	a.Confidence, a.Target = 70*engine.Percent, "Ken"
	return a
}

func request(session string, actions ...engine.Action) engine.Request {
	return engine.Request{Actions: actions, Context: engine.Context{Session: session}, Via: engine.ViaAsk}
}

func gateOn(j *journal.Journal, answers ...engine.Answer) *gate.Gate {
	p := &person{answers}
	return &gate.Gate{Policy: engine.DefaultPolicy(), Store: j, Reader: p, Asker: p}
}

func fresh(t testing.TB) *journal.Journal {
	return opened(t, filepath.Join(t.TempDir(), "data #1", "journal.db"))
}

func opened(t testing.TB, path string) *journal.Journal {
	j := journal.Open(path)
	t.Cleanup(func() { _ = j.Close() })
	return j
}

// must turns a result's error into a panic, which fails the test with its place.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func decide(j *journal.Journal, r engine.Request, answers ...engine.Answer) engine.Decision {
	return must(gateOn(j, answers...).Decide(context.Background(), r))
}

// files returns the content of everything in the journal's folder.
func files(j *journal.Journal) map[string]string {
	all := map[string]string{}
	entries, _ := os.ReadDir(filepath.Dir(j.Path()))
	for _, entry := range entries {
		all[entry.Name()] = string(must(os.ReadFile(filepath.Join(filepath.Dir(j.Path()), entry.Name()))))
	}
	return all
}

func TestADecisionComesBackWhole(t *testing.T) {
	j := fresh(t)
	d := decide(j, request("s", topUp(), unsure()), reword, yes)
	e := must(j.Entry(d.ID))
	if got, want := journal.Encode(e.Decision), journal.Encode(d); got != want || e.Ending != engine.EndRevised {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if _, err := j.Entry(d.ID + 1); err == nil {
		t.Error("found a decision that was never made")
	}
}

func TestTheJournalIsItsOwnersOnly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no mode bits")
	}
	j := fresh(t)
	decide(j, request("", topUp()))
	for _, path := range []string{filepath.Dir(j.Path()), j.Path(), j.LogPath(), j.IndexPath(), filepath.Join(j.Path(), "../digest.key")} {
		if mode := must(os.Stat(path)).Mode(); mode&0o077 != 0 {
			t.Errorf("%s has mode %v", path, mode)
		}
	}
}

func TestOnlyAYesResetsATotal(t *testing.T) {
	j := fresh(t)
	for range 9 {
		decide(j, request("", topUp()))
	}
	var outcomes []engine.Outcome
	for _, answer := range []engine.Answer{no, yes, yes} {
		outcomes = append(outcomes, decide(j, request("", topUp()), answer).Outcome)
	}
	if !slices.Equal(outcomes, []engine.Outcome{engine.Ask, engine.Ask, engine.Proceed}) {
		t.Errorf("got %v", outcomes)
	}
}

func TestACorrectionLastsUntilYesesOrForgetting(t *testing.T) {
	j, renamed := fresh(t), unsure()
	renamed.Pattern = "OTHER"
	corrected := func(a engine.Action) bool {
		return decide(j, request("s", a), yes).Items[0].Verdict.Rules.Has(engine.R41)
	}
	decide(j, request("s", unsure()), reword, yes)
	for i := range 6 {
		if got := corrected(unsure()); got != (i < 5) {
			t.Errorf("after %d yeses, R41 is %v", i, got)
		}
	}
	decide(j, request("s", unsure()), reword, no)
	if held := must(j.Corrections()); len(held) != 1 || held[0].Pattern != "NOTE" || !corrected(renamed) ||
		must(j.Session("s")).Corrections != 2 {
		t.Errorf("remembered %+v", held)
	}
	check(j.Forget("NOTE"))
	if corrected(unsure()) || corrected(renamed) {
		t.Error("still corrected after forgetting")
	}
}

func TestAnAllowanceKeepsToItsSession(t *testing.T) {
	j, standing := fresh(t), yes
	standing.Standing = engine.ForSession
	decide(j, request("token=abcdef", unsure()), standing)
	outcome := func(session string) engine.Outcome { return decide(j, request(session, unsure())).Outcome }
	if outcome("token=abcdef") != engine.Proceed || outcome("token=ghijkl") != engine.Preview || outcome("") != engine.Preview {
		t.Error("the allowance strayed")
	}
	check(j.Withdraw(must(j.Agreements())[0].ID))
	if outcome("token=abcdef") != engine.Preview {
		t.Error("it outlived its withdrawal")
	}
}

func TestRepeatedYesesOnlyPropose(t *testing.T) {
	j, final := fresh(t), unsure()
	final.Risk, final.Reversibility, final.Target = engine.RiskHigh, engine.ReversibilityLow, "everything"
	j.ProposeAfter(3)
	var proposedAt []int
	for i, answer := range []engine.Answer{yes, yes, no, yes, yes, yes, yes} {
		if d := decide(j, request("", final), yes); len(d.Notices) > 0 {
			t.Error("proposed to lift R36")
		}
		if d := decide(j, request("", unsure()), answer); strings.Contains(i18n.Printer{}.Sentences(d.Notices),
			"gate policy agree allow --from") {
			proposedAt = append(proposedAt, i)
		}
	}
	if !slices.Equal(proposedAt, []int{5}) || len(must(j.Agreements())) > 0 {
		t.Errorf("proposed at %v", proposedAt)
	}
}

func TestTrustFallsByItselfAndRisesOnlyWhenSet(t *testing.T) {
	j, p := fresh(t), engine.DefaultPolicy()
	report := func(mark journal.Mark) engine.Trust {
		id := decide(j, request("", harmless("PLAY", engine.EffectChange)), yes).ID
		must(j.Report(id, mark))
		must(j.Report(id, mark))
		return must(j.Trust())[engine.Entertainment]
	}
	for _, want := range []engine.Autonomy{engine.Notify, engine.Confirm, engine.Confirm} {
		if got := report(journal.Bad).Level; got != want {
			t.Errorf("fell to %v, want %v", got, want)
		}
	}
	for i := 1; i <= 5; i++ {
		if got, rises := report(journal.Good), journal.Rises(must(j.Trust()), p); got != (engine.Trust{Level: engine.Confirm, Streak: i}) ||
			len(rises) != i/5 {
			t.Errorf("after %d good: %+v, %v", i, got, rises)
		}
	}
	if err := j.SetTrust(engine.Entertainment, engine.Notify, engine.Auto); err == nil {
		t.Error("rose from a level that the person had not seen")
	}
	check(j.SetTrust(engine.Entertainment, engine.Confirm, engine.Notify))
	if d := decide(j, request("", harmless("PLAY", engine.EffectChange))); !d.Notifies() {
		t.Errorf("got %+v", d)
	}
}

func TestNoSecretReachesTheDisk(t *testing.T) {
	const secret = "Hunter2-Sw0rdfish"
	j, r := fresh(t), request("token="+secret)
	r.Command = "echo " + secret + " | docker login --password-stdin"
	// Alone, nothing marks the secret in these parts as one.
	a := harmless("echo "+secret, engine.EffectExternalSend)
	a.Operation, a.Step, a.Target, a.Summary = r.Command, "echo "+secret, secret,
		engine.Say("x.y").With("what", engine.List(engine.Verbatim(secret)))
	a.Packet = &engine.Packet{Objective: engine.Authored(map[string]string{"en": secret})}
	r.Actions = []engine.Action{a}
	decide(j, r)
	decide(j, r)
	d := decide(j, r)
	r.Actions[0].Assumptions = []engine.Assumption{{Text: engine.Verbatim("soon")}}
	decide(j, r, engine.Answer{Kind: engine.AnswerReword, Text: "with " + secret}, no)
	check(j.Heard("s", "use password="+secret))
	check(j.Finish("s", []string{"api_key=" + secret}))
	check(j.Leave(t.Context(), r.Command, nil, time.Hour))

	if d.Items[0].Action.Target != secret || a.Packet.Objective.Forms["en"] != secret || len(must(j.Corrections())) == 0 {
		t.Error("masking changed the caller's values, or no correction was made")
	}
	if got := new(journal.Replay).Judge(must(j.Entry(d.ID)), engine.DefaultPolicy()); d.Outcome != engine.Ask ||
		!got.Verdicts[0].Adjusted(engine.CauseRepeat) {
		t.Errorf("the third repeat was %v, and replays as %+v", d.Outcome, got)
	}
	check(j.Close())
	for name, content := range files(j) {
		if strings.Contains(strings.ToLower(content), strings.ToLower(secret)) {
			t.Errorf("%s holds the secret", name)
		}
	}
}

func TestACommandIsStoredOnce(t *testing.T) {
	j, r := fresh(t), request("")
	r.Command = strings.Repeat("true; ", 10_000)
	for range 200 {
		a := harmless("true", engine.EffectRead)
		a.Operation = r.Command
		r.Actions = append(r.Actions, a)
	}
	e := must(j.Entry(decide(j, r).ID))
	if size := len(journal.Encode(journal.Pack(e.Decision))); e.Items[199].Action.Operation != r.Command || size > 4*len(r.Command) {
		t.Errorf("%d bytes for a command of %d", size, len(r.Command))
	}
}

func TestLookingChangesNothing(t *testing.T) {
	j := fresh(t)
	look := func() engine.Outcome {
		before, looker := files(j), journal.OpenReadOnly(j.Path())
		d := must(gateOn(looker).Evaluate(t.Context(), request("s", topUp())))
		if check(looker.Close()); !maps.Equal(files(j), before) {
			t.Error("looking changed a file")
		}
		return d.Outcome
	}
	if look() != engine.Proceed || journal.Exists(filepath.Dir(j.Path())) {
		t.Error("looking made a folder")
	}
	for range 9 {
		decide(j, request("", topUp()))
	}
	if check(j.Close()); look() != engine.Ask {
		t.Error("the log was not read")
	}
	check(j.Compact())
	check(errors.Join(j.Close(), os.Remove(j.LogPath()), os.Remove(j.IndexPath())))
	if look() != engine.Ask {
		t.Error("a lone file was not read")
	}
}

func TestOnlyAnOccasionalCallCheckpoints(t *testing.T) {
	const calls = 60
	j, checkpoints := fresh(t), 0
	for range calls {
		decide(j, request("s", harmless("LOOK", engine.EffectRead)))
		check(j.Close())
		if size := must(os.Stat(j.LogPath())).Size(); size == 0 {
			checkpoints++
		} else if size > journal.CheckpointAt {
			t.Fatalf("the log grew to %d", size)
		}
	}
	if checkpoints == 0 || checkpoints > calls/10 {
		t.Errorf("%d checkpoints in %d calls", checkpoints, calls)
	}
}

func TestSessions(t *testing.T) {
	j, write := fresh(t), request("s", harmless("WRITE", engine.EffectFileWrite))
	check(j.Heard("s", "fix it"))
	decide(j, write)
	check(j.Finish("s", []string{"three more"}))
	want := []journal.Session{{Task: engine.TaskDone, Request: "fix it", Left: []string{"three more"}}}
	if got := must(j.Leftovers(time.Time{})); !reflect.DeepEqual(got, want) ||
		decide(j, write).Items[0].Verdict.Trigger != engine.TriggerScope {
		t.Errorf("got %+v", got)
	}
	if check(j.Heard("s", "go on")); decide(j, write).Outcome != engine.Proceed || len(must(j.Leftovers(time.Time{}))) > 0 {
		t.Error("speaking did not open the task")
	}
}

func TestASlipIsTakenOnceAndExpires(t *testing.T) {
	j := fresh(t)
	check(j.Leave(t.Context(), "k", []byte("yes"), time.Minute))
	var taken atomic.Int32
	var group sync.WaitGroup
	for range 8 {
		taker := opened(t, j.Path())
		group.Go(func() {
			if value, ok, err := taker.Take(t.Context(), "k"); ok && err == nil && bytes.Equal(value, []byte("yes")) {
				taken.Add(1)
			}
		})
	}
	group.Wait()
	check(j.Leave(t.Context(), "k", []byte("yes"), time.Minute))
	j.SetClock(func() time.Time { return time.Now().Add(time.Minute) })
	if _, late, err := j.Take(t.Context(), "k"); taken.Load() != 1 || late || err != nil {
		t.Errorf("taken %d times; when late: %v, %v", taken.Load(), late, err)
	}
}

func ids(entries []journal.Entry) []int64 {
	var all []int64
	for _, e := range entries {
		all = append(all, e.ID)
	}
	return all
}

func TestFilters(t *testing.T) {
	j := fresh(t)
	decide(j, request("a", topUp()))
	decide(j, request("b", unsure()), no)
	decide(j, request("b", harmless("LOOK", engine.EffectRead)))
	must(j.Report(3, journal.Bad))
	for f, want := range map[journal.Filter][]int64{
		{}: {3, 2, 1}, {Session: "b"}: {3, 2}, {Outcome: engine.Preview}: {2}, {Stopped: true}: {2}, {Ending: engine.EndGoAhead}: {3, 1},
		{Reason: "G2"}: {1}, {Domain: engine.Work}: nil, {Mark: journal.Bad}: {3}, {Search: "ｋｅｎ"}: {2}, {Via: engine.ViaHook}: nil,
		{After: 1, Before: 3}: {2}, {Since: time.Now().Add(time.Hour)}: nil,
	} {
		if got := ids(must(j.Latest(f, 10))); !slices.Equal(got, want) {
			t.Errorf("%+v: got %v, want %v", f, got, want)
		}
	}
	feed, next, err := j.Feed(0, 10)
	if later, _, _ := j.Feed(next, 10); err != nil || !slices.Equal(ids(feed), []int64{1}) || next != 3 || len(later) > 0 {
		t.Errorf("the feed is %v, then %d: %v", ids(feed), next, err)
	}
}

func TestStatsWarn(t *testing.T) {
	j := fresh(t)
	for range journal.EnoughToWarn {
		if warnings := must(j.Stats(journal.Filter{})).Warnings(); len(warnings) > 0 {
			t.Fatalf("warned too soon: %v", warnings)
		}
		decide(j, request("", unsure()), yes)
	}
	s := must(j.Stats(journal.Filter{}))
	if len(s.Warnings()) != 2 || !slices.Equal(s.ByGround, []journal.ReasonCount{{"R38", journal.EnoughToWarn, journal.EnoughToWarn}}) {
		t.Errorf("got %+v", s)
	}
	calm := journal.Stats{Decisions: 200, Outcomes: map[engine.Outcome]int{engine.Ask: 30}, Approved: 24, Declined: 6}
	if warnings := calm.Warnings(); len(warnings) > 0 {
		t.Errorf("warned for no reason: %v", warnings)
	}
}

// changes lists the decisions whose outcome a policy would change.
func changes(j *journal.Journal, p engine.Policy) (changed []int64) {
	var replay journal.Replay
	for e, err := range j.All(journal.Filter{}) {
		if check(err); replay.Judge(e, p).Outcome != e.Outcome {
			changed = append(changed, e.ID)
		}
	}
	return changed
}

func TestWhatMetAnAgreementAsParsedReplaysTheSame(t *testing.T) {
	g := gateOn(fresh(t))
	g.Reader = &read.Reader{Place: shell.Env{Dir: t.TempDir()}}
	g.Policy.Agreements = []engine.Agreement{
		{Kind: engine.AgreeNever, Selector: engine.Selector{Step: "git\u3000commit＊"}},
		{
			Kind: engine.AgreeAllow, Wild: true, Selector: engine.Selector{Step: "git push origin feat/*", Domain: engine.Work,
				Effects: engine.EffectPublish},
			Scores: engine.Scores{Risk: engine.RiskHigh, Reversibility: engine.ReversibilityLow, Sensitivity: engine.SensitivityHigh},
		},
	}
	for command, want := range map[string]engine.Outcome{"git -C . commit": engine.Block, "timeout 9 git push origin feat/x": engine.Proceed} {
		if d := must(g.Decide(t.Context(), engine.Request{Command: command})); d.Outcome != want {
			t.Fatalf("%q gives %s", command, d.Outcome)
		}
	}
	j := g.Store.(*journal.Journal)
	if same, without := changes(j, g.Policy), changes(j, engine.DefaultPolicy()); len(same) != 0 || len(without) != 2 {
		t.Errorf("%v change under the same policy, and %v without its agreements", same, without)
	}
}

func TestLimitsAndCeilingsMeetTheParsedCommandInAReplay(t *testing.T) {
	g := gateOn(fresh(t))
	g.Reader = &read.Reader{Place: shell.Env{Dir: t.TempDir()}}
	for range 2 {
		must(g.Decide(t.Context(), engine.Request{Command: "timeout 60 /usr/bin/git -C . commit -m x"}))
	}
	commits, capped, counted := engine.Selector{Step: "git commit*"}, engine.DefaultPolicy(), engine.DefaultPolicy()
	capped.Ceilings = []engine.Ceiling{{Selector: commits, Term: engine.TermPerson, Level: engine.Confirm}}
	counted.Limits = []engine.Limit{{Selector: commits, Count: 2}}
	for want, p := range []engine.Policy{engine.DefaultPolicy(), counted, capped} {
		replay := journal.Replay{Parse: func(r engine.Request) []engine.Action { return must(g.Reader.Read(t.Context(), r)).Actions }}
		stops := 0
		for e, err := range g.Store.(*journal.Journal).All(journal.Filter{}) {
			if check(err); replay.Judge(e, p).Outcome != engine.Proceed {
				stops++
			}
		}
		if stops != want {
			t.Errorf("%d would stop, want %d", stops, want)
		}
	}
}

func TestReplay(t *testing.T) {
	j := fresh(t)
	for range 11 {
		decide(j, request("", topUp()), yes)
	}
	lower, own := engine.DefaultPolicy(), engine.DefaultPolicy()
	lower.Money["JPY"] = 4000 * engine.Unit
	own.Limits = []engine.Limit{{Selector: engine.Selector{Pattern: "TOP_UP"}, Count: 4, Shared: true}}
	got := [][]int64{changes(j, engine.DefaultPolicy()), changes(j, lower), changes(j, own)}
	if want := [][]int64{nil, {8, 9}, {4, 8}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPruningLoosensNothingAndErasingLeavesNothing(t *testing.T) {
	j := fresh(t)
	decide(j, request("s", unsure()), reword, no)
	for range 9 {
		decide(j, request("", topUp()))
	}
	check(j.Finish("s", nil))
	if pruned := must(j.Prune(time.Now().Add(time.Minute), time.Hour)); pruned != 10 || len(must(j.Latest(journal.Filter{}, 1))) > 0 {
		t.Errorf("pruned %d", pruned)
	}
	if d := decide(j, request("", topUp())); d.Outcome != engine.Ask || d.ID != 11 || len(must(j.Corrections())) != 1 ||
		must(j.Session("s")).Task != engine.TaskDone {
		t.Errorf("pruning forgot something: %+v", d)
	}
	check(j.Erase())
	check(j.Close())
	for name, content := range files(j) {
		if strings.Contains(content, "TOP_UP") || strings.Contains(content, "NOTE") {
			t.Errorf("%s still holds a decision", name)
		}
	}
	if decide(j, request("s", topUp())).Outcome != engine.Proceed {
		t.Error("erasing kept a total or a task")
	}
}
