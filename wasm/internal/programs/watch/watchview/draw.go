package watchview

import (
	"math"
	"slices"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// A frame is one pane at one step.
type frame struct {
	*scene.Frame
	view *View
	step int
}

// Draw implements scene.Solution.
func (v *View) Draw(pane *scene.Frame) {
	pane.View.Draw(pane)
	f := frame{pane, v, v.StepAt(pane.Moment)}
	for _, isQueue := range []bool{false, true} {
		if isQueue && v.table >= 0 {
			f.drawTable()
		}
		for i, figure := range v.Figures {
			if figure.Role == recording.Frontier && v.Shows(i) && figure.Flags != isQueue {
				f.drawFrontier(i)
			}
		}
	}
	if main := v.Main(); v.Asked != nil && main >= 0 {
		f.outline(f.boxOf(v.Figures[main].Placement, *v.Asked), paint.Pen{Color: f.Theme.Accent, Width: 3})
	}
	f.drawCursors()
	f.drawParting()
	f.drawFaults()
}

// Hue returns the number of a frontier's colour.
func (v *View) Hue(figure int) int {
	earlier := 0
	for _, f := range v.Figures[:figure] {
		if f.Role == recording.Frontier && f.Flags == v.Figures[figure].Flags {
			earlier++
		}
	}
	if v.Figures[figure].Flags {
		return [...]int{2, 0, 5}[earlier%3]
	}
	return [...]int{1, 3, 4, 6}[earlier%4]
}

// boxOf returns where a cell's value is drawn.
func (f frame) boxOf(p recording.Placement, cell grid.Point) paint.Box {
	if p.AtCorners {
		return paint.Around(f.Screen(paint.Corner(cell)), min(f.Scale*0.3, 15))
	}
	return paint.Around(f.Cell(cell), f.Scale*0.46)
}

func rounded(path *paint.Path, box paint.Box) *paint.Path {
	return path.RoundRect(box, min(box.Size().X/5, 7))
}

func (f frame) outline(box paint.Box, pen paint.Pen) {
	path := rounded(new(paint.Path), box.Inset(min(box.Size().X/2-4, 0)))
	f.Stroke(path, paint.Pen{Color: f.Theme.Floor.Alpha(0.85), Width: pen.Width + 2.5})
	f.Stroke(path, pen)
}

func (f frame) drawTable() {
	v, table := f.view, *f.view.Table()
	variable, across := v.Variables[table.Variable], 1
	if v.Layer == AllLayers {
		across = int(math.Ceil(math.Sqrt(float64(max(table.Layers, 1)))))
	}
	var tiles paint.Batch
	var ticks paint.Path
	var labels []paint.Label
	for _, s := range v.spotsOf(v.table) {
		box := f.boxOf(table.Placement, s.cell)
		if v.Layer != AllLayers && s.layer != v.Layer || !f.MayShow(box.Min) {
			continue
		}
		change := variable.At(s.element, f.step)
		if v.Blank(table.Scale, change.Value) {
			continue
		}
		side := box.Size().X / float64(across)
		if across > 1 {
			box.Min = box.Min.Add(paint.XY(float64(s.layer%across), float64(s.layer/across)).Mul(side))
			box.Max = box.Min.Add(paint.XY(side, side).Mul(0.94))
		}
		text, at := v.Text(change.Value), box.Center()
		color := f.Theme.Floor.Mix(f.Theme.Muted, 0.12)
		if number, isNumber := v.Number(change.Value); isNumber {
			color = heat(f.Theme, table.Scale, number)
		} else if !v.Blank(table.Scale, variable.Before(s.element, int(change.Step))) || !table.IsInput && len(text) > 1 {
			color = f.Theme.Floor.Mix(f.Theme.Accent, 0.35)
		}
		rounded(tiles.In(color), box)
		size := min(side*0.52, side*1.5/float64(utf8.RuneCountInString(text)), 22)
		if table.Flags && side >= 9 {
			reach := min(side*0.2, 9)
			ticks.Line(at.Add(paint.XY(-reach, 0)), at.Add(paint.XY(-0.3, 0.7).Mul(reach))).LineTo(at.Add(paint.XY(1, -0.7).Mul(reach)))
		} else if size >= 6 {
			labels = append(labels, paint.Label{Text: text, At: at, Size: size, Align: paint.Center, Color: f.Theme.Ink})
		}
	}
	tiles.Fill(f)
	f.Stroke(&ticks, paint.Pen{Color: f.Theme.Ink.Alpha(0.75), Width: min(max(f.Scale/16, 1), 2.5)})
	for _, label := range labels {
		f.Text(label)
	}
}

// heat goes from green through blue and violet to pink, in few enough shades to be filled together.
func heat(theme *paint.Theme, s recording.Scale, number float64) paint.Color {
	const shades = 30
	ramp := [...]paint.Color{theme.Right, theme.Accent, theme.Hue(5), theme.Hue(3), theme.Hue(3)}
	along := 0.0
	if s.High > s.Low {
		along = math.Round(scene.Ramp(number, s.Low, s.High)*shades) / shades * 3
	}
	return theme.Floor.Mix(ramp[int(along)].Mix(ramp[int(along)+1], along-math.Floor(along)), 0.45)
}

// drawFrontier rings the members of a queue, and tints those of a set that only grows.
func (f frame) drawFrontier(i int) {
	figure, color := f.view.Figures[i], f.Theme.Hue(f.view.Hue(i))
	var members paint.Path
	for _, s := range f.view.spotsOf(i) {
		if box := f.boxOf(figure.Placement, s.cell); f.MayShow(box.Min) && f.view.Variables[figure.Variable].At(s.element, f.step).Value != recording.Absent {
			rounded(&members, box.Inset(box.Size().X/20))
		}
	}
	if figure.Flags {
		f.Fill(&members, color.Alpha(0.35))
		return
	}
	if f.view.table < 0 {
		f.Fill(&members, color.Alpha(0.2))
	}
	f.Stroke(&members, paint.Pen{Color: color, Width: min(max(f.Scale/10, 1.5), 3.5)})
}

// drawCursors draws the two that have moved last, of those that the running function can see.
func (f frame) drawCursors() {
	type cursor struct {
		recording.Figure
		cell  grid.Point
		since int
	}
	const stale = 60 // steps behind the other
	v := f.view
	var cursors []cursor
	for i, figure := range v.Figures {
		if figure.Role != recording.Cursor || !v.Shows(i) {
			continue
		}
		function := v.Variables[figure.Variable].Function
		if cell, since := v.CursorAt(figure, f.step); since >= 0 && (function == 0 || function == int(v.Steps[f.step].Function)) {
			cursors = append(cursors, cursor{figure, cell, since})
		}
	}
	slices.SortStableFunc(cursors, func(a, b cursor) int { return b.since - a.since })
	cursors = slices.DeleteFunc(slices.Clone(cursors[:min(len(cursors), 2)]), func(c cursor) bool { return c.since < cursors[0].since-stale })
	// The one that moves less is the one that the other moves about.
	slices.SortStableFunc(cursors, func(a, b cursor) int {
		return len(v.Variables[a.Variable].Changes) - len(v.Variables[b.Variable].Changes)
	})
	for i, c := range slices.Backward(cursors) {
		box, pen := f.boxOf(c.Placement, c.cell), paint.Pen{Color: f.Theme.Ink, Width: 2.5}
		if i > 0 {
			pen = paint.Pen{Color: f.Theme.Ink, Width: 1.5, Dash: 3, Gap: 4}
		}
		if f.MayShow(box.Min) {
			f.outline(box, pen)
		}
		hasOtherTag := i > 0 && c.cell == cursors[0].cell || v.Parting != nil && v.Parting.Step == f.step && v.Parting.Cell == c.cell
		if f.Scale >= 42 && f.Box.Has(box.Center()) && !hasOtherTag {
			f.tag(c.Name, box, f.Theme.Ink)
		}
	}
}

// tag writes a text on the top edge of a box.
func (f frame) tag(text string, on paint.Box, color paint.Color) {
	const size = 10.5
	half := paint.XY(float64(utf8.RuneCountInString(text))*size*0.29+5, 7.5)
	at := paint.Box{Min: f.Box.Min.Add(half), Max: f.Box.Max.Sub(half)}.Clamp(paint.XY(on.Center().X, on.Min.Y-3))
	f.Fill(new(paint.Path).RoundRect(paint.Box{Min: at.Sub(half), Max: at.Add(half)}, 6), color)
	f.Text(paint.Label{Text: text, At: at, Size: size, Bold: true, Align: paint.Center, Color: f.Theme.Page})
}
