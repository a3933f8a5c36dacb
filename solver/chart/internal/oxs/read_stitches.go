package oxs

import (
	"strconv"
	"strings"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// A cross is small, since there may be a million.
type cross struct {
	index, offset int32
	x, y          int16
	marked        bool
}

// A stitch has the file's index of its colour, until the palette is known.
type stitch struct {
	pattern.Stitch
	offset int
	marked bool
}

func (r *reader) cell(e *element) grid.Point {
	cell := grid.Point{X: e.whole("x"), Y: e.whole("y")}
	if max(cell.X, cell.Y) >= pattern.MaxSide {
		r.refuse(e.offset, text.PastSideLimit(pattern.MaxSide))
	}
	return cell
}

// spot reads x1 and y1, or a later pair.
func (r *reader) spot(e *element, pair int) pattern.Spot {
	x, y := e.number("x"+strconv.Itoa(pair)), e.number("y"+strconv.Itoa(pair))
	if max(x, y) > pattern.MaxSide {
		r.refuse(e.offset, text.PastSideLimit(pattern.MaxSide))
		return pattern.Spot{}
	}
	return pattern.SpotAt(x, y)
}

func (r *reader) readCross(e *element) {
	cell := r.cell(e)
	c := cross{x: int16(cell.X), y: int16(cell.Y), index: int32(e.whole("palindex")), marked: e.flag("marked"), offset: int32(e.offset)}
	kept := r.finish(e, nil)
	if !e.problem.IsZero() {
		r.skipped.add(e.offset, e.problem)
		return
	}
	r.keptOfCrosses = pattern.With(r.keptOfCrosses, len(r.crosses), kept)
	r.crosses = append(r.crosses, c)
	r.bypass(r.readPlainCrosses)
}

// add finishes an element that holds the given stitches.
func (r *reader) add(e *element, stitches ...pattern.Stitch) {
	marked, kept := e.flag("marked"), r.finish(e, nil)
	if !e.problem.IsZero() {
		r.skipped.add(e.offset, e.problem)
		return
	}
	for _, s := range stitches {
		s.Kept = kept
		r.stitches = append(r.stitches, stitch{s, e.offset, marked})
	}
	if len(r.stitches) > pattern.MaxUnits {
		r.refuse(e.offset, pattern.PastUnitLimit())
	}
}

// A side is one of the two stitches that a partstitch element has room for. It goes from one
// corner of the cell to the opposite one.
type side struct {
	shape pattern.Shape
	from  grid.Point
}

var topLeft, topRight, bottomLeft, bottomRight = grid.Point{}, grid.Point{X: 1}, grid.Point{Y: 1}, grid.Point{X: 1, Y: 1}

// sidesByDirection has the sides of palindex1 and palindex2.
var sidesByDirection = map[int][2]side{
	1: {{pattern.ThreeQuarter, bottomLeft}, {pattern.ThreeQuarter, topRight}},
	2: {{pattern.ThreeQuarter, topLeft}, {pattern.ThreeQuarter, bottomRight}},
	3: {{pattern.Half, bottomLeft}, {pattern.Half, bottomLeft}},
	4: {{pattern.Half, topLeft}, {pattern.Half, topLeft}},
}

func (r *reader) readPartStitch(e *element) {
	cell, colours := r.cell(e), [2]int{e.wholeOr("palindex1", 0), e.wholeOr("palindex2", 0)}
	sides, known := sidesByDirection[e.whole("direction")]
	if !known {
		e.fail(puzzle.Msg("its direction must be from 1 to {0}", len(sidesByDirection)))
	}
	var stitches []pattern.Stitch
	for i, s := range sides {
		if colours[i] != 0 {
			stitches = append(stitches, pattern.Stitch{Shape: s.shape, Colour: colours[i], From: pattern.Hole(cell.Add(s.from)), To: pattern.Hole(cell.Add(bottomRight).Sub(s.from))})
		}
	}
	if stitches == nil {
		e.fail(inClothColour())
	}
	r.add(e, stitches...)
}

// lineShapes lists the types of line that are no plain backstitch.
var lineShapes = map[string]pattern.Shape{"straightstitch": pattern.LongStitch, "daisy": pattern.Daisy, "bugle": pattern.Bugle, "curvedstitch": pattern.Curve}

// The types that a stitch need not name.
const (
	backstitchType = "backstitch"
	knotType       = "knot"
)

func (r *reader) readLine(e *element) {
	s := pattern.Stitch{From: r.spot(e, 1), To: r.spot(e, 2), Colour: e.whole("palindex"), Type: e.label("objecttype", pattern.MaxLabel)}
	s.Shape = lineShapes[strings.ToLower(s.Type)]
	if s.Type == backstitchType {
		s.Type = ""
	}
	const mostPoints = 1000
	for pair := 3; s.Shape == pattern.Curve && pair <= mostPoints && e.peek("x"+strconv.Itoa(pair)) != ""; pair++ {
		s.Via, s.To = append(s.Via, s.To), r.spot(e, pair)
	}
	r.add(e, s)
}

const halfCell = pattern.SpotsPerCell / 2

// boxes gives the size of the objects that fill a box, whose top left corner is their place.
var boxes = map[string]pattern.Spot{
	"quarter":        {X: halfCell, Y: halfCell},
	"horizontalhalf": {X: 2 * halfCell, Y: halfCell},
	"verticalhalf":   {X: halfCell, Y: 2 * halfCell},
	"fullcross":      {X: 2 * halfCell, Y: 2 * halfCell},
	"tent":           {X: 2 * halfCell, Y: 2 * halfCell},
}

func (r *reader) readObject(e *element) {
	s := pattern.Stitch{From: r.spot(e, 1), Colour: e.whole("palindex"), Type: e.label("objecttype", pattern.MaxLabel)}
	kind := strings.ToLower(s.Type)
	box, boxed := boxes[kind]
	s.To = pattern.Spot{X: s.From.X + box.X, Y: s.From.Y + box.Y}
	switch {
	case kind == "":
		e.fail(puzzle.Msg("{0} is missing here", "objecttype"))
	case kind == knotType:
		s.Shape, s.Type = pattern.Knot, ""
	case strings.HasPrefix(kind, "bead"):
		s.Shape = pattern.Bead
	case kind == "tent":
		s.Shape = pattern.Half
		if e.take("direction") != "1" {
			s.From.Y, s.To.Y = s.To.Y, s.From.Y
		}
	case kind == "quarter" && strings.EqualFold(e.peek("petit"), "false"):
		s.Shape = pattern.Quarter
		s.From.X, s.To.X = outerFirst(s.From.X, s.To.X)
		s.From.Y, s.To.Y = outerFirst(s.From.Y, s.To.Y)
	case boxed:
		s.Shape = pattern.SmallCross
	default:
		s.Shape = pattern.Special
	}
	r.add(e, s)
}

// outerFirst orders two coordinates of a quarter so that the cell's edge comes before its middle.
func outerFirst(low, high int32) (outer, inner int32) {
	if low%pattern.SpotsPerCell >= halfCell {
		return high, low
	}
	return low, high
}

func inClothColour() puzzle.Message { return puzzle.Msg("it has the cloth's colour, index 0") }
