package scene

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Guide is a solution that someone can carry out by hand, a step at a time. Each of
// its rows is a part that can be done apart from the others.
type Guide interface {
	Solution
	// Invitation is the label of the button that starts following.
	Invitation() puzzle.Message
	Part(row int) Part
	Step(row, step int) Step
}

// Part is one row of a Guide.
type Part struct {
	// Key names the part, whatever becomes of the others.
	Key   int
	Steps int
	// Checksum changes whenever the steps do.
	Checksum uint32
}

// Step is one thing to do.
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
	Row int
	// Done counts the steps done in each row, and so Done[Row] is the step at hand.
	Done []int
}
