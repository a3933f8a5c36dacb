package problem

import (
	"context"
	"encoding/json"
	"io"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// Kind makes a problem a document like any puzzle's, so that it has drafts, links and undo.
var Kind kind

type kind struct{}

// MaxSide is the most rows or columns that are shown as a board. A larger input is text.
const MaxSide = 2048

// MaxInput is the size in bytes of the largest input that a document holds.
const MaxInput = 12 << 20

func (kind) Info() puzzle.Info {
	return puzzle.Info{
		Name: "problem", Title: puzzle.Msg("Your problem"),
		Rules:  puzzle.Msg("Give the samples of any problem, your program, and one that you trust. Test finds a small input on which the two disagree."),
		Limits: grid.Limits{Side: MaxSide, Bits: 0xff, Params: MaxInput + 8*MaxSampleSize},
	}
}

// Read takes the JSON of Competitive Companion or CPH, or else one sample's input.
func (kind) Read(input []byte) (puzzle.Reading, error) {
	decoded, err := text.Decode(input)
	if err != nil {
		return puzzle.Reading{}, err
	}
	bundle, isJSON := FromCompanion(string(decoded.Bytes()))
	if !isJSON {
		bundle = &Bundle{Statement: Statement{Samples: []Sample{{Input: Tidy(string(decoded.Bytes()))}}}}
	}
	if bundle.isTooLarge() {
		return puzzle.Reading{}, &puzzle.Error{Cause: pastLimit()}
	}
	return puzzle.Reading{Grid: bundle.Document(), Title: bundle.Title, Notes: bundle.Notes, Distinct: true}, nil
}

// Write returns the input on the board.
func (kind) Write(g *grid.Grid) []byte { return []byte(Open(g).Text(g)) }

// Solve has no answer to give, which takes a program. It says what the input breaks of the shape.
func (kind) Solve(_ context.Context, g *grid.Grid, _ puzzle.Options) (puzzle.Solution, error) {
	return checked{Open(g).Check(g)}, nil
}

type checked struct{ fault puzzle.Message }

func (checked) Answer() []byte { return nil }

func (c checked) Notes() []puzzle.Message {
	if c.fault.IsZero() {
		return nil
	}
	return []puzzle.Message{c.fault}
}

func (c checked) WriteJSON(w io.Writer) error {
	return json.NewEncoder(w).Encode(map[string]bool{"allowed": c.fault.IsZero()})
}

// paramsTag starts a grid's parameters. A line of JSON and the input follow it.
const paramsTag = "problem 1\n"

const idLetters = "abcdefghijklmnopqrstuvwxyz0123456789"

func (s Statement) params(input string) string {
	header, _ := json.Marshal(s) // it has only strings and finite numbers
	return paramsTag + string(header) + "\n" + input
}

func parseParams(params string) (s Statement, input string, err error) {
	rest, known := strings.CutPrefix(params, paramsTag)
	if !known && strings.HasPrefix(params, "problem ") {
		return s, "", &puzzle.Error{Cause: puzzle.Msg("this problem was made by a newer version of Gridwalk")}
	}
	header, input, _ := strings.Cut(rest, "\n")
	if params != "" && (!known || json.Unmarshal([]byte(header), &s) != nil || strings.Trim(s.ID, idLetters) != "") {
		return Statement{}, "", &puzzle.Error{Cause: puzzle.Msg("this problem is damaged")}
	}
	return s, input, nil
}

// Validate implements puzzle.Validator.
func (kind) Validate(g *grid.Grid) error {
	_, _, err := parseParams(g.Params())
	return err
}
