package picture

import (
	"image"
	"math"
	"slices"
)

// mostSpread is the greatest step that is still noise inside a cell. Beyond it a lattice
// is that of a brick wall or a fence, and not of pixel art.
const mostSpread = 30

// A strip is a row or a column of cells.
type strip struct {
	inner []int // the pixels to look at
	// cut says that the picture ends well within the strip.
	cut bool
}

// strips returns those whose middles are in the picture, and whether its ends are those of cells.
func (b band) strips(pitch float64, length int) (strips []strip, aligned bool) {
	const samples = 7
	middleOfBand := b.start + b.width/2
	// A grid line may belong to either cell, and rounding moves an end by up to a pixel.
	slack := b.width/2 + 1
	half := max(min((pitch-b.width)/2-0.49, 0.36*pitch), 0.5)
	aligned = true
	for middle := wrap(middleOfBand+pitch/2, pitch); middle < float64(length); middle += pitch {
		s := strip{cut: middle < pitch/2-slack || middle > float64(length)-pitch/2+slack}
		first, last := max(int(math.Ceil(middle-half-0.5)), 0), min(int(middle+half-0.5), length-1)
		for at := min(first, int(middle)); at <= max(last, int(middle)); at += 1 + (last-first)/samples {
			s.inner = append(s.inner, at)
		}
		strips = append(strips, s)
	}
	for _, end := range []float64{0, float64(length)} {
		off := wrap(end-middleOfBand, pitch)
		aligned = aligned && min(off, pitch-off) < slack
	}
	return strips, aligned
}

// read returns the inner colour of each cell without the margin, and how far in
// brightness the pixels of the noisier cells stray from that.
func (l lattice) read(r raster) (cells raster, spread float64) {
	columns, alignedAcross := l.bands[0].strips(l.pitch, r.size().X)
	rows, alignedDown := l.bands[1].strips(l.pitch, r.size().Y)
	if len(columns) == 0 || len(rows) == 0 {
		return r, math.Inf(1)
	}
	var inner []pixel
	var steps, spreads []int
	cells = rasterOf(image.Pt(len(columns), len(rows)), func(x, y int) pixel {
		inner = inner[:0]
		for _, py := range rows[y].inner {
			for _, px := range columns[x].inner {
				inner = append(inner, r.at(px, py))
			}
		}
		colour := median(inner)
		steps = steps[:0]
		for _, p := range inner {
			bright, _ := difference(p, colour)
			steps = append(steps, bright)
		}
		slices.Sort(steps)
		spread := steps[len(steps)*3/5]
		// Most of a large cell is flat even in a JPEG, which then shows only by faint steps.
		if spread == 0 && slices.Contains(steps, 1) {
			spread = 1
		}
		spreads = append(spreads, spread)
		return colour
	})
	slices.Sort(spreads)
	spread = float64(spreads[len(spreads)*98/100])
	t := trimming{cells: cells, area: cells.Rect, tolerance: 6 * int(spread)}
	t.dropMargin(!alignedAcross || !alignedDown)
	t.dropCut(columns, rows)
	return cells.cropped(t.area), spread
}

// median returns the middle of each channel, or transparent if most pixels are.
func median(pixels []pixel) (middle pixel) {
	var buffer [64]pixel
	for _, mask := range [...]pixel{transparent, 0xff0000, 0xff00, 0xff} {
		values := buffer[:0]
		for _, p := range pixels {
			if p != transparent || mask == transparent {
				values = append(values, p&mask)
			}
		}
		slices.Sort(values)
		if middle |= values[len(values)/2]; middle == transparent {
			break
		}
	}
	return middle
}

// A trimming narrows the area of the cells that belong to the picture.
type trimming struct {
	cells     raster
	area      image.Rectangle
	tolerance int
}

// count returns how many cells of a part have a colour.
func (t *trimming) count(part image.Rectangle, colour pixel) (count int) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if step(t.cells.at(x, y), colour) <= t.tolerance {
				count++
			}
		}
	}
	return count
}

// peel drops the outer rows and columns that are wholly of the colour asked for.
func (t *trimming) peel(colourOf func(side image.Rectangle) (colour pixel, may bool)) {
	plain := func(side image.Rectangle) bool {
		colour, may := colourOf(side)
		return may && t.count(side, colour) == side.Dx()*side.Dy()
	}
	a := &t.area
	for a.Dx() > 1 && plain(image.Rect(a.Min.X, a.Min.Y, a.Min.X+1, a.Max.Y)) {
		a.Min.X++
	}
	for a.Dx() > 1 && plain(image.Rect(a.Max.X-1, a.Min.Y, a.Max.X, a.Max.Y)) {
		a.Max.X--
	}
	for a.Dy() > 1 && plain(image.Rect(a.Min.X, a.Min.Y, a.Max.X, a.Min.Y+1)) {
		a.Min.Y++
	}
	for a.Dy() > 1 && plain(image.Rect(a.Min.X, a.Max.Y-1, a.Max.X, a.Max.Y)) {
		a.Max.Y--
	}
}

// dropMargin drops a surround whose colour is nowhere inside it. One of whole opaque
// cells is a frame that was drawn.
func (t *trimming) dropMargin(uneven bool) {
	whole, colour := t.area, t.cells.at(0, 0)
	t.peel(func(image.Rectangle) (pixel, bool) { return colour, uneven || colour == transparent })
	if t.count(t.area, colour) > 0 {
		t.area = whole
	}
}

// dropCut drops the empty rows and columns of which the picture has only a part.
func (t *trimming) dropCut(columns, rows []strip) {
	t.peel(func(side image.Rectangle) (pixel, bool) {
		return t.cells.at(side.Min.X, side.Min.Y), side.Dx() == 1 && columns[side.Min.X].cut || side.Dy() == 1 && rows[side.Min.Y].cut
	})
}
