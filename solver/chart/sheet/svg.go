package sheet

import (
	"fmt"
	"math"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/markup"
)

// cell is a cell's side in the units of the drawings. Browsers enlarge text that is only one unit high.
const cell = 20

const (
	black = "#000"
	white = "#fff"
)

func hex(rgb uint32) string { return fmt.Sprintf("#%06x", rgb) }

type point struct{ x, y float64 }

func pointOf(at chart.Spot) point {
	x, y := at.XY()
	return point{x * cell, y * cell}
}

func (p point) toward(q point, share float64) point {
	return point{p.x + share*(q.x-p.x), p.y + share*(q.y-p.y)}
}

func rounded(length float64) float64 { return math.Round(length*10) / 10 }

func (p point) String() string { return fmt.Sprint(rounded(p.x), rounded(p.y)) }

type rect struct{ x, y, width, height float64 }

func rectOf(cells grid.Rect) rect {
	return rect{float64(cells.Min.X * cell), float64(cells.Min.Y * cell), float64(cells.Dx() * cell), float64(cells.Dy() * cell)}
}

func (r rect) grown(by float64) rect {
	return rect{r.x - by, r.y - by, r.width + 2*by, r.height + 2*by}
}

func (r rect) centre() point { return point{r.x + r.width/2, r.y + r.height/2} }

// A path is the data of an SVG path.
type path []byte

func (p path) String() string { return string(p) }

func (p path) line(points ...point) path {
	p = append(p, 'M')
	for _, at := range points {
		p = append(append(p, at.String()...), ' ')
	}
	return p
}

func (p path) polygon(corners ...point) path { return append(p.line(corners...), 'z') }

func (p path) box(r rect) path {
	return fmt.Appendf(p, "M%v %vh%vv%vh%vz", r.x, r.y, r.width, r.height, -r.width)
}

func (p path) circle(at point, radius float64) path {
	return fmt.Appendf(p, "M%[1]va%[2]v %[2]v 0 0 0 %[3]v 0a%[2]v %[2]v 0 0 0 -%[3]v 0", point{at.x - radius, at.y}, radius, 2*radius)
}

func filled(p path, colour string) markup.HTML {
	return markup.ElementWith("path", markup.Attributes{"d", p, "fill", colour})
}

// stroked draws a solid line if there are no dashes.
func stroked(p path, colour string, width float64, dashes string) markup.HTML {
	attributes := markup.Attributes{"d", p, "fill", "none", "stroke", colour, "stroke-width", rounded(width)}
	if dashes != "" {
		attributes = append(attributes, "stroke-dasharray", dashes, "stroke-linecap", "butt")
	}
	return markup.ElementWith("path", attributes)
}

// baseline puts the middle of a capital letter at a height.
func baseline(middle, size float64) float64 { return rounded(middle + 0.36*size) }

func label(text string, at point, size float64, colour string) markup.HTML {
	return markup.ElementWith("text", markup.Attributes{"x", rounded(at.x), "y", baseline(at.y, size), "font-size", rounded(size), "fill", colour}, markup.Text(text))
}
