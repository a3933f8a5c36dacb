package contest

import (
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// CheckGuess is Check for a challenge: it says what is wrong with the answer, and
// nothing of the right one.
func (k Rules) CheckGuess(ctx context.Context, g *grid.Grid, answer []byte) (puzzle.Verdict, error) {
	verdict, err := k.Check(ctx, g, answer)
	if err != nil || verdict.Correct {
		return puzzle.Verdict{Correct: verdict.Correct, Summary: verdict.Summary}, err
	}
	guess, err := readClaim(answer)
	return puzzle.Verdict{Summary: firstFault(house.House{Grid: g}, guess.exits)}, err
}

func firstFault(h house.House, exits []grid.Point) puzzle.Message {
	search, shut := newWave(h), map[grid.Point]bool{}
	isOpen := func(exit grid.Point) bool { return !shut[exit] }
	at, _ := h.Start()
	for i, exit := range exits {
		switch {
		case !h.IsExit(exit):
			return puzzle.Msg("Exit {0} of your answer, at row {1}, column {2}, is no exit.", i+1, exit.Y, exit.X)
		case !slices.Contains(search.nearest(at, isOpen), exit):
			return puzzle.Msg("Exit {0} of your answer, at row {1}, column {2}, is not where he goes next.", i+1, exit.Y, exit.X).About(exit)
		}
		at, shut[exit] = exit, true
	}
	if search.nearest(at, isOpen) != nil {
		return puzzle.Msg("Your answer stops too soon: he can still reach an open exit.")
	}
	return puzzle.Msg("The exits are right, but the first line must be their number.")
}
