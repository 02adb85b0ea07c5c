package cli

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/host/settings"
)

// listHosts says which hosts are on this machine, and which of them have the hook.
func (a *app) listHosts() error {
	const column = 14
	project, err := projectHere()
	if err != nil {
		return err
	}
	t := a.theme()
	var lines []string
	for _, h := range hosts() {
		files := []string{h.Personal, h.Project(project)}
		hooked := slices.IndexFunc(files, func(path string) bool {
			f, err := h.Load(path)
			return err == nil && f.HasHook()
		})
		state := t.Muted.Paint(a.p.T("install.host_absent"))
		if hooked >= 0 {
			state = t.Proceed.Paint(t.Check) + " " + a.p.T("install.host_hooked", i18n.Arg("path", files[hooked]))
		} else if h.IsPresent() {
			state = t.Accent.Paint(a.p.T("install.host_found", i18n.Arg("name", h.Name)))
		}
		lines = append(lines, t.Strong.Paint(text.Pad(h.Title, column))+state)
	}
	if !slices.ContainsFunc(hosts(), settings.Host.IsPresent) {
		lines = append(lines, "", a.p.Text(engine.Say("install.no_host")))
	}
	return a.print(lines)
}
