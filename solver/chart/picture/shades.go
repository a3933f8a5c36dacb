package picture

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gridwalk/solver/chart/floss"
	"gridwalk/solver/chart/internal/pattern"
)

// Pixel art has at most this many colours, unless each covers many cells.
const (
	artColours     = 256
	cellsToAColour = 20
	mostReadings   = 20_000
)

func mostShades(r raster) int {
	return min(max(r.size().X*r.size().Y/cellsToAColour, artColours), pattern.MaxColours)
}

// isCrisp reports whether a picture that is no enlargement is meant a pixel to a cross.
// A photo has too many colours or mostly faint steps, and a large drawing few steps at all.
func isCrisp(r raster) bool {
	const fewColours, smallSide, faintStep, leastDetail = 32, 256, 4, 0.03
	size := r.size()
	if max(size.X, size.Y) > pattern.MaxSide {
		return false
	}
	counts := r.counts(mostShades(r))
	faint, strong := 0, 0
	for y := range size.Y {
		for x := 1; x < size.X && counts != nil; x++ {
			if p, q := r.at(x-1, y), r.at(x, y); step(p, q) > faintStep {
				strong++
			} else if p != q {
				faint++
			}
		}
	}
	return counts != nil && (len(counts) <= fewColours || strong > faint) &&
		(max(size.X, size.Y) <= smallSide || float64(strong) >= leastDetail*float64(size.X*size.Y))
}

// A shade is one colour of pixel art, and the readings that are taken for it, the surest first.
type shade struct {
	colour   pixel
	readings []reading
	cells    int
}

// settle takes the colour from the surest readings.
func (s *shade) settle() {
	var sure []pixel
	for _, r := range s.readings[:(len(s.readings)+2)/3] {
		sure = append(sure, r.colour)
	}
	s.colour = median(sure)
}

func looksTheSame(p, q pixel) bool {
	const surelyVisible = 16
	return step(p, q) < surelyVisible && floss.ColourOf(uint32(p)).Difference(floss.ColourOf(uint32(q))) < floss.Noticeable
}

// gather gives each reading to a shade that the eye or the noise cannot tell it from, or
// else a new one. It returns nil if that makes more than so many.
func (n noise) gather(counts map[reading]int, most int) (shades []*shade) {
	for _, r := range slices.SortedFunc(maps.Keys(counts), func(a, b reading) int {
		return cmp.Or(a.doubt-b.doubt, counts[b]-counts[a], cmp.Compare(a.colour, b.colour), cmp.Compare(a.around, b.around))
	}) {
		s := n.likeliest(r, shades, func(colour pixel) bool { return n.explains(r, colour) || looksTheSame(r.colour, colour) })
		if s == nil {
			if len(shades) == most {
				return nil
			}
			s = &shade{colour: r.colour}
			shades = append(shades, s)
		}
		s.readings, s.cells = append(s.readings, r), s.cells+counts[r]
	}
	return shades
}

// likeliest returns the allowed shade that misses a reading by least, if there is one.
func (n noise) likeliest(r reading, shades []*shade, allowed func(pixel) bool) (best *shade) {
	least := math.MaxInt
	for _, s := range shades {
		if bright, hue := n.miss(r, s.colour); 4*bright+hue < least && allowed(s.colour) {
			best, least = s, 4*bright+hue
		}
	}
	return best
}

// withoutFlukes drops each shade whose readings, taken together, a commoner one explains.
func (n noise) withoutFlukes(shades []*shade) (kept []*shade) {
	slices.SortStableFunc(shades, func(a, b *shade) int { return b.cells - a.cells })
	for _, s := range shades {
		s.settle()
		if !slices.ContainsFunc(kept, func(other *shade) bool { return n.explainsAll(s.readings, s.cells, other.colour) }) {
			kept = append(kept, s)
		}
	}
	return kept
}

// flatten gives each cell its shade, and counts those. If there are too many for pixel
// art, it returns the cells as they are and 0.
func flatten(cells raster, n noise) (raster, int) {
	size, counts := cells.size(), map[reading]int{}
	if max(size.X, size.Y) > pattern.MaxSide {
		return cells, 0
	}
	for i := range size.X * size.Y {
		if r := n.read(cells, i%size.X, i/size.X); r.colour != transparent {
			counts[r]++
		}
		if len(counts) > mostReadings {
			return cells, 0
		}
	}
	shades := n.withoutFlukes(n.gather(counts, mostShades(cells)))
	if shades == nil && len(counts) > 0 {
		return cells, 0
	}
	colours := map[reading]pixel{{colour: transparent}: transparent}
	for r := range counts {
		colours[r] = n.likeliest(r, shades, func(pixel) bool { return true }).colour
	}
	return rasterOf(size, func(x, y int) pixel { return colours[n.read(cells, x, y)] }), max(len(shades), 1)
}
