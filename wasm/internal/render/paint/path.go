package paint

import (
	"math"
	"strconv"
)

// Path is an outline in SVG's notation. A canvas takes the whole string in one
// call, which is eight times quicker from wasm than a call for each line.
// The methods return the path, for chaining.
type Path struct{ data []byte }

// Empty reports whether there is nothing to draw.
func (p *Path) Empty() bool { return len(p.data) == 0 }

func (p *Path) String() string { return string(p.data) }

// MoveTo starts a new piece.
func (p *Path) MoveTo(v Vec) *Path { return p.command('M', v.X, v.Y) }

// LineTo adds a straight line.
func (p *Path) LineTo(v Vec) *Path { return p.command('L', v.X, v.Y) }

// CurveTo adds a quadratic curve.
func (p *Path) CurveTo(control, v Vec) *Path { return p.command('Q', control.X, control.Y, v.X, v.Y) }

// Line adds a piece that is one straight line.
func (p *Path) Line(from, to Vec) *Path { return p.MoveTo(from).LineTo(to) }

// Rect adds a box.
func (p *Path) Rect(b Box) *Path {
	return p.MoveTo(b.Min).command('H', b.Max.X).command('V', b.Max.Y).command('H', b.Min.X).command('Z')
}

// RoundRect adds a box with rounded corners.
func (p *Path) RoundRect(b Box, r float64) *Path {
	if r < 1.5 {
		return p.Rect(b)
	}
	return p.command('M', b.Min.X+r, b.Min.Y).
		command('H', b.Max.X-r).command('q', r, 0, r, r).
		command('V', b.Max.Y-r).command('q', 0, r, -r, r).
		command('H', b.Min.X+r).command('q', -r, 0, -r, -r).
		command('V', b.Min.Y+r).command('q', 0, -r, r, -r).command('Z')
}

// Circle adds a circle.
func (p *Path) Circle(center Vec, r float64) *Path {
	r = math.Round(r*100) / 100 // so that the two halves meet
	return p.command('M', center.X-r, center.Y).
		command('a', r, r, 0, 1, 0, 2*r, 0).command('a', r, r, 0, 1, 0, -2*r, 0).command('Z')
}

// Polygon adds a closed shape whose points are scaled and then moved to origin.
func (p *Path) Polygon(origin Vec, scale float64, points []Vec) *Path {
	p.MoveTo(origin.Add(points[0].Mul(scale)))
	for _, point := range points[1:] {
		p.LineTo(origin.Add(point.Mul(scale)))
	}
	return p.command('Z')
}

func (p *Path) command(letter byte, numbers ...float64) *Path {
	p.data = append(p.data, letter)
	for i, n := range numbers {
		if i > 0 {
			p.data = append(p.data, ' ')
		}
		p.data = appendNumber(p.data, n)
	}
	return p
}

// appendNumber writes two decimals through integers, several times quicker
// than strconv's floats.
func appendNumber(dst []byte, n float64) []byte {
	if n < 0 {
		dst, n = append(dst, '-'), -n
	}
	hundredths := int64(n*100 + 0.5)
	dst = strconv.AppendInt(dst, hundredths/100, 10)
	if rest := byte(hundredths % 100); rest != 0 {
		dst = append(dst, '.', '0'+rest/10, '0'+rest%10)
	}
	return dst
}
