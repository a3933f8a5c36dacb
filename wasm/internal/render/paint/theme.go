package paint

// Hues is the number of colors that legs, threads and islands cycle through.
const Hues = 8

// Theme names colors by role. The style sheet repeats those that the page shares.
type Theme struct {
	Page, Ink, Muted, Accent Color
	Floor, FloorLine, Wall   Color
	Cloth, Unsewn            Color
	Square, SquareDark       Color
	Jump                     Color
	Right, Wrong, Notice     Color
	OnHue                    Color // text on any of the hues
	hues                     [Hues]Color
}

// Hue returns the color of the i-th leg, thread or island.
func (t *Theme) Hue(i int) Color { return t.hues[i%Hues] }

// The two themes.
var (
	Light = &Theme{
		Page: RGB(0xf5f4ef), Ink: RGB(0x1d2230), Muted: RGB(0x5d6577), Accent: RGB(0x2457d6),
		Floor: RGB(0xffffff), FloorLine: RGB(0x343b4d).Alpha(0.16), Wall: RGB(0x343b4d),
		Cloth: RGB(0xfffbf0), Unsewn: RGB(0xd3cbb6),
		Square: RGB(0xdcdbd4), SquareDark: RGB(0xc6c6c0), Jump: RGB(0xc2490a),
		Right: RGB(0x0a7d5e), Wrong: RGB(0xc62838), Notice: RGB(0xe08a00), OnHue: RGB(0xffffff),
		hues: [Hues]Color{
			RGB(0x2457d6), RGB(0xc2490a), RGB(0x0a7d5e), RGB(0xb32f88),
			RGB(0x826800), RGB(0x6746d2), RGB(0x0b7490), RGB(0xb8323c),
		},
	}
	Dark = &Theme{
		Page: RGB(0x12151c), Ink: RGB(0xe9ecf5), Muted: RGB(0x9ca5b8), Accent: RGB(0x82a6ff),
		Floor: RGB(0x1b202b), FloorLine: RGB(0x76819c).Alpha(0.36), Wall: RGB(0x566079),
		Cloth: RGB(0x1f232d), Unsewn: RGB(0x474e60),
		Square: RGB(0x3b4356), SquareDark: RGB(0x2e3544), Jump: RGB(0xffc266),
		Right: RGB(0x4fd6a8), Wrong: RGB(0xff7f88), Notice: RGB(0xffc247), OnHue: RGB(0x12151c),
		hues: [Hues]Color{
			RGB(0x82a6ff), RGB(0xffa366), RGB(0x4fd6a8), RGB(0xf58ad0),
			RGB(0xe3c64f), RGB(0xb29bff), RGB(0x5ccdea), RGB(0xff8c92),
		},
	}
)
