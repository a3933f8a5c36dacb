// Package contest judges answers and programs: the checker, the generators and the known mistakes.
package contest

import (
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/leaper/internal/search"
	"gridwalk/solver/puzzle"
)

// islandShown is how many squares of an island a verdict highlights.
const islandShown = 4096

// Check accepts any one leaper that works, as the original statement does, or
// all of them in any order.
// Rules is the part of the puzzle's Kind that checks answers and makes inputs.
type Rules struct{}

func (Rules) Check(ctx context.Context, g *grid.Grid, answer []byte) (puzzle.Verdict, error) {
	claim, err := readClaim(answer)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	return claim.check(ctx, leap.Board{Grid: g})
}

func (claim claim) check(ctx context.Context, b leap.Board) (puzzle.Verdict, error) {
	working, err := search.All(ctx, b, nil)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	named := map[leap.Leaper]bool{}
	for _, l := range claim.leapers {
		if !named[l] && b.Count() > 1 && !slices.Contains(working, l) {
			return stranded(b, l, working), nil
		}
		named[l] = true
	}
	missing := slices.IndexFunc(working, func(l leap.Leaper) bool { return !named[l] })
	switch {
	case len(working) == 0:
		return puzzle.Verdict{Correct: true, Summary: puzzle.Msg("Correct: no leaper can reach every square.")}, nil
	case len(named) == 0:
		l := working[0]
		verdict := showing(l, false, puzzle.Msg("Your answer says that no leaper works, but ({0}, {1}) can reach every square.", l.M, l.N))
		if claim.notALeaper != "" {
			verdict.Details = []puzzle.Message{puzzle.Msg("{0} is not a pair of numbers from 0 up, so it stands for no leaper.", claim.notALeaper)}
		}
		return verdict, nil
	case !claim.isList || b.Count() == 1:
		l := claim.leapers[0]
		return showing(l, true, puzzle.Msg("Correct: leaper ({0}, {1}) can reach every square.", l.M, l.N)), nil
	case missing >= 0:
		l := working[missing]
		return showing(l, false, puzzle.Msg("Leaper ({0}, {1}) is missing from your list: it can reach every square.", l.M, l.N)), nil
	}
	return puzzle.Verdict{Correct: true, Summary: puzzle.Msg("Correct: {0} {0|leaper|leapers} can reach every square.", len(working))}, nil
}

func showing(l leap.Leaper, correct bool, summary puzzle.Message) puzzle.Verdict {
	return puzzle.Verdict{Correct: correct, Summary: summary, Pick: []int{l.M, l.N}}
}

// stranded refutes a leaper by its smallest island, which is the easiest to check by eye.
func stranded(b leap.Board, l leap.Leaper, working []leap.Leaper) puzzle.Verdict {
	squares, reach := b.Squares(), leap.Explore(b, l)
	sizes := make([]int, reach.Islands)
	for _, island := range reach.Island {
		sizes[island]++
	}
	smallest := int32(slices.Index(sizes, slices.Min(sizes)))
	var island []grid.Point
	for i, p := range squares {
		if reach.Island[i] == smallest && len(island) < islandShown {
			island = append(island, p)
		}
	}
	from := island[0]
	to := squares[slices.IndexFunc(reach.Island, func(other int32) bool { return other != smallest })]
	verdict := showing(l, false, puzzle.Msg("Leaper ({0}, {1}) splits the board into {2} islands: it cannot get from square {3} to {4}.",
		l.M, l.N, reach.Islands, b.SquareName(from), b.SquareName(to)).About(island...))
	instead := puzzle.Msg("No leaper works on this board.")
	if len(working) > 0 {
		instead = puzzle.Msg("Leaper ({0}, {1}) does work.", working[0].M, working[0].N)
	}
	verdict.Details = []puzzle.Message{instead}
	return verdict
}
