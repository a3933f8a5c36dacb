package scene

import "gridwalk/wasm/internal/render/paint"

// Needle draws a needle that points along a direction, with thread in its eye.
// The outline sets it off from what lies under it.
func (f *Frame) Needle(eye, direction paint.Vec, steel, outline, thread paint.Color) {
	along := direction.Mul(max(f.Scale*0.7, 18) / direction.Len())
	across := paint.XY(-along.Y, along.X).Mul(0.075)
	needle := new(paint.Path).Polygon(eye, 1, []paint.Vec{along.Mul(-0.12), across, along, across.Mul(-1)})
	f.Stroke(needle, paint.Pen{Color: outline, Width: 3})
	f.Fill(needle, steel)
	f.Fill(new(paint.Path).Circle(eye.Add(along.Mul(0.05)), across.Len()/2), thread)
}
