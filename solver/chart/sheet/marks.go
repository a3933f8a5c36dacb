package sheet

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/markup"
)

// A look is the way in which some shapes are drawn.
type look int

const (
	areaLook look = iota
	lineLook
	dotLook
)

func lookOf(shape chart.Shape) look {
	switch {
	case shape.Stage() == chart.PartStitches:
		return areaLook
	case shape == chart.Knot, shape == chart.Special, shape == chart.Bead:
		return dotLook
	}
	return lineLook
}

func inSewingOrder(stitches []chart.Stitch) []chart.Stitch {
	return slices.SortedStableFunc(slices.Values(stitches), func(a, b chart.Stitch) int { return cmp.Compare(a.Shape.Stage(), b.Shape.Stage()) })
}

// A pen tells one colour's lines from another's in black and white.
type pen struct {
	hollow bool
	dashes string
	// labelled lines carry their symbol, since there are more colours than sorts of line.
	labelled bool
}

var pens = []pen{{}, {hollow: true}, {dashes: "7 3"}, {hollow: true, dashes: "3 3"}, {dashes: "2 2"}, {hollow: true, labelled: true}}

// pensOf gives the plainest lines to the colours that have the most.
func pensOf(c chart.Chart) map[int]pen {
	counts, colours := map[int]int{}, []int(nil)
	for _, stitch := range c.Stitches {
		if lookOf(stitch.Shape) == lineLook {
			if counts[stitch.Colour]++; counts[stitch.Colour] == 1 {
				colours = append(colours, stitch.Colour)
			}
		}
	}
	slices.SortStableFunc(colours, func(a, b int) int { return counts[b] - counts[a] })
	chosen := map[int]pen{}
	for i, colour := range colours {
		chosen[colour] = pens[min(i, len(pens)-1)]
	}
	return chosen
}

// outline returns the line of a stitch, or the area that a part stitch covers.
func outline(stitch chart.Stitch) (p path) {
	from, to := pointOf(stitch.From), pointOf(stitch.To)
	across, down := point{to.x, from.y}, point{from.x, to.y}
	switch stitch.Shape {
	case chart.ThreeQuarter:
		return p.polygon(from, across, down)
	case chart.SmallCross, chart.Quarter:
		return p.polygon(from, across, to, down)
	case chart.Half:
		const band = 0.45
		return p.polygon(from, from.toward(across, band), to.toward(across, band), to, to.toward(down, band), from.toward(down, band))
	case chart.Daisy:
		side := point{(from.y - to.y) * 0.4, (to.x - from.x) * 0.4}
		return fmt.Appendf(p, "M%[1]vQ%[3]v %[2]vQ%[4]v %[1]v", from, to, point{to.x + side.x, to.y + side.y}, point{to.x - side.x, to.y - side.y})
	}
	var points []point
	for _, at := range stitch.Spots() {
		points = append(points, pointOf(at))
	}
	return p.line(points...)
}

// brightness runs from 0 to 255.
func brightness(rgb uint32) float64 {
	return 0.299*float64(rgb>>16) + 0.587*float64(rgb>>8&0xff) + 0.114*float64(rgb&0xff)
}

// shaded mixes a colour with white or black until it has a brightness.
func shaded(rgb uint32, wanted float64) string {
	now, end := brightness(rgb), 0.0
	if wanted > now {
		end = 0xff
	}
	var mixed uint32
	for shift := 0; shift < 24; shift += 8 {
		channel := float64(rgb >> shift & 0xff)
		mixed |= uint32(math.Round(channel+(end-channel)*(wanted-now)/cmp.Or(end-now, 1))) << shift
	}
	return hex(mixed)
}

// tint is pale enough for a black symbol, and ink dark enough for a line, on any printer.
func (s *sheet) tint(colour int) string {
	const darkest = 212
	rgb := s.Floss(colour).Shade()
	return shaded(rgb, darkest+(0xff-darkest)*math.Pow(brightness(rgb)/0xff, 2))
}

func (s *sheet) ink(colour int) string {
	const lightest = 70
	rgb := s.Floss(colour).Shade()
	return shaded(rgb, min(brightness(rgb), lightest))
}

func symbol(colour int, at point, size float64, ink string) markup.HTML {
	text := chart.Symbol(colour)
	if len([]rune(text)) > 1 {
		size *= 0.75
	}
	return label(text, at, size, ink)
}

// mark draws a stitch for the grid or the key.
func (s *sheet) mark(stitch chart.Stitch) markup.HTML {
	const small, radius = 0.46 * cell, 0.34 * cell
	from, to, ink := pointOf(stitch.From), pointOf(stitch.To), s.ink(stitch.Colour)
	middle := from.toward(to, 0.5)
	shape := func(p path, fill, text string) markup.HTML {
		return markup.ElementWith("path", markup.Attributes{"d", p, "fill", fill, "stroke", black, "stroke-width", 0.8}) + symbol(stitch.Colour, middle, small, text)
	}
	switch {
	case stitch.Shape == chart.Knot:
		return shape(path{}.circle(from, radius), ink, white)
	case stitch.Shape == chart.Bead:
		return shape(path{}.circle(from, radius), white, black)
	case stitch.Shape == chart.Special:
		return shape(path{}.polygon(point{from.x - cell/2, from.y}, point{from.x, from.y - cell/2}, point{from.x + cell/2, from.y}, point{from.x, from.y + cell/2}), ink, white)
	case lookOf(stitch.Shape) == areaLook:
		if stitch.Shape == chart.ThreeQuarter {
			middle = from.toward(to, 0.29)
		}
		return shape(outline(stitch), s.tint(stitch.Colour), black)
	}
	line, pen, width := outline(stitch), s.pens[stitch.Colour], 0.17*cell
	if stitch.Shape == chart.Bugle {
		width *= 2.5
	}
	if !pen.hollow {
		return stroked(line, ink, width, pen.dashes)
	}
	drawn := stroked(line, ink, width+1.5, "") + stroked(line, white, width-1.2, pen.dashes)
	if pen.labelled {
		drawn += shape(path{}.box(rect{rounded(middle.x), rounded(middle.y), 0, 0}.grown(0.27*cell)), white, black)
	}
	return drawn
}

// crosses draws the whole crosses of some cells. The symbols of a row are one text, which keeps a large chart small.
func (s *sheet) crosses(cells grid.Rect, colourAt func(grid.Point) int) markup.HTML {
	tints, rows := make([]path, len(s.Palette)+1), []markup.HTML(nil)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		var single, double symbolRow
		for x, start := cells.Min.X, cells.Min.X; x < cells.Max.X; x++ {
			colour := colourAt(grid.Point{X: x, Y: y})
			if x+1 == cells.Max.X || colourAt(grid.Point{X: x + 1, Y: y}) != colour {
				tints[colour], start = tints[colour].box(rectOf(grid.Rect{Min: grid.Point{X: start, Y: y}, Max: grid.Point{X: x + 1, Y: y + 1}})), x+1
			}
			if colour == 0 {
				continue
			}
			if text, middle := chart.Symbol(colour), x*cell+cell/2; len([]rune(text)) == 1 {
				single.add(text, middle)
			} else {
				double.add(text, middle-cell/5, middle+cell/5)
			}
		}
		rows = append(rows, single.draw(y, 0.76*cell), double.draw(y, 0.6*cell))
	}
	var ground []markup.HTML
	for colour, p := range tints {
		if colour != 0 && p != nil {
			ground = append(ground, filled(p, s.tint(colour)))
		}
	}
	return markup.Join(append(ground, rows...))
}

// A symbolRow has a place for each of its characters.
type symbolRow struct {
	text   string
	places []int
}

func (r *symbolRow) add(text string, places ...int) {
	r.text, r.places = r.text+text, append(r.places, places...)
}

func (r *symbolRow) draw(row int, size float64) markup.HTML {
	if r.text == "" {
		return ""
	}
	return markup.ElementWith("text", markup.Attributes{
		"x", strings.Trim(fmt.Sprint(r.places), "[]"), "y", baseline((float64(row)+0.5)*cell, size), "font-size", rounded(size),
	}, markup.Text(r.text))
}
