package workbench

import (
	"cmp"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/board/quiz"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/shell/notice"
)

// BoardCommands are the changes to a whole board. Each first takes back any stroke in hand.
type BoardCommands struct {
	editor  *document.Editor
	quiz    *quiz.Quiz
	drawing *canvas.Drawing
	notices *notice.Center
}

// Steps is what can be undone.
type Steps interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

// Steps returns the board's steps or, in a challenge, where only that can change, the answer's.
func (c *BoardCommands) Steps() Steps {
	if c.editor.Document().Hidden() {
		return c.quiz
	}
	return c.editor
}

// Undo takes back the stroke in hand, or else the last step.
func (c *BoardCommands) Undo() {
	if abandoned := c.drawing.Abandon(); !abandoned {
		c.Steps().Undo()
	}
}

// Redo takes back the stroke in hand, or else takes the next step again.
func (c *BoardCommands) Redo() {
	if abandoned := c.drawing.Abandon(); !abandoned {
		c.Steps().Redo()
	}
}

func (c *BoardCommands) replace(change func(*grid.Grid) *grid.Grid) (changed bool) {
	c.drawing.Abandon()
	return c.editor.Replace(change(c.editor.Document().Grid()))
}

// Resize crops or extends the board at its right and bottom, and reports whether it could.
func (c *BoardCommands) Resize(size grid.Point) bool {
	problem, g := c.editor.Puzzle().CheckSize(size), c.editor.Document().Grid()
	if now := g.Bounds().Size(); !g.Framed() && size.X >= now.X && size.Y >= now.Y {
		problem = puzzle.Msg("the board already fits in {0} × {1}, so there is nothing to crop. Draw to extend it, or start a new board.", size.Y, size.X)
	}
	if !problem.IsZero() {
		c.notices.Fail(problem)
		return false
	}
	c.replace(func(g *grid.Grid) *grid.Grid {
		if own := c.editor.Puzzle().Spec.Resize; own != nil {
			if resized := own(g, size); resized != nil {
				return resized
			}
		}
		return edit.Resize(g, size)
	})
	return true
}

// Clear makes the board blank, and a plane empty.
func (c *BoardCommands) Clear() {
	c.replace(func(g *grid.Grid) *grid.Grid {
		if own := c.editor.Puzzle().Spec.Clear; own != nil {
			return own(g)
		}
		if g.Framed() {
			return c.editor.Puzzle().Spec.Blank(g.Bounds().Size()).WithParams(g.Params())
		}
		return grid.NewPlane().WithParams(g.Params())
	})
}

// Move turns or flips the board.
func (c *BoardCommands) Move(motion edit.Motion) {
	p := c.editor.Puzzle()
	c.replace(func(g *grid.Grid) *grid.Grid {
		if p.Spec.Move != nil {
			return p.Spec.Move(g, motion)
		}
		return edit.Move(g, motion, p.Spec.Mirror, p.Info.Limits.Area())
	})
}

// ToggleEditing unlocks a board that is someone's pattern, or locks it again.
func (c *BoardCommands) ToggleEditing() {
	c.drawing.Abandon()
	if d := c.editor.Document(); d != nil {
		d.SetEditing(d.Locked())
	}
}

// Act does one of the puzzle's own actions.
func (c *BoardCommands) Act(action scene.Action) {
	c.replace(func(g *grid.Grid) *grid.Grid { return edit.Map(g, action.Cell) })
}

// Settings returns the board's own settings, if it has any.
func (c *BoardCommands) Settings() []scene.Setting {
	settings := c.editor.Puzzle().Spec.Settings
	if settings == nil || c.editor.Document() == nil {
		return nil
	}
	return settings(c.editor.Document().Grid())
}

// Adjust changes one of those settings, or else returns why it cannot.
func (c *BoardCommands) Adjust(name string, value float64) (problem puzzle.Message) {
	c.replace(func(g *grid.Grid) *grid.Grid {
		var adjusted *grid.Grid
		adjusted, problem = c.editor.Puzzle().Spec.Adjust(g, name, value)
		return cmp.Or(adjusted, g)
	})
	return problem
}
