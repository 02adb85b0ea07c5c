package knowledge

import (
	"strings"
	"testing"
)

func eachSection(visit func(names, body string)) {
	c := index()
	for i, s := range c.sections {
		end := len(c.names)
		if i+1 < len(c.sections) {
			end = c.sections[i+1].start
		}
		visit(strings.TrimSpace(c.names[s.start:end]), s.body())
	}
}

func TestEverySectionIsSound(t *testing.T) {
	seen := map[string]bool{}
	eachSection(func(names, body string) {
		for name := range strings.FieldsSeq(names) {
			if seen[name] {
				t.Errorf("%s has two sections", name)
			}
			seen[name] = true
		}
		program, err := parse(body)
		if err != nil || len(program.rules) == 0 {
			t.Fatalf("[%s] has no rules, or a bad one: %v", names, err)
		}
		for i, rule := range program.rules {
			if len(rule.pattern) == 0 && i < len(program.rules)-1 {
				t.Errorf("[%s]: rule %d hides those after it", names, i+1)
			}
			for _, step := range rule.Steps {
				if step.Verb == "as" && Lookup(step.On) == nil {
					t.Errorf("[%s] refers to %q", names, step.On)
				}
			}
		}
	})
}

const example = `
values -o --output -n
abbreviates
push --dry-run => dry
push -f|--force => force @
push ~+* => plus
get -o=*json* => json @-o|--output
get $ => all
get !-q * => one @last
..delete|rm => delete @2+
copy => copy @of=
`

func TestMatch(t *testing.T) {
	program, err := parse(example)
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"push -vf origin": "force origin", "-n push push --forc a": "force a", "push -f --dry-run": "dry",
		"push -f --dry-run=false": "force", "push -- -f": "", "push a +b": "plus",
		"get -ojsonpath": "json jsonpath", "GET": "all", "get a b c": "one c", "get -q a": "",
		"a b rm c d e": "delete d e", "copy if=a of=b": "copy b",
	} {
		args, got := program.Split(strings.Fields(line)), ""
		for _, step := range args.Match() {
			got = step.Verb
			for _, arg := range args.Select(step.On) {
				got += " " + arg.Text
			}
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func FuzzSection(f *testing.F) {
	f.Add(example, "push -vf --output= a")
	f.Add("stop 2\nfinal -c\n* => x @0", "a -c b -d")
	f.Fuzz(func(t *testing.T, body, line string) {
		program, err := parse(body)
		if err != nil {
			t.Skip()
		}
		argv := strings.Fields(line)
		args := program.Split(argv)
		for _, step := range args.Match() {
			for _, arg := range args.Select(step.On) {
				if arg.Index >= 0 && !strings.HasSuffix(argv[arg.Index], arg.Text) {
					t.Errorf("%q is not from %q", arg.Text, argv[arg.Index])
				}
			}
		}
		if args.Rest() > len(argv) {
			t.Error("the rest starts past the end")
		}
	})
}

func BenchmarkIndex(b *testing.B) {
	for b.Loop() {
		buildIndex()
	}
}
