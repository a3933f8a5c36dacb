package problem

import (
	"encoding/json"
	"errors"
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

// companionFault says where a text that is meant as such JSON is not, or is nil.
func companionFault(name, content string) error {
	err := json.Unmarshal([]byte(content), new(companion))
	if err == nil || !strings.Contains(content, `"tests"`) {
		return nil
	}
	fault, offset := &Fault{Source: puzzle.Message{Text: name}, Cause: puzzle.Msg("this is not valid JSON ({0})", err.Error())}, int64(0)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		offset = syntax.Offset
	} else if value, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		offset, fault.Cause = value.Offset, puzzle.Msg("“{0}” has a value of the wrong type", value.Field)
	}
	fault.Line = strings.Count(content[:max(min(int(offset), len(content))-1, 0)], "\n") + 1
	return fault
}

// AsCompanion writes a document so that FromCompanion gives all of it back.
func AsCompanion(g *grid.Grid, title string) []byte {
	b := Open(g)
	rest := b.Statement
	rest.Samples = nil
	file, _ := json.MarshalIndent(companion{title, b.Samples, b.Seconds * 1000, float64(b.MemoryMB), rest.params(b.Text(g))}, "", "  ") // it is plain data
	return append(file, '\n')
}
