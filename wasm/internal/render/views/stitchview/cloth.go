package stitchview

import (
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// Below this scale a stitch is a tint of its cell rather than a line.
const lineScale = 9

// A colorIndex picks one of stitchColors.
type colorIndex int

const (
	// The indexes from 0 are the theme's hues.
	unsewn colorIndex = paint.Hues + iota
	colorCount
)

// A stitchColorer chooses the color of a stitch by its slot: four to a cell, in
// the order of the cell's bits.
type stitchColorer func(slot int) colorIndex

// Draw implements scene.View.
func (View) Draw(f *scene.Frame) {
	drawCloth(f, func(slot int) colorIndex { return colorIndex(slot / backShift % 2) })
}

func stitchColors(f *scene.Frame) (colors [colorCount]paint.Color) {
	for i := range paint.Hues {
		colors[i] = f.Theme.Hue(i)
	}
	colors[unsewn] = f.Theme.Unsewn
	return colors
}

func drawCloth(f *scene.Frame, colorOf stitchColorer) {
	limit := f.Box.Inset(-20)
	border := f.Rect(f.Grid.Bounds()).Inset(-min(4+f.Scale/4, 13))
	outline := new(paint.Path).RoundRect(paint.Box{Min: limit.Clamp(border.Min), Max: limit.Clamp(border.Max)}, 10)
	f.Fill(outline, f.Theme.Cloth)
	f.Stroke(outline, paint.Pen{Color: f.Theme.Unsewn.Alpha(0.7), Width: 1})
	if f.Scale < lineScale && (!f.Layout.Bare || f.Scale < lineScale/2) {
		tintStitches(f, colorOf)
		return
	}
	f.GridLines(f.BoardInView(), f.Theme.Unsewn.Alpha(0.45))
	if f.Scale >= 24 {
		var holes paint.Path
		eachCorner(f, func(_ grid.Point, at paint.Vec) { holes.Circle(at, min(f.Scale*0.05, 3)) })
		f.Fill(&holes, f.Theme.Unsewn)
	}
	drawStitches(f, colorOf)
}

func eachCorner(f *scene.Frame, visit func(corner grid.Point, at paint.Vec)) {
	shown := f.BoardInView()
	for y := shown.Min.Y; y <= shown.Max.Y; y++ {
		for x := shown.Min.X; x <= shown.Max.X; x++ {
			corner := grid.Point{X: x, Y: y}
			visit(corner, f.Screen(paint.Corner(corner)))
		}
	}
}

func tintStitches(f *scene.Frame, colorOf stitchColorer) {
	cells, cols, colors := f.Grid.Cells(), f.Grid.Bounds().Dx(), stitchColors(f)
	raster, side := f.Raster(1), f.Pane*backShift
	for y := range raster.Height {
		pixels, first := raster.Row(y), (raster.Origin.Y+y*raster.Step)*cols
		for i := range pixels {
			// A block shows the first stitched cell of its top row, which no diagonal misses.
			at, color := first+raster.Origin.X+i*raster.Step, f.Theme.Cloth
			for last := min(at+raster.Step, first+cols) - 1; at < last && cells[at]>>side&cross == 0; {
				at++
			}
			for bit := side; bit < side+2; bit++ {
				if cells[at]>>bit&1 != 0 {
					color = color.Average(colors[colorOf(4*at+bit)])
				}
			}
			pixels[i] = color
		}
	}
	raster.Paint()
}

func drawStitches(f *scene.Frame, colorOf stitchColorer) {
	var thisSide, otherSide [colorCount]paint.Path
	cols := f.Grid.Bounds().Dx()
	for cell, bits := range f.Grid.In(f.BoardInView()) {
		box := f.Rect(grid.Rect{Min: cell, Max: cell.Add(grid.Point{X: 1, Y: 1})})
		for bit := range 4 {
			if bits>>bit&1 == 0 {
				continue
			}
			from, to := box.Min, box.Max
			if bit%2 == 0 {
				from.Y, to.Y = to.Y, from.Y
			}
			if color := colorOf(4*(cell.Y*cols+cell.X) + bit); bit/backShift == f.Pane {
				// A gap at each hole separates one stitch from the next.
				thisSide[color].Line(from.Toward(to, 0.085), to.Toward(from, 0.085))
			} else if f.Scale >= 18 && color != unsewn {
				otherSide[color].Line(from, to)
			}
		}
	}
	colors := stitchColors(f)
	for color := range otherSide {
		f.Stroke(&otherSide[color], otherSidePen(colors[color]))
	}
	// Unsewn stitches go first, to lie under the threads.
	f.Stroke(&thisSide[unsewn], paint.Pen{Color: colors[unsewn], Width: threadWidth(f)})
	for hue := range paint.Hues {
		strokeThread(f, &thisSide[hue], colors[hue])
	}
}

func threadWidth(f *scene.Frame) float64 {
	if f.Scale < 18 {
		return 2
	}
	return min(f.Scale*0.15, 12)
}

func otherSidePen(color paint.Color) paint.Pen {
	return paint.Pen{Color: color.Alpha(0.65), Width: 1.75, Dash: 1, Gap: 5}
}

func strokeThread(f *scene.Frame, path *paint.Path, color paint.Color) {
	f.Stroke(path, paint.Pen{Color: color, Width: threadWidth(f)})
	if f.Scale >= 32 {
		f.Stroke(path, paint.Pen{Color: color.Mix(paint.RGB(0xffffff), 0.35), Width: threadWidth(f) / 4})
	}
}
