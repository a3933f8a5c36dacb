package problem

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/judge/shape"
	"gridwalk/solver/judge/shape/inputs"
	"gridwalk/solver/puzzle"
)

// Infer sets the shape, unless that was written by hand. It is empty if the samples fit none.
func (s *Statement) Infer() {
	if s.ByHand {
		return
	}
	s.Shape = ""
	if shapes, err := s.Filled().Shapes(); err == nil {
		s.Shape = shapes[0].WithSideLimit(s.SideLimit).String()
	}
}

// Review is what a form shows beside a statement.
type Review struct {
	// Fault is nil if programs can be tested on it.
	Fault *Fault
	// Previews are small inputs that follow the Shape.
	Previews []string
	Shape    string
}

// Review holds the samples against the shape.
func (s Statement) Review() Review {
	s = s.Filled()
	s.ByHand = s.ByHand || s.Shape != ""
	shapes, err := s.Shapes()
	if fault, found := errors.AsType[*Fault](err); found {
		return Review{Fault: fault}
	}
	samples, _ := s.Read(shapes[0])
	maker := inputs.NewMaker(shapes[0], samples)
	var previews []string
	for i, style := range []inputs.Style{inputs.Random, inputs.Varied, inputs.Maze} {
		if in := maker.Make(inputs.Recipe{Seed: uint64(i), Style: style, Least: 3 + i, Side: 4 + i}); in != nil {
			previews = append(previews, string(in.Text()))
		}
	}
	if previews == nil {
		return Review{Fault: &Fault{InShape: true, Cause: puzzle.Msg("no input could be made, since the shape's ranges and promises do not go together")}}
	}
	return Review{Previews: previews, Shape: shapes[0].String()}
}

// Revise returns a document with this statement, and with an input if one is given. The
// shape is inferred again if what it rests on has changed. The document is nil if nothing
// would change, or if it would be past a limit.
func (s Statement) Revise(g *grid.Grid, input *string) (*grid.Grid, Review) {
	b := Open(g)
	switch {
	case s.isTooLarge() || len(s.Shape) > MaxSampleSize:
		return nil, Review{Fault: &Fault{Cause: pastLimit()}}
	case input == nil && reflect.DeepEqual(s, b.Statement):
		return nil, s.Review()
	case s.ByHand != b.ByHand || s.SideLimit != b.SideLimit || !slices.Equal(s.Samples, b.Samples):
		s.Infer()
	}
	if input == nil || len(*input) > MaxInput {
		input = new(s.inputAfter(b.Statement, b.Text(g)))
	}
	return s.Grid(Tidy(*input)), s.Review()
}

// inputAfter returns the input to show once a statement has changed to this one. A
// sample that was on show stays so, and so does any other input that the shape still reads.
func (s Statement) inputAfter(before Statement, input string) string {
	samples := s.Filled().Samples
	i := slices.IndexFunc(before.Filled().Samples, func(sample Sample) bool { return sameWords(sample.Input, input) })
	reads := true
	if by, err := shape.Parse(s.Shape); err == nil {
		_, err = by.Read(input)
		reads = err == nil || s.ByHand // a shape that is being typed must not cost the board
	}
	if i < 0 && input != "" && reads || len(samples) == 0 {
		return input
	}
	return samples[max(0, min(i, len(samples)-1))].Input
}

// AnswerTo returns the output of the sample with an input, or "".
func (s Statement) AnswerTo(input string) string {
	if i := slices.IndexFunc(s.Samples, func(sample Sample) bool { return sameWords(sample.Input, input) }); i >= 0 {
		return s.Samples[i].Output
	}
	return ""
}

func sameWords(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }
