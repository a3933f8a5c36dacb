package workbench

import (
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// canvasContent is the canvas.Content of a puzzle: what its solution and its challenge
// put under the pointer.
type canvasContent struct{ state *PuzzleState }

func (c canvasContent) MarkerAt() (paint.Vec, bool) {
	p := c.state.Picture()
	if markerAt := scene.ExtrasOf(p.Solution).MarkerAt; markerAt != nil {
		return markerAt(p), true
	}
	return paint.Vec{}, false
}

func (c canvasContent) Start() (grid.Point, bool) {
	if mover := scene.ExtrasOf(c.state.Player.Solution()).StartMover; mover != nil {
		return mover.Start(c.state.Player.Moment())
	}
	return grid.Point{}, false
}

func (c canvasContent) MoveStart(cell grid.Point) {
	player, g := c.state.Player, c.state.Document().Grid()
	cell = c.state.Canvas.Viewport.Nearest(cell, func(near grid.Point) bool { return g.At(near) != 0 })
	if mover := scene.ExtrasOf(player.Solution()).StartMover; mover != nil && g.At(cell) != 0 {
		player.Start(mover.PickFrom(player.Moment(), cell))
	}
}

func (c canvasContent) Click(cell grid.Point) {
	rules := c.state.Puzzle.Spec.Quiz
	if rules.Clickable == nil {
		return
	}
	clickable := func(near grid.Point) bool { return rules.Clickable(c.state.Document().Grid(), near) }
	if nearest := c.state.Canvas.Viewport.Nearest(cell, clickable); clickable(nearest) {
		c.state.Quiz.ToggleCell(nearest)
	}
}

func (c canvasContent) Marking() bool { return c.state.Follower.Marking() }

func (c canvasContent) BeginMarking(at paint.Vec, reach float64) canvas.Trail {
	return c.state.Follower.BeginMarking(at, reach)
}
