package design

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

// Utterance is something that people have said to the product, and how often.
type Utterance struct {
	Text  string
	Count int
	// Actions is what it was read as, after [Hear].
	Actions []engine.Action
}

// The headings of the columns that are used.
var (
	textHeadings  = strings.Fields("utterance utterances text input query message said 発話 発言 発話内容 入力 テキスト 内容 本文 文")
	countHeadings = strings.Fields("count times frequency 回数 件数 頻度")
	totalLabels   = strings.Fields("total grand_total sum 合計 総計 計")
)

// LoadUtterances reads a list: a table if its name ends in .csv or .tsv, and otherwise an utterance a line.
// With no path there is none.
func LoadUtterances(path string) ([]Utterance, error) {
	if path == "" {
		return nil, nil
	}
	data, err := document.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if data, err = text.Decode(data); err != nil {
		return nil, document.BadEncoding(path)
	}
	rows, lines, err := rowsOf(path, fromHeading(document.Unfence(data)))
	if err != nil {
		return nil, err
	}
	// With one column in its first row it is a plain list, whose commas are the sentences' own.
	for i := 0; i < len(rows) && len(rows[0]) == 1; i++ {
		rows[i] = []string{strings.Join(rows[i], ",")}
	}
	said, counted, first := columnsOf(rows)
	var all []Utterance
	at, total := map[string]int{}, 0
	for i := first; i < len(rows); i++ {
		u := Utterance{Text: cell(rows[i], said), Count: 1}
		if u.Text == "" {
			continue
		}
		n := document.Scalar(path+":"+strconv.Itoa(lines[i]), cell(rows[i], counted))
		if n.String() != "" {
			u.Count = n.Count()
		}
		if err := wire.CheckText(u.Text); err != nil {
			n.Fail(i18n.Describe(err))
		}
		if n.Err() != nil {
			return nil, n.Err()
		}
		if counted >= 0 && u.Count == total && slices.Contains(totalLabels, text.FoldName(u.Text)) {
			continue
		}
		total += u.Count
		if earlier, repeated := at[u.Text]; repeated {
			all[earlier].Count += u.Count
		} else if u.Count > 0 {
			at[u.Text], all = len(all), append(all, u)
		}
	}
	return all, nil
}

// fromHeading blanks the titles and notes that an export puts above its headings. The lines keep their numbers.
func fromHeading(data []byte) []byte {
	const mostAbove = 20
	rest := data
	for above := range mostAbove {
		line, after, _ := bytes.Cut(rest, []byte("\n"))
		cells := strings.FieldsFunc(string(line), func(r rune) bool { return strings.ContainsRune(",;\t\"", r) })
		has := func(names []string) bool {
			return slices.ContainsFunc(cells, func(cell string) bool { return slices.Contains(names, text.FoldName(cell)) })
		}
		// One such word alone may be something that a person said, unless an empty row sets it apart.
		setApart := above > 0 && len(bytes.Trim(lastLine(data[:len(data)-len(rest)]), ",;\t ")) == 0
		if has(textHeadings) && (above == 0 || setApart || has(countHeadings)) {
			return append(bytes.Repeat([]byte("\n"), above), rest...)
		}
		rest = after
	}
	return data
}

func lastLine(lines []byte) []byte {
	lines = bytes.TrimSuffix(lines, []byte("\n"))
	return lines[bytes.LastIndexByte(lines, '\n')+1:]
}

// rowsOf also returns the line on which each row begins.
func rowsOf(path string, data []byte) (rows [][]string, lines []int, err error) {
	head, _, _ := bytes.Cut(bytes.TrimLeft(data, "\n"), []byte("\n"))
	// A spreadsheet's "Unicode text" is a table with tabs, named .txt.
	if kind := strings.ToLower(filepath.Ext(path)); kind != ".csv" && kind != ".tsv" && !bytes.Contains(head, []byte("\t")) {
		for i, line := range strings.Split(string(data), "\n") {
			if line != "" {
				rows, lines = append(rows, []string{line}), append(lines, i+1)
			}
		}
		return rows, lines, nil
	}
	table := csv.NewReader(bytes.NewReader(data))
	table.FieldsPerRecord = -1
	switch {
	case bytes.Contains(head, []byte("\t")), strings.EqualFold(filepath.Ext(path), ".tsv"):
		table.Comma, table.LazyQuotes = '\t', true
	case bytes.Count(head, []byte(";")) > bytes.Count(head, []byte(",")):
		table.Comma = ';'
	}
	for {
		row, err := table.Read()
		if mistake, ok := errors.AsType[*csv.ParseError](err); ok && !errors.Is(err, csv.ErrBareQuote) {
			return nil, nil, i18n.Fail(i18n.Msg("design.bad_quotes", i18n.Arg("file", path), i18n.N(mistake.StartLine)))
		} else if ok {
			// A list typed by hand has quotation marks in the middle of a line.
			row = strings.Split(string(bytes.Split(data, []byte("\n"))[mistake.StartLine-1]), string(table.Comma))
			rows, lines = append(rows, row), append(lines, mistake.StartLine)
			continue
		} else if row == nil {
			return rows, lines, nil
		}
		line, _ := table.FieldPos(0)
		rows, lines = append(rows, row), append(lines, line)
	}
}

// columnsOf finds the columns of the words and their count, and the first row of data. Where no
// heading names the words, they are the column with the most letters.
func columnsOf(rows [][]string) (said, counted, first int) {
	if len(rows) == 0 {
		return 0, -1, 0
	}
	headed := func(names []string) int {
		return slices.IndexFunc(rows[0], func(heading string) bool { return slices.Contains(names, text.FoldName(heading)) })
	}
	if said, counted = headed(textHeadings), headed(countHeadings); said >= 0 {
		return said, counted, 1
	}
	letters := make([]int, len(rows[0]))
	for _, row := range rows {
		for i := range letters {
			for _, r := range cell(row, i) {
				if unicode.IsLetter(r) {
					letters[i] += text.Width(string(r))
				}
			}
		}
	}
	// A first row with no digit, above a row with a number or date in another column, is a heading.
	said = slices.Index(letters, slices.Max(letters))
	figures := func(row []string) bool {
		return strings.ContainsFunc(strings.Join(slices.Concat(row[:min(said, len(row))], row[min(said+1, len(row)):]), ""), unicode.IsDigit)
	}
	if counted >= 0 || len(rows) > 1 && !figures(rows[0]) && figures(rows[1]) {
		first = 1
	}
	return said, counted, first
}

func cell(row []string, i int) string {
	if i < 0 || i >= len(row) {
		return ""
	}
	return strings.TrimSpace(row[i])
}

// Hear returns the utterances with what a reader makes of each, on its own.
func Hear(utterances []Utterance, reader gate.Reader) []Utterance {
	heard := slices.Clone(utterances)
	for i := range heard {
		// As a draft it goes to no model, and reading words cannot otherwise fail.
		reading, _ := reader.Read(context.Background(), engine.Request{Text: heard[i].Text, Draft: true})
		heard[i].Actions = reading.Actions
	}
	return heard
}
