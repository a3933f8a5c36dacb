package canvas

import (
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
)

// Focus is what someone who follows a guide has to see. While there is one, only
// the first pane is shown, and a press pans or marks rather than draws.
type Focus struct {
	// Area is empty to show the whole board.
	Area  grid.Rect
	Start grid.Point
}

// The scales between which a focus is shown, and the cells kept in view round it.
const (
	leastFocusScale = 14
	focusScale      = 40
	focusMargin     = 1
)

// SetFocus moves the view only when the focus changes, so that it can be panned meanwhile.
func (v *Viewport) SetFocus(focus *Focus) {
	before := v.focus
	if focus == before || focus != nil && before != nil && *focus == *before {
		return
	}
	v.focus = focus
	if before == nil || focus == nil || focus.Area.Empty() {
		v.ownScale = 0
		v.Fit()
	}
	v.showFocus()
}

// showFocus leaves the view still if it can, so that the eye keeps its place.
func (v *Viewport) showFocus() {
	if v.focus == nil || v.focus.Area.Empty() || v.layout.Size == (paint.Vec{}) {
		return
	}
	lens, wanted := v.Lens(0), v.focus.Area.Inset(-focusMargin)
	room := lens.Box
	room.Max.Y -= v.layout.Footer
	preferred := float64(focusScale)
	if v.ownScale > 0 {
		preferred = v.ownScale
	}
	fitting := min(room.Size().X/float64(wanted.Dx()), room.Size().Y/float64(wanted.Dy()))
	scale := max(min(fitting, preferred), min(leastFocusScale, preferred))
	shown := lens.Rect(wanted)
	if lens.Scale >= scale*0.75 && room.Inset(-1).Has(shown.Min) && room.Inset(-1).Has(shown.Max) {
		return
	}
	center := v.centerOn(room.Size().Mul(0.5 / scale))
	v.moveCamera(paint.Camera{Center: center.Add(paint.XY(0, v.layout.Footer/2/scale)), Scale: scale})
}

// centerOn returns the middle of a view of the focus that reaches so many cells each way.
func (v *Viewport) centerOn(reach paint.Vec) paint.Vec {
	middleOf := func(r grid.Rect) paint.Vec { return paint.Corner(r.Min).Toward(paint.Corner(r.Max), 0.5) }
	within := func(middle, slack, at paint.Vec) paint.Vec {
		slack = paint.XY(max(slack.X, 0), max(slack.Y, 0))
		return paint.Box{Min: middle.Sub(slack), Max: middle.Add(slack)}.Clamp(at)
	}
	// The board fills the view as far as it can.
	board := v.editor.Document().Area().Inset(-focusMargin)
	center := within(middleOf(board), paint.Corner(board.Size()).Mul(0.5).Sub(reach), middleOf(v.focus.Area))
	// What is too long to fit is shown from its start.
	return within(paint.Middle(v.focus.Start), reach.Sub(paint.XY(focusMargin+0.5, focusMargin+0.5)), center)
}
