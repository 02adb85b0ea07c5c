package doctor

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/settings"
)

// installation is one host's settings, as it merges them.
type installation struct {
	settings.Host
	files []*settings.File
	// unread holds a finding for each file that could not be loaded, and meant is set if any file names the hook.
	unread []Finding
	meant  bool
}

func (p Setup) load(h settings.Host) installation {
	in := installation{Host: h}
	project := h.Project(p.Project)
	own := []string{h.Personal, project}
	for _, name := range h.Local {
		own = append(own, filepath.Join(filepath.Dir(project), name))
	}
	own = slices.Compact(own)
	for i, path := range slices.Concat(own, h.Managed(), p.Also) {
		if i >= len(own) && slices.Contains(own, path) {
			continue
		}
		f, err := h.Load(path)
		if err != nil {
			content, _ := os.ReadFile(path) // What cannot be read at all names nothing.
			in.meant = in.meant || strings.Contains(string(content), " hook "+h.Name)
			in.unread = append(in.unread, in.finding(Broken, i18n.Describe(err), engine.Say("doctor.mend_settings")))
			continue
		}
		f.Managed = i >= len(own)
		in.files, in.meant = append(in.files, f), in.meant || f.HasHook()
	}
	return in
}

// hooks checks each host that has the hook. With none, it says how to install it in those that are here.
func (p Setup) hooks(ctx context.Context) (findings []Finding) {
	var meant, present, all []installation
	for _, h := range p.Hosts {
		in := p.load(h)
		if all = append(all, in); in.meant {
			meant = append(meant, in)
		} else if h.IsPresent() {
			present = append(present, in)
		}
	}
	for _, candidates := range [][]installation{meant, present, all[:1]} {
		for _, in := range candidates {
			findings = append(findings, in.check(ctx, p.Dir)...)
		}
		if len(findings) > 0 {
			break
		}
	}
	return findings
}

func (in installation) finding(state State, found, mend engine.Text) Finding {
	return Finding{Check: "settings", Host: in.Name, State: state, Found: found, Mend: mend}
}

// outdated is a finding that installing again would mend.
func (in installation) outdated(state State, found engine.Text) Finding {
	f := in.finding(state, found, engine.Say("doctor.mend_update"))
	for _, file := range in.files {
		if file.HasHook() && f.Update == nil {
			f.Update = file
		}
	}
	return f
}

func (in installation) installed(event settings.Event) (entries []settings.Placed) {
	for _, f := range in.files {
		entries = append(entries, f.Installed(event.Name)...)
	}
	return entries
}

// check looks at the settings, then at the command that they name.
func (in installation) check(ctx context.Context, dir string) []Finding {
	findings, before := in.unread, in.installed(in.Events[0])
	if len(before) == 0 {
		mend := i18n.Msg("doctor.mend_install", i18n.Arg("name", in.Name))
		return append(findings, in.finding(Broken, engine.Say("doctor.not_installed"), mend))
	}
	for _, o := range in.Obstacles(in.files, dir) {
		state := Broken
		if o.Unsure {
			state = Warning
		}
		findings = append(findings, in.finding(state, o.Found, o.Mend))
	}
	if findings = append(findings, in.faults(before)...); len(findings) == 0 {
		var places []engine.Text
		for _, f := range in.files {
			if f.HasHook() {
				places = append(places, engine.Verbatim(f.Path))
			}
		}
		findings = []Finding{in.finding(OK, engine.Say("doctor.settings_ok").With("path", engine.List(places...)), engine.Text{})}
	}
	tried := in.try(ctx, before[0].Words())
	tried.Check = "hook"
	return append(findings, tried)
}

func (in installation) faults(before []settings.Placed) (findings []Finding) {
	for _, event := range in.Events {
		state := Broken
		if event.Optional {
			state = Warning
		}
		if len(in.installed(event)) == 0 {
			findings = append(findings, in.outdated(state, i18n.Msg("doctor.missing_event", i18n.Arg("event", event.Name))))
		}
	}
	e := before[0]
	// A host runs identical commands only once.
	if slices.ContainsFunc(before, func(other settings.Placed) bool { return other.Command != e.Command }) {
		findings = append(findings, in.finding(Warning, engine.Say("doctor.twice"), i18n.Msg("doctor.mend_twice", i18n.Arg("name", in.Name))))
	}
	if e.Matcher != "" && e.Matcher != "*" && e.Matcher != ".*" {
		findings = append(findings, in.outdated(Warning, i18n.Msg("doctor.narrow", i18n.Arg("matcher", e.Matcher))))
	}
	if timeout := cmp.Or(e.Timeout, in.Patience); timeout <= e.Wait()+host.Margin {
		found := i18n.Msg("doctor.short_timeout", i18n.Arg("host", in.Title), i18n.Arg("timeout", timeout.String()))
		findings = append(findings, in.outdated(Broken, found))
	}
	if in.Blocks && !e.Blocks {
		findings = append(findings, in.outdated(Warning, engine.Say("doctor.fails_open")))
	}
	return findings
}
