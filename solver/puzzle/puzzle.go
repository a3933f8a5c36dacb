// Package puzzle is what every puzzle offers, so that the app and the command
// line never have to ask which one they hold.
package puzzle

import (
	"context"
	"io"

	"gridwalk/solver/grid"
)

// MaxInput is the size in bytes of the largest input file or unpacked link.
const MaxInput = 64 << 20

// Kind is one of the puzzles. Its methods report bad input as an *Error, and
// never change a grid that they are given.
type Kind interface {
	Info() Info
	// Read accepts the puzzle in any of its forms. A puzzle that lacks only its
	// marker is read without one.
	Read(input []byte) (Reading, error)
	// Write returns text that Read turns back into g: the judge's input format
	// wherever that can express g.
	Write(g *grid.Grid) []byte
	Solve(ctx context.Context, g *grid.Grid, options Options) (Solution, error)
}

// Contest is a Kind with a judge: its answers are right or wrong.
type Contest interface {
	Kind
	// Check explains the first mistake of an answer in the judge's format. If the
	// answer cannot be read, the *Error has a place in it.
	Check(ctx context.Context, g *grid.Grid, answer []byte) (Verdict, error)
	// CheckGuess is Check for a challenge: it says what is wrong with the answer,
	// and nothing of the right one.
	CheckGuess(ctx context.Context, g *grid.Grid, answer []byte) (Verdict, error)
	Generate(recipe Recipe) (*grid.Grid, error)
	// EdgeCases returns tiny puzzles that programs often get wrong. They keep the
	// promises of the original statement.
	EdgeCases() []*grid.Grid
}

// Validator is a Kind whose grids must keep rules that its Limits cannot state,
// such as those of its parameters.
type Validator interface {
	// Validate returns an *Error if g, which is within the limits, breaks them.
	Validate(g *grid.Grid) error
}

// Recognizer is a Kind that reads a file format which its first bytes give away.
type Recognizer interface {
	// Recognizes reports from the start of input whether it is in that format,
	// however large or damaged it may be.
	Recognizes(input []byte) bool
}

// Info describes a puzzle as data.
type Info struct {
	Name   string // in commands, links and URL fragments
	Title  Message
	Rules  Message
	Limits grid.Limits
	// Marker is a cell value that at most one cell holds and that mixes with no
	// other bit, such as the thief. It is 0 if the puzzle has none.
	Marker byte
	// InputFile and OutputFile are the names that the original judge uses, if any.
	InputFile, OutputFile string
	// ManyAnswers says that the answer is a list of which Options.One gives the first.
	ManyAnswers bool
	// Styles are the ways to generate a Contest; the first is the default.
	Styles []Style
	// MinSide is the fewest rows or columns of a Recipe. ContestSide is the full
	// size of the original statement, or a sensible one if it sets none.
	MinSide, ContestSide int
	// Filler is the cell value that adds least to a puzzle: a failing input gets
	// simpler as more of its cells hold it.
	Filler byte
}

// Reading is a puzzle that has been read.
type Reading struct {
	Grid  *grid.Grid
	Form  Form
	Title string // a heading found above the puzzle
	Notes []Message
	// TopRank is set for a board in a chess notation, to the rank at y = 1. File a is at x = 1.
	TopRank int
	// Distinct says that input like this is plainly meant for this puzzle, even
	// if another puzzle's reader can make something of it.
	Distinct bool
}

// Options says how much of a solution is wanted, so that no more is worked out.
type Options struct {
	Witness bool // Solution.WriteJSON will be called
	One     bool // see Info.ManyAnswers
	// Progress, if set, is called now and then during long work.
	Progress func(done, total int)
}

// Solution is a solved puzzle.
type Solution interface {
	// Answer returns the judge's output format, with its final newline.
	Answer() []byte
	// Notes tells of ties, broken contest promises and the like. There are none
	// for a puzzle that keeps every promise of the original statement.
	Notes() []Message
	// WriteJSON writes the answer with its witness. It needs Options.Witness.
	WriteJSON(w io.Writer) error
}
