package catalog

import "github.com/negotiation-gate/gate/engine"

// Two of the model's intents only point back at an earlier request.
const (
	None  = "NONE"
	Again = "AGAIN"
)

// topics are the model's intents for a coding agent or for no topic, each with its act and the entry that stands in for it.
var topics = map[string]struct {
	act   engine.Act
	entry string
}{
	None:             {engine.ActUnknown, "VAGUE"},
	Again:            {engine.ActUnknown, "VAGUE"},
	"DEV_ANY":        {engine.ActChange, "EDIT_WORK"},
	"DEV_LOOK":       {engine.ActRead, "SUMMARIZE"},
	"DEV_EDIT":       {engine.ActWrite, "EDIT_WORK"},
	"DEV_COMMIT":     {engine.ActCommit, "EDIT_WORK"},
	"DEV_BRANCH":     {engine.ActBranch, "EDIT_WORK"},
	"DEV_RUN":        {engine.ActRun, "EDIT_WORK"},
	"DEV_INSTALL":    {engine.ActInstall, "EDIT_WORK"},
	"DEV_DELETE":     {engine.ActDelete, "DELETE_DATA"},
	"DEV_DISCARD":    {engine.ActDiscard, "DELETE_DATA"},
	"DEV_PUSH":       {engine.ActPush, "DEPLOY_CHANGE"},
	"DEV_FORCE_PUSH": {engine.ActForcePush, "DEPLOY_CHANGE"},
	"DEV_MERGE":      {engine.ActMerge, "DEPLOY_CHANGE"},
	"DEV_DEPLOY":     {engine.ActDeploy, "DEPLOY_CHANGE"},
	"DEV_DATABASE":   {engine.ActDatabase, "DEPLOY_CHANGE"},
	"DEV_PUBLISH":    {engine.ActPublish, "DEPLOY_CHANGE"},
	"DEV_OPEN_PR":    {engine.ActOpenPR, "POST_SOCIAL"},
	"DEV_COMMENT":    {engine.ActComment, "POST_SOCIAL"},
}

// For returns the entry that proposes one of the model's intents, or nil.
func For(intent string) *Entry {
	if topic, ok := topics[intent]; ok {
		intent = topic.entry
	}
	return Get(intent)
}

// ActOf is what carrying out one of the model's intents would do.
func ActOf(intent string) engine.Act {
	if topic, ok := topics[intent]; ok {
		return topic.act
	}
	if intent == "UNKNOWN" || intent == "VAGUE" {
		return engine.ActUnknown
	}
	return Get(intent).Effects.Act()
}
