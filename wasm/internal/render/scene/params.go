package scene

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
)

// Swatch is a colour of the board's own, with the symbol that stands for it. The
// zero value is none.
type Swatch struct {
	Color  paint.Color
	Symbol string
}

// Ink returns black or white, whichever reads better on the swatch.
func (s Swatch) Ink() paint.Color {
	red, green, blue := s.Color&0xff, s.Color>>8&0xff, s.Color>>16&0xff
	if 299*red+587*green+114*blue > 140_000 {
		return paint.RGB(0x000000)
	}
	return paint.RGB(0xffffff)
}

// Setting is a number or, if it has choices, the index of one of them.
type Setting struct {
	Name        string
	Label, Hint puzzle.Message
	Choices     []puzzle.Message
	Value       float64
}
