package picture

import (
	"image"

	"gridwalk/solver/chart/internal/pattern"
)

// A background is what is transparent or else, where nothing is, the cells of
// the border's colour that can be reached from there. So the whites of eyes are stitched.
type background struct {
	rgb   uint32
	cells []bool
	// plain says that there really is one, round something else.
	plain bool
}

func findBackground(r raster, isPhoto bool) background {
	tolerance, leastShare := 1, 0.55
	if isPhoto {
		tolerance, leastShare = 10, 0.8
	}
	size, border := r.size(), borderOf(r.size())
	colours := make([]pixel, len(border))
	for i, at := range border {
		colours[i] = r.at(at.X, at.Y)
	}
	b := background{rgb: pattern.White, cells: make([]bool, size.X*size.Y)}
	if r.hasTransparency() {
		b.plain = true
		return b
	}
	colour := median(colours)
	var found []image.Point
	visit := func(at image.Point) {
		if at.In(r.Rect) && !b.cells[at.Y*size.X+at.X] && step(r.at(at.X, at.Y), colour) <= tolerance {
			b.cells[at.Y*size.X+at.X], found = true, append(found, at)
		}
	}
	for _, at := range border {
		visit(at)
	}
	onBorder := len(found)
	for next := 0; next < len(found); {
		for _, way := range sides {
			visit(found[next].Add(way))
		}
		next++
	}
	// A colour that is only on the border is an outline.
	b.plain = float64(onBorder) >= leastShare*float64(len(border)) && len(found) > onBorder && len(found) < len(b.cells)
	if step(colour, pattern.White) > max(tolerance, 4) {
		b.rgb = uint32(colour)
	}
	return b
}

var sides = [4]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}

func borderOf(size image.Point) (border []image.Point) {
	for y := range size.Y {
		stride := max(size.X-1, 1)
		if y == 0 || y == size.Y-1 {
			stride = 1
		}
		for x := 0; x < size.X; x += stride {
			border = append(border, image.Pt(x, y))
		}
	}
	return border
}

func (b background) removedFrom(r raster) raster {
	return rasterOf(r.size(), func(x, y int) pixel {
		if b.cells[y*r.size().X+x] {
			return transparent
		}
		return r.at(x, y)
	})
}
