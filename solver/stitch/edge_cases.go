package stitch

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
)

func (kind) EdgeCases() []*grid.Grid {
	cloth := func(front, back string) *grid.Grid {
		g := generate.Sketch(`./\X`, front)
		for i, marks := range generate.Sketch(`./\X`, back).Cells() {
			g.Cells()[i] |= marks << 2
		}
		return g
	}
	return []*grid.Grid{
		cloth(`/`, `.`),             // one stitch on the front
		cloth(`.`, `\`),             // and on the back
		cloth(`.`, `.`),             // none
		cloth(`X`, `.`),             // stitches that cross do not meet
		cloth(`/`, `/`),             // the smallest closed loop
		cloth(`X`, `X`),             // two of them
		cloth(`\/`, `..`),           // stitches of one side that meet
		cloth(`\.`, `./`),           // one thread through both sides
		cloth(`/. ./`, `.\ \.`),     // a loop around a corner
		cloth(`\/ /\`, `.. ..`),     // four ends at one corner
		cloth(`/.\`, `/..`),         // a loop beside an open thread
		cloth(`\/`, `\.`),           // a loop that an open thread takes in
		cloth(`XXX XXX`, `XXX XXX`), // full
	}
}
