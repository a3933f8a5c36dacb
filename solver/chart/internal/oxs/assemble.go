package chart

import (
	"maps"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// assemble makes the chart's palette and cells of what has been read.
func (r *oxsReader) assemble() error {
	colours, err := r.choosePalette()
	if err != nil {
		return err
	}
	size := r.declared
	for _, cross := range r.crosses {
		size = grid.Point{X: max(size.X, int(cross.x)+1), Y: max(size.Y, int(cross.y)+1)}
	}
	if size.X == 0 || size.Y == 0 {
		return r.refuse(text.NoCells())
	}
	if min(r.declared.X, r.declared.Y) > 0 && size != r.declared {
		r.notes = append(r.notes, puzzle.Msg("Some crosses lie outside the stated size of {0} × {1}, so the chart was enlarged to {2} × {3}.", r.declared.Y, r.declared.X, size.Y, size.X))
	}
	r.chart.Cells = grid.New(size.X, size.Y)
	r.placeCrosses(colours)
	return nil
}

// choosePalette returns the cell value for each index. Colours that no cross
// uses are kept to draw with, as far as there is room.
func (r *oxsReader) choosePalette() (map[int32]byte, error) {
	used := map[int]bool{}
	for _, cross := range r.crosses {
		index := int(cross.index)
		if index == 0 || used[index] {
			continue
		}
		if _, listed := r.palette[index]; !listed {
			r.offset = int(cross.offset)
			return nil, r.refuse(puzzle.Msg("this cross has colour {0}, which is not in the palette", index))
		}
		used[index] = true
	}
	if len(used) > MaxColours {
		return nil, refuse(puzzle.Msg("the chart has {0} colours, past the limit of {1}", len(used), MaxColours))
	}
	colours, room := map[int32]byte{}, MaxColours-len(used)
	for _, index := range slices.Sorted(maps.Keys(r.palette)) {
		if !used[index] {
			if room == 0 {
				continue
			}
			room--
		}
		r.chart.Palette = append(r.chart.Palette, r.palette[index])
		colours[int32(index)] = byte(len(r.chart.Palette))
	}
	if r.colourless > 0 {
		r.notes = append(r.notes, puzzle.Msg("The palette gives no colour for {0} {0|floss|flosses}, so grey is shown.", r.colourless))
	}
	return colours, nil
}

func (r *oxsReader) placeCrosses(colours map[int32]byte) {
	inCloth, replaced := 0, 0
	for _, cross := range r.crosses {
		cell, colour := grid.Point{X: int(cross.x), Y: int(cross.y)}, colours[cross.index]
		if colour == 0 {
			inCloth++
			continue
		}
		if earlier := r.chart.Cells.At(cell); earlier != 0 && earlier != colour {
			replaced++
		}
		r.chart.Cells.Set(cell, colour)
	}
	if inCloth > 0 {
		r.notes = append(r.notes, puzzle.Msg("{0} {0|cross has|crosses have} the cloth's colour, index 0, and so {0|is|are} not sewn.", inCloth))
	}
	if replaced > 0 {
		r.notes = append(r.notes, puzzle.Msg("{0} {0|cross lies|crosses lie} on a cross of another colour. The later one was kept.", replaced))
	}
}
