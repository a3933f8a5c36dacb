// Package judging is what a puzzle may offer, beyond puzzle.Contest, to have
// programs judged on it. Each ability is an optional interface of the Kind.
package judging

import (
	"io/fs"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/diagram"
	"gridwalk/solver/puzzle"
)

// HasExtremes is a puzzle with inputs that random ones do not reach: those that
// drive a quantity to its legal limit, or that are built against one shortcut.
type HasExtremes interface {
	// Extremes go into test packs in this order, so new ones belong at the end.
	Extremes() []Case
}

// HasMistakes is a puzzle that knows how it is often misunderstood.
type HasMistakes interface {
	// Mistakes lists the more specific ones first: the first that fits is named.
	Mistakes() []Mistake
}

// Mistake is a known misunderstanding.
type Mistake struct {
	Cause puzzle.Message
	// Fits reports whether a program with this mistake could print output for g,
	// be that output right or wrong.
	Fits func(g *grid.Grid, output []byte) bool
	// Broad marks a mistake that fits any wrong answer to some inputs, so that it
	// takes the program's other answers to tell.
	Broad bool
}

// HasTerms is a puzzle that says what is asked of a program.
type HasTerms interface{ Terms() Terms }

// Terms are what is asked of a program, apart from right answers.
type Terms struct {
	// SlowTime is the CPU time that a right program may need for g, after
	// starting: the textbook method, interpreted, on a slow machine.
	SlowTime func(g *grid.Grid) time.Duration
	// JudgeTime and JudgeMemory, in bytes, are the original judge's limits, or 0.
	JudgeTime   time.Duration
	JudgeMemory int64
	// ExactOutput says that a judge compares the output word by word.
	ExactOutput bool
	// Diagrams draws g for a report.
	Diagrams func(g *grid.Grid) []diagram.Diagram
	// Workings, if set, returns the tables that a right program for g may fill on its way.
	Workings func(g *grid.Grid) []Working
}

// Working is a number for some of a grid's cells, or corners.
type Working struct {
	AtCorners bool
	Values    map[grid.Point]int
	// Optional are the cells that a right program may leave without theirs.
	Optional []grid.Point
}

// TermsOf returns a puzzle's terms, or lenient ones if it has none.
func TermsOf(kind puzzle.Contest) Terms {
	if k, ok := kind.(HasTerms); ok {
		return k.Terms()
	}
	return Terms{SlowTime: func(*grid.Grid) time.Duration { return time.Minute }}
}

// HasProblem is a puzzle that can be put on a contest judge.
type HasProblem interface{ Problem() Problem }

// Problem is what a problem package holds besides its test data.
type Problem struct {
	// Files has a folder "problem" with statement.tex, validate.cpp, solution.cpp
	// and, if answers are not unique, check.cpp.
	Files             fs.FS
	Source, SourceURL string
	Samples           []*grid.Grid
	TimeLimit         time.Duration
	MemoryMiB         int
	WrongSolutions    []Edit // of solution.cpp
}

// Edit makes a wrong program of a right one, by replacing Old with New.
type Edit struct{ Name, Old, New string }
