package chartview

import (
	"errors"
	"math"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

func choiceOf(second bool) float64 {
	if second {
		return 1
	}
	return 0
}

func settings(g *grid.Grid) []scene.Setting {
	s := chartOf(g).Settings
	methodHint := puzzle.Msg("Row by row, out and back, in steps that are easy to follow.")
	if s.Tidy {
		methodHint = puzzle.Msg("Nearly every step on the back is vertical. It takes more instructions and, for scattered crosses, more threads.")
	}
	all := []scene.Setting{
		{Name: "method", Label: puzzle.Msg("Method"), Hint: methodHint, Value: choiceOf(s.Tidy), Choices: []puzzle.Message{puzzle.Msg("Rows"), puzzle.Msg("Tidy")}},
		{Name: "top", Label: puzzle.Msg("The leg on top"), Value: choiceOf(s.RisingOnTop), Choices: []puzzle.Message{
			puzzle.Msg("{0} {1}", `\`, puzzle.Msg("Falling")), puzzle.Msg("{0} {1}", "/", puzzle.Msg("Rising")),
		}},
		{Name: "carry", Label: puzzle.Msg("Longest carry, in cells"), Hint: puzzle.Msg("How far the thread may travel on the back."), Value: float64(s.Carry)},
		{Name: "count", Label: puzzle.Msg("Cloth count"), Hint: puzzle.Msg("Crosses to the inch. Over two threads, give half the cloth's count."), Value: s.Count},
		{Name: "length", Label: puzzle.Msg("Floss cut to, in cm"), Hint: puzzle.Msg("7 cm of each length is kept for its tails. 0 means uncut."), Value: s.Length},
	}
	if s.CountDown != 0 {
		all = append(all, scene.Setting{Name: "count-down", Label: puzzle.Msg("Cloth count, top to bottom"), Hint: puzzle.Msg("0 means the same as across."), Value: s.CountDown})
	}
	return all
}

func adjust(g *grid.Grid, name string, value float64) (*grid.Grid, puzzle.Message) {
	c := chartOf(g)
	switch name {
	case "method":
		c.Settings.Tidy = value != 0
	case "top":
		c.Settings.RisingOnTop = value != 0
	case "carry":
		c.Settings.Carry = 0 // which is refused
		if value == math.Trunc(value) && math.Abs(value) < math.MaxInt32 {
			c.Settings.Carry = int(value)
		}
	case "count":
		c.Settings.Count = value
	case "count-down":
		c.Settings.CountDown = value
	case "length":
		c.Settings.Length = value
	}
	if refusal, ok := errors.AsType[*puzzle.Error](c.Settings.Validate()); ok {
		return nil, refusal.Cause
	}
	return c.Grid(), puzzle.Message{}
}
