// Package checkpoint keeps copies of files that exist nowhere else, and brings them back.
//
// A store is one folder. objects/ holds each content once, under its SHA-256, and each checkpoint is a
// file in list/ that names its contents. That file is written last, so a checkpoint is whole or absent.
package checkpoint

import (
	"encoding/json"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/internal/workspace"
)

// version is the format of a checkpoint's file. A newer one is never read, changed or swept away.
const version = 1

// Summary is the first line of a checkpoint's file, which is all that a list needs.
type Summary struct {
	Version int       `json:"version"`
	ID      string    `json:"id"`
	At      time.Time `json:"at"`
	Until   time.Time `json:"until"`
	Reason  Reason    `json:"reason"`
	Project Path      `json:"project"`
	// Request is what the person had asked for, and Call what was about to run. Both come masked.
	Request string `json:"request,omitempty"`
	Call    string `json:"call,omitempty"`
	Files   int    `json:"files"`
	Bytes   int64  `json:"bytes"`
	// NotKept counts the files and folders that were too large, or could not be read.
	NotKept int `json:"not_kept,omitempty"`
}

// Reason is why a checkpoint was taken.
type Reason string

// The reasons. Only a checkpoint of a task gives way to newer ones before its time.
const (
	BeforeTask    Reason = "task"
	BeforeLoss    Reason = "loss"
	BeforeRestore Reason = "restore"
)

// Checkpoint is some files as they once were.
type Checkpoint struct {
	Summary
	Contents
}

// Contents is the second line of a checkpoint's file.
type Contents struct {
	Kept []File `json:"kept,omitempty"`
	// Staged is what the index held in place of Head's files.
	Staged []File `json:"staged,omitempty"`
	// Left names the first of what was not kept.
	Left []Path `json:"left,omitempty"`

	// Head stands in for the files in or below Scope that were as it has them: all of its own but Kept and Unlike.
	Head   string          `json:"head,omitempty"`
	Scope  []Path          `json:"scope,omitempty"`
	Unlike []Path          `json:"unlike,omitempty"`
	Refs   []workspace.Ref `json:"refs,omitempty"`
}

// File is a file, a link or a folder.
type File struct {
	Path Path        `json:"path"`
	Kind Kind        `json:"kind,omitempty"`
	Mode fs.FileMode `json:"mode,omitempty"`
	Size int64       `json:"size,omitempty"`
	Time time.Time   `json:"time,omitzero"`
	Hash string      `json:"hash,omitempty"`
	Link Path        `json:"link,omitempty"`
	// GitMode and GitID are set for what git holds or held. A staged removal has neither.
	GitMode string `json:"git_mode,omitempty"`
	GitID   string `json:"git_id,omitempty"`
}

// Kind is the sort of a [File].
type Kind string

// The kinds.
const (
	Regular Kind = ""
	Link    Kind = "link"
	Folder  Kind = "folder"
)

const modeBits = fs.ModePerm | fs.ModeSetuid | fs.ModeSetgid | fs.ModeSticky

// Path is a file's name. It is stored with Go's escapes, since JSON alone cannot hold every name.
type Path string

// MarshalJSON implements [json.Marshaler].
func (p Path) MarshalJSON() ([]byte, error) {
	quoted := strconv.Quote(string(p))
	return json.Marshal(quoted[1 : len(quoted)-1])
}

// UnmarshalJSON implements [json.Unmarshaler].
func (p *Path) UnmarshalJSON(data []byte) error {
	var escaped string
	if err := json.Unmarshal(data, &escaped); err != nil {
		return err
	}
	name, err := strconv.Unquote(`"` + escaped + `"`)
	*p = Path(name)
	return err
}

// From returns the path as it is written in a folder, or whole if it lies elsewhere.
func (p Path) From(dir Path) string {
	switch {
	case p == dir:
		return "."
	case within(string(p), string(dir)):
		return strings.ReplaceAll(strings.TrimLeft(string(p[len(dir):]), string(os.PathSeparator)), string(os.PathSeparator), "/")
	}
	return string(p)
}

// within reports whether path is dir or lies below it.
func within(path, dir string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && dir != "" && (rest == "" || os.IsPathSeparator(rest[0]) || os.IsPathSeparator(dir[len(dir)-1]))
}
