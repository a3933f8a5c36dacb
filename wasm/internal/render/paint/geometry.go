package paint

import (
	"image"
	"math"
)

// Vec is a position or an offset.
type Vec struct{ X, Y float64 }

// XY returns Vec{x, y}.
func XY(x, y float64) Vec { return Vec{x, y} }

// Corner returns the top left corner of a cell, in cells.
func Corner(cell image.Point) Vec { return Vec{float64(cell.X), float64(cell.Y)} }

// Middle returns the middle of a cell, in cells.
func Middle(cell image.Point) Vec { return Corner(cell).Add(Vec{0.5, 0.5}) }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Len returns v's length.
func (v Vec) Len() float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

// Toward returns the point a fraction t of the way from v to w.
func (v Vec) Toward(w Vec, t float64) Vec { return v.Add(w.Sub(v).Mul(t)) }

// Floor returns the cell that holds v.
func (v Vec) Floor() image.Point { return image.Pt(int(math.Floor(v.X)), int(math.Floor(v.Y))) }

// Box is an upright rectangle.
type Box struct{ Min, Max Vec }

// Around returns the square that reaches radius from center on each side.
func Around(center Vec, radius float64) Box { return Box{center, center}.Inset(-radius) }

// Size returns the box's width and height.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Center returns the box's middle.
func (b Box) Center() Vec { return b.Min.Toward(b.Max, 0.5) }

// Inset returns the box shrunk by d on each side.
func (b Box) Inset(d float64) Box { return Box{b.Min.Add(Vec{d, d}), b.Max.Sub(Vec{d, d})} }

// Has reports whether v lies in the box.
func (b Box) Has(v Vec) bool {
	return v.X >= b.Min.X && v.X <= b.Max.X && v.Y >= b.Min.Y && v.Y <= b.Max.Y
}

// Clamp returns the point of the box nearest to v.
func (b Box) Clamp(v Vec) Vec {
	return Vec{min(max(v.X, b.Min.X), b.Max.X), min(max(v.Y, b.Min.Y), b.Max.Y)}
}

// Cut returns the part of the segment from–to that lies in the box. Canvases
// work in single precision, which is too coarse for a jump of a billion squares.
func (b Box) Cut(from, to Vec) (Vec, Vec, bool) {
	enter, leave := 0.0, 1.0
	for _, axis := range [2][4]float64{{from.X, to.X, b.Min.X, b.Max.X}, {from.Y, to.Y, b.Min.Y, b.Max.Y}} {
		start, run, low, high := axis[0], axis[1]-axis[0], axis[2], axis[3]
		if run == 0 {
			if start < low || start > high {
				return from, to, false
			}
			continue
		}
		t0, t1 := (low-start)/run, (high-start)/run
		enter, leave = max(enter, min(t0, t1)), min(leave, max(t0, t1))
	}
	return from.Toward(to, enter), from.Toward(to, leave), enter <= leave
}
