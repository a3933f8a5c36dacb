package chartview

import (
	"iter"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
)

func vec(at chart.Spot) paint.Vec { return paint.XY(at.XY()) }

func cellRect(cell grid.Point) grid.Rect {
	return grid.Rect{Min: cell, Max: cell.Add(grid.Point{X: 1, Y: 1})}
}

// boxOf returns the box that has two spots at its corners.
func boxOf(a, b chart.Spot) paint.Box {
	return paint.Box{Min: vec(chart.Spot{X: min(a.X, b.X), Y: min(a.Y, b.Y)}), Max: vec(chart.Spot{X: max(a.X, b.X), Y: max(a.Y, b.Y)})}
}

func overlap(a, b paint.Box) bool {
	return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X && a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y
}

// pointsAlong yields points from one to another, close enough together to miss no stitch.
func pointsAlong(from, to paint.Vec) iter.Seq[paint.Vec] {
	return func(yield func(paint.Vec) bool) {
		const perCell = 6
		steps := int(perCell*to.Sub(from).Len()) + 1
		for i := range steps + 1 {
			if !yield(from.Toward(to, float64(i)/float64(steps))) {
				return
			}
		}
	}
}

// distanceTo returns how far a point is from the middle part of a stitch. Its ends
// are left out, since other stitches meet there.
func distanceTo(from, to chart.Spot, at paint.Vec) float64 {
	start, way := vec(from), vec(to).Sub(vec(from))
	length := way.Len()
	if length == 0 {
		return at.Sub(start).Len()
	}
	along, end := (at.Sub(start).X*way.X+at.Sub(start).Y*way.Y)/length, min(length/2, 0.3)
	return start.Add(way.Mul(min(max(along, end), length-end) / length)).Sub(at).Len()
}
