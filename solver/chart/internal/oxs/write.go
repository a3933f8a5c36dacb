package oxs

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"strconv"
	"strings"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// EstimateSize returns roughly the bytes that Write would give.
func EstimateSize(p pattern.Pattern) int {
	const perCross, perStitch = 44, 100
	return perCross*p.Cells.Count() + perStitch*(len(p.Stitches)+len(p.Palette))
}

// Write returns a chart as an OXS file with the given title.
func Write(p pattern.Pattern, title string) []byte {
	w := &writer{Pattern: p, out: append(make([]byte, 0, EstimateSize(p)), xml.Header...)}
	w.list(chartPart, func() {
		w.properties(title)
		w.settings()
		w.list(palettePart, w.palette)
		w.list(crossesPart, w.crosses)
		marked := p.MarkedStitches()
		for _, part := range []string{partStitchPart, backstitchPart, ornamentsPart} {
			w.list(part, func() { w.stitches(part, marked) })
		}
	})
	return w.out
}

type writer struct {
	pattern.Pattern
	out []byte
}

func (w *writer) raw(texts ...string) {
	for _, s := range texts {
		w.out = append(w.out, s...)
	}
}

func appendAttribute(out []byte, name, value string) []byte {
	buffer := bytes.NewBuffer(append(append(append(out, ' '), name...), `="`...))
	_ = xml.EscapeText(buffer, []byte(value)) // a Buffer never fails
	return append(buffer.Bytes(), '"')
}

func (w *writer) text(name, value string) { w.out = appendAttribute(w.out, name, value) }

func (w *writer) whole(name string, value int) {
	w.raw(" ", name, `="`)
	w.out = append(strconv.AppendInt(w.out, int64(value), 10), '"')
}

// optional writes a number unless it is 0.
func (w *writer) optional(name string, value int) {
	if value != 0 {
		w.whole(name, value)
	}
}

func (w *writer) flag(name string, set bool) {
	if set {
		w.raw(" ", name, `="true"`)
	}
}

// end closes an element after what was kept of it.
func (w *writer) end(name string, kept pattern.Kept) {
	if kept.Content == "" {
		w.raw(kept.Attributes, "/>\n")
	} else {
		w.raw(kept.Attributes, ">", kept.Content, "</", name, ">\n")
	}
}

func (w *writer) list(part string, items func()) {
	kept := w.Kept[part]
	w.raw("<", part, kept.Attributes, ">\n")
	items()
	if kept.Content != "" {
		w.raw(kept.Content, "\n")
	}
	w.raw("</", part, ">\n")
}

func (w *writer) properties(title string) {
	w.raw(`<properties oxsversion="1.0" software="Gridwalk"`)
	w.whole("chartwidth", w.Size().X)
	w.whole("chartheight", w.Size().Y)
	w.text("charttitle", title)
	w.text("author", w.Author)
	w.text("copyright", w.Copyright)
	w.text("stitchesperinch", pattern.Decimal(w.Settings.Count))
	w.text("stitchesperinch_y", pattern.Decimal(cmp.Or(w.Settings.CountDown, w.Settings.Count)))
	w.whole("palettecount", len(w.Palette))
	w.end(propertiesPart, w.Kept[propertiesPart])
}

func (w *writer) settings() {
	s, o := w.Settings, w.Orientation
	w.raw("<", ownPart)
	w.text("method", s.MethodName())
	w.whole("carry", s.Carry)
	w.text("top", s.TopName())
	w.text("length", pattern.Decimal(s.Length))
	w.optional("backstitches", w.Unplanned.Backstitches)
	w.optional("partstitches", w.Unplanned.PartStitches)
	w.optional("ornaments", w.Unplanned.Ornaments)
	w.flag("mirror_x", o.MirrorX)
	w.flag("mirror_y", o.MirrorY)
	w.flag("swapped", o.Swapped)
	w.optional("shift_x", o.Shift.X)
	w.optional("shift_y", o.Shift.Y)
	w.end(ownPart, w.Kept[ownPart])
}

func (w *writer) palette() {
	cloth := w.Kept[clothPart]
	w.raw(`<palette_item index="0"`)
	for _, name := range clothLabels {
		if !strings.Contains(strings.ToLower(cloth.Attributes), " "+name+`="`) {
			w.text(name, clothPart)
		}
	}
	w.text("color", pattern.Hex(w.Cloth))
	w.end("palette_item", cloth)
	for i, f := range w.Palette {
		w.raw("<palette_item")
		w.whole("index", i+1)
		w.floss(f)
		w.optional("bsstrands", f.BackStrands)
		if f.BlendRGB != nil {
			w.text("blendcolor", pattern.Hex(*f.BlendRGB))
		}
		var blend writer
		for _, part := range f.Blend {
			blend.raw("<blend")
			blend.floss(part)
			blend.end("blend", part.Kept)
		}
		f.Kept.Content = string(blend.out) + f.Kept.Content
		w.end("palette_item", f.Kept)
	}
}

func (w *writer) floss(f pattern.Floss) {
	w.text("number", f.Number)
	w.text("name", f.Name)
	w.text("color", pattern.Hex(f.RGB))
	w.whole("strands", f.Strands)
}

func (w *writer) crosses() {
	for cell, colour := range w.Cells.Values() {
		w.raw("<stitch")
		w.whole("x", cell.X)
		w.whole("y", cell.Y)
		w.whole("palindex", int(colour))
		w.flag("marked", w.Marked.Has(w.Orientation.LegKey(cell, true)))
		w.end("stitch", w.KeptOfCrosses[w.Orientation.LegKey(cell, false)])
	}
}

// partOf returns the part of a file that holds a stitch.
func partOf(s pattern.Stitch) string {
	switch s.Shape {
	case pattern.Backstitch, pattern.LongStitch, pattern.Daisy, pattern.Bugle, pattern.Curve:
		return backstitchPart
	case pattern.ThreeQuarter, pattern.Half:
		if s.Type == "" {
			return partStitchPart
		}
	}
	return ornamentsPart
}

func (w *writer) stitches(part string, marked []bool) {
	for i := 0; i < len(w.Stitches); i++ {
		s, name := w.Stitches[i], "object"
		switch {
		case partOf(s) != part:
			continue
		case part == partStitchPart:
			name = "partstitch"
			i += w.partStitch(w.Stitches[i:], marked[i:]) - 1
		case part == backstitchPart:
			name = "backstitch"
			w.line(s)
		default:
			w.object(s)
		}
		w.flag("marked", marked[i])
		w.end(name, s.Kept)
	}
}

func (w *writer) spot(pair int, at pattern.Spot) {
	w.raw(" x", strconv.Itoa(pair), `="`)
	w.out = pattern.AppendCells(w.out, at.X)
	w.raw(`" y`, strconv.Itoa(pair), `="`)
	w.out = append(pattern.AppendCells(w.out, at.Y), '"')
}

func (w *writer) line(s pattern.Stitch) {
	w.raw("<backstitch")
	for i, at := range s.Spots() {
		w.spot(i+1, at)
	}
	w.whole("palindex", s.Colour)
	w.text("objecttype", cmp.Or(s.Type, backstitchType))
}

func falls(s pattern.Stitch) bool { return s.From.X < s.To.X == (s.From.Y < s.To.Y) }

func (w *writer) object(s pattern.Stitch) {
	w.raw("<object")
	w.spot(1, pattern.Spot{X: min(s.From.X, s.To.X), Y: min(s.From.Y, s.To.Y)})
	w.whole("palindex", s.Colour)
	// A turn makes one of these into the other.
	if way := s.From.To(s.To); way.X*way.X > way.Y*way.Y {
		s.Type = "horizontalhalf"
	} else if way.X*way.X < way.Y*way.Y {
		s.Type = "verticalhalf"
	}
	w.text("objecttype", cmp.Or(s.Type, knotType))
	if s.Shape == pattern.Half && falls(s) {
		w.whole("direction", 1)
	} else if s.Shape == pattern.Half {
		w.whole("direction", 2)
	}
}

// A partPlace is where a part stitch goes in a file: it is the inverse of sidesByDirection.
type partPlace struct {
	cell      grid.Point
	direction int
}

func placeOf(s pattern.Stitch) (place partPlace, side int) {
	place = partPlace{s.From.Halfway(s.To).Cell(), 1}
	if falls(s) {
		place.direction++
	}
	if s.Shape == pattern.Half {
		place.direction += 2
	} else if s.From.X > s.To.X {
		side = 1
	}
	return place, side
}

// partStitch starts the element for the first of some stitches. It returns how many it
// holds, since the second may be the other side of the same cell.
func (w *writer) partStitch(stitches []pattern.Stitch, marked []bool) (count int) {
	var colours [2]int
	place, side := placeOf(stitches[0])
	colours[side], count = stitches[0].Colour, 1
	if len(stitches) > 1 && partOf(stitches[1]) == partStitchPart && marked[1] == marked[0] && stitches[1].Kept == stitches[0].Kept {
		if other, otherSide := placeOf(stitches[1]); other == place && otherSide != side {
			colours[otherSide], count = stitches[1].Colour, 2
		}
	}
	w.raw("<partstitch")
	w.whole("x", place.cell.X)
	w.whole("y", place.cell.Y)
	w.whole("palindex1", colours[0])
	w.whole("palindex2", colours[1])
	w.whole("direction", place.direction)
	return count
}
