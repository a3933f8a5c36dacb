package canvas

import (
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// Shape is how a drag applies the tool.
type Shape int

// The shapes. Hand paints nothing, and pans.
const (
	Freehand Shape = iota
	Line
	Box
	Fill
	Hand
)

// Toolbox holds the chosen shape, which all the puzzles share, and the chosen tool of each.
type Toolbox struct {
	shape   Shape
	tools   map[*document.Puzzle]int
	colours map[*document.Puzzle]int // from a board's palette
}

// NewToolbox returns a toolbox that draws freehand with each puzzle's first tool.
func NewToolbox() *Toolbox {
	return &Toolbox{tools: map[*document.Puzzle]int{}, colours: map[*document.Puzzle]int{}}
}

// Shape returns the chosen shape, unless the board is being followed or is locked.
func (d *Drawing) Shape() Shape {
	switch {
	case d.content.Marking():
		return Freehand
	case d.viewport.focus != nil, d.editor.Document().Locked():
		return Hand
	}
	return d.toolbox.shape
}

// SetShape picks how the tool is applied.
func (d *Drawing) SetShape(shape Shape) {
	d.Abandon()
	d.toolbox.shape, d.asking = shape, false
}

// OfferAsking makes a tap ask about a point of the board, until a tool is chosen. A drag still draws. Nil ends that.
func (d *Drawing) OfferAsking(ask func(at paint.Vec)) {
	if d.ask = ask; ask != nil {
		d.Ask()
	}
}

// Ask goes back from a tool to asking.
func (d *Drawing) Ask() {
	d.SetShape(Freehand)
	d.asking = true
}

// CanAsk reports whether asking is on offer.
func (d *Drawing) CanAsk() bool { return d.ask != nil }

// Asking reports whether a tap asks.
func (d *Drawing) Asking() bool { return d.asking && d.CanAsk() }

// Tool returns the index of the chosen tool.
func (d *Drawing) Tool() int { return d.toolbox.tools[d.editor.Puzzle()] }

// SetTool picks one of the puzzle's tools.
func (d *Drawing) SetTool(i int) {
	p := d.editor.Puzzle()
	if i >= len(p.Spec.Tools) {
		return
	}
	d.toolbox.tools[p], d.asking = i, false
	d.notices.Announce(p.Spec.Tools[i].Label)
	if d.toolbox.shape == Hand {
		d.toolbox.shape = Freehand
	}
}

// Palette returns the board's own colours, if it has any.
func (d *Drawing) Palette() []scene.Tool {
	doc := d.editor.Document()
	if doc == nil || doc.Puzzle.Spec.Palette == nil {
		return nil
	}
	return doc.Puzzle.Spec.Palette(doc.Grid())
}

// Colour returns the index of the chosen colour in the palette.
func (d *Drawing) Colour() int {
	if chosen := d.toolbox.colours[d.editor.Puzzle()]; chosen < len(d.Palette()) {
		return chosen
	}
	return 0
}

// SetColour picks a colour of the palette, and a tool that draws with it.
func (d *Drawing) SetColour(i int) {
	if !d.toolInUse(false).DrawsLines {
		d.SetTool(0)
	}
	d.toolbox.colours[d.editor.Puzzle()] = i
	d.notices.Announce(d.Palette()[d.Colour()].Label)
}

func (d *Drawing) toolInUse(erase bool) scene.Tool {
	spec := d.editor.Puzzle().Spec
	if erase {
		return spec.Eraser
	}
	if colours := d.Palette(); len(colours) > 0 && d.Tool() == 0 {
		return colours[d.Colour()]
	}
	return spec.Tools[d.Tool()]
}
