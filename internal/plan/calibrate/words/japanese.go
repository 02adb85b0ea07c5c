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
			return last.inflected || last.key == "" && (n < 2 || !strings.HasSuffix(sofar[n-2].text, "の")) || last.class == Generic ||
				n > 1 && sofar[n-2].is("を")
		}
		return isPredicate(sofar[:n])
	}
	if !next.isContent() && !next.is("自分", "今", "絶対", "後で", "次に", "最後に", "彼", "彼女") || n == 0 {
		return false
	}
	verb := sofar[n-1].act != ""
	// A run of kana takes in the adverb that opens the next clause.
	for _, adverb := range [...]string{"もう", "まず", "ちょっと", "そろそろ", "とりあえず", "さっさと", "まとめて"} {
		if ending, found := strings.CutSuffix(t.text, adverb); found && ending != "" {
			t.text = ending
		}
	}
	switch {
	case t.text == "・" || t.is("と", "や", "も", "とか", "および"):
		return verb && next.act != "" && (next.key == "" || next.act.In(Commit, Publish)) &&
			sofar[n-1].act.In(Delete, Move, Push, Commit, Deploy, Merge, Publish, Send, Overwrite)
	case t.act != "" || !isKana(t) && t.class != filler:
		return t.is("後", "前") && verb && !isJapanese(next.text) || t.is("後", "前") && headVerb(sofar[:n]) >= 0 && isKana(sofar[n-1])
	case hasAnySuffix(t.text, "ので", "けど", "けれど", "ですが", "ますが", "だから", "るから", "いから", "たから", "たら", "なら", "ずに", "ないで", "てから", "なくて", "ため",
		"ために", "たんで", "るんで", "なんで", "いんで", "だし", "るし", "ないし") &&
		!strings.HasSuffix(t.text, "じゃなくて"):
		return true
	case t.text == "って" && verb && !sofar[n-1].inflected:
		return false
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
	return (isKana(last) || last.class == filler) && !hasAnySuffix(last.text, "を", "は", "も", "と", "や", "の", "に", "へ", "で", "から") &&
		!last.is("が") ||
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
			putsOff := t.act == Keep && i > 1 && isOwnVerb(segment[i-2])
			if head = i; !t.act.In(Run, Want) && !putsOff {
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
