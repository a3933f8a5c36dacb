package class

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge"
)

// Row is a pupil's mark as plain text and numbers, for a table.
type Row struct {
	Pupil     string        `json:"pupil"`
	Program   string        `json:"program"`
	Verdict   judge.Verdict `json:"verdict"`
	Passed    int           `json:"passed"`
	Total     int           `json:"total"`
	Seconds   float64       `json:"seconds"`    // of CPU time, in the slowest run
	MemoryMiB int64         `json:"memory_mib"` // 0 if it is not known
	// The rest is about the smallest failure, if there is one.
	Test    int    `json:"test,omitempty"`
	Summary string `json:"summary,omitempty"`
	Cause   string `json:"cause,omitempty"`
	Link    string `json:"link,omitempty"` // left out if it is too long
	Notes   string `json:"notes,omitempty"`
}

// Row spells the mark out. Its link opens in the app at base, and its sentences
// are translated by the catalog, which may be nil.
func (p *Pupil) Row(base string, catalog map[string]string) Row {
	var notes []string
	for _, note := range p.AllNotes() {
		notes = append(notes, note.Translate(catalog))
	}
	row := Row{Pupil: p.Name, Program: p.Path, Verdict: p.Verdict(), Notes: strings.Join(notes, " ")}
	r := p.Result
	if r == nil {
		return row
	}
	row.Passed, row.Total, row.Seconds, row.MemoryMiB = r.Passed, r.Total, float64(r.Usage.Time.Milliseconds())/1000, r.Usage.MiB()
	if m := r.Mistake; m != nil {
		row.Test, row.Summary, row.Cause, row.Link = m.Test, m.Sentence().Translate(catalog), m.Cause.Translate(catalog), m.Link(base)
	}
	return row
}

// Link opens the mistake in the app at base. It is empty if it would be too long.
func (m *Mistake) Link(base string) string {
	if m.Fragment == "" {
		return ""
	}
	base, _, _ = strings.Cut(base, "#")
	return base + "#" + m.Fragment
}

// WriteCSV writes rows under the names of their JSON fields. A spreadsheet takes
// no cell for a formula, whatever a program is called or has printed.
func WriteCSV(w io.Writer, rows []Row) error {
	records := [][]string{{"program", "verdict", "passed", "total", "seconds", "memory_mib", "test", "summary", "cause", "link", "notes", "pupil"}}
	for _, r := range rows {
		test := ""
		if r.Test > 0 {
			test = strconv.Itoa(r.Test)
		}
		records = append(records, []string{
			inert(r.Program), string(r.Verdict), strconv.Itoa(r.Passed), strconv.Itoa(r.Total),
			strconv.FormatFloat(r.Seconds, 'f', 3, 64), strconv.FormatInt(r.MemoryMiB, 10),
			test, inert(r.Summary), inert(r.Cause), inert(r.Link), inert(r.Notes), inert(r.Pupil),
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
