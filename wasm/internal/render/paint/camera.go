package paint

import "image"

// MaxScale is the closest zoom, in pixels per cell.
const MaxScale = 160

// Camera says which part of the board is shown.
type Camera struct {
	Center Vec     // in cells
	Scale  float64 // pixels per cell
}

// Lens is a camera shown in one box of the screen.
type Lens struct {
	Camera
	Box Box
}

// Screen returns where a position on the board is drawn.
func (l Lens) Screen(board Vec) Vec { return board.Sub(l.Center).Mul(l.Scale).Add(l.Box.Center()) }

// Board is the inverse of Screen.
func (l Lens) Board(screen Vec) Vec { return screen.Sub(l.Box.Center()).Mul(1 / l.Scale).Add(l.Center) }

// Cell returns where the middle of a cell is drawn.
func (l Lens) Cell(cell image.Point) Vec { return l.Screen(Middle(cell)) }

// Rect returns where a rectangle of cells is drawn.
func (l Lens) Rect(cells image.Rectangle) Box {
	return Box{l.Screen(Corner(cells.Min)), l.Screen(Corner(cells.Max))}
}

// Visible returns the cells that touch the box.
func (l Lens) Visible() image.Rectangle {
	return image.Rectangle{Min: l.Board(l.Box.Min).Floor(), Max: l.Board(l.Box.Max).Floor().Add(image.Pt(1, 1))}
}

// Zoomed returns the camera at another scale, with the board kept still under
// the given point of the screen.
func (l Lens) Zoomed(at Vec, scale float64) Camera {
	return Camera{Center: l.Board(at).Sub(at.Sub(l.Box.Center()).Mul(1 / scale)), Scale: scale}
}
