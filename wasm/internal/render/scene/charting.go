package scene

import "gridwalk/solver/grid"

// Charting is for a board whose colours are floss. The charting program makes it from
// a picture, finds its floss and prints it.
type Charting struct {
	IsPicture func(file []byte) bool
	// These change the palette, in which colours are indexes. Each returns the colour to
	// draw with afterwards. Add gives no board if there is no room.
	Add   func(g *grid.Grid, f Floss) (*grid.Grid, int)
	Swap  func(g *grid.Grid, colour int, f Floss) (*grid.Grid, int)
	Merge func(g *grid.Grid, dropped, kept int) (*grid.Grid, int)
}

// Floss is one that can be bought.
type Floss struct {
	Number, Name string
	RGB          uint32
}
