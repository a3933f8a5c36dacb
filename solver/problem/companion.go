package problem

import (
	"encoding/json"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// companion is the JSON of Competitive Companion and CPH.
type companion struct {
	Name        string   `json:"name"`
	Tests       []Sample `json:"tests"`
	TimeLimit   float64  `json:"timeLimit,omitempty"`   // in ms
	MemoryLimit float64  `json:"memoryLimit,omitempty"` // in MB
	// Gridwalk is a document's parameters, without the samples.
	Gridwalk string `json:"gridwalk,omitempty"`
}

// FromCompanion reads the JSON of Competitive Companion or CPH, if a text is that.
func FromCompanion(content string) (*Bundle, bool) {
	var sent companion
	if json.Unmarshal([]byte(content), &sent) != nil {
		return nil, false
	}
	b := &Bundle{Title: text.Printable(sent.Name, text.MaxTitle)}
	var err error
	if b.Statement, b.Input, err = parseParams(sent.Gridwalk); err != nil {
		b.Notes = append(b.Notes, puzzle.Msg("Only the samples are read: the rest is damaged, or from a newer version of Gridwalk."))
	}
	b.Seconds, b.MemoryMB = sent.TimeLimit/1000, int(sent.MemoryLimit)
	for _, test := range sent.Tests {
		test.Input, test.Output = strings.ReplaceAll(test.Input, "\r", ""), strings.ReplaceAll(test.Output, "\r", "")
		b.Samples = append(b.Samples, test)
	}
	b.Statement = b.Filled()
	return b, len(b.Samples) > 0
}

// AsCompanion writes a document so that FromCompanion gives all of it back.
func AsCompanion(g *grid.Grid, title string) []byte {
	b := Open(g)
	rest := b.Statement
	rest.Samples = nil
	file, _ := json.MarshalIndent(companion{title, b.Samples, b.Seconds * 1000, float64(b.MemoryMB), rest.params(b.Text(g))}, "", "  ") // it is plain data
	return append(file, '\n')
}
