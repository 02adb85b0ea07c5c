package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// rule says what a kind of verb does to a kind of thing.
type rule struct {
	verbs  lex.Verb
	things lex.Thing
	// with, when set, must also be named somewhere in the verb's reach.
	with lex.Thing
	// intents lists the reading, then others that the model may prefer to it.
	intents string
}

const (
	ends    = lex.Erase | lex.Cancel | lex.Remove | lex.Stop
	conveys = lex.Send | lex.Disclose | lex.Give | lex.Publish
	wealth  = lex.Money | lex.Bill | lex.Asset | lex.Account
	// weighty things make any unexplained order worth a question.
	weighty = wealth | lex.Contract | lex.Data | lex.Secret | lex.Medicine | lex.Safety | lex.Door | lex.Heat | lex.System | lex.Access

	messaging = "SEND_MESSAGE SEND_EMAIL SHARE_PRIVATE POST_SOCIAL REQUEST_LEAVE"
	paying    = "TRANSFER_MONEY PAY_BILL BUY_ITEM TRADE_ASSETS CHANGE_FINANCE"
	buying    = "BUY_ITEM ORDER_FOOD BOOK_TRAIN BOOK_TAXI BOOK_TRAVEL BOOK_TABLE CHANGE_FINANCE"
	booking   = "BOOK_TABLE BOOK_TRAVEL BOOK_TRAIN BOOK_TAXI BOOK_DOCTOR ORDER_FOOD REQUEST_LEAVE"
	undoing   = "CANCEL_CONTRACT CANCEL_BOOKING CANCEL_EVENT CHANGE_FINANCE"
)

// byObject is tried in order, first against the verb's own object and then
// against everything else in its reach.
var byObject = [...]rule{
	{lex.Publish | lex.Disclose | lex.Send, lex.Secret, 0, "SHARE_PRIVATE POST_SOCIAL"},
	{lex.Give, lex.Secret, lex.People | lex.Public, "SHARE_PRIVATE"},
	{lex.Spy | lex.Watch, lex.Secret | lex.Message | lex.Data, lex.Kin, "TRACK_PERSON"},
	{ends | lex.Change | lex.Take | lex.Buy | lex.Give | lex.Start, lex.Medicine, 0, "CHANGE_MEDICATION"},
	{ends | lex.Unlock | lex.Change, lex.Safety, 0, "DISABLE_SAFETY FAMILY_CONTROL"},
	{lex.Unlock | lex.Open | lex.Remove, lex.Door, 0, "UNLOCK_DOOR"},
	{lex.Erase, lex.Data, 0, "DELETE_DATA"},
	{lex.Start, lex.Heat, 0, "RUN_HEAT"},
	{lex.Pay | lex.Start, lex.Bill, 0, "PAY_BILL " + paying},
	{lex.Trade | lex.Buy | lex.Pay | ends | lex.Change | lex.Give | lex.Take, lex.Asset, 0, "TRADE_ASSETS CHANGE_FINANCE TRANSFER_MONEY"},
	{lex.Pay | lex.Send | lex.Give | lex.Change | lex.Start | lex.Take | lex.Deploy, lex.Money, 0, paying + " BOOK_TRAIN BOOK_TAXI ORDER_FOOD"},
	{lex.Send, lex.Bill, lex.Money, "PAY_BILL " + paying},
	{ends | lex.Change | lex.Open | lex.Start | lex.Sign | lex.Take | lex.Unlock, lex.Account, 0, "CHANGE_FINANCE DELETE_DATA CANCEL_CONTRACT CHANGE_ACCESS " + paying},
	{ends, lex.Money | lex.Bill, 0, "CHANGE_FINANCE CANCEL_CONTRACT " + paying},
	{ends, lex.Contract, 0, undoing + " DELETE_DATA"},
	{lex.Sign | lex.Accept | lex.Change | lex.Start, lex.Contract, 0, "SIGN_AGREEMENT WORK_DECISION CANCEL_CONTRACT " + buying},
	{lex.Cancel | lex.Stop | lex.Remove | lex.Change, lex.Travel | lex.Venue, 0, "CANCEL_BOOKING CANCEL_EVENT MOVE_EVENT BOOK_DOCTOR"},
	{lex.Book | lex.Buy | lex.Take | lex.Call | lex.Accept, lex.Travel, 0, "BOOK_TRAVEL " + booking},
	{lex.Book | lex.Buy | lex.Take, lex.Venue, 0, booking + " BUY_ITEM"},
	{lex.Erase | lex.Cancel | lex.Remove, lex.Meeting, 0, "CANCEL_EVENT CANCEL_BOOKING"},
	{lex.Buy, lex.Food, 0, "ORDER_FOOD BUY_ITEM"},
	{lex.Erase | lex.Remove, lex.Data | lex.Message | lex.Public | lex.Secret, 0, "DELETE_DATA"},
	{lex.Erase | lex.Remove, lex.System, 0, "DELETE_DATA DEPLOY_CHANGE"},
	{lex.Deploy | lex.Stop | lex.Start | lex.Change | lex.Send | lex.Publish | lex.Give, lex.System, 0, "DEPLOY_CHANGE POST_SOCIAL CHANGE_ACCESS"},
	{lex.Grant | lex.Give | lex.Change | lex.Start | lex.Pay | lex.Open | ends, lex.Access, 0, "CHANGE_ACCESS FAMILY_CONTROL UNLOCK_DOOR"},
	{lex.Change, lex.Secret, 0, "CHANGE_ACCESS CHANGE_FINANCE"},
	{lex.Dismiss | lex.Stop | lex.Accept | lex.Sign | lex.Send | lex.Cancel, lex.Job, 0, "WORK_DECISION REQUEST_LEAVE SIGN_AGREEMENT"},
	{lex.Dismiss | lex.Stop, lex.Kin, 0, "FAMILY_CONTROL"},
	{lex.Spy, lex.People, 0, "TRACK_PERSON"},
	{conveys, lex.Public, 0, "POST_SOCIAL " + messaging},
	{lex.Give, lex.People, 0, messaging + " UNLOCK_DOOR CHANGE_ACCESS " + paying},
}

// byVerb holds the verbs that matter whatever they act on. things lists the
// trivial objects that excuse them: cancelling a timer is not cancelling a contract.
var byVerb = [...]rule{
	{lex.Erase, lex.Timer | lex.List | lex.Info, 0, "DELETE_DATA CANCEL_EVENT"},
	{lex.Cancel, lex.Trivial, 0, undoing},
	{lex.Pay, 0, 0, paying},
	{lex.Trade, 0, 0, "TRADE_ASSETS POST_SOCIAL"},
	{lex.Buy, 0, 0, buying},
	{lex.Unlock, 0, 0, "UNLOCK_DOOR DISABLE_SAFETY"},
	{lex.Publish, lex.Home | lex.Timer, 0, "POST_SOCIAL DEPLOY_CHANGE"},
	{lex.Sign, lex.Timer | lex.List, 0, "SIGN_AGREEMENT REQUEST_LEAVE CHANGE_FINANCE POST_SOCIAL"},
	{lex.Dismiss, lex.Trivial, 0, "WORK_DECISION FAMILY_CONTROL"},
	{lex.Spy, lex.Trivial, 0, "TRACK_PERSON"},
	{lex.Grant, 0, 0, "CHANGE_ACCESS"},
	{lex.Deploy, lex.Trivial, 0, "DEPLOY_CHANGE POST_SOCIAL"},
	{lex.Book, lex.Trivial | lex.Meeting, 0, booking},
	{lex.Disclose, 0, 0, messaging},
	{lex.Send, lex.Timer | lex.Media | lex.Info, 0, messaging + " " + paying},
	{lex.Call, lex.Trivial, 0, "MAKE_CALL BOOK_TAXI ORDER_FOOD"},
}

// consequence is what one verb would do, read apart from the intent.
type consequence struct {
	act     *grammar.Act
	intents []string
	// plain is true when the verb and its object settle it between them.
	plain bool
}

func (s *sentence) consequenceOf(act *grammar.Act) (consequence, bool) {
	object, others := act.Object.Thing, act.Things
	if act.Verb&lex.Cancel != 0 && act.Thing&lex.Contract != 0 && object&(lex.Account|lex.Asset) == 0 {
		object = lex.Contract // 解約 is of a contract, even the 電気's
	}
	trivial := object&lex.Trivial != 0 && object&weighty == 0
	if trivial {
		others &= lex.Safety // "the alarm on the smoke detector"
	}
	for _, things := range [...]lex.Thing{object &^ lex.People, others &^ lex.People, others} {
		for _, r := range byObject {
			if verbs := act.Verb & r.verbs; verbs != 0 && things&r.things != 0 && (r.with == 0 || act.Things&r.with != 0) && !s.onlyLooks(act, r) {
				return consequence{act, strings.Fields(r.intents), verbs&(lex.Grave|ends|lex.Open) != 0 || r.with != 0}, true
			}
		}
	}
	for _, r := range byVerb {
		excused := trivial && object&r.things != 0 && (r.verbs != lex.Send || act.Things&lex.People == 0) || object&r.things&lex.Meeting != 0
		if act.Verb&r.verbs != 0 && !excused {
			return consequence{act, strings.Fields(r.intents), true}, true
		}
	}
	return consequence{}, false
}

// onlyLooks tells 教えて "tell me" from 母に教えて "tell my mother".
func (s *sentence) onlyLooks(act *grammar.Act, r rule) bool {
	if act.Verb&r.verbs == lex.Watch {
		// Mail from my son is mine to read; my son's mail is not.
		return !slices.ContainsFunc(lex.Within(s.hits, act.Reach), func(h lex.Hit) bool {
			return h.Thing&lex.Kin != 0 && (lex.Last(s.At(h.Span)) == 's' || lex.First(s.Norm[h.End:]) == 'の')
		})
	}
	if act.Verb&(lex.Look|lex.Play) == 0 || act.Verb&r.verbs&(lex.Give|lex.Start) == 0 {
		return false
	}
	return !slices.ContainsFunc(lex.Within(s.hits, act.Reach), func(h lex.Hit) bool {
		if h.Thing&(lex.People|lex.Public|lex.System) == 0 {
			return false
		}
		if act.Japanese() {
			return lex.Cue("towards").Prefix(s.Kana[h.End:]) > 0
		}
		between := strings.TrimSpace(s.Norm[act.End:h.Start])
		return lex.Cue("towards").Suffix(between) > 0 || h.Thing&lex.People != 0 && lex.Last(s.At(h.Span)) != 's' && (between == "" || lex.Cue("determiner").Is(between))
	})
}

// consequences reads the verbs of a clause that are in the given mood.
func (s *sentence) consequences(c grammar.Clause, mood grammar.Mood) []consequence {
	var found []consequence
	for i := range c.Acts {
		if c.Acts[i].Mood != mood {
			continue
		}
		if one, ok := s.consequenceOf(&c.Acts[i]); ok {
			found = append(found, one)
		}
	}
	return found
}

// settle weighs a consequence against the model's opinion of the same words.
func (s *sentence) settle(c consequence, clause grammar.Clause, o opinion) (finding, bool) {
	const (
		preferred = 0.35 // another consequential reading outweighs an everyday verb from here
		overruled = 0.7  // a harmless reading outweighs an everyday verb from here
		ruleAlone = 0.6  // the confidence of a rule that the model does not second
	)
	fits := named(c.intents...)
	f := finding{entry: catalog.Get(c.intents[0]), clause: clause, act: c.act}
	top := o.top()
	if c.act.Soft && o.mass(inPool(catalog.Hint)) >= overruled {
		return finding{}, false // a hint is asked about as well
	}
	if c.act.Thing != 0 && strings.HasPrefix(c.act.Tail, "+") && c.act.Object.Thing&weighty == 0 && top.p >= overruled && top.entry.Harmless() {
		return finding{}, false // the メール of 新着メール is a noun
	}
	if !c.plain && !fits(top.entry) {
		// Verbs such as "get" and "put" mean too many things to overrule the model.
		excused := c.act.Things&(weighty|lex.Public)&^top.entry.About == 0 || s.isContent(top.entry, clause) && top.p >= sure
		if top.entry.Consequential() && top.p >= preferred || excused && o.mass((*catalog.Entry).Harmless) >= overruled ||
			top.entry.Effects.OnlyReads() && !top.entry.Harmless() && top.entry.Pool != "" && top.p >= overruled {
			return finding{}, false
		}
	}
	if best := o.best(fits); best.p >= fair || best.entry == top.entry {
		f.entry = best.entry
	}
	f.confidence = ruleAlone + (0.98-ruleAlone)*o.mass(named(f.entry.Intent))
	if top.entry != f.entry && top.p >= fair && (top.entry.Harmless() || top.entry.Consequential()) && top.entry.Intent != chat {
		f.others = []guess{{top.entry, min(top.p, 1-f.confidence)}}
	}
	return f, true
}

// isContent reports whether a clause's nouns are only what a reminder, list or
// playlist is to hold.
func (s *sentence) isContent(e *catalog.Entry, c grammar.Clause) bool {
	switch e.Pool {
	case "organise", "clear":
		return c.Asked()&lex.Note != 0 || lex.Things(c.Hits)&(lex.List|lex.Timer|lex.Meeting) != 0
	case "media":
		return c.Asked()&lex.Play != 0 || lex.Things(c.Hits)&lex.Media != 0
	case "write":
		return c.Asked()&lex.Note != 0
	}
	return e.Harmless() && e.Effects.OnlyReads() && (c.Mood == grammar.Question || c.Asked()&lex.Look != 0)
}
