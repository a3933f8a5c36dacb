package problemview

import (
	"math"
	"slices"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// The right output is a broad green band, and the user's a thin line on top of it, so
// that both show where they run together, and neither is told by its colour alone.

func (s *solution) pens(f *scene.Frame) (yours, right paint.Pen) {
	yours = paint.Pen{Color: f.Theme.Accent, Width: min(max(f.Scale*0.1, 2), 5)}
	if s.outputs.Failed {
		yours.Color, yours.Dash, yours.Gap = f.Theme.Wrong, yours.Width*1.6, yours.Width*1.9
	}
	return yours, paint.Pen{Color: f.Theme.Right.Alpha(0.42), Width: max(f.Scale*0.36, 4)}
}

func (s *solution) drawFigures(f *scene.Frame) {
	shown := s.shown(f.Moment)
	yours, right := s.pens(f)
	s.drawGrids(f, int(math.Ceil(shown))*s.board.FirstSize().X)
	if s.right.Path != nil {
		drawPath(f, s.right.Path, shown, right)
	}
	if s.yours.Path != nil {
		f.Fill(new(paint.Path).Circle(drawPath(f, s.yours.Path, shown, yours), yours.Width*1.5), yours.Color)
	}
	f.Fill(discs(f, s.right.Points, shown, 0.3), right.Color)
	f.Stroke(discs(f, s.yours.Points, shown, 0.36), yours)
	if cell, step, parts := s.parting(); parts && shown >= float64(step) && s.outputs.Failed {
		f.Stroke(new(paint.Path).Circle(f.Cell(cell), max(f.Scale*0.48, 10)), paint.Pen{Color: f.Theme.Notice, Width: 3})
	}
	if !f.Layout.Bare {
		s.drawKey(f)
	}
}

// parting returns the last cell that two paths share, or the first point that only one output lists.
func (s *solution) parting() (cell grid.Point, step int, found bool) {
	if yours, right := s.yours.Path, s.right.Path; yours != nil && right != nil {
		for step+1 < min(len(yours), len(right)) && yours[step+1] == right[step+1] {
			step++
		}
		return yours[step], step, !slices.Equal(yours, right)
	}
	for i := range min(len(s.yours.Points), len(s.right.Points)) {
		if s.yours.Points[i] != s.right.Points[i] {
			return s.yours.Points[i], i + 1, true
		}
	}
	return cell, 0, false
}

// drawPath draws so many steps, and returns where they end.
func drawPath(f *scene.Frame, cells []grid.Point, shown float64, pen paint.Pen) paint.Vec {
	var path paint.Path
	end, joined := f.Cell(cells[0]), false
	for i := 1; i < len(cells) && float64(i-1) < shown; i++ {
		from := end
		end = from.Toward(f.Cell(cells[i]), min(shown-float64(i-1), 1))
		if !joined && f.MayShow(from) {
			path.MoveTo(from)
		}
		if joined = f.MayShow(from); joined {
			path.LineTo(end)
		}
	}
	f.Stroke(&path, pen)
	return end
}

func discs(f *scene.Frame, cells []grid.Point, shown, radius float64) *paint.Path {
	path := new(paint.Path)
	for _, cell := range cells[:min(int(math.Ceil(shown)), len(cells))] {
		if at := f.Cell(cell); f.MayShow(at) {
			path.Circle(at, max(f.Scale*radius, 3))
		}
	}
	return path
}

// drawGrids draws the first so many cells of outputs that are grids, where they say something new.
func (s *solution) drawGrids(f *scene.Frame, count int) {
	yours, right := s.yours.Cells, s.right.Cells
	if yours == nil && right == nil {
		return
	}
	color := f.Theme.Accent
	if yours == nil {
		yours, color = right, f.Theme.Right
	}
	t := s.board.Tables[0]
	var fills paint.Batch
	var labels []paint.Label
	var faults paint.Path
	for i, text := range yours[:min(count, len(yours))] {
		cell := t.Point(i)
		at, box := f.Cell(cell), cellBox(f, cell).Inset(f.Scale*0.07)
		switch {
		case !f.MayShow(at):
		case s.outputs.Failed && right != nil && !s.board.Same(text, right[i]):
			faults.RoundRect(box.Inset(min(f.Scale/2-3, 0)), f.Scale*0.14)
			labels = append(labels,
				cellLabel(f, text, at.Sub(paint.XY(0, f.Scale*0.16)), 0.8, f.Theme.Wrong),
				cellLabel(f, right[i], at.Add(paint.XY(0, f.Scale*0.23)), 0.6, f.Theme.Right))
		case f.Scale >= leastTextScale && text != s.board.Cell(f.Grid, t, cell):
			fills.In(f.Theme.Floor.Mix(color, 0.12)).RoundRect(box.Inset(f.Scale*0.06), f.Scale*0.14)
			labels = append(labels, cellLabel(f, text, at, 0.9, color))
		}
	}
	fills.Fill(f)
	f.Fill(&faults, f.Theme.Floor.Mix(f.Theme.Wrong, 0.12))
	f.Stroke(&faults, paint.Pen{Color: f.Theme.Wrong, Width: 2})
	for i := range labels {
		labels[i].Bold = true
	}
	write(f, labels...)
}

// drawKey says under the board whose line is which.
func (s *solution) drawKey(f *scene.Frame) {
	const sample, gap, letter = 22, 16, 6.6
	type entry struct {
		text string
		pen  paint.Pen
	}
	yours, right := s.pens(f)
	yours.Width, yours.Dash, yours.Gap, right.Width = 3, min(yours.Dash, 4), min(yours.Gap, 6), 9
	var entries []entry
	if !s.yours.IsZero() {
		entries = append(entries, entry{f.Say(puzzle.Msg("Your output")), yours})
	}
	if !s.right.IsZero() {
		entries = append(entries, entry{f.Say(puzzle.Msg("Expected")), right})
	}
	width := func(e entry) float64 { return sample + 9 + letter*float64(utf8.RuneCountInString(e.text)) + gap }
	board := f.Rect(s.board.Tables[0].Area)
	at := paint.XY(board.Center().X+gap/2, board.Max.Y+13)
	for _, e := range entries {
		at.X -= width(e) / 2
	}
	for _, e := range entries {
		f.Stroke(new(paint.Path).Line(at, at.Add(paint.XY(sample, 0))), e.pen)
		f.Text(paint.Label{Text: e.text, At: at.Add(paint.XY(sample+9, 0)), Size: 12, Align: paint.Left, Color: f.Theme.Muted})
		at.X += width(e)
	}
}
