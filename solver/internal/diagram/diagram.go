// Package diagram draws a board and a mistake on it as a still picture, for paper.
package diagram

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Diagram is one board, or one side of it.
type Diagram struct {
	Title puzzle.Message
	Frame grid.Rect // its coordinates label the rows and columns
	Cell  func(grid.Point) Cell
	// OnCorners says that the labels, paths and rings are at the cells' top left corners.
	OnCorners bool
	Paths     []puzzle.Path
	Rings     []grid.Point
}

// Cell is how one cell looks.
type Cell struct {
	Shade           Shade
	Text            string
	Rising, Falling bool // its diagonals
	Token           bool // a piece stands on it
}

// Shade is a cell's background.
type Shade int

// The shades.
const (
	Plain Shade = iota
	Tinted
	Solid
	Absent
)

const (
	// More rows or columns than this could not be read on paper.
	longestSide = 32
	unit        = 32 // a cell's side
	style       = `text{font:14px system-ui,sans-serif;text-anchor:middle;dominant-baseline:central;fill:#1d2230}.label{font-size:12px;fill:#5d6577}` +
		`rect{stroke:#c9ccd4}.shade0{fill:#fff}.shade1{fill:#c9d8fa}.shade2{fill:#353b4d}.shade3{fill:none;stroke:#eceef1}.shade2+text{fill:#fff}` +
		`path{fill:none;stroke:#2457d6;stroke-width:3.5;stroke-linecap:round;stroke-linejoin:round}` +
		`.earlier{stroke:#8b909c}.right{stroke:#0a7d5e}.wrong{stroke:#c62838;stroke-dasharray:5 7}` +
		`.token{fill:#1d2230;stroke:#fff;stroke-width:2}.ring{fill:none;stroke:#e08600;stroke-width:3}`
)

// Window returns the part of the frame that is drawn: all, or that around the first ring.
func (d Diagram) Window() grid.Rect {
	corner := d.Frame.Min
	if len(d.Rings) > 0 {
		corner.X = max(corner.X, min(d.Rings[0].X-longestSide/2, d.Frame.Max.X-longestSide))
		corner.Y = max(corner.Y, min(d.Rings[0].Y-longestSide/2, d.Frame.Max.Y-longestSide))
	}
	return d.Frame.Intersect(grid.Rect{Min: corner, Max: corner.Add(grid.Point{X: longestSide, Y: longestSide})})
}

type drawing struct {
	strings.Builder
	window grid.Rect
	offset int // from a cell's corner to the point that stands for it
}

func (p *drawing) add(format string, args ...any) { fmt.Fprintf(p, format, args...) }

func (p *drawing) at(cell grid.Point, offset int) (x, y int) {
	return (cell.X-p.window.Min.X)*unit + offset, (cell.Y-p.window.Min.Y)*unit + offset
}

// SVG returns the picture as a file of its own.
func (d Diagram) SVG() string {
	p := &drawing{window: d.Window(), offset: unit / 2}
	labelled := p.window
	if d.OnCorners {
		p.offset, labelled.Max = 0, labelled.Max.Add(grid.Point{X: 1, Y: 1})
	}
	const before, after = unit + unit/4, unit * 5 / 8
	width, height := p.window.Dx()*unit+before+after, p.window.Dy()*unit+before+after
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="%d %[1]d %d %d" width="%d" height="%d"><style>%s</style>`, -before, width, height, width*3/2, height*3/2, style)
	p.labels(labelled)
	var tokens []grid.Point
	for y := p.window.Min.Y; y < p.window.Max.Y; y++ {
		for x := p.window.Min.X; x < p.window.Max.X; x++ {
			at := grid.Point{X: x, Y: y}
			cell := d.Cell(at)
			if p.cell(at, cell); cell.Token {
				tokens = append(tokens, at)
			}
		}
	}
	// An inner picture cuts off what leaves the window.
	p.add(`<svg x="-16" y="-16" width="%d" height="%d" viewBox="-16 -16 %[1]d %[2]d">`, (p.window.Dx()+1)*unit, (p.window.Dy()+1)*unit)
	for _, path := range d.Paths {
		p.path(path)
	}
	p.circles("token", tokens, unit/4)
	p.circles("ring", d.Rings, unit/4+p.offset/3)
	return p.String() + "</svg></svg>"
}

func (p *drawing) labels(area grid.Rect) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		_, at := p.at(grid.Point{Y: y}, p.offset)
		p.add(`<text class="label" x="-24" y="%d">%d</text>`, at, y)
	}
	for x := area.Min.X; x < area.Max.X; x++ {
		at, _ := p.at(grid.Point{X: x}, p.offset)
		p.add(`<text class="label" x="%d" y="-20">%d</text>`, at, x)
	}
}

func (p *drawing) cell(at grid.Point, cell Cell) {
	x, y := p.at(at, 0)
	p.add(`<rect class="shade%d" x="%d" y="%d" width="%d" height="%[4]d"/>`, cell.Shade, x, y, unit)
	if cell.Text != "" {
		fit := ""
		if len(cell.Text) > 3 {
			fit = ` textLength="28" lengthAdjust="spacingAndGlyphs"`
		}
		p.add(`<text x="%d" y="%d"%s>%s</text>`, x+unit/2, y+unit/2, fit, html.EscapeString(cell.Text))
	}
	if cell.Rising {
		p.add(`<path d="M%d %dl%d -%[3]d"/>`, x, y+unit, unit)
	}
	if cell.Falling {
		p.add(`<path d="M%d %dl%d %[3]d"/>`, x, y, unit)
	}
}

func (p *drawing) path(path puzzle.Path) {
	// Paths share corridors, so each role keeps to a lane.
	lane := map[puzzle.Role]int{puzzle.Wrong: -1, puzzle.Right: 1}[path.Role] * p.offset / 4
	var points []string
	for _, point := range path.Points {
		x, y := p.at(point, p.offset+lane)
		points = append(points, strconv.Itoa(x)+" "+strconv.Itoa(y))
	}
	p.add(`<path class="%s" d="M%s"/>`, path.Role, strings.Join(points, " "))
}

func (p *drawing) circles(class string, cells []grid.Point, radius int) {
	for _, cell := range cells {
		x, y := p.at(cell, p.offset)
		p.add(`<circle class="%s" cx="%d" cy="%d" r="%d"/>`, class, x, y, radius)
	}
}
