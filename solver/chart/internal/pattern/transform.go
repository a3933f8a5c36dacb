package pattern

import (
	"slices"

	"gridwalk/solver/grid"
)

// TurnRight turns the chart, and its cloth, a quarter clockwise.
func (p *Pattern) TurnRight() {
	size, o, s := p.Size(), &p.Orientation, &p.Settings
	p.move(grid.Point{X: size.Y, Y: size.X}, Spot.transposed)
	*o = Orientation{MirrorX: o.MirrorY, MirrorY: o.MirrorX, Swapped: !o.Swapped, Shift: grid.Point{X: o.Shift.Y, Y: o.Shift.X}}
	if s.CountDown != 0 {
		s.Count, s.CountDown = s.CountDown, s.Count
	}
	p.FlipAcross()
}

// FlipAcross swaps left and right.
func (p *Pattern) FlipAcross() {
	end := Hole(p.Size())
	p.move(p.Size(), func(at Spot) Spot { return Spot{end.X - at.X, at.Y} })
	mirror(&p.Orientation.MirrorX, &p.Orientation.Shift.X, p.Size().X)
}

// FlipDown swaps top and bottom.
func (p *Pattern) FlipDown() {
	end := Hole(p.Size())
	p.move(p.Size(), func(at Spot) Spot { return Spot{at.X, end.Y - at.Y} })
	mirror(&p.Orientation.MirrorY, &p.Orientation.Shift.Y, p.Size().Y)
}

func mirror(mirrored *bool, shift *int, length int) {
	if *mirrored {
		length = -length
	}
	*mirrored, *shift = !*mirrored, *shift+length
}

func (p *Pattern) move(size grid.Point, moved func(Spot) Spot) {
	cells := grid.New(size.X, size.Y)
	for cell, colour := range p.Cells.Values() {
		cells.SetValue(moved(Centre(cell)).Cell(), colour)
	}
	p.Cells, p.Stitches = cells, slices.Clone(p.Stitches)
	for i := range p.Stitches {
		s := &p.Stitches[i]
		s.From, s.To, s.Via = moved(s.From), moved(s.To), slices.Clone(s.Via)
		for k, at := range s.Via {
			s.Via[k] = moved(at)
		}
	}
}

// Centre returns the middle of a cell.
func Centre(cell grid.Point) Spot {
	corner := Hole(cell)
	return Spot{corner.X + SpotsPerCell/2, corner.Y + SpotsPerCell/2}
}

// Resize crops or extends the chart at its right and bottom. A backstitch line
// is cut at the last hole that it passes inside.
func (p *Pattern) Resize(size grid.Point) {
	p.Cells = p.Cells.Resized(size)
	p.Erase(func(piece Stitch) bool { return !piece.within(size) })
}

// Erase removes the stitches that are unwanted, which is asked of each piece of a
// backstitch line apart. It reports whether there were any.
func (p *Pattern) Erase(unwanted func(piece Stitch) bool) (erased bool) {
	var kept []Stitch
	for _, s := range p.Stitches {
		piece, joined := s, false
		keep := func(from, to Spot) {
			piece.From, piece.To = from, to
			switch {
			case unwanted(piece):
				erased, joined = true, false
			case joined:
				kept[len(kept)-1].To = to
			default:
				kept, joined = append(kept, piece), true
			}
		}
		if s.From == s.To {
			keep(s.From, s.To)
			continue
		}
		for from, to := range s.pieces() {
			keep(from, to)
		}
	}
	p.Stitches = kept
	return erased
}

// Recolour gives every stitch the colour that its present one maps to. It leaves
// the palette to the caller, who may so merge or reorder colours.
func (p *Pattern) Recolour(to func(colour int) int) {
	cells := grid.New(p.Size().X, p.Size().Y)
	for cell, colour := range p.Cells.Values() {
		cells.SetValue(cell, uint16(to(int(colour))))
	}
	p.Cells, p.Stitches = cells, slices.Clone(p.Stitches)
	for i, s := range p.Stitches {
		p.Stitches[i].Colour = to(s.Colour)
	}
}
