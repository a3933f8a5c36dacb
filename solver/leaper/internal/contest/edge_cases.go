package contest

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
)

func (Rules) EdgeCases() []*grid.Grid {
	board := func(picture string) *grid.Grid { return boardOf(generate.Sketch(".#", picture)) }
	return []*grid.Grid{
		board("##"),                        // two squares in a row,
		board("# . #"),                     // in a column
		board(".# #."),                     // and on a diagonal
		board("##.#"),                      // no leaper works
		board("### ### ###"),               // the knight misses the middle
		board("### #.# ###"),               // but connects the ring
		board("##.##"),                     // every square has a jump, and yet there are islands
		board("#..#..#"),                   // a jump that is not of one square
		board("#...# ..#.. #...#"),         // the first two squares are no jump apart
		board("#........... ...........#"), // a long jump
	}
}
