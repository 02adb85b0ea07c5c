package engine

// Act is the sort of thing that an action does, in the same terms for every reader.
type Act string

// The acts.
const (
	ActRead      Act = "read"
	ActWrite     Act = "write" // creates, edits or moves files
	ActDelete    Act = "delete"
	ActRun       Act = "run"
	ActInstall   Act = "install"
	ActRewrite   Act = "rewrite"   // changes a repository's history, or files from it
	ActConfigure Act = "configure" // changes the settings of an agent or of the Gate
	ActChange    Act = "change"
	ActSend      Act = "send"
	ActPush      Act = "push"
	ActForcePush Act = "force_push"
	ActPublish   Act = "publish"
	ActDeploy    Act = "deploy"
	ActPay       Act = "pay"
	ActRelay     Act = "relay"    // passes the person's words to an agent
	ActWithdraw  Act = "withdraw" // drops an earlier request, and does nothing in its place
	ActUnknown   Act = "unknown"
)

// The finer acts by which a person speaks of a coding agent's work. A [Brief] tells them from an action's command.
const (
	ActCommit   Act = "commit"
	ActOpenPR   Act = "open_pr"
	ActMerge    Act = "merge"
	ActComment  Act = "comment" // posts or edits a comment, a review or an issue
	ActDiscard  Act = "discard" // resets, restores, stashes, reverts, rebases or amends
	ActBranch   Act = "branch"
	ActDatabase Act = "database"
)

// Act returns the act that a reader's effects amount to, when it knows no more than those.
func (e Effects) Act() Act {
	switch {
	case e.OnlyReads():
		return ActRead
	case e.Has(EffectPurchase):
		return ActPay
	case e.Has(EffectDeploy):
		return ActDeploy
	case e.Has(EffectPublish):
		return ActPublish
	case e.Has(EffectExternalSend):
		return ActSend
	case e.Has(EffectFileDelete):
		return ActDelete
	case e.Has(EffectFileWrite):
		return ActWrite
	}
	return ActChange
}
