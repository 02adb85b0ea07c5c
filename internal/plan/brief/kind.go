package brief

import (
	_ "embed" // for things.txt
	"strings"
	"sync"
)

//go:embed things.txt
var thingsFile string

// The terms of things.txt that have a meaning of their own.
const (
	kindMark     = "#"
	small        = "#small"
	others       = "#others"
	byLeave      = "#leave"
	only         = "#only"
	separators   = "#separators"
	nothing      = "#nothing"
	production   = "#production"
	trunk        = "#trunk"
	dependencies = "#dependencies"
	database     = "#database"
	approval     = "#approval"
	issue        = "#issue"
	pullRequest  = "#pr"
)

// Sorts of term. Of each sort, a command is one or another.
var (
	environments = []string{production, "#staging", "#development", "#preview"}
	products     = []string{"#tag", "#release", "#image", dependencies}
	rewrites     = []string{"#stash", "#rebase", "#amend", "#reset", "#revert", "#history"}
)

// A kind is a sort of file or command.
type kind struct{ words, paths, commands string }

var kinds = sync.OnceValue(func() map[string]*kind {
	all, k := map[string]*kind{}, &kind{}
	for line := range strings.Lines(thingsFile) {
		switch field, value, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " "); {
		case strings.HasPrefix(field, "["):
			k = &kind{}
			all[kindMark+strings.Trim(field, "[]")] = k
		case field == "words":
			k.words += " " + value
		case field == "paths":
			k.paths = value
		case field == "commands":
			k.commands = value
		}
	}
	return all
})

// kindsByWord is needed only for hearing.
var kindsByWord = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for term, k := range kinds() {
		for word := range strings.FieldsSeq(k.words) {
			all[word] = term
		}
	}
	return all
})

func isKind(term string) bool { return kinds()[term] != nil }
