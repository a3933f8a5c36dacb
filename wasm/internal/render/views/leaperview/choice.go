package leaperview

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
)

// A choice is what a pick stands for: a piece, and perhaps the square from which its
// jumps are counted. docs/formats.md has the pick's numbers, since links carry them.
type choice struct {
	piece leaper.Piece
	start *grid.Point
}

func (c choice) pick() (pick []int) {
	for _, l := range c.piece {
		pick = append(pick, l.M, l.N)
	}
	if c.start != nil {
		pick = slices.Concat([]int{len(c.piece)}, pick, []int{c.start.X, c.start.Y})
	}
	return pick
}

// choiceOf is the inverse of pick, and reports whether the numbers make sense.
func choiceOf(pick []int) (choice, bool) {
	var c choice
	if n := len(pick); n%2 == 1 {
		if n < 5 || pick[0] != (n-3)/2 {
			return choice{}, false
		}
		c.start, pick = &grid.Point{X: pick[n-2], Y: pick[n-1]}, pick[1:n-2]
		if !c.start.In(leaper.Kind.Info().Limits.Area()) {
			return choice{}, false
		}
	}
	var leapers []leaper.Leaper
	for pair := range slices.Chunk(pick, 2) {
		leapers = append(leapers, leaper.Leaper{M: pair[0], N: pair[1]})
	}
	var err error
	c.piece, err = leaper.NewPiece(leapers...)
	return c, err == nil
}

// toggled returns the pick with a leaper added or taken out, or nil if that leaves no piece.
func (c choice) toggled(l leaper.Leaper) []int {
	leapers := slices.DeleteFunc(slices.Clone(c.piece), func(other leaper.Leaper) bool { return other == l })
	if len(leapers) == len(c.piece) {
		leapers = append(leapers, l)
	}
	piece, err := leaper.NewPiece(leapers...)
	if err != nil {
		return nil
	}
	return choice{piece, c.start}.pick()
}
