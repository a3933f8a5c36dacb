package floss

import "github.com/lucasb-eyer/go-colorful"

// Colour is a colour in CIELAB, where L runs from 0 for black to 100 for white.
type Colour struct{ L, A, B float64 }

// Noticeable is the least Difference that the eye makes out in two crosses side by side.
const Noticeable = 2

// go-colorful's L runs from 0 to 1.
const labScale = 100

// ColourOf converts from 0xRRGGBB.
func ColourOf(rgb uint32) Colour {
	channel := func(shift int) float64 { return float64(rgb>>shift&0xff) / 0xff }
	l, a, b := colorful.Color{R: channel(16), G: channel(8), B: channel(0)}.Lab()
	return Colour{l * labScale, a * labScale, b * labScale}
}

func (c Colour) asRGB() colorful.Color { return colorful.Lab(c.L/labScale, c.A/labScale, c.B/labScale) }

// RGB is the inverse of ColourOf.
func (c Colour) RGB() uint32 {
	r, g, b := c.asRGB().Clamped().RGB255()
	return uint32(r)<<16 | uint32(g)<<8 | uint32(b)
}

// Difference is how unlike two colours look, by CIEDE2000.
func (c Colour) Difference(other Colour) float64 {
	return labScale * c.asRGB().DistanceCIEDE2000(other.asRGB())
}

// Squared is the squared distance in CIELAB. It is rougher than Difference, and a hundred times quicker.
func (c Colour) Squared(other Colour) float64 {
	l, a, b := c.L-other.L, c.A-other.A, c.B-other.B
	return l*l + a*a + b*b
}
