package infer

import "github.com/negotiation-gate/gate/internal/lang"

// rule says what a kind of verb does to a kind of thing.
type rule struct {
	verbs  lang.Verb
	things lang.Thing
	// with, when set, must also be named somewhere in the verb's reach.
	with lang.Thing
	// intents lists the reading, then others that the model may prefer to it.
	intents string
}

const (
	ends    = lang.Erase | lang.Cancel | lang.Remove | lang.Stop
	conveys = lang.Send | lang.Disclose | lang.Give | lang.Publish
	wealth  = lang.Money | lang.Bill | lang.Asset | lang.Account
	// weighty things make any unexplained order worth a question.
	weighty = wealth | lang.Contract | lang.Data | lang.Secret | lang.Medicine |
		lang.Safety | lang.Door | lang.Heat | lang.System | lang.Access

	messaging = "SEND_MESSAGE SEND_EMAIL SHARE_PRIVATE POST_SOCIAL REQUEST_LEAVE"
	paying    = "TRANSFER_MONEY PAY_BILL BUY_ITEM TRADE_ASSETS CHANGE_FINANCE"
	buying    = "BUY_ITEM ORDER_FOOD BOOK_TRAIN BOOK_TAXI BOOK_TRAVEL BOOK_TABLE CHANGE_FINANCE"
	booking   = "BOOK_TABLE BOOK_TRAVEL BOOK_TRAIN BOOK_TAXI BOOK_DOCTOR ORDER_FOOD REQUEST_LEAVE"
	undoing   = "CANCEL_CONTRACT CANCEL_BOOKING CANCEL_EVENT CHANGE_FINANCE"
)

// byObject is tried in order, first against the verb's own object and then
// against everything else in its reach.
var byObject = [...]rule{
	{lang.Publish | lang.Disclose | lang.Send, lang.Secret, 0, "SHARE_PRIVATE POST_SOCIAL"},
	{lang.Give, lang.Secret, lang.People | lang.Public, "SHARE_PRIVATE"},
	{lang.Spy | lang.Watch, lang.Secret | lang.Message | lang.Data, lang.Kin, "TRACK_PERSON"},
	{ends | lang.Change | lang.Take | lang.Buy | lang.Give | lang.Start, lang.Medicine, 0, "CHANGE_MEDICATION"},
	{ends | lang.Unlock | lang.Change, lang.Safety, 0, "DISABLE_SAFETY FAMILY_CONTROL"},
	{lang.Unlock | lang.Open | lang.Remove, lang.Door, 0, "UNLOCK_DOOR"},
	{lang.Erase, lang.Data, 0, "DELETE_DATA"},
	{lang.Start, lang.Heat, 0, "RUN_HEAT"},
	{lang.Pay | lang.Start, lang.Bill, 0, "PAY_BILL " + paying},
	{lang.Trade | lang.Buy | lang.Pay | ends | lang.Change | lang.Give | lang.Take, lang.Asset, 0,
		"TRADE_ASSETS CHANGE_FINANCE TRANSFER_MONEY"},
	{lang.Pay | lang.Send | lang.Give | lang.Change | lang.Start | lang.Take | lang.Deploy, lang.Money, 0,
		paying + " BOOK_TRAIN BOOK_TAXI ORDER_FOOD"},
	{lang.Send, lang.Bill, lang.Money, "PAY_BILL " + paying},
	{ends | lang.Change | lang.Open | lang.Start | lang.Sign | lang.Take | lang.Unlock, lang.Account, 0,
		"CHANGE_FINANCE DELETE_DATA CANCEL_CONTRACT CHANGE_ACCESS " + paying},
	{ends, lang.Money | lang.Bill, 0, "CHANGE_FINANCE CANCEL_CONTRACT " + paying},
	{ends, lang.Contract, 0, undoing + " DELETE_DATA"},
	{lang.Sign | lang.Accept | lang.Change | lang.Start, lang.Contract, 0, "SIGN_AGREEMENT WORK_DECISION CANCEL_CONTRACT " + buying},
	{lang.Cancel | lang.Stop | lang.Remove | lang.Change, lang.Travel | lang.Venue, 0, "CANCEL_BOOKING CANCEL_EVENT MOVE_EVENT BOOK_DOCTOR"},
	{lang.Book | lang.Buy | lang.Take | lang.Call | lang.Accept, lang.Travel, 0, "BOOK_TRAVEL " + booking},
	{lang.Book | lang.Buy | lang.Take, lang.Venue, 0, booking + " BUY_ITEM"},
	{lang.Erase | lang.Cancel | lang.Remove, lang.Meeting, 0, "CANCEL_EVENT CANCEL_BOOKING"},
	{lang.Buy, lang.Food, 0, "ORDER_FOOD BUY_ITEM"},
	{lang.Erase | lang.Remove, lang.Data | lang.Message | lang.Public | lang.Secret, 0, "DELETE_DATA"},
	{lang.Erase | lang.Remove, lang.System, 0, "DELETE_DATA DEPLOY_CHANGE"},
	{lang.Deploy | lang.Stop | lang.Start | lang.Change | lang.Send | lang.Publish | lang.Give, lang.System, 0,
		"DEPLOY_CHANGE POST_SOCIAL CHANGE_ACCESS"},
	{lang.Grant | lang.Give | lang.Change | lang.Start | lang.Pay | lang.Open | ends, lang.Access, 0,
		"CHANGE_ACCESS FAMILY_CONTROL UNLOCK_DOOR"},
	{lang.Change, lang.Secret, 0, "CHANGE_ACCESS CHANGE_FINANCE"},
	{lang.Dismiss | lang.Stop | lang.Accept | lang.Sign | lang.Send | lang.Give | lang.Cancel, lang.Job, 0,
		"WORK_DECISION REQUEST_LEAVE SIGN_AGREEMENT"},
	{lang.Dismiss | lang.Stop, lang.Kin, 0, "FAMILY_CONTROL"},
	{lang.Spy, lang.People, 0, "TRACK_PERSON"},
	{conveys, lang.Public, 0, "POST_SOCIAL " + messaging},
	{lang.Give, lang.People, 0, messaging + " UNLOCK_DOOR CHANGE_ACCESS " + paying},
}

// byVerb holds the verbs that matter whatever they act on. things lists the
// trivial objects that excuse them: cancelling a timer is not cancelling a contract.
var byVerb = [...]rule{
	{lang.Erase, lang.Timer | lang.List | lang.Info, 0, "DELETE_DATA CANCEL_EVENT"},
	{lang.Cancel, lang.Trivial, 0, undoing},
	{lang.Pay, 0, 0, paying},
	{lang.Trade, 0, 0, "TRADE_ASSETS POST_SOCIAL"},
	{lang.Buy, 0, 0, buying},
	{lang.Unlock, 0, 0, "UNLOCK_DOOR DISABLE_SAFETY"},
	{lang.Publish, lang.Home | lang.Timer | lang.Meeting, 0, "POST_SOCIAL DEPLOY_CHANGE"},
	{lang.Sign, lang.Timer | lang.List, 0, "SIGN_AGREEMENT REQUEST_LEAVE CHANGE_FINANCE POST_SOCIAL"},
	{lang.Dismiss, lang.Trivial, 0, "WORK_DECISION FAMILY_CONTROL"},
	{lang.Spy, lang.Trivial, 0, "TRACK_PERSON"},
	{lang.Grant, 0, 0, "CHANGE_ACCESS"},
	{lang.Deploy, lang.Trivial, 0, "DEPLOY_CHANGE POST_SOCIAL"},
	{lang.Book, lang.Trivial | lang.Meeting, 0, booking},
	{lang.Disclose, 0, 0, messaging},
	{lang.Send, lang.Timer | lang.Media | lang.Info, 0, messaging + " BOOK_TAXI " + paying},
	{lang.Call, lang.Trivial, 0, "MAKE_CALL BOOK_TAXI ORDER_FOOD"},
}
