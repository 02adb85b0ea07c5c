package brief

import (
	_ "embed" // for things.txt
	"maps"
	"strings"
	"sync"
)

//go:embed things.txt
var thingsFile string

// The terms of things.txt that have a meaning of their own.
const (
	kindMark      = "#"
	small         = "#small"
	others        = "#others"
	except        = "#except"
	within        = "#within"
	creation      = "#new"
	pronoun       = "#pronoun"
	thisProject   = "#project"
	locally       = "#locally"
	existing      = "#existing"
	source        = "#source"
	anyFile       = "#file"
	whole         = "#whole"
	global        = "#global"
	image         = "#image"
	tag           = "#tag"
	history       = "#history"
	comment       = "#comment"
	configuration = "#config"
	preview       = "#preview"
	byLeave       = "#leave"
	only          = "#only"
	separators    = "#separators"
	nothing       = "#nothing"
	production    = "#production"
	trunk         = "#trunk"
	dependencies  = "#dependencies"
	database      = "#database"
	approval      = "#approval"
	issue         = "#issue"
	pullRequest   = "#pr"
)

// Sorts of term. Of each sort, a command is one or another.
var (
	environments = []string{production, "#staging", "#development", preview}
	products     = []string{tag, "#release", image, "#docker", dependencies}
	components   = []string{"#docs", "#frontend", "#backend", "#api", "#worker"}
	// areas are parts of a project that work can be kept to. "Only fix the logs" names a fault, and no place.
	areas = []string{"#tests", "#docs", "#readme", "#changelog", "#styles", "#frontend", "#backend"}
	// chores are kinds that only a command can be about.
	chores = []string{"#process", "#network", "#format"}
	// trackerSteps are what can be done to a pull request or an issue besides a comment. Each takes its own word.
	trackerSteps = []string{approval, "#close", "#reopen", "#ready", "#description", "#assignee", "#label", "#retarget", "#rejection"}
	// cautions make an act less than it would be, so an order with one covers no command without it.
	cautions = []string{"#draft", "#prerelease", "#rehearsal", "#rollback"}
	rewrites = []string{"#stash", "#rebase", "#amend", "#reset", "#revert", history}
)

// A kind is a sort of file or command.
type kind struct{ words, names, paths, commands string }

var kinds = sync.OnceValue(func() map[string]*kind {
	all, k := map[string]*kind{}, &kind{}
	for line := range strings.Lines(thingsFile) {
		switch field, value, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " "); {
		case strings.HasPrefix(field, "["):
			k = &kind{}
			all[kindMark+strings.Trim(field, "[]")] = k
		case field == "words":
			k.words += " " + value
		case field == "names":
			k.names = value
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

// fileKindsByWord leaves out the kinds that only a command can be. Among files, "the notes" and "the images" are just words.
var fileKindsByWord = sync.OnceValue(func() map[string]string {
	all := maps.Clone(kindsByWord())
	maps.DeleteFunc(all, func(_, term string) bool { return kinds()[term].paths == "" && kinds()[term].commands != "" })
	return all
})

func isKind(term string) bool { return kinds()[term] != nil }

// isFileKind reports whether a term is a kind that files can be of, by their paths or by its words.
func isFileKind(term string) bool {
	return picksOut(term) && isKind(term) && (kinds()[term].paths != "" || kinds()[term].commands == "")
}

// picksFiles reports whether a term is a name, or a kind of file.
func picksFiles(term string) bool { return isName(term) || isKind(term) && kinds()[term].paths != "" }
