package problemview

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

// The programs of an example are starters, which its ID names.
var examples = []scene.Example{{
	Name:   puzzle.Msg("The shortest way"),
	Lesson: puzzle.Msg("Print the length of a shortest way from S to G and its moves, or -1. The program passes the sample, and is wrong."),
	Text: `{"tests": [{
		"input": "7 12\nS.#.....#...\n#.#.###.#.#.\n..#...#...#.\n.####.#####.\n......#...#.\n.######.#.#.\n........#.#G\n",
		"output": "35\nRDDLDDRRRRRUULLUURRRRDDRRUURRDDDDDD\n"
	}], "gridwalk": "problem 1\n{\"id\":\"example\",\"compare\":\"number\"}\n"}`,
}}
