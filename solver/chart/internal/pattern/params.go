package pattern

import (
	"maps"
	"math"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// All of a chart but its cells is stored as its grid's parameters, in links and
// drafts. docs/formats.md describes them. Version 2 is version 1 and then more, and is
// written only for a chart that needs it.
const (
	newestVersion = 2
	// MaxParams is the most bytes that they may take.
	MaxParams = 32 << 20
	// MaxCredit is the most characters in an author or a copyright.
	MaxCredit = 2000

	coloursInVersion1 = 255
)

// A stitch's first number is its shape and these.
const (
	hasNewColour = 16 << iota
	hasNewType
	hasNewKept
	stitchBits = 16<<iota - 1
)

// Grid returns the chart as shared code holds it. The grid shares p's cells.
func (p Pattern) Grid() *grid.Grid {
	var w, more, nothingMore encoder
	p.encodeVersion2(&more)
	Pattern{Palette: make([]Floss, len(p.Palette))}.encodeVersion2(&nothingMore)
	version, s := 2, p.Settings
	if slices.Equal(more, nothingMore) && len(p.Palette) <= coloursInVersion1 {
		version, more = 1, nil
	}
	w.numbers(version, flagsOf(s.Tidy, s.RisingOnTop), s.Carry, hundredths(s.Count), hundredths(s.Length), int(p.Cloth))
	w.numbers(p.Unplanned.Backstitches, p.Unplanned.PartStitches, p.Unplanned.Ornaments)
	w.texts(p.Author, p.Copyright)
	w.numbers(len(p.Palette))
	for _, f := range p.Palette {
		w.floss(f)
	}
	return p.Cells.WithParams(string(w) + string(more))
}

func (p Pattern) encodeVersion2(w *encoder) {
	o := p.Orientation
	w.numbers(hundredths(p.Settings.CountDown), flagsOf(o.MirrorX, o.MirrorY, o.Swapped))
	w.signed(o.Shift.X, o.Shift.Y)
	for _, f := range p.Palette {
		second := 0
		if f.BlendRGB != nil {
			second = 1 + int(*f.BlendRGB)
		}
		w.kept(f.Kept)
		w.numbers(f.BackStrands, second, len(f.Blend))
		for _, part := range f.Blend {
			w.floss(part)
			w.kept(part.Kept)
		}
	}
	w.numbers(len(p.Stitches))
	var before Stitch
	for _, s := range p.Stitches {
		w.stitch(s, before)
		before = s
	}
	w.keys(p.Marked)
	w.numbers(len(p.Kept))
	for _, name := range slices.Sorted(maps.Keys(p.Kept)) {
		w.texts(name)
		w.kept(p.Kept[name])
	}
	crosses := slices.Sorted(maps.Keys(p.KeptOfCrosses))
	w.keys(crosses)
	for _, key := range crosses {
		w.kept(p.KeptOfCrosses[key])
	}
}

func (w *encoder) floss(f Floss) {
	w.numbers(f.Index, int(f.RGB), f.Strands)
	w.texts(f.Number, f.Name)
}

func (w *encoder) stitch(s, before Stitch) {
	head := int(s.Shape) | hasNewColour*flagsOf(s.Colour != before.Colour, s.Type != before.Type, s.Kept != before.Kept)
	w.numbers(head)
	if head&hasNewColour != 0 {
		w.numbers(s.Colour)
	}
	if head&hasNewType != 0 {
		w.texts(s.Type)
	}
	if head&hasNewKept != 0 {
		w.kept(s.Kept)
	}
	w.spot(s.From, before.From)
	w.spot(s.To, s.From)
	if s.Shape == Curve {
		w.numbers(len(s.Via))
		for _, at := range s.Via {
			w.spot(at, s.From)
		}
	}
}

// FromGrid is the inverse of Pattern.Grid. It reads only the parameters, so the
// crosses cost it nothing. Its errors are of type *puzzle.Error.
func FromGrid(g *grid.Grid) (Pattern, error) {
	r := decoder{rest: g.Params()}
	version := r.number(math.MaxInt32)
	if version > newestVersion {
		return Pattern{}, Refuse(puzzle.Msg("this chart was made by a newer version of Gridwalk"))
	}
	p := Pattern{Cells: g.WithParams("")}
	s := &p.Settings
	r.flags(&s.Tidy, &s.RisingOnTop)
	s.Carry, s.Count, s.Length = r.number(MaxCarry), r.hundredths(), r.hundredths()
	p.Cloth = uint32(r.number(White))
	p.Unplanned = Unplanned{r.number(math.MaxInt32), r.number(math.MaxInt32), r.number(math.MaxInt32)}
	p.Author, p.Copyright = r.label(MaxCredit), r.label(MaxCredit)
	for range r.count(MaxColours) {
		p.Palette = append(p.Palette, r.floss())
	}
	if version == 2 {
		p.decodeVersion2(&r)
	}
	if r.damaged || len(r.rest) > 0 || version == 0 || s.Validate() != nil || !indexesRise(p.Palette) {
		return Pattern{}, Damaged()
	}
	return p, nil
}

func (p *Pattern) decodeVersion2(r *decoder) {
	o := &p.Orientation
	p.Settings.CountDown = r.hundredths()
	r.flags(&o.MirrorX, &o.MirrorY, &o.Swapped)
	o.Shift = grid.Point{X: r.signed(), Y: r.signed()}
	for i := range p.Palette {
		f := &p.Palette[i]
		f.Kept, f.BackStrands = r.kept(), r.number(MaxStrands)
		if second := r.number(White + 1); second > 0 {
			f.BlendRGB = new(uint32(second - 1))
		}
		for range r.count(MaxBlend) {
			part := r.floss()
			part.Kept = r.kept()
			f.Blend = append(f.Blend, part)
		}
	}
	var s Stitch
	count := r.count(MaxUnits)
	p.Stitches = slices.Grow(p.Stitches, count)
	for range count {
		s = r.stitch(s, len(p.Palette))
		p.Stitches = append(p.Stitches, s)
	}
	p.Marked = r.keys()
	for range r.count(MaxParams) {
		p.Kept = With(p.Kept, r.text(), r.kept())
	}
	for _, key := range r.keys() {
		p.KeptOfCrosses = With(p.KeptOfCrosses, key, r.kept())
	}
}

// With adds what is kept, if anything, to a map that may be nil.
func With[K comparable](all map[K]Kept, key K, kept Kept) map[K]Kept {
	if kept == (Kept{}) {
		return all
	}
	if all == nil {
		all = map[K]Kept{}
	}
	all[key] = kept
	return all
}

func (r *decoder) floss() Floss {
	f := Floss{Index: r.number(math.MaxInt32), RGB: uint32(r.number(White)), Strands: r.number(MaxStrands), Number: r.label(MaxLabel), Name: r.label(MaxLabel)}
	r.require(f.Strands > 0)
	return f
}

// stitch changes the stitch before into the next one.
func (r *decoder) stitch(s Stitch, colours int) Stitch {
	head := r.number(stitchBits)
	s.Shape, s.Via = Shape(head%hasNewColour), nil
	if head&hasNewColour != 0 {
		s.Colour = r.number(colours)
	}
	if head&hasNewType != 0 {
		s.Type = r.label(MaxLabel)
	}
	if head&hasNewKept != 0 {
		s.Kept = r.kept()
	}
	s.From = r.spot(s.From)
	s.To = r.spot(s.From)
	if s.Shape == Curve {
		for range r.count(MaxParams) {
			s.Via = append(s.Via, r.spot(s.From))
		}
	}
	r.require(s.Shape < shapes && s.Colour > 0)
	return s
}

func indexesRise(palette []Floss) bool {
	before := 0
	for _, floss := range palette {
		if floss.Index <= before {
			return false
		}
		before = floss.Index
	}
	return true
}
