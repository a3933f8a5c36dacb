package leaperview

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

var examples = []scene.Example{
	{
		Name:   puzzle.Msg("The river"),
		Lesson: puzzle.Msg("A gap stops the wazir, but pieces that jump can cross it."),
		Text: `
..###.####..
..###.####..
#####.######
#####.#..###
#####.#..###
#####.######
..###.####..
..###.####..`,
	},
	{
		Name:   puzzle.Msg("Omega chess"),
		Lesson: puzzle.Msg("Ten by ten, and four wizard squares that touch it only at the corners."),
		Text: `
#..........#
.##########.
.##########.
.##########.
.##########.
.##########.
.##########.
.##########.
.##########.
.##########.
.##########.
#..........#`,
	},
	{
		Name:   puzzle.Msg("Four-player chess"),
		Lesson: puzzle.Msg("A cross of 160 squares leaves room for long jumps."),
		Text: `
...########...
...########...
...########...
##############
##############
##############
##############
##############
##############
##############
##############
...########...
...########...
...########...`,
	},
	{
		Name:   puzzle.Msg("The ring"),
		Lesson: puzzle.Msg("The knight fails on 3×3, yet covers it once the middle is gone."),
		Text:   "###\n#.#\n###",
	},
	{
		Name:   puzzle.Msg("One colour only"),
		Lesson: puzzle.Msg("On the dark squares of a chessboard only leapers that keep their colour work."),
		Text: `
.#.#.#.#
#.#.#.#.
.#.#.#.#
#.#.#.#.
.#.#.#.#
#.#.#.#.
.#.#.#.#
#.#.#.#.`,
	},
	{
		Name:   puzzle.Msg("Full size"),
		Lesson: puzzle.Msg("A board of 300×300 with holes, where the list runs into hundreds."),
		Recipe: puzzle.Recipe{Style: "holes", Seed: 1, Rows: 300, Cols: 300, Density: 5},
	},
}
