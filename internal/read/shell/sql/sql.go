// Package sql splits SQL into statements and says what each would do, in any dialect.
package sql

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// Statement is the words of one statement, with … for each string.
type Statement []string

// Class is what a statement would do.
type Class uint8

// The classes.
const (
	Unknown Class = iota
	Reads
	Changes
	// Suspect has a word or a function that sounds like a loss.
	Suspect
	Loses
)

// Split returns the statements of a text, without comments. MySQL has its own escapes and comments.
func Split(text string, mysql bool) (statements []Statement) {
	var words Statement
	for text != "" {
		switch b := text[0]; {
		case b == ';':
			statements, words, text = append(statements, words), nil, text[1:]
		case strings.HasPrefix(text, "--") || b == '#' && mysql:
			text = text[script.LineEnd(text):]
		case strings.HasPrefix(text, "/*") && (!mysql || !strings.HasPrefix(text, "/*!")):
			_, text, _ = strings.Cut(text[2:], "*/")
		case (b == '\'' || b == '"') && mysql:
			words, text = append(words, "…"), script.SkipDelimited(text[1:], b)
		case b == '\'' || b == '"' || b == '`':
			_, text, _ = strings.Cut(text[1:], text[:1])
			words = append(words, "…")
		case b == '$' || b == '\\' && len(words) > 0 && !strings.HasPrefix(text, `\gexec`):
			text = text[1:]
		case script.IsNameByte(b) || b == '\\':
			end := 1
			for end < len(text) && (script.IsNameByte(text[end]) && text[end] != '$' || text[end] == '.') {
				end++
			}
			if len(words) > 0 || b > '9' {
				words = append(words, text[:end])
			}
			text = text[end:]
		case b == '(' && len(words) > 0:
			words, text = append(words, "("), text[1:]
		default:
			text = text[1:]
		}
	}
	return slices.DeleteFunc(append(statements, words), func(words Statement) bool { return len(words) == 0 })
}

// Class says what the statement would do.
func (s Statement) Class() Class {
	first := knowledge.Classify("calls/sql", s[0])
	switch {
	case first == "show", first == "explain" && !s.has("analyze|analyse"):
		return Reads
	case first == "" && s.loses(first):
		return Suspect
	case s.loses(first):
		return Loses
	case first == "data", first == "grant", first == "copy" && s.has("from") && !s.has("to"), first == "pragma" && s.setsPragma():
		return Changes
	case first == "":
		return Unknown
	case s.callsRisky():
		return Suspect
	case s.has("insert|update|merge|into|global|persist|program"), slices.ContainsFunc(s, isChangingFunction):
		return Changes
	}
	return Reads
}

func (s Statement) loses(first string) bool {
	updatesAll := s.has("update") && !s.has("where|grant|revoke")
	return first == "lose_data" || first != "grant" && s.has("drop|truncate|delete") || updatesAll
}

// has looks for a keyword. A function such as truncate(), or "FOR UPDATE" and "ON DELETE", is not one.
func (s Statement) has(keywords string) bool {
	for i, word := range s {
		isFunction := i+1 < len(s) && s[i+1] == "("
		if fits(keywords, word) && !isFunction && (i == 0 || !fits("for|on|key|do", s[i-1])) {
			return true
		}
	}
	return false
}

func (s Statement) setsPragma() bool {
	return len(s) > 2 && !fits("*_info|*_xinfo|*_list|*_check", s[1])
}

func isChangingFunction(word string) bool {
	return fits(`pg_terminate_backend|pg_cancel_backend|pg_drop_*|pg_reload_conf|pg_promote|setval|lo_unlink|dblink_exec|\gexec`, word)
}

// callsRisky reports whether a query calls a function with a name such as purge_old_rows.
func (s Statement) callsRisky() bool {
	for i, name := range s[:len(s)-1] {
		harmless := s[i+1] != "(" || fits("truncate|delete|json*|array*|regexp*|*_get_*", name)
		if !harmless && slices.ContainsFunc(lang.SplitName(name), soundsRisky) {
			return true
		}
	}
	return false
}

func soundsRisky(word string) bool {
	w := lang.InName(word)
	return !w.Routine && (w.Sense == lang.NameDestroys || w.Sense == lang.NameDisrupts)
}

func fits(patterns, word string) bool { return knowledge.Fits(patterns, strings.ToLower(word)) }
