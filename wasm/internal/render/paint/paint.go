// Package paint holds the few drawing operations that scenes use, whether they
// draw on a canvas or into an SVG file. Lengths are CSS pixels.
package paint

// Painter draws one picture.
type Painter interface {
	Fill(path *Path, color Color)
	Stroke(path *Path, pen Pen)
	Text(label Label)
	// Image stretches a bitmap over a box, keeping large pixels square. The bitmap
	// may be reused as soon as Image returns.
	Image(bitmap *Bitmap, box Box)
	// Clip keeps all that draw paints inside box.
	Clip(box Box, draw func())
}

// Pen is a style of line. Ends and joins are round, unless the line is thin
// enough for the cheaper square ones to look the same.
type Pen struct {
	Color     Color
	Width     float64
	Dash, Gap float64 // a solid line when Gap is 0
}

// Round reports whether the pen's ends and joins are round.
func (p Pen) Round() bool { return p.Width > 2 || p.Gap > 0 }

// Align says which part of a label lies at its position.
type Align string

// The alignments, by their canvas names.
const (
	Left   Align = "left"
	Center Align = "center"
	Right  Align = "right"
)

// Label is one line of text, centred vertically on At.
type Label struct {
	Text  string
	At    Vec
	Size  float64
	Bold  bool
	Align Align
	Color Color
}

// Baseline returns the height at which the label's digits sit, so that every
// painter centres them alike.
func (l Label) Baseline() float64 { return l.At.Y + 0.36*l.Size }

// FontFamily is the font of every label.
const FontFamily = "system-ui, sans-serif"

// Bitmap is a picture in reading order.
type Bitmap struct {
	Width, Height int
	Pixels        []Color
}

// Resize gives the bitmap a new size, reusing its memory. The pixels are undefined.
func (b *Bitmap) Resize(width, height int) {
	if cap(b.Pixels) < width*height {
		b.Pixels = make([]Color, width*height, width*height*5/4)
	}
	b.Width, b.Height, b.Pixels = width, height, b.Pixels[:width*height]
}

// Row returns one row of pixels.
func (b *Bitmap) Row(y int) []Color { return b.Pixels[y*b.Width:][:b.Width] }
