package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/batch"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/powershell"
)

// isOtherDrive reports whether a path stands for one on a Windows drive, as seen from another system.
func isOtherDrive(path string) bool { return len(path) > 2 && path[0] == '/' && path[2] == ':' }

// cmd reads "cmd /c COMMAND".
func (c *call) cmd() {
	at := slices.IndexFunc(c.args, func(w word) bool { return knowledge.Fits("/c|//c|/k|//k", strings.ToLower(w.text)) })
	if at < 0 || at+1 == len(c.args) {
		c.unknownProgram()
		return
	}
	c.windowsText(c.args[at+1:], true)
}

// powerShell reads pwsh's command, file or input. Its flags may be cut short, in any case.
func (c *call) powerShell() {
	for i := 0; i < len(c.args); i++ {
		flag, rest := strings.ToLower(c.args[i].text), c.args[i+1:]
		is := func(name string) bool { return len(flag) > 1 && strings.HasPrefix(name, flag) && len(rest) > 0 }
		switch {
		case strings.HasSuffix(flag, ".ps1") && !strings.Contains(flag, " "):
			c.runFile(c.args[i].with(strings.ReplaceAll(c.args[i].text, `\`, "/")), rest, "powershell")
		case is("-command") && rest[0].text != "-":
			c.windowsText(rest, false)
		case is("-encodedcommand") || flag == "-ec":
			c.unseen(stream{})
		case is("-executionpolicy") || is("-windowstyle") || flag == "-ep":
			i++
			continue
		case is("-workingdirectory") || flag == "-wd":
			c.scope = c.scope.child()
			c.scope.dir = ""
			i++
			continue
		case strings.HasPrefix(flag, "-"):
			continue
		default:
			c.windowsText(c.args[i:], false)
		}
		return
	}
	if text, ok := c.input(); ok {
		c.windows(text, false, "", c.scope.process())
	} else if !c.scope.stdin.fed {
		c.unknownProgram()
	}
}

func (c *call) windowsText(words []word, isBatch bool) {
	if w := joined(words); w.downloaded || w.open && strings.TrimSpace(w.reread) == placeholder {
		c.unseen(stream{downloaded: w.downloaded})
	} else {
		c.windows(w.script(), isBatch, "", c.scope.process())
	}
}

// windows reads a batch or PowerShell script, which lies in dir, as the POSIX commands that do the same.
func (c *call) windows(text string, isBatch bool, dir string, sc *scope) {
	if !c.spend(16 * len(text)) {
		return
	}
	if isBatch {
		c.source(batch.POSIX(strings.ReplaceAll(text, placeholder, "%unresolved%"), dir), sc)
		return
	}
	p := powershell.Parse(text, dir)
	commands, others := p.POSIX()
	c.source(commands, sc)
	for _, other := range others {
		step := c.newCall(other.Name, sc)
		step.step.program, step.name = other.Name, other.Name
		verb, _, _ := strings.Cut(strings.ToLower(other.Name), "-")
		switch {
		case other.Sort == powershell.Hidden:
			step.unseen(stream{})
		case other.Sort == powershell.Request:
			step.note(map[string]kind{"GET": fetches, "POST": sends, "DELETE": losesRemote}[other.Method])
		case other.Sort == powershell.Cmdlet && knowledge.Fits("format|initialize|clear|stop|restart|disable", verb):
			step.add(finding{kind: risky, card: about("shellcard.sounds", other.Name)})
		case knowledge.Fits("invoke-pester|invoke-scriptanalyzer", strings.ToLower(other.Name)):
			step.note(runs)
		case other.Sort == powershell.Cmdlet && verb == "get":
			step.note(readsSecret)
		default:
			step.unknownProgram()
		}
	}
	if p.Broken {
		c.unseen(stream{})
	}
}
