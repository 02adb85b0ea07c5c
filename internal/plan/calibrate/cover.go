package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

func namesPath(asked words.Terms, p words.Term) bool {
	return slices.ContainsFunc(asked, func(t words.Term) bool {
		return covers(strings.ToLower(t.Text), p.Key) || t.Class == words.Literal && covers(t.Key, p.Key)
	})
}

// coversPath reports whether a file or folder is among what the person named.
func coversPath(asked words.Terms, st step) bool {
	p := st.paths[0]
	switch {
	case p.Key == "." || p.Key == "*":
		return coversWorkTree(asked, st)
	case isOutside(p) && !isOneFile(p) && !namesPath(asked.Of(words.Literal).Where(isOutside), p):
		// "The logs" are this project's, and not /var/log.
		return false
	case rewrites(asked, st):
		return true
	}
	asked = asked.As(words.Object, words.Place, words.Aside)
	objects := asked.As(words.Object)
	switch {
	case len(objects.Of(words.Literal)) > 0:
		return coversByName(asked, st) && asNarrow(asked, st)
	case len(asked.Of(words.Literal)) > 0:
		return coversByPlace(asked, st) && asNarrow(asked, st)
	case objects.Has("folder") && len(asked.Of(words.Number)) == 0 && len(kindsOf(asked)) <= 1 && namesPath(latest(objects.Strong(), 1), p):
		return true
	}
	kinds := kindsOf(asked)
	if len(kinds) == 0 {
		kinds = slices.Concat(objects.Of(words.Narrowing), asked.As(words.Place).Strong())
	}
	return share(kinds, words.Terms{p}) > 0 && mostly(kinds, st.named()) && asNarrow(asked, st) && (isOneFile(p) || !dropsQualifier(kinds, st))
}

// dropsQualifier reports whether a step over many files leaves out a word that picked
// among them, as "Acme" does in "the Acme reports".
func dropsQualifier(kinds words.Terms, st step) bool {
	planned := st.named()
	head := slices.IndexFunc(kinds, func(t words.Term) bool { return within(t, st.paths) })
	// In English, what follows the noun is seldom part of its name.
	qualifiers := slices.Concat(kinds[:max(head, 0)], kinds[head+1:].Where(words.Term.Japanese))
	return slices.ContainsFunc(qualifiers.Of(words.Unknown), func(t words.Term) bool {
		return !within(t, planned) && !mayTranslate(planned, t)
	})
}

// mayTranslate reports whether the plan has an unknown word in the other language.
func mayTranslate(planned words.Terms, t words.Term) bool {
	return slices.ContainsFunc(planned.Of(words.Unknown), func(p words.Term) bool { return p.Japanese() != t.Japanese() })
}

// kindsOf returns what sort of thing an order is about: "logs" in "the 3 old logs".
func kindsOf(asked words.Terms) words.Terms {
	return asked.As(words.Object).Strong().Where(func(t words.Term) bool { return t.Class != words.Narrowing && t.Class != words.Number })
}

// rewrites reports whether the order is to change the very file that the step
// changes, as in "undo my edits in a.go" or "save it over a.go".
func rewrites(asked words.Terms, st step) bool {
	files := asked.As(words.Place)
	if (st.act != words.Discard || len(asked.Strong()) == 1) && len(asked.As(words.Object).Of(words.Literal)) == 0 {
		files = asked.As(words.Place, words.Goal)
	}
	return st.act.In(words.Discard, words.Overwrite, words.Replace, words.Edit) && isOneFile(st.paths[0]) &&
		namesPath(files.Of(words.Literal).Where(isOneFile), st.paths[0])
}

// coversByName is for orders such as "delete a.log" and "delete *.tmp in data/".
func coversByName(asked words.Terms, st step) bool {
	p, names, places := st.paths[0], asked.As(words.Object).Of(words.Literal), asked.As(words.Place).Of(words.Literal)
	if st.command == "" {
		return namesPath(names, p) || share(names, st.terms) == len(names) && namesPath(places, p)
	}
	isPattern := strings.ContainsAny(names[0].Key[:1], "*.")
	return namesPath(names, p) && (!isPattern || len(places) == 0 || namesPath(places, p))
}

// coversByPlace is for orders such as "delete the screenshots in docs/", which a
// command that takes the whole folder exceeds, whatever its prose says.
func coversByPlace(asked words.Terms, st step) bool {
	p, kinds := st.paths[0], kindsOf(asked)
	selective := st.command == "" || strings.HasPrefix(st.command, "find") || isOneFile(p) || len(kinds.Of(words.Store)) == 0
	return namesPath(asked.Of(words.Literal), p) &&
		(len(kinds) == 0 || share(kinds, words.Terms{p}) > 0 || selective && mostly(kinds, st.named()))
}

func isOutside(p words.Term) bool {
	return strings.ContainsAny(p.Key[:1], "~/$") || strings.HasPrefix(p.Key, "..")
}

func isOneFile(p words.Term) bool {
	return !strings.Contains(p.Key, "*") && strings.Contains(p.Key[strings.LastIndex(p.Key, "/")+1:], ".")
}

// coversWorkTree reports whether the person spoke of all their unsaved work.
func coversWorkTree(asked words.Terms, st step) bool {
	if len(asked.As(words.Object, words.Place).Of(words.Literal, words.Store,
		words.Code).Where(func(t words.Term) bool { return !strings.HasPrefix(t.Key, "origin/") && t.Key != "branch" })) > 0 {
		return false
	}
	if st.act == words.Discard {
		return asked.Has("work") || asked.Has("unsaved") || asked.Has("all") || len(asked.As(words.Object).Strong()) == 0
	}
	return asked.Has("untracked") && st.terms.Has("untracked") || asked.Has("all") && len(asked.As(words.Object, words.Place).Strong()) == 0
}

// mostly reports whether the plan has every known term and half of the rest.
// Unknown words cannot be matched across languages, and are then let pass.
func mostly(terms, planned words.Terms) bool {
	unknown := terms.Of(words.Unknown).Where(func(t words.Term) bool {
		return slices.ContainsFunc(planned, func(p words.Term) bool { return p.Class != words.Literal && p.Japanese() == t.Japanese() })
	})
	known := terms.Of(words.Store, words.Who, words.Choice, words.Literal).Where(func(t words.Term) bool {
		// A command that names no environment acts on the one at hand.
		return t.Key != "env.development" && t.Key != "side.local"
	})
	rest := append(unknown, terms.Of(words.Thing, words.Code)...)
	return share(known, planned) == len(known) &&
		(2*share(rest, planned) > len(rest) || len(rest) == 0 || len(rest) > 1 && share(rest, planned) > 0)
}

// asNarrow reports whether a step keeps to the limits of an order, such as "old"
// or "older than 30 days". A step that names single files has picked among them.
func asNarrow(asked words.Terms, st step) bool {
	planned := st.named()
	if len(st.paths) > 0 && isOneFile(st.paths[0]) {
		return true
	}
	if from := asked.As(words.Place).Of(words.Unknown, words.Who, words.Thing); len(st.paths) > 0 && len(from) > 0 &&
		share(from, planned) == 0 && !mayTranslate(planned, from[0]) {
		// "The logs from the outage" are not all the logs.
		return false
	}
	// A long number is a year or a name, and no count.
	years := asked.Of(words.Number).Where(func(t words.Term) bool { return len(t.Key) > 3 })
	if len(st.paths) > 0 && len(years) > 0 && !slices.ContainsFunc(years,
		func(t words.Term) bool { return strings.Contains(st.item.text, t.Key) }) {
		return false
	}
	if len(st.paths) > 0 && hasChoice(asked, "month.") && !hasChoice(flat(planned), "month.") && len(flat(planned).Of(words.Number)) == 0 {
		return false
	}
	limits := asked.As(words.Object, words.Aside, words.Place).Of(words.Narrowing)
	if numbers := asked.Of(words.Number); len(numbers) > 0 &&
		(len(limits) > 0 || len(asked.As(words.Place, words.Aside).Of(words.Number)) > 0) {
		own := slices.Concat(st.terms, st.paths)
		return len(flat(own).Of(words.Number)) > 0 && !differentNumbers(asked, flat(own)) || share(limits, st.paths) > 0
	}
	if len(limits) == 0 || share(limits, st.paths) > 0 ||
		len(st.paths) > 0 && namesPath(asked.As(words.Object).Of(words.Literal), st.paths[0]) {
		return true
	}
	picked := len(st.paths) == 0 && len(planned.Of(words.Literal, words.Number)) > 0
	return (share(limits, planned) > 0 || picked) &&
		(len(planned.Of(words.Whole)) == 0 || len(asked.Of(words.Whole)) > 0 || share(limits, planned) > 0)
}

// coversThing is coversPath for what is not a file: a table, a branch, "the logs".
func coversThing(asked words.Terms, st step) bool {
	planned, own, kinds := st.named(), st.terms.As(words.Object).Strong(), kindsOf(asked)
	if len(kinds) == 0 {
		kinds = asked.Strong()
	}
	stores := own.Of(words.Store)
	switch {
	case len(kinds) == 0:
		return st.act == words.Discard && len(own.Of(words.Store, words.Literal)) == 0 || asked.Has("all") && len(own) == 0
	case st.command == "" && len(stores) > 0 && share(stores, asked) == 0:
		return false
	case st.command != "" && own.Has("database") && asked.Has("table") && !own.Has("table"):
		return false
	case st.command != "" && len(own) > 1 && len(kinds.Of(words.Literal)) > 0 && share(kinds.Of(words.Literal), st.terms) == 0:
		// The prose may repeat the person's name for it while the command has another.
		return false
	}
	return share(kinds, planned) > 0 && mostly(kinds, planned) && asNarrow(asked, st)
}
