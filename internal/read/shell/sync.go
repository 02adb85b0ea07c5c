package shell

import (
	"path/filepath"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// isRemote reports whether an operand of scp, rsync or a cloud's cp names another machine.
func isRemote(w word) bool {
	host, _, ok := strings.Cut(w.text, ":")
	return ok && host != "" && !strings.Contains(host, "/") && !strings.Contains(host, "${") && filepath.VolumeName(w.text) == ""
}

// sync reads the programs that copy between this machine and another.
func (c *call) sync() {
	operands := c.operands()
	if len(operands) < 2 {
		c.note(fetches) // it lists
		return
	}
	sources, to := operands[:len(operands)-1], operands[len(operands)-1]
	mirrors := c.has("--delete|--del|--delete-before|--delete-during|--delete-delay|--delete-after|"+
		"--delete-excluded|--delete-unmatched-destination-objects") ||
		c.step.program == "rclone sync" || c.name == "gsutil" && c.has("-d")
	takes := c.has("--remove-source-files") || knowledge.Fits("* mv|* move|* moveto", c.step.program)
	for _, from := range sources {
		switch {
		case isRemote(to) && mirrors:
			c.note(losesRemote, to.text)
		case isRemote(to):
			c.note(sends, to.text)
		default:
			c.receive(from, to, mirrors)
		}
		switch {
		case isRemote(from) && takes:
			c.note(losesRemote, from.text)
		case isRemote(from):
			c.note(fetches, from.text)
			if _, file, _ := strings.Cut(from.text, ":"); isSecretPath(file) {
				c.show(from.with(file))
			}
		case takes:
			c.remove([]word{from})
		case isRemote(to):
			c.upload(from)
		}
	}
}

// receive notes what a copy does to a destination on this machine.
func (c *call) receive(from, to word, mirrors bool) {
	isFolder := strings.HasSuffix(to.text, "/") || c.disk.isDir(c.locate(to, true))
	wholeFolder := strings.HasSuffix(from.text, "/") && c.name != "scp" || strings.Contains(from.text, "*") ||
		knowledge.Fits("* sync|* rsync|rclone *", c.step.program)
	if isFolder && !wholeFolder {
		to = c.inFolder(to, from)
	}
	if to.text == "-" {
		return
	}
	if isRemote(from) {
		c.write(to, stream{downloaded: true})
		return
	}
	source, path := c.locate(from, true), c.locate(to, true)
	if mirrors && (source == "" || !c.disk.inProject(path)) {
		c.remove([]word{to})
	} else if mirrors && c.disk.exists(path) {
		s := c.disk.survey()
		if s.add(path); s.loses() {
			c.report(s, []string{c.disk.display(path)}, engine.EffectFileDelete)
		}
	}
	c.copy(transfer{from, to})
}
