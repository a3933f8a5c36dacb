package scene

import (
	"strconv"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
)

// drawRulers numbers the rows and columns along the board's edge, or along the
// pane's when the board runs past it.
func (f *Frame) drawRulers() {
	spec := f.View.Spec()
	cells := f.Visible()
	if f.Grid.Framed() {
		cells = f.BoardInView()
	}
	if cells.Empty() || f.Grid.Framed() && spec.SizeOf(f.Grid).X == 0 {
		return
	}
	board, place := f.Rect(cells).Inset(-8), f.Cell
	if spec.AtCorners {
		board = f.Rect(cells).Inset(-fitPadding)
		cells.Max = cells.Max.Add(grid.Point{X: 1, Y: 1})
		place = func(corner grid.Point) paint.Vec { return f.Screen(paint.Corner(corner)) }
	}
	notation, _ := spec.NotationOf(f.Grid)
	origin := f.Box.Clamp(board.Min)
	label := paint.Label{Size: 11, Color: f.Theme.Muted, Align: paint.Center}
	digits := max(len(strconv.Itoa(cells.Min.X)), len(strconv.Itoa(cells.Max.X)))
	for _, x := range ticks(cells.Min.X, cells.Max.X, (digitWidth*float64(digits)+12)/f.Scale) {
		if at := place(grid.Point{X: x}).X; at >= f.Box.Min.X && at <= f.Box.Max.X-4 {
			label.Text, label.At = notation.Column(x), paint.XY(at, origin.Y-8)
			f.Text(label)
		}
	}
	label.Align = paint.Right
	for _, y := range ticks(cells.Min.Y, cells.Max.Y, 22/f.Scale) {
		if at := place(grid.Point{Y: y}).Y; at >= f.Box.Min.Y && at <= f.Box.Max.Y-4 {
			label.Text, label.At = notation.Row(y), paint.XY(origin.X-4, at)
			f.Text(label)
		}
	}
	if len(f.Layout.Panes) > 1 {
		title := f.Say(spec.Panes[f.Pane].Title)
		at := paint.XY(origin.Toward(f.Box.Clamp(board.Max), 0.5).X, origin.Y-rulerHeight-8)
		size := min(13, 1.7*f.Box.Size().X/float64(utf8.RuneCountInString(title))) // to fit a narrow pane
		f.Text(paint.Label{Text: title, At: at, Size: size, Bold: true, Align: paint.Center, Color: f.Theme.Muted})
	}
}

// ticks returns the round numbers in [from, to) that are at least gap apart.
func ticks(from, to int, gap float64) []int {
	if gap > 3 {
		gap *= 1.8 // a large board reads better with fewer numbers
	}
	step := 1
	for i, decade := 1, 1; float64(step) < gap; i++ {
		if i%3 == 0 {
			decade *= 10
		}
		step = decade * [3]int{1, 2, 5}[i%3]
	}
	var numbers []int
	for n := from / step * step; n < to; n += step {
		if n >= from {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
