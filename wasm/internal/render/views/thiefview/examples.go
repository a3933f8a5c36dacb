package thiefview

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

var examples = []scene.Example{
	{
		Name:   puzzle.Msg("Town house"),
		Lesson: puzzle.Msg("Six doors, and each is chosen from where the last one shut."),
		Text: `
######.################
#.....................#
#.###.#####.###.#####.#
#.#.....#.....#.#......
#.#.....#.....#.#.....#
#.#######.#.###.###.###
..........#S..........#
####.####.#.#########.#
#.......#...#.......#.#
#.##....#...#..###..#.#
#.##....#####.......#.#
#.......#.....#######..
#####.###.###.........#
#.........#...#.#######
###.#########.#########`,
	},
	{
		Name:   puzzle.Msg("So near, so far"),
		Lesson: puzzle.Msg("The exit just behind the wall comes last: steps count, not straight lines."),
		Text: `
######.########
#.............#
#.###########.#
#.#...S.....#.#
#.#.#######.#.#
#.#.#.....#...#
#.#...###.#####
#.#####.#......
###############`,
	},
	{
		Name:   puzzle.Msg("A tie"),
		Lesson: puzzle.Msg("Three exits are equally near. The smaller row wins, then the smaller column."),
		Text: `
####.####
#.......#
#.##.##.#
#.#...#.#
....S....
#.#...#.#
#.#####.#
#.......#
#########`,
	},
	{
		Name:   puzzle.Msg("The locked wing"),
		Lesson: puzzle.Msg("Exits that the thief cannot reach are not counted."),
		Text: `
##.#########.##
#.......#.....#
#.###.#.#.###.#
#...#.#.#.#....
###.#S#.#.#.#.#
....#...#...#.#
#.#####.#####.#
#.......#.....#
######.########`,
	},
	{
		Name:   puzzle.Msg("Maze"),
		Lesson: puzzle.Msg("With one way between any two cells, the wave shows how much must be searched."),
		Recipe: puzzle.Recipe{Style: "maze", Seed: 7, Rows: 41, Cols: 61, Density: 100},
	},
	{
		Name:   puzzle.Msg("Full contest size"),
		Lesson: puzzle.Msg("A million cells and 30 exits: the largest house that the contest allows."),
		Recipe: puzzle.Recipe{Style: "rooms", Seed: 1, Rows: 1000, Cols: 1000, Density: 50},
	},
}
