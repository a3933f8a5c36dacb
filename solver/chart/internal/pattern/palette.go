package pattern

import (
	"slices"
	"strings"
)

// ColourOf returns the colour that is a floss alone, by its number, or else 0.
func (p Pattern) ColourOf(f Floss) int {
	return 1 + slices.IndexFunc(p.Palette, func(other Floss) bool {
		return f.Number != "" && strings.EqualFold(strings.Join(strings.Fields(other.Number), " "), f.Number) && len(other.blend()) == 1
	})
}

// Add returns the colour of a floss, which is new unless the chart has it. It returns 0 if the palette is full.
func (p *Pattern) Add(f Floss) int {
	if known := p.ColourOf(f); known != 0 || len(p.Palette) == MaxColours {
		return known
	}
	f.Index, f.Strands = p.Floss(len(p.Palette)).Index+1, DefaultStrands
	p.Palette = append(slices.Clip(p.Palette), f)
	return len(p.Palette)
}

// Swap gives a colour another floss, with the same strands. If the chart has that floss
// already, the two are merged. It returns the colour that the stitches now have.
func (p *Pattern) Swap(colour int, f Floss) int {
	if known := p.ColourOf(f); known != 0 && known != colour {
		return p.Merge(colour, known)
	}
	before := p.Floss(colour)
	// What was kept of the old floss, such as its colour in print, is not true of the new.
	f.Index, f.Strands, f.BackStrands = before.Index, before.Strands, before.BackStrands
	p.Palette = slices.Clone(p.Palette)
	p.Palette[colour-1] = f
	return colour
}

// Merge gives one colour's stitches another colour, and drops the first. It returns
// the colour that they now have.
func (p *Pattern) Merge(dropped, kept int) int {
	moved := func(colour int) int {
		if colour == dropped {
			colour = kept
		}
		if colour > dropped {
			colour--
		}
		return colour
	}
	p.Recolour(moved)
	p.Palette = slices.Concat(p.Palette[:dropped-1], p.Palette[dropped:])
	return moved(kept)
}
