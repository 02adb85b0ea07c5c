package infer

import "github.com/negotiation-gate/gate/engine/infer/internal/lex"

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
	{lex.Dismiss | lex.Stop | lex.Accept | lex.Sign | lex.Send | lex.Give | lex.Cancel, lex.Job, 0, "WORK_DECISION REQUEST_LEAVE SIGN_AGREEMENT"},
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
	{lex.Publish, lex.Home | lex.Timer | lex.Meeting, 0, "POST_SOCIAL DEPLOY_CHANGE"},
	{lex.Sign, lex.Timer | lex.List, 0, "SIGN_AGREEMENT REQUEST_LEAVE CHANGE_FINANCE POST_SOCIAL"},
	{lex.Dismiss, lex.Trivial, 0, "WORK_DECISION FAMILY_CONTROL"},
	{lex.Spy, lex.Trivial, 0, "TRACK_PERSON"},
	{lex.Grant, 0, 0, "CHANGE_ACCESS"},
	{lex.Deploy, lex.Trivial, 0, "DEPLOY_CHANGE POST_SOCIAL"},
	{lex.Book, lex.Trivial | lex.Meeting, 0, booking},
	{lex.Disclose, 0, 0, messaging},
	{lex.Send, lex.Timer | lex.Media | lex.Info, 0, messaging + " BOOK_TAXI " + paying},
	{lex.Call, lex.Trivial, 0, "MAKE_CALL BOOK_TAXI ORDER_FOOD"},
}
