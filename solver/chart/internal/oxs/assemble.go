package oxs

import (
	"cmp"
	"maps"
	"slices"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// assemble makes the chart of what has been read.
func (r *reader) assemble() error {
	used := r.skipUnknownColours()
	if len(used) > pattern.MaxColours {
		return pattern.Refuse(puzzle.Msg("the chart has {0} colours, past the limit of {1}", len(used), pattern.MaxColours))
	}
	colours, size := r.choosePalette(used), r.size()
	switch {
	case size.X == 0 || size.Y == 0:
		r.refuse(r.offset(), text.NoCells())
		return r.err
	case max(size.X, size.Y) > pattern.MaxSide:
		return pattern.Refuse(text.PastSideLimit(pattern.MaxSide))
	case min(r.declared.X, r.declared.Y) > 0 && size != r.declared:
		r.Notes = append(r.Notes, puzzle.Msg("Some stitches lie outside the stated size of {0} × {1}, so the chart was enlarged to {2} × {3}.", r.declared.Y, r.declared.X, size.Y, size.X))
	}
	p := &r.Pattern
	p.Cells = grid.New(size.X, size.Y)
	marked := r.placeCrosses(colours)
	// Files order their parts as they like, and the same chart should read the same.
	slices.SortStableFunc(r.stitches, func(a, b stitch) int { return cmp.Compare(partOf(a.Stitch), partOf(b.Stitch)) })
	p.Stitches = slices.Grow(p.Stitches, len(r.stitches))
	for _, s := range r.stitches {
		s.Colour = colours[s.Colour]
		p.Stitches = append(p.Stitches, s.Stitch)
	}
	if err := p.Validate(); err != nil {
		return err
	}
	if slices.ContainsFunc(r.stitches, func(s stitch) bool { return s.marked }) {
		marked = append(marked, p.KeysOfStitches(func(i int) bool { return r.stitches[i].marked })...)
	}
	p.Marked = pattern.KeysOf(marked)
	r.Notes = append(r.Notes, r.skipped.notes(r.lineAt)...)
	return nil
}

// skipUnknownColours returns the indexes that the remaining stitches use.
func (r *reader) skipUnknownColours() map[int]bool {
	used := map[int]bool{}
	unknown := func(index, offset int) bool {
		if used[index] {
			return false
		}
		if _, listed := r.palette[index]; listed {
			used[index] = true
		} else if index == 0 {
			r.skipped.add(offset, inClothColour())
		} else {
			r.skipped.add(offset, puzzle.Msg("its colour, {0}, is not in the palette", index))
		}
		return !used[index]
	}
	for i, c := range r.crosses {
		if unknown(int(c.index), int(c.offset)) {
			r.crosses[i] = cross{x: -1, y: -1} // the others keep their places, for keptOfCrosses
		}
	}
	r.stitches = slices.DeleteFunc(r.stitches, func(s stitch) bool { return unknown(s.Colour, s.offset) })
	return used
}

// choosePalette returns the colour for each index. Those that no stitch uses are kept
// to draw with, as far as there is room.
func (r *reader) choosePalette(used map[int]bool) map[int]int {
	colours, room := map[int]int{}, pattern.MaxColours-len(used)
	for _, index := range slices.Sorted(maps.Keys(r.palette)) {
		if !used[index] {
			if room == 0 {
				continue
			}
			room--
		}
		r.Pattern.Palette = append(r.Pattern.Palette, r.palette[index])
		colours[index] = len(r.Pattern.Palette)
	}
	if r.colourless > 0 {
		r.Notes = append(r.Notes, puzzle.Msg("The palette gives no colour for {0} {0|floss|flosses}, so grey is shown.", r.colourless))
	}
	if unused := len(r.palette) - len(colours); unused > 0 {
		r.Notes = append(r.Notes, puzzle.Msg("The palette is past the limit of {0} colours, so {1} that no stitch uses {1|was|were} left out.", pattern.MaxColours, unused))
	}
	return colours
}

// size returns the stated size, or a larger one that holds every stitch.
func (r *reader) size() grid.Point {
	size := r.declared
	reach := func(x, y int) { size = grid.Point{X: max(size.X, x), Y: max(size.Y, y)} }
	for _, c := range r.crosses {
		reach(int(c.x)+1, int(c.y)+1)
	}
	cells := func(coordinate int32) int { return max(int(coordinate-1)/pattern.SpotsPerCell+1, 1) }
	for _, s := range r.stitches {
		for _, at := range s.Spots() {
			reach(cells(at.X), cells(at.Y))
		}
	}
	return size
}

// placeCrosses returns the keys of those that are marked.
func (r *reader) placeCrosses(colours map[int]int) (marked []pattern.Key) {
	p, replaced := &r.Pattern, 0
	for i, c := range r.crosses {
		cell, colour := grid.Point{X: int(c.x), Y: int(c.y)}, colours[int(c.index)]
		if colour == 0 {
			continue
		}
		if earlier := p.At(cell); earlier != 0 && earlier != colour {
			replaced++
		}
		p.Cells.SetValue(cell, uint16(colour))
		bottom := p.Orientation.LegKey(cell, false)
		p.KeptOfCrosses = pattern.With(p.KeptOfCrosses, bottom, r.keptOfCrosses[i])
		if c.marked {
			marked = append(marked, bottom, p.Orientation.LegKey(cell, true))
		}
	}
	if replaced > 0 {
		r.Notes = append(r.Notes, puzzle.Msg("{0} {0|cross lies|crosses lie} on a cross of another colour. The later one was kept.", replaced))
	}
	return marked
}

// skipped counts the invalid stitches, which the format has a reader pass over, and
// remembers the first few.
type skipped struct {
	count int
	first []skip
}

type skip struct {
	offset int
	cause  puzzle.Message
}

func (s *skipped) add(offset int, cause puzzle.Message) {
	const mostTold = 3
	s.count++
	s.first = append(s.first, skip{offset, cause})
	slices.SortFunc(s.first, func(a, b skip) int { return cmp.Compare(a.offset, b.offset) })
	s.first = s.first[:min(len(s.first), mostTold)]
}

func (s *skipped) notes(lineAt func(offset int) int) (notes []puzzle.Message) {
	for _, one := range s.first {
		notes = append(notes, puzzle.Msg("The stitch on line {0} was skipped: {1}.", lineAt(one.offset), one.cause))
	}
	if more := s.count - len(s.first); more > 0 {
		notes = append(notes, puzzle.Msg("{0} more invalid {0|stitch was|stitches were} skipped.", more))
	}
	return notes
}
