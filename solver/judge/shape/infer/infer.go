// Package infer works out the shape of a problem's input from its samples.
//
// It first looks for the simplest layout that reads every sample (layout.go), then
// decides which numbers name cells (positions.go) and what values all may take
// (ranges.go), and last which promises the samples suggest (guesses.go). Where
// samples leave a choice, it takes the one whose inputs are surest to be legal.
package infer

import (
	"slices"

	"gridwalk/solver/judge/shape"
	"gridwalk/solver/puzzle"
)

// Misfit says which sample fits no shape, and where.
type Misfit struct {
	Sample int // its place in the list
	Line   int
	Cause  puzzle.Message
	// Start is a shape for the lines before that, to be completed by hand.
	Start string
}

func (m *Misfit) Error() string { return m.Cause.String() }

// Shapes returns the likeliest shape of the samples, and after it those that fit
// them as well: square samples, for one, hide which size is the width. Its error
// is a *Misfit.
func Shapes(samples []string) ([]*shape.Shape, error) {
	texts := make([][]string, len(samples))
	for i, sample := range samples {
		texts[i] = shape.Lines(sample)
	}
	best, err := findLayout(texts)
	if err != nil {
		return nil, err
	}
	var shapes []*shape.Shape
	for _, layout := range []*shape.Shape{best, transposed(best), unsized(best)} {
		inputs, fits := readAll(layout, texts)
		if !fits {
			continue
		}
		for _, placed := range withPositions(layout, inputs) {
			s := complete(placed, texts)
			if !slices.ContainsFunc(shapes, func(other *shape.Shape) bool { return other.String() == s.String() }) {
				shapes = append(shapes, s)
			}
		}
	}
	return shapes, nil
}

// complete gives a layout with its positions all the rest.
func complete(placed *shape.Shape, texts [][]string) *shape.Shape {
	s := withPlainNames(placed)
	inputs, _ := readAll(s, texts)
	narrowValues(s, inputs)
	inputs, _ = readAll(s, texts)
	for _, guess := range Guesses(s, inputs) {
		if guess.Strength == Likely {
			s.Promises = append(s.Promises, guess.Promise)
		}
	}
	return s
}

func readAll(s *shape.Shape, texts [][]string) (inputs []*shape.Input, fits bool) {
	for _, lines := range texts {
		in, err := s.ReadLines(lines)
		if err != nil {
			return nil, false
		}
		inputs = append(inputs, in)
	}
	return inputs, true
}

// changeParts returns a shape with copies of the parts, each changed.
func changeParts(s *shape.Shape, change func(*shape.Part)) *shape.Shape {
	var copyAll func([]*shape.Part) []*shape.Part
	copyAll = func(parts []*shape.Part) (copies []*shape.Part) {
		for _, part := range parts {
			c := *part
			c.Body = copyAll(part.Body)
			change(&c)
			copies = append(copies, &c)
		}
		return copies
	}
	changed := s.Clone()
	changed.Parts = copyAll(s.Parts)
	return changed
}

func transposed(s *shape.Shape) *shape.Shape {
	return changeParts(s, func(p *shape.Part) {
		if p.Kind == shape.Grid {
			p.Rows, p.Cols = p.Cols, p.Rows
		}
	})
}

// unsized frees the size of a grid that an input starts with.
func unsized(s *shape.Shape) *shape.Shape {
	first := *s.Parts[0]
	if first.Kind != shape.Grid {
		return s
	}
	rows, cols := nameAt(len(s.Values)), nameAt(len(s.Values)+1)
	first.Rows, first.Cols = expr(rows), expr(cols)
	freed := s.Clone()
	freed.Values[rows], freed.Values[cols] = anyNumber, anyNumber
	freed.Parts = append([]*shape.Part{{Kind: shape.Unwritten, Forms: [][]string{{rows, cols}}}, &first}, s.Parts[1:]...)
	return freed
}

// expr parses what this package has put together itself.
func expr(text string) shape.Expr {
	e, _ := shape.ParseExpr(text)
	return e
}
