// Package contest judges answers and programs: the checker, the generators and the known mistakes.
package contest

import (
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// maxPathPoints bounds each path of a verdict, and all its earlier legs together.
const maxPathPoints = 8192

// Check follows the answer exit by exit. It looks at the count last, since a
// wrong count is mostly the result of a mistake that can be shown.
// Rules is the part of the puzzle's Kind that checks answers and makes inputs.
type Rules struct{}

func (Rules) Check(ctx context.Context, g *grid.Grid, answer []byte) (puzzle.Verdict, error) {
	h := house.House{Grid: g}
	start, ok := h.Start()
	if !ok {
		return puzzle.Verdict{}, &puzzle.Error{Cause: puzzle.Msg("the house has no thief")}
	}
	claim, err := readClaim(answer)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	w := newWave(h)
	verdict := follow(ctx, w, start, claim.exits)
	switch n := len(claim.exits); {
	case !verdict.Correct:
		nameMisreading(ctx, w, start, claim.exits, &verdict)
	case !claim.counted:
		verdict.Correct = false
		verdict.Summary = puzzle.Msg("The exits are right, but their number, {0}, must come first.", n)
	case claim.count != n:
		verdict.Correct = false
		verdict.Summary = puzzle.Msg("The exits are right, but their number is {0}, not {1}.", n, claim.count)
	}
	return verdict, ctx.Err()
}

// A tour is an answer being followed through the house.
type tour struct {
	*wave
	puzzle.Verdict
	at     grid.Point
	shut   map[grid.Point]int // each visited exit's place in the answer, from 1
	points int                // in Paths
}

// follow judges a list of exits. Its verdict means nothing once ctx is done.
func follow(ctx context.Context, w *wave, start grid.Point, exits []grid.Point) puzzle.Verdict {
	t := tour{wave: w, at: start, shut: map[grid.Point]int{}}
	for ctx.Err() == nil {
		nearest := t.nearest(t.at, func(p grid.Point) bool { return t.shut[p] == 0 })
		switch leg := len(t.shut); {
		case leg < len(exits) && slices.Contains(nearest, exits[leg]):
			t.accept(exits[leg], nearest)
			continue
		case leg < len(exits):
			t.reject(exits[leg], nearest)
		case len(nearest) > 0:
			t.pointOut(nearest)
			t.Summary = puzzle.Msg("Your answer stops after {0} {0|exit|exits}, but the one at row {1}, column {2} is still open.",
				leg, nearest[0].Y, nearest[0].X).About(nearest[0])
		default:
			t.Correct = true
			t.Summary = puzzle.Msg("Correct: the thief reaches {0} {0|exit|exits}.", leg)
		}
		break
	}
	return t.Verdict
}

func (t *tour) accept(exit grid.Point, nearest []grid.Point) {
	if exit != nearest[0] && t.Details == nil {
		t.Details = append(t.Details, puzzle.Msg("Exit {0} of your answer is one side of a tie, so the check goes on from there.",
			len(t.shut)+1).About(exit, nearest[0]))
	}
	path := t.pathTo(exit)
	t.Paths = append(t.Paths, puzzle.Path{Role: puzzle.Earlier, Points: path})
	for t.points += len(path); t.points > maxPathPoints; t.Paths = t.Paths[1:] {
		t.points -= len(t.Paths[0].Points)
	}
	t.at, t.shut[exit] = exit, len(t.shut)+1
}

// pointOut shows where the thief really goes next.
func (t *tour) pointOut(nearest []grid.Point) {
	if len(nearest) == 0 {
		t.Details = append(t.Details, puzzle.Msg("The thief stops at row {0}, column {1}: no open exit is in reach.", t.at.Y, t.at.X).About(t.at))
		return
	}
	right := nearest[0]
	t.Pick = []int{len(t.shut)}
	t.Paths = append(t.Paths, puzzle.Path{Role: puzzle.Right, Points: t.pathTo(right)})
	t.Details = append(t.Details, puzzle.Msg("From row {0}, column {1}, the thief takes {2} {2|step|steps} to the exit at row {3}, column {4}.",
		t.at.Y, t.at.X, t.stepsTo(right), right.Y, right.X).About(t.at, right))
}

func (t *tour) reject(named grid.Point, nearest []grid.Point) {
	t.pointOut(nearest)
	n, row, column := len(t.shut)+1, named.Y, named.X
	switch {
	case !named.In(t.Bounds()):
		t.Summary = puzzle.Msg("Exit {0} of your answer, at row {1}, column {2}, is outside the house.", n, row, column)
		return
	case t.At(named) == house.Wall:
		t.Summary = puzzle.Msg("Exit {0} of your answer, at row {1}, column {2}, is a wall.", n, row, column).About(named)
		return
	case !t.IsExit(named):
		t.Summary = puzzle.Msg("Exit {0} of your answer, at row {1}, column {2}, is not on the border.", n, row, column).About(named)
		return
	case t.shut[named] != 0:
		t.Summary = puzzle.Msg("Exit {0} of your answer, at row {1}, column {2}, has already shut as exit {3}.", n, row, column, t.shut[named]).About(named)
		return
	}
	if t.nearest(t.at, named.Eq) == nil {
		t.Summary = puzzle.Msg("Exit {0} of your answer, at row {1}, column {2}, is out of the thief's reach.", n, row, column).About(named)
		return
	}
	right := nearest[0]
	t.Paths = append(t.Paths, puzzle.Path{Role: puzzle.Wrong, Points: t.pathTo(named)})
	t.Summary = puzzle.Msg("Exit {0} of your answer, at row {1}, column {2}, is {3} {3|step|steps} away, but the one at row {4}, column {5} is only {6}.",
		n, row, column, t.stepsTo(named), right.Y, right.X, t.stepsTo(right)).About(named, right)
}
