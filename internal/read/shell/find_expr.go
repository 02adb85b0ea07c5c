package shell

import (
	"os"
	"path"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// A test is a part of find's expression. sure is false once a test that cannot be worked out led to it.
type test func(v *visit, sure bool) truth

func (f *finder) take(options string) bool {
	taken := len(f.rest) > 0 && knowledge.Fits(options, f.rest[0].text)
	if taken {
		f.rest = f.rest[1:]
	}
	return taken
}

func (f *finder) next() (w word) {
	if len(f.rest) > 0 {
		w, f.rest = f.rest[0], f.rest[1:]
	}
	return w
}

func (f *finder) or() test {
	t := f.and()
	for f.take("-o|-or") {
		t = either(t, f.and())
	}
	return t
}

func (f *finder) and() test {
	t := always(yes)
	for len(f.rest) > 0 && !knowledge.Fits("-o|-or|)", f.rest[0].text) {
		if f.take(",") {
			t = either(t, always(yes))
		} else if !f.take("-a|-and") {
			t = both(t, f.primary())
		}
	}
	return t
}

func always(answer truth) test { return func(*visit, bool) truth { return answer } }

func both(a, b test) test {
	return func(v *visit, sure bool) truth {
		first := a(v, sure)
		if first == no {
			return no
		}
		return min(first, b(v, sure && first == yes))
	}
}

func not(t test) test { return func(v *visit, sure bool) truth { return yes - t(v, sure) } }

func either(a, b test) test { return not(both(not(a), not(b))) }

func (f *finder) primary() test {
	defer f.leave()
	if !f.enter() {
		f.rest = nil
	}
	switch option := f.next().text; option {
	case "!", "-not":
		return not(f.primary())
	case "(":
		defer f.take(")")
		return f.or()
	case "-name", "-iname", "-path", "-ipath", "-wholename", "-iwholename":
		return f.pattern(option, f.next())
	case "-type":
		return ofType(f.next())
	case "-empty":
		return isEmpty
	case "-prune":
		return func(v *visit, sure bool) truth { v.pruned = v.pruned || sure; return yes }
	case "-maxdepth":
		if n, err := strconv.Atoi(f.next().text); err == nil {
			f.maxDepth = n
		}
	case "-mindepth":
		f.minDepth, _ = strconv.Atoi(f.next().text) // 0 if unresolved, which includes more
	case "-depth", "-xdev", "-mount":
		f.depthFirst = f.depthFirst || option == "-depth"
	case "-follow":
		f.follow = true
	default:
		return f.other(option)
	}
	return always(yes)
}

func (f *finder) other(option string) test {
	switch {
	case knowledge.Fits("-exec|-execdir|-ok|-okdir", option):
		var argv []word
		for len(f.rest) > 0 && !f.take(";|+") {
			argv = append(argv, f.next())
		}
		return both(f.action(option, argv), always(maybe))
	case knowledge.Fits("-print|-print0|-delete|-ls", option):
		f.depthFirst = f.depthFirst || option == "-delete"
		return f.action(option, nil)
	case option == "-printf":
		f.next()
		return f.action(option, nil)
	case knowledge.Fits("-fprint*|-fls", option):
		f.write(f.next(), stream{})
	case knowledge.Fits("-*time|-*min|-*newer*|-size|-perm|-user|-group|-*id|-*regex|-regextype|"+
		"-*lname|-links|-inum|-samefile|-fstype|-xtype", option):
		f.next()
	}
	return always(maybe)
}

func (f *finder) action(verb string, argv []word) test {
	a := &findAction{verb: verb, argv: argv}
	f.actions = append(f.actions, a)
	return func(v *visit, _ bool) truth {
		// -delete leaves a folder that holds anything.
		if verb != "-delete" || !v.mode.IsDir() {
			a.found = append(a.found, word{text: v.name})
		}
		return yes
	}
}

func (f *finder) pattern(option string, pattern word) test {
	if pattern.open {
		return always(maybe)
	}
	f.names = append(f.names, pattern.text)
	return func(v *visit, _ bool) truth {
		text := v.name
		if option == "-name" || option == "-iname" {
			text = path.Base(text)
		}
		if option[1] == 'i' {
			return matchText(strings.ToLower(pattern.text), strings.ToLower(text))
		}
		return matchText(pattern.text, text)
	}
}

func ofType(letters word) test {
	return func(v *visit, _ bool) truth {
		switch {
		case letters.open:
			return maybe
		case v.mode.IsDir():
			return truthOf(strings.Contains(letters.text, "d"))
		case v.mode.IsRegular():
			return truthOf(strings.Contains(letters.text, "f"))
		}
		return min(maybe, truthOf(strings.Trim(letters.text, "df,") != ""))
	}
}

func isEmpty(v *visit, _ bool) truth {
	if v.mode.IsDir() {
		entries, err := os.ReadDir(v.path)
		return truthOf(err == nil && len(entries) == 0)
	}
	info, err := os.Lstat(v.path)
	return truthOf(err == nil && info.Size() == 0)
}
