package words

import (
	"slices"
	"strings"
	"unicode"
)

func firstWord(t token) string {
	word, _, _ := strings.Cut(t.text, " ")
	return word
}

func isParticiple(t token) bool {
	word := firstWord(t)
	return strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed") && word != "shred" ||
		slices.Contains([]string{"sent", "paid", "bought", "made", "wrote", "written", "overwrote", "overwritten", "built", "ran", "kept",
			"got"}, word)
}

func isGerund(t token) bool { return strings.HasSuffix(firstWord(t), "ing") && t.text != "ping" }

// isVerb reports whether the act at i is used as a verb, given the piece so far.
func isVerb(tokens []token, i int, p piece, opening bool) bool {
	t := tokens[i]
	var previous, next token
	if i > 0 {
		previous = tokens[i-1]
	}
	if i+1 < len(tokens) {
		next = tokens[i+1]
	}
	switch {
	case t.code:
		return !previous.code || previous.class == Generic || joins(previous)
	case t.quoted, next.is("is", "are", "was", "isnt", "has", "fails", "failed", "keeps", "doesnt", "broke") && !isGerund(t):
		return false
	case isParticiple(t):
		return previous.is("be", "get", "been", "i", "we", "you", "i've", "we've", "already", "just", "accidentally") ||
			previous.class == pronoun && i > 1 && tokens[i-2].is("get") ||
			p.act() == Want && !slices.ContainsFunc(p.tokens[min(p.verb+2, len(p.tokens)):],
				func(t token) bool { return t.is("that", "where", "which") }) && previous.isContent() && (!next.isContent() || isPreposition(next))
	case previous.is("a", "an", "the", "my", "our", "your", "their", "its", "each", "every", "any", "some"):
		return p.act() == Run && (t.act.GoesOut() || t.act.Destroys()) && !next.isContent()
	case previous.is("of", "than"):
		return i > 1 && tokens[i-2].is("instead", "rather")
	case previous.is("on", "from") && isGerund(t):
		return p.verb < 0
	case previous.is("to"):
		return !t.nounlike || p.act() == Want || p.verb < 0
	case p.verb >= 0:
		return p.act().In(Want, Run) && p.verb == len(p.tokens)-1 && (!t.nounlike || isGerund(t))
	case previous.isContent() && previous.text != "git" && !joins(previous) && previous.class != pronoun:
		return !t.nounlike && !isGerund(t) && !strings.HasSuffix(t.text, "s") && t.key == "" && next.is("the", "it", "them", "a", "all")
	case strings.HasSuffix(firstWord(t), "s") && !strings.HasSuffix(firstWord(t), "ss"):
		return i == 0 && !t.nounlike || t.act == Want || previous.is("no")
	}
	listed := !opening && len(p.tokens) > 0 && p.tokens[len(p.tokens)-1].is("and", "or", ",", "(", ":")
	if listed && (t.nounlike || t.key != "" && t.class != Generic) {
		return !next.isContent() && (next.text != "" || t.act.In(Commit, Publish, Run) || t.key == "") ||
			slices.Contains([]Class{pronoun, Literal, Who, Whole}, next.class) ||
			t.act.GoesOut() && next.class == Unknown
	}
	return true
}

func (p piece) mood(s string, question bool) Mood {
	verb := p.tokens[p.verb]
	lead, tail := p.lead(s), WordingOf(s[verb.end:p.tokens[len(p.tokens)-1].end])
	request := lead.Has("request_lead")
	lead = lead.Without("not_idle")
	// "Delete the logs?" may only repeat what the agent proposed.
	echoes := verb.start == 0 && (verb.act.Destroys() || verb.act.GoesOut()) && verb.act != Tidy && p.tokens[len(p.tokens)-1].is("?")
	switch {
	case lead.Without("not_forbid").Has("forbid_lead") && !lead.Has("idle_lead"), tail.Has("forbid_tail"):
		return Forbid
	case question && !request && !lead.Has("not_forbid") && (p.verb > 0 && !joins(p.tokens[p.verb-1]) || p.opensWith("or") || echoes):
		return Asking
	case lead.Has("own_lead") && !request:
		return Forbid
	case lead.Has("idle_lead"), tail.Has("idle_tail"), lead.Without("not_forbid").Has("forbid_lead"):
		return Mention
	case !request && !isParticiple(verb) && verb.act != Want && p.hasSubject():
		return Mention
	case isParticiple(verb) && (!request && !lead.Has("passive_lead")), isGerund(verb) && !request && !lead.Has("gerund_lead"):
		return Mention
	}
	return Order
}

// hasSubject reports whether something other than the listener does the verb, as in
// "the cron job will delete them".
func (p piece) hasSubject() bool {
	lead := p.tokens[:p.verb]
	if n := len(lead); n == 0 || n > 2 && lead[n-1].is("just", "now", "also", "simply") {
		return false
	}
	if slices.ContainsFunc(lead, func(t token) bool { return t.act.In(Want, Run) }) {
		return false
	}
	urged := slices.ContainsFunc(lead, func(t token) bool { return t.is("should", "must", "let's", "can", "have", "ok", "okay", "fine") })
	if urged && !lead[0].isContent() {
		return false
	}
	return slices.ContainsFunc(lead, func(t token) bool {
		return t.isContent() && !t.code && t.class != Whole || t.is("i", "we", "he", "she", "i'd")
	})
}

// markLetKnow makes a verb of the "let" in "let the team know", and of the "tell"
// in "tell Maria".
func markLetKnow(s string, tokens []token) {
	for i, t := range tokens {
		if t.is("let") && slices.ContainsFunc(tokens[i:min(len(tokens), i+6)], func(t token) bool { return t.is("know") }) {
			tokens[i].sense = sense{act: Send}
		}
		if t.is("tell") && slices.ContainsFunc(tokens[i+1:min(len(tokens), i+3)], func(t token) bool {
			return t.class == Who && t.key != "user" || t.class == Unknown && unicode.IsUpper(rune(s[t.start]))
		}) {
			tokens[i].sense = sense{act: Send}
		}
	}
}

// markSplitVerbs finds a verb whose particle comes after its object: "throw the logs
// out", "shoot Dana an email".
func markSplitVerbs(tokens []token) {
	const reach = 7
	for i, t := range tokens {
		if t.quoted || t.class == filler && !t.is("get") || (t.act.Destroys() || t.act.GoesOut()) && !t.is("drop") ||
			i > 0 && tokens[i-1].is("the", "a", "an") {
			continue
		}
		for j := i + 2; j < min(len(tokens), i+reach) && !joins(tokens[j-1]) && !isPreposition(tokens[j-1]); j++ {
			ends := j+1 == len(tokens) || !tokens[j+1].isContent() && !tokens[j+1].is("of", "the", "a")
			if act := vocabulary().exact(t.text + " … " + tokens[j].text).act; act != "" && ends {
				tokens[i].sense = sense{act: act}
				break
			}
		}
	}
}
