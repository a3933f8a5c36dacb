package judge

import (
	"slices"

	"gridwalk/solver/puzzle"
)

// NotRun counts the inputs on which a program met one limit of its Runner's.
type NotRun struct {
	Limit  puzzle.Message
	Inputs int
}

// Message says it in a sentence.
func (n NotRun) Message() puzzle.Message {
	return puzzle.Msg("{0} {0|input|inputs} could not run here, because {1}.", n.Inputs, n.Limit)
}

// countNotRun counts the run, if it was Unsupported.
func countNotRun(counts []NotRun, run Run) []NotRun {
	if run.Ending != Unsupported {
		return counts
	}
	i := slices.IndexFunc(counts, func(n NotRun) bool { return n.Limit.Equal(run.Limit) })
	if i < 0 {
		return append(counts, NotRun{Limit: run.Limit, Inputs: 1})
	}
	counts[i].Inputs++
	return counts
}
