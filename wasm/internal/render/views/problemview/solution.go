package problemview

import (
	"cmp"

	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

// A solution is what the programs have printed for a board, or else its sample's answer.
type solution struct {
	board  *board
	answer string // if the board is a sample

	outputs      scene.Outputs
	yours, right problem.Figure
}

func (s *solution) show(outputs scene.Outputs) (changed bool) {
	outputs.Right = cmp.Or(outputs.Right, s.answer)
	if outputs == s.outputs {
		return false
	}
	s.outputs, s.yours, s.right = outputs, s.board.FigureOf(outputs.Yours), s.board.FigureOf(outputs.Right)
	return true
}

// steps counts the moves, points or rows of the longer figure.
func (s *solution) steps() int {
	steps := 0
	for _, figure := range []problem.Figure{s.yours, s.right} {
		steps = max(steps, len(figure.Path)-1, len(figure.Points), len(figure.Cells)/max(s.board.FirstSize().X, 1))
	}
	return steps
}

// shown returns how many steps are drawn at a moment.
func (s *solution) shown(m scene.Moment) float64 {
	return scene.Ramp(m.Time, 0, 1) * float64(s.steps())
}

func (s *solution) Timeline(scene.Moment) scene.Timeline {
	steps := s.steps()
	if steps == 0 {
		return scene.Timeline{}
	}
	chapter := scene.Chapter{Seconds: min(0.8+0.1*float64(steps), 6), Steps: steps}
	return scene.Timeline{Chapters: 1, Chapter: func(int) scene.Chapter { return chapter }, To: 1, Seconds: chapter.Seconds}
}

func (s *solution) Narrate(m scene.Moment) scene.Narration {
	if s.steps() == 0 {
		return scene.Narration{Row: -1}
	}
	return scene.Narration{Row: -1, Caption: puzzle.Msg("{0} of {1}", int(s.shown(m)+1e-6), s.steps())}
}

func (s *solution) Draw(f *scene.Frame) {
	b := boardOf(f.Grid)
	b.drawCells(f)
	if !s.yours.IsZero() || !s.right.IsZero() {
		s.drawFigures(f)
	}
	b.drawPieces(f)
}

func (s *solution) Extras() scene.Extras { return scene.Extras{ShowOutputs: s.show} }

func (s *solution) Headline() puzzle.Message { return puzzle.Message{} }
func (s *solution) Rows() int                { return 0 }
func (s *solution) Row(int) scene.Row        { return scene.Row{} }
func (s *solution) Needs(scene.Moment) []int { return nil }
