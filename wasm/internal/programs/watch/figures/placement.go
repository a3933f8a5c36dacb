package figures

import (
	"image"
	"iter"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/programs/watch/recording"
)

// placements yields the usual ways to lay two indexes on the board, each with points for how usual it is.
func (f *finder) placements(first, layerAt int) iter.Seq2[recording.Placement, float64] {
	paddings := []struct {
		by     grid.Point
		points float64
	}{{image.Pt(0, 0), 0.3}, {image.Pt(1, 1), 0.2}, {image.Pt(2, 2), 0}, {image.Pt(1, 0), -0.2}, {image.Pt(0, 1), -0.2}}
	return func(yield func(recording.Placement, float64) bool) {
		for _, padding := range paddings {
			for _, swapped := range []bool{false, true} {
				p := recording.Placement{First: first, LayerAt: layerAt, Swapped: swapped, Offset: f.Board.Origin().Sub(padding.by)}
				points := padding.points + bonus(swapped == f.Board.Plane, 0.3)
				if !yield(p, points) {
					return
				}
				if p.AtCorners = true; f.Board.Corners && !yield(p, points+0.1) {
					return
				}
			}
		}
	}
}

// flatPlacements does the same for one number that stands for both, in rows as long as the board's or a little longer.
func (f *finder) flatPlacements(first, layerAt int) iter.Seq2[recording.Placement, float64] {
	return func(yield func(recording.Placement, float64) bool) {
		for p, points := range f.placements(first, layerAt) {
			size, padding := f.sizeFor(p), f.paddingOf(p)
			for spare := 0; spare <= 2 && padding.X == padding.Y && padding.X < 2; spare++ {
				p.Stride = size.X + padding.X + spare
				for p.Start = 0; p.Start <= 1-padding.X; p.Start++ {
					if !yield(p, points+bonus(spare == padding.X, 0.3)-bonus(p.Start > 0, 0.2)) {
						return
					}
				}
			}
		}
	}
}

// sizeFor returns how many values the board takes of the second index, as X, and of the first.
func (f *finder) sizeFor(p recording.Placement) grid.Point {
	size := f.Board.Area.Max.Sub(f.Board.Origin())
	if p.AtCorners {
		size = size.Add(image.Pt(1, 1))
	}
	return inKeyOrder(p, size)
}

// paddingOf returns the values of those indexes that come before the board.
func (f *finder) paddingOf(p recording.Placement) grid.Point {
	return inKeyOrder(p, f.Board.Origin().Sub(p.Offset))
}

func inKeyOrder(p recording.Placement, point grid.Point) grid.Point {
	if p.Swapped {
		return image.Pt(point.Y, point.X)
	}
	return point
}

// inside returns the share of some elements that lie on the board, or within a margin of it.
func (f *finder) inside(p recording.Placement, v *recording.Variable, elements []int, margin int) float64 {
	area, count := p.Area(f.Board).Inset(-margin), 0
	for _, i := range elements {
		if cell, _ := p.Cell(v.Keys[i]); cell.In(area) {
			count++
		}
	}
	return share(count, len(elements))
}

const mostClasses = 16

// classAt tells the board's kinds of cells apart, such as walls and floor.
func (f *finder) classAt(p recording.Placement, cell grid.Point) int {
	if !p.AtCorners {
		return int(f.grid.At(cell) % mostClasses)
	}
	return int(min(f.grid.At(cell)|f.grid.At(cell.Sub(image.Pt(1, 0)))|f.grid.At(cell.Sub(image.Pt(0, 1)))|f.grid.At(cell.Sub(image.Pt(1, 1))), 1))
}

// purity is 1 if the cells of each class are all in one group, and less the more they are mixed.
// A table that is laid rightly treats walls alike. Cells that have no element are in group 0.
func (f *finder) purity(p recording.Placement, v *recording.Variable, groups []uint8) float64 {
	area := p.Area(f.Board)
	onBoard := make([]uint8, area.Dx()*area.Dy())
	for i, group := range groups {
		if group == 0 {
			continue
		}
		if cell, _ := p.Cell(v.Keys[i]); cell.In(area) {
			onBoard[(cell.Y-area.Min.Y)*area.Dx()+cell.X-area.Min.X] = group
		}
	}
	var counts [mostClasses][mostClasses]int
	for i, group := range onBoard {
		counts[f.classAt(p, area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())))][group]++
	}
	purity := 0.0
	for _, class := range counts {
		total, squares := 0, 0
		for _, count := range class {
			total, squares = total+count, squares+count*count
		}
		purity += share(squares, total)
	}
	return purity / float64(max(len(onBoard), 1))
}
