package paint

// Color is a pixel as a canvas stores it: red in the lowest byte, then green,
// blue and alpha.
type Color uint32

// RGB returns the opaque color written 0xRRGGBB.
func RGB(hex uint32) Color { return Color(0xff<<24 | hex&0xff<<16 | hex&0xff00 | hex>>16) }

// Hex is the inverse of RGB.
func (c Color) Hex() uint32 { return uint32(c&0xff<<16 | c&0xff00 | c>>16&0xff) }

// Alpha returns c with the given opacity.
func (c Color) Alpha(opacity float64) Color {
	return c&0xffffff | Color(min(max(opacity, 0), 1)*255+0.5)<<24
}

// Mix returns the color a fraction t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= Color(from+(to-from)*t+0.5) << shift
	}
	return mixed
}

// Average returns the color halfway between c and other, at little cost.
func (c Color) Average(other Color) Color { return c&other + (c^other)&0xfefefefe>>1 }

// Over returns c laid over an opaque color, at little cost.
func (c Color) Over(below Color) Color {
	alpha := c >> 24
	redBlue := (c&0xff00ff*alpha + below&0xff00ff*(256-alpha)) >> 8 & 0xff00ff
	green := (c&0xff00*alpha + below&0xff00*(256-alpha)) >> 8 & 0xff00
	return 0xff<<24 | redBlue | green
}

// String returns the color as "#rrggbbaa".
func (c Color) String() string {
	const digits = "0123456789abcdef"
	text := [9]byte{'#'}
	for i := range 4 {
		text[1+2*i], text[2+2*i] = digits[c>>(8*i+4)&15], digits[c>>(8*i)&15]
	}
	return string(text[:])
}
