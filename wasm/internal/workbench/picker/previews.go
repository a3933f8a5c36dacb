package picker

import (
	"slices"

	"gridwalk/solver/problem"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/paint"
)

var previewSize = paint.XY(110, 110)

// Preview is a small input that follows the shape of the user's own problem.
type Preview struct {
	Input string
	// Board is a data URL, or "" for an input that has no grid.
	Board string
}

// Previews draws the inputs that show what a shape allows.
type Previews struct {
	Illustrator Illustrator

	list   []Preview
	shape  string
	inputs []string
	theme  *paint.Theme
}

// List returns the previews of the last Update.
func (p *Previews) List() []Preview { return p.list }

// Update draws them again if they would look different.
func (p *Previews) Update(puzzle *document.Puzzle, shape string, inputs []string) {
	theme := p.Illustrator.Settings.Theme
	if shape == p.shape && theme == p.theme && slices.Equal(inputs, p.inputs) {
		return
	}
	p.list, p.shape, p.inputs, p.theme = nil, shape, inputs, theme
	for _, input := range inputs {
		preview := Preview{Input: input}
		if g := (problem.Statement{Shape: shape}).Grid(input); len(problem.Open(g).Tables) > 0 {
			preview.Board = p.Illustrator.draw(puzzle, g, previewSize)
		}
		p.list = append(p.list, preview)
	}
}
