package stitchview

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

var examples = []scene.Example{
	{
		Name:   puzzle.Msg("Sampler"),
		Lesson: puzzle.Msg("Wherever the back differs from the front, a thread has to end."),
		Text: `
.........
..XX.XX..
.XXXXXXX.
.XXXXXXX.
..XXXXX..
...XXX...
....X....
.........
././././.
.........

.........
..\X.X/..
.XXXXXXX.
.\XXXXX/.
..XXXXX..
...XXX...
....X....
.........
..\.\.\..
.........`,
	},
	{
		Name:   puzzle.Msg("The judge's sample"),
		Lesson: puzzle.Msg("The example of Timus 1035, whose answer is 4."),
		Text: `
.....
.\...
..\..
.....

.....
....\
.\X..
.....`,
	},
	{
		Name:   puzzle.Msg("Closed loops"),
		Lesson: puzzle.Msg("A piece with no unbalanced corner still needs one thread."),
		Text: `
........
..\..\..
.\..\...
....../.
........

........
./../...
../...\.
.....\..
........`,
	},
	{
		Name:   puzzle.Msg("Front only"),
		Lesson: puzzle.Msg("With nothing on the back, every stitch is a thread of its own."),
		Text: `
.X.X.
XXXXX
.XXX.
..X..

.....
.....
.....
.....`,
	},
	{
		Name:   puzzle.Msg("The same on both sides"),
		Lesson: puzzle.Msg("Every corner is balanced, but the two diagonals of a cell never join."),
		Text: `
.X.X.
XXXXX
.XXX.
..X..

.X.X.
XXXXX
.XXX.
..X..`,
	},
	{
		Name:   puzzle.Msg("Full contest size"),
		Lesson: puzzle.Msg("A cloth of 200×200, the largest that the judge allows."),
		Recipe: puzzle.Recipe{Style: "sewn", Seed: 1, Rows: 200, Cols: 200, Density: 35},
	},
}
