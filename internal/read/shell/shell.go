// Package shell reads a command and says what it would do, as actions for the
// engine to judge. It parses the command, looks each program up in package
// knowledge, and asks the file system and git what would really be lost. It
// never runs any part of what it reads.
package shell

import (
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// MaxCommand is the size in bytes of the longest command that is read.
const MaxCommand = 1 << 20

// Env is where a command would run.
type Env struct {
	// Dir is the working directory; the project is the git work tree around it, or else Dir itself.
	Dir  string
	Home string
	// Environ is the environment that the command would inherit, as far as it is known.
	// It binds a standing yes, and tells where a command acts and which lines of env are secret. Only TMPDIR is expanded into a command.
	Environ []string
	// Trail tells the session's changes from anyone else's. It may be nil.
	Trail Trail
	// OpenInput is set if a program that reads its standard input can be typed into later, unseen.
	OpenInput bool
	// NoCopy says that no checkpoint will hold what the command changes.
	NoCopy bool
	// Started tells when the session first started something in [Reading.Starts]. It may be nil.
	Started func(name string) (time.Time, bool)
	// Background is set when the host leaves the command running.
	Background bool
	// Protected lists the Gate's own files and folders.
	Protected []string
	// Custom holds a policy's scores for the person's own commands. Where several match, the strictest holds.
	Custom []Custom
}

// Read reads a shell command.
func Read(command string, env Env) engine.Reading {
	r := newReader(command, env)
	r.top()
	return r.reading()
}

// ReadArgs reads a program and its arguments, which no shell will expand.
func ReadArgs(argv []string, env Env) engine.Reading { return Read(Quote(argv), env) }

// FileOp is what a host's file tool does to a file.
type FileOp uint8

// The operations of file tools. Any other value is read as FileOverwrite.
const (
	FileRead      FileOp = iota + 1
	FileOverwrite        // replaces the whole file, or creates it
	FileEdit             // changes a part of it
	FileDelete
)

// ReadFile reads one use of a host's file tool. The path is absolute, relative to env.Dir, or starts with "~/".
func ReadFile(op FileOp, path string, env Env) engine.Reading {
	name, apply := "write", (*call).writeWithFolders
	switch op {
	case FileRead:
		name, apply = "read", (*call).show
	case FileEdit:
		name, apply = "edit", (*call).edit
	case FileDelete:
		name, apply = "delete", func(c *call, w word) { c.remove([]word{w}) }
	}
	return readTool(name, path, env, apply)
}

func readTool(name, path string, env Env, apply func(*call, word)) engine.Reading {
	r := newReader(name+" "+path, env)
	c := r.newCall(r.command, r.rootScope())
	c.step.program = "file " + name
	apply(c, word{text: r.disk.expandHome(path)})
	return r.reading()
}

// ReadWrite is like [ReadFile] for an overwrite whose content is known.
func ReadWrite(path, content string, env Env) engine.Reading {
	return readTool("write", path, env, func(c *call, w word) { c.writeContent(w, content) })
}

func (c *call) writeContent(w word, content string) {
	c.writeWithFolders(w)
	if path := c.locate(w, true); c.disk.fresh[path] {
		c.disk.planned[path] = plan{made: true, content: exactly(content)}
	}
}

// Stakes says how hard a command is to take back. Unset counts as Unrecoverable.
type Stakes uint8

// The stakes, from least to most.
const (
	Reversible    Stakes = iota + 1 // it reads, runs something with no sign of danger, or creates something new
	Recoverable                     // git can bring back all that it touches
	Unrecoverable                   // it deletes, moves or changes something unsaved, or reaches outside the project
)

// Weigh returns a command's stakes. Unlike Read, it also asks git about the files that are only edited or moved.
func Weigh(command string, env Env) Stakes {
	r := newReader(command, env)
	r.weighing = true
	r.top()
	return r.stakes
}

// Prepare does ahead of time the work that the first reading would.
func Prepare() { knowledge.Lookup("sh") }
