package judge

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	"gridwalk/solver/internal/text"
)

// longestLink is as much as anyone would copy out of a terminal or a spreadsheet.
const longestLink = 8000

// Row is a Mark as plain text and numbers, for a table.
type Row struct {
	Program   string  `json:"program"`
	Verdict   Verdict `json:"verdict"`
	Passed    int     `json:"passed"`
	Total     int     `json:"total"`
	Seconds   float64 `json:"seconds"`    // of CPU time, in the slowest run
	MemoryMiB int64   `json:"memory_mib"` // 0 if it is not known
	// The rest is about the smallest failure, if there is one.
	Test    int    `json:"test,omitempty"`
	Summary string `json:"summary,omitempty"`
	Cause   string `json:"cause,omitempty"`
	Link    string `json:"link,omitempty"` // left out if it is too long
	Notes   string `json:"notes,omitempty"`
}

// Row spells the mark out. Its link opens in the app at base, and its sentences
// are translated by the catalog, which may be nil.
func (m Mark) Row(base string, catalog map[string]string) Row {
	row := Row{Program: m.Program, Verdict: m.Verdict, Passed: m.Passed, Total: m.Total,
		Seconds: seconds(m.Usage.Time), MemoryMiB: m.Usage.MiB(), Test: m.Test}
	var notes []string
	for _, note := range m.Notes {
		notes = append(notes, note.Translate(catalog))
	}
	row.Notes = strings.Join(notes, " ")
	if f := m.Failure; f != nil {
		row.Summary, row.Cause = f.Sentence().Translate(catalog), f.Cause.Translate(catalog)
		base, _, _ = strings.Cut(base, "#")
		if address := base + "#" + f.Link(); len(address) <= longestLink {
			row.Link = address
		}
	}
	return row
}

// WriteCSV writes rows under the names of their JSON fields. A spreadsheet takes
// no cell for a formula, whatever a program is called or has printed.
func WriteCSV(w io.Writer, rows []Row) error {
	records := [][]string{{"program", "verdict", "passed", "total", "seconds", "memory_mib", "test", "summary", "cause", "link", "notes"}}
	for _, r := range rows {
		test := ""
		if r.Test > 0 {
			test = strconv.Itoa(r.Test)
		}
		records = append(records, []string{
			inert(r.Program), string(r.Verdict), strconv.Itoa(r.Passed), strconv.Itoa(r.Total),
			strconv.FormatFloat(r.Seconds, 'f', 3, 64), strconv.FormatInt(r.MemoryMiB, 10),
			test, inert(r.Summary), inert(r.Cause), inert(r.Link), inert(r.Notes),
		})
	}
	var file strings.Builder
	if err := csv.NewWriter(&file).WriteAll(records); err != nil {
		return err
	}
	// Excel needs a byte order mark to read UTF-8, and scripts are better off without.
	mark := ""
	if strings.ContainsFunc(file.String(), func(r rune) bool { return r > unicode.MaxASCII }) {
		mark = "\ufeff"
	}
	_, err := io.WriteString(w, mark+file.String())
	return err
}

// inert puts an apostrophe before what would start a formula. That goes for the
// text after a semicolon too, where many countries' spreadsheets start a new cell.
func inert(cell string) string {
	const longestCell = 30_000 // Excel's limit is a little more
	parts := strings.Split(text.Printable(cell, longestCell), ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(part, func(r rune) bool { return r == '"' || unicode.IsSpace(r) })
		if strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
