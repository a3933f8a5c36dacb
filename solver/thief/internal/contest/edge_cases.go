package contest

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
)

func (Rules) EdgeCases() []*grid.Grid {
	house := func(picture string) *grid.Grid { return generate.Sketch(".#T", picture) }
	return []*grid.Grid{
		house("#.## #T.. ####"),                // the statement's example
		house("#.# #T# ###"),                   // the smallest, with its exit at the top,
		house("### .T# ###"),                   // on the left,
		house("### #T. ###"),                   // on the right
		house("### #T# #.#"),                   // and at the bottom
		house("##### ...T. #####"),             // the nearest is not the first in reading order
		house("#.##.#.## #...T.... #########"), // the order is not that of the distances from the start
		house("#.### #.#T# #.#.# #...# ###.#"), // the nearest as the crow flies is behind a wall
		house("##.## #T..# #.#.. #...# #####"), // two ways round a pillar
		house("#.### #T#.# #.### #.... #####"), // a sealed room
	}
}
