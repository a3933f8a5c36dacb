package scene

import (
	"context"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/rpc"
)

// Guide lets someone carry out a board by hand. The board has things to do, each with
// a key that no edit changes. They fall into parts, which are planned one at a time, so a
// guide seldom waits for the board's solution.
type Guide struct {
	// Checklist returns a board's things to do. It is valid until the board is edited.
	Checklist func(g *grid.Grid) Checklist
	// Plan runs in a worker. It plans a part without what is done, whose keys rise, and begins
	// near the x and y of from if it is given those. It gives nil where only the board's solution has the plan.
	Plan func(ctx context.Context, g *grid.Grid, part int, done []uint64, from []float64) (rpc.Parcel, error)
	// Steps opens such a plan.
	Steps func(g *grid.Grid, plan rpc.Parcel) Steps
	// ReadCounts runs in a worker. It turns progress as the first release stored it into
	// keys, and reports whether it could read the whole.
	ReadCounts func(ctx context.Context, g *grid.Grid, text string) (done []uint64, whole bool, err error)
}

// Checklist is a board's things to do, and which are done.
type Checklist interface {
	// Parts has one for each row of the board's solution.
	Parts() []Part
	// Facts is what to know before starting.
	Facts() []Fact
	// Given returns the keys that the board itself says are done, as they are at first.
	Given() []uint64
	Done(key uint64) bool
	// Set does nothing with a key that the board lacks.
	Set(key uint64, done bool)
	// Find returns a thing's row and its place, if the board has it.
	Find(key uint64) (row int, at paint.Vec, found bool)
	Keys(row int) []uint64
	// Touched returns the things of a row that a straight drag passes, in order. What
	// is thin may be missed by so many cells.
	Touched(row int, from, to paint.Vec, reach float64) []uint64
}

// Part is things that are done in one go.
type Part struct {
	// Key names the part, whatever becomes of the others.
	Key    int
	Label  puzzle.Message
	Swatch Swatch
	Share
}

// Share is how many things are done, of how many.
type Share struct{ Done, Total int }

// Finished reports whether nothing is left.
func (s Share) Finished() bool { return s.Done == s.Total }

// Percent rounds down, so that only what is finished is at 100.
func (s Share) Percent() puzzle.Message {
	// A large board needs tenths, or an evening's work would not show.
	const large = 10_000
	tenths := 1000 * s.Done / max(s.Total, 1)
	if s.Total >= large && tenths%10 != 0 {
		return puzzle.Msg("{0}%", puzzle.Msg("{0}.{1}", tenths/10, tenths%10))
	}
	return puzzle.Msg("{0}%", tenths/10)
}

// ShareOf adds up a checklist's parts.
func ShareOf(list Checklist) (all Share) {
	for _, part := range list.Parts() {
		all.Done, all.Total = all.Done+part.Done, all.Total+part.Total
	}
	return all
}

// Fact is a named value.
type Fact struct{ Label, Value puzzle.Message }

// Steps is a plan of one part: its things in order, divided into steps.
type Steps interface {
	Len() int
	Step(i int) Step
	// First returns the place in the order of a step's first thing. First(Len()) counts the things.
	First(step int) int
	Key(place int) uint64
}

// Step is one instruction.
type Step struct {
	// Before and After are what else to do, if anything.
	Before, Instruction, Detail, After puzzle.Message
	Stage                              puzzle.Message // such as "Thread 2 of 5"
	// Area is the cells to have in view, and Start the one that matters most.
	Area  grid.Rect
	Start grid.Point
}

// Progress is how far someone has followed a Guide.
type Progress struct {
	Checklist Checklist
	Row       int
	// Steps is nil unless there is a step at hand to show.
	Steps Steps
	Step  int
}
