package words

import (
	"slices"
	"strings"
)

// A Japanese clause ends in its verb, and what follows the verb gives the mood.
func japaneseClauses(s string, tokens []token) []Clause {
	var clauses []Clause
	var listed []int
	segments := japaneseSegments(tokens)
	for n, segment := range segments {
		c := Clause{Text: balanced(s, segment, s[segment[0].start:segment[len(segment)-1].end])}
		verb := headVerb(segment)
		switch w := WordingOf(c.Text); {
		case verb >= 0:
			c.Act, c.Mood = segment[verb].act, japaneseMood(s, segment, verb)
			c.Means = strings.Contains(string(w), "ため")
		case isQuestion(w) && !w.Has("request_tail"):
			c.Mood = Asking
		case w.Has("request_tail"):
			c.Act, c.Mood = Want, Order
		}
		collectJapanese(&c, s, segment, verb)
		// 「AとBはしないで」「AしてBするべき？」: the last verb's mood covers a list.
		for _, i := range listed {
			if clauses[i].Mood == Order || c.Mood == Order {
				clauses[i].Mood = c.Mood
			}
		}
		if verb < 0 || n == len(segments)-1 || !linksToNext(segment[verb+1:]) {
			listed = nil
		} else {
			listed = append(listed, n)
		}
		clauses = append(clauses, c)
	}
	overrule(clauses)
	return clauses
}

// overrule takes the force out of orders that a later clause reports or asks about.
func overrule(clauses []Clause) {
	for i, c := range clauses {
		reported := isReported(WordingOf(c.Text))
		for j := i; j >= 0 && (reported || c.Mood == Asking); j-- {
			if j < i && !strings.HasSuffix(clauses[j].Text, "て") {
				break
			}
			if clauses[j].Mood == Order {
				clauses[j].Mood = Mention
			}
		}
	}
}

func linksToNext(tail []token) bool {
	return len(tail) > 0 && slices.Contains([]string{"と", "や", "も", "・", "とか", "したり", "たり", "および"}, tail[0].text)
}

func isQuestion(w Wording) bool {
	for _, ending := range [...]string{"?$", "か$", "かな$", "かね$", "っけ$", "かしら$"} {
		if strings.HasSuffix(string(w), ending) {
			return true
		}
	}
	return false
}

func isKana(t token) bool { return t.sense == sense{} && isJapanese(t.text) }

func hasAnyPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(s, p) })
}

func hasAnySuffix(s string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(p string) bool { return strings.HasSuffix(s, p) })
}

// japaneseSegments cuts after each predicate that something else follows.
func japaneseSegments(tokens []token) [][]token {
	var segments [][]token
	start := 0
	for i, t := range tokens {
		if i+1 < len(tokens) && endsClause(tokens[start:i+1], tokens[i+1:]) || i+1 == len(tokens) {
			if segment := tokens[start : i+1]; len(segment) > 1 || t.isContent() || isJapanese(t.text) {
				segments = append(segments, segment)
			}
			start = i + 1
		}
	}
	return segments
}

func endsClause(sofar, rest []token) bool {
	n := len(sofar) - 1
	t, next := sofar[n], rest[0]
	if t.quoted && next.quoted {
		return false
	}
	if t.is("、", ",", ";", ":", "(", ")", "→") || next.code && !t.code && t.act != "" {
		if t.act != "" || n == 0 {
			return t.act != ""
		}
		if last := sofar[n-1]; last.act != "" && !last.code {
			// 「メール、」 is a topic, and 「削除、」 a step.
			return last.inflected || last.key == "" || last.class == Generic || n > 1 && sofar[n-2].is("を")
		}
		return isPredicate(sofar[:n])
	}
	if !next.isContent() && !next.is("自分", "今", "絶対", "後で", "次に", "最後に") || n == 0 {
		return false
	}
	verb := sofar[n-1].act != ""
	switch {
	case t.text == "・" || t.is("と", "や", "も", "とか", "および"):
		return verb && next.act != "" && (next.key == "" || next.act.In(Commit, Publish)) && sofar[n-1].act.In(Delete, Move, Push, Commit, Deploy, Merge, Publish, Send, Overwrite)
	case t.act != "" || !isKana(t) && t.class != filler:
		return t.is("後", "前") && verb && !isJapanese(next.text) || t.is("後", "前") && headVerb(sofar[:n]) >= 0 && isKana(sofar[n-1])
	case hasAnySuffix(t.text, "ので", "けど", "けれど", "ですが", "ますが", "だから", "るから", "いから", "たから", "たら", "なら", "ずに", "ないで", "てから", "なくて", "ため", "ために") &&
		!strings.HasSuffix(t.text, "じゃなくて"):
		return true
	case verb:
		return hasAnySuffix(t.text, "て", "し", "ず", "たり", "つつ", "れば") || t.text == "で" && sofar[n-1].inflected
	}
	return n > 2 && sofar[n-1].is("前", "後", "上", "際") && !t.is("の") && headVerb(sofar[:n-1]) >= 0
}

// isPredicate reports whether the tokens before a comma finish a clause.
func isPredicate(tokens []token) bool {
	last := tokens[len(tokens)-1]
	if headVerb(tokens) >= 0 && !last.is("を", "は", "も", "と", "や", "の") {
		return true
	}
	return (isKana(last) || last.class == filler) && !hasAnySuffix(last.text, "を", "は", "も", "と", "や", "の", "に", "へ", "で", "から") && !last.is("が") ||
		hasAnySuffix(last.text, "ので", "だから", "いから", "るから", "たから", "ないで")
}

// headVerb returns the act that a segment ends in. A light verb such as 実行 or
// お願い yields to the act before it.
func headVerb(segment []token) int {
	head := -1
	for i := len(segment) - 1; i >= 0; i-- {
		t := segment[i]
		switch {
		case t.code:
			first := slices.IndexFunc(segment, func(t token) bool { return t.code && t.act != "" })
			if first >= 0 && (head < 0 || segment[head].act == Run) && slices.IndexFunc(segment[:first], isOwnVerb) < 0 {
				return first
			}
			if head >= 0 {
				return head
			}
		case t.act != "" && t.key != "" && !isJapanese(t.text) && strings.HasSuffix(t.text, "s"):
		case t.act != "" && !t.quoted && (head < 0 || t.act != Run && (t.key == "" || t.act.In(Commit, Publish, Copy))):
			if head = i; !t.act.In(Run, Want) && !(t.act == Keep && i > 1 && segment[i-2].act != "" && segment[i-2].key == "") {
				return head
			}
		case t.isContent() && t.class != pronoun && t.class != Whole && t.class != Number:
			// 「git push origin main して」: a command's words may follow its verb.
			if isJapanese(t.text) && (head >= 0 || !isAfterthought(segment, i)) {
				return head
			}
		}
	}
	return head
}

func isOwnVerb(t token) bool { return t.act != "" && !t.quoted && t.key == "" }

// isAfterthought reports whether the token at i is a lone kanji or is in brackets.
func isAfterthought(segment []token, i int) bool {
	return segment[i].class == Unknown && len(segment[i].text) == len("一") ||
		slices.ContainsFunc(segment[:i], func(t token) bool { return t.is("(") })
}

func japaneseMood(s string, segment []token, verb int) Mood {
	end := verb
	for end+1 < len(segment) && (segment[end+1].code || !isJapanese(segment[end+1].text) && segment[end+1].text != "?") {
		end++
	}
	for i := end + 1; i < len(segment); i++ {
		if segment[i].act == Run {
			end = i
		}
	}
	// An inflected stem swallows the first kana of its ending, which the cues allow for.
	words := strings.TrimLeft(s[segment[end].end:segment[len(segment)-1].end], "` ")
	tail, whole := WordingOf(words), WordingOf(s[segment[0].start:segment[len(segment)-1].end])
	request := tail.Has("request_tail") && !strings.Contains(words, "いい")
	switch {
	case tail.Has("forbid_tail") && !tail.Has("not_forbid_tail"), end == verb && segment[min(verb+2, len(segment)-1)].act == Keep && segment[verb].act != Keep:
		return Forbid
	case whole.Has("own_anywhere") && !request && !tail.Has("idle_tail"):
		return Forbid
	case isQuestion(tail) && !request:
		return Asking
	case segment[verb].act.In(Keep, Want), tail.Has("not_forbid_tail"):
	case tail.Has("idle_tail") && !(request && !tail.Has("past_tail")), whole.Has("idle_anywhere"), !request && !tail.Has("order_tail"):
		return Mention
	}
	return Order
}

// collectJapanese walks backwards, since a particle follows the words it marks.
func collectJapanese(c *Clause, s string, segment []token, verb int) {
	at := cursor{}
	for i := len(segment) - 1; i >= 0; i-- {
		t := segment[i]
		term, named := t.term(s)
		switch {
		case i == verb:
			at.role = Object
			if term.Role = Aside; named && t.key != "" && !term.Weak() {
				c.Terms = append(c.Terms, term)
			}
		case i > verb && verb >= 0 && t.act != "" && !t.code:
		case t.is("以外", "除", "抜") || isKana(t) && hasAnyPrefix(t.text, "じゃなく", "ではなく"):
			at.role = Exception
		case t.class == pronoun:
			c.Pronoun = true
		case named:
			term.Role, term.Group = at.role, at.group
			if t.class == Literal && at.role == Object && i+1 < len(segment) && marksPlace(segment[i+1:]) {
				term.Role = Place
			}
			c.Terms = append(c.Terms, term)
		case t.is("と", "や", "、", ",", "・", "および", "とか") || t.is("も") && len(c.Terms.As(Object)) > 0:
			at.group++
		case isKana(t) && (at.role != Exception || !t.is("を", "の")):
			at.role = roleBefore(t.text, at.role)
		}
	}
	slices.Reverse(c.Terms)
}

// marksPlace reports whether what follows a path makes it the place of something.
func marksPlace(rest []token) bool {
	for i, t := range rest {
		if t.class == File || t.class == filler {
			continue
		}
		return (hasAnyPrefix(t.text, "の", "にある") || i > 0 && rest[i-1].class == filler) && i+1 < len(rest) && rest[len(rest)-1].text != "" &&
			slices.ContainsFunc(rest[i:], func(t token) bool { return t.key != "" && t.class != filler && t.act == "" || t.class == Code })
	}
	return false
}

func roleBefore(particle string, present Role) Role {
	switch {
	case hasAnyPrefix(particle, "から", "にある", "では"):
		return Place
	case hasAnyPrefix(particle, "について", "より", "ので", "のため", "という", "ように", "ような"):
		return Aside
	case hasAnyPrefix(particle, "に", "へ", "として"):
		return Goal
	case hasAnyPrefix(particle, "で"):
		return Aside
	case hasAnyPrefix(particle, "を", "は", "が", "も", "だけ", "のみ", "ごと"):
		return Object
	}
	return present
}
