package picture

import (
	"cmp"
	"image"
	"math"
	"slices"

	"gridwalk/solver/chart/floss"
	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// A sample is a colour of the picture, and how much it counts.
type sample struct {
	colour floss.Colour
	weight float64
}

// A reduction is a picture's cells, each with a colour of a small palette.
type reduction struct {
	size    image.Point
	samples []sample
	palette []pattern.Floss
	colours []floss.Colour // of the palette
	// For each cell, its sample and its place in the palette, or -1 for bare cloth.
	sampleOf, chosen []int32
}

// reduce keeps each colour of pixel art whole. The cells of a photo take whichever of the chosen flosses is nearest.
func reduce(cells raster, o Options, isPhoto bool) *reduction {
	r := &reduction{size: cells.size()}
	r.takeSamples(cells, isPhoto)
	centres := cluster(r.samples, o.Colours)
	places := r.choosePalette(centres, o.OwnColours, isPhoto)
	placeOf := make([]int32, len(r.samples))
	for i, s := range r.samples {
		if isPhoto {
			placeOf[i] = int32(nearest(r.colours, s.colour))
		} else {
			placeOf[i] = int32(places[nearest(centres, s.colour)])
		}
	}
	r.chosen = slices.Clone(r.sampleOf)
	for cell, i := range r.sampleOf {
		if i >= 0 {
			r.chosen[cell] = placeOf[i]
		}
	}
	return r
}

func (r *reduction) takeSamples(cells raster, isPhoto bool) {
	// A photo's colours are rounded, to keep the samples few.
	const coarse = 0xf8f8f8
	known := map[pixel]int32{transparent: -1}
	r.sampleOf = make([]int32, r.size.X*r.size.Y)
	for cell := range r.sampleOf {
		p := cells.at(cell%r.size.X, cell/r.size.X)
		key := p
		if isPhoto && p != transparent {
			key &= coarse
		}
		i, seen := known[key]
		if !seen {
			i, known[key] = int32(len(r.samples)), int32(len(r.samples))
			r.samples = append(r.samples, sample{colour: floss.ColourOf(uint32(p))})
		}
		if r.sampleOf[cell] = i; i >= 0 {
			r.samples[i].weight++
		}
	}
	// So that a small bright detail is not outvoted by a large sky.
	for i, s := range r.samples {
		r.samples[i].weight = math.Sqrt(s.weight)
	}
}

// choosePalette gives each centre a floss, and returns their places in the palette. Centres
// that look different get different flosses, though a photo's do not go far for one.
func (r *reduction) choosePalette(centres []floss.Colour, ownColours, isPhoto bool) []int {
	places, takers := make([]int, len(centres)), map[string]int{}
	add := func(centre int, f pattern.Floss) {
		places[centre], takers[f.Number] = len(r.palette), centre
		r.palette, r.colours = append(r.palette, f), append(r.colours, floss.ColourOf(f.RGB))
	}
	if ownColours {
		for i, centre := range centres {
			add(i, pattern.Floss{RGB: centre.RGB()})
		}
		return places
	}
	choices, misses, order := make([][]pattern.Floss, len(centres)), make([]float64, len(centres)), make([]int, len(centres))
	for i, centre := range centres {
		choices[i], order[i] = floss.Nearest(centre), i
		misses[i] = centre.Difference(floss.ColourOf(choices[i][0].RGB))
	}
	// The best matches choose first.
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(misses[a], misses[b]) })
	for _, i := range order {
		rival, taken := takers[choices[i][0].Number]
		free := slices.IndexFunc(choices[i], func(f pattern.Floss) bool {
			_, taken := takers[f.Number]
			return !taken
		})
		if taken && (free < 0 || centres[i].Difference(centres[rival]) < floss.Noticeable ||
			isPhoto && centres[i].Difference(floss.ColourOf(choices[i][free].RGB)) > misses[i]+floss.Noticeable) {
			places[i] = places[rival]
		} else {
			add(i, choices[i][free])
		}
	}
	return places
}

// pattern numbers the colours as they first appear, and leaves out the unused.
func (r *reduction) pattern() pattern.Pattern {
	p := pattern.Pattern{Cells: grid.New(r.size.X, r.size.Y), Settings: pattern.DefaultSettings()}
	numbers := make([]int, len(r.palette))
	for cell, place := range r.chosen {
		if place < 0 {
			continue
		}
		if numbers[place] == 0 {
			f := r.palette[place]
			f.Index, f.Strands = len(p.Palette)+1, pattern.DefaultStrands
			p.Palette, numbers[place] = append(p.Palette, f), f.Index
		}
		p.Cells.SetValue(image.Pt(cell%r.size.X, cell/r.size.X), uint16(numbers[place]))
	}
	return p
}
