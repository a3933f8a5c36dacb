// Package problem is a user's own contest problem: what is known of it, the files
// that it comes in, and one of its inputs as a board. It never holds a program, so
// that it can be shared.
package problem

import (
	"cmp"
	"errors"
	"hash/fnv"
	"io"
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/judge/shape"
	"gridwalk/solver/judge/shape/infer"
	"gridwalk/solver/puzzle"
)

// The limits of a statement.
const (
	MaxSamples    = 50
	MaxSampleSize = 256 << 10 // in bytes, of all together
)

// Statement is what is known of a problem. Drafts and links hold its JSON.
type Statement struct {
	// ID ties a user's programs to the problem, whatever else of it changes. It has only a to z and digits.
	ID      string   `json:"id,omitempty"`
	Samples []Sample `json:"samples,omitempty"`
	// Shape is inferred from the samples, unless ByHand.
	Shape  string `json:"shape,omitempty"`
	ByHand bool   `json:"by_hand,omitempty"`
	// SideLimit is the statement's limit on rows and columns, for a shape that has none, or 0.
	SideLimit int `json:"side_limit,omitempty"`
	Comparison
	// Seconds and MemoryMB are the original judge's limits, or 0.
	Seconds  float64 `json:"seconds,omitempty"`
	MemoryMB int     `json:"memory_mb,omitempty"`
}

// Identify gives a statement that has no ID one that comes of its samples, so that
// opening the same files again finds the same programs.
func (s *Statement) Identify() {
	sum := fnv.New64a()
	for _, sample := range s.Samples {
		_, _ = io.WriteString(sum, sample.Input+"\x00"+sample.Output+"\x00") // a hash takes everything
	}
	s.ID = cmp.Or(s.ID, strconv.FormatUint(sum.Sum64(), 36))
}

// Sample is an input and its right output, which is empty if it is not known.
type Sample struct {
	Name   string `json:"name,omitempty"`
	Input  string `json:"input"`
	Output string `json:"output"`
}

// SampleName names a sample by its file, or else by its place.
func (s Statement) SampleName(i int) puzzle.Message {
	if name := s.Samples[i].Name; name != "" {
		return puzzle.Message{Text: name}
	}
	return puzzle.Msg("sample {0}", i+1)
}

// Fault says what is wrong with the samples or the shape.
type Fault struct {
	// Source names a sample, a file or the shape. Line counts from 1, or is 0.
	Source puzzle.Message
	Line   int
	Cause  puzzle.Message
	// InShape says that the shape itself could not be read.
	InShape bool
	// Start is set if the samples fit no shape. It is one for their first lines.
	Start string
}

// Message says where and what.
func (f *Fault) Message() puzzle.Message {
	switch {
	case f.Source.IsZero():
		return f.Cause
	case f.Line == 0:
		return puzzle.Msg("{0}: {1}", f.Source, f.Cause)
	}
	return puzzle.Msg("{0}, line {1}: {2}", f.Source, f.Line, f.Cause)
}

func (f *Fault) Error() string { return f.Message().String() }

// faultIn returns nil for no error.
func faultIn(source puzzle.Message, err error) error {
	if refusal, ok := errors.AsType[*puzzle.Error](err); ok {
		return &Fault{Source: source, Line: refusal.Line, Cause: refusal.Cause}
	}
	return err
}

// Shapes returns the shape that was written by hand, or else those that the samples
// may have, the likeliest first. Its error is a *Fault.
func (s Statement) Shapes() ([]*shape.Shape, error) {
	if s.isTooLarge() {
		return nil, &Fault{Cause: pastLimit()}
	}
	if s.ByHand {
		written, err := shape.Parse(s.Shape)
		if refusal, refused := errors.AsType[*puzzle.Error](err); refused {
			return nil, &Fault{Source: puzzle.Msg("the shape"), Line: refusal.Line, Cause: refusal.Cause, InShape: true}
		}
		_, err = s.Read(written)
		return []*shape.Shape{written}, err
	}
	var texts []string
	for _, sample := range s.Samples {
		texts = append(texts, sample.Input)
	}
	if len(texts) == 0 {
		return nil, &Fault{Cause: puzzle.Msg("there is no sample yet")}
	}
	shapes, err := infer.Shapes(texts)
	if misfit, ok := errors.AsType[*infer.Misfit](err); ok {
		return nil, &Fault{Source: s.SampleName(misfit.Sample), Line: misfit.Line, Cause: misfit.Cause, Start: misfit.Start}
	}
	return shapes, err
}

func (s Statement) isTooLarge() bool {
	size := 0
	for _, sample := range s.Samples {
		size += len(sample.Input) + len(sample.Output)
	}
	return size > MaxSampleSize || len(s.Samples) > MaxSamples
}

func pastLimit() puzzle.Message {
	return puzzle.Msg("the limit is {0} samples, of {1} kB together", MaxSamples, MaxSampleSize>>10)
}

// Read takes the samples apart, and checks that they keep what a shape promises. Its error is a *Fault.
func (s Statement) Read(by *shape.Shape) ([]*shape.Input, error) {
	var inputs []*shape.Input
	for i, sample := range s.Samples {
		in, err := by.Read(sample.Input)
		if err == nil {
			err = in.Check()
		}
		if err != nil {
			return nil, faultIn(s.SampleName(i), err)
		}
		inputs = append(inputs, in)
	}
	return inputs, nil
}

// Filled returns the statement with tidy samples, and none of the empty ones that a form has while it is being filled in.
func (s Statement) Filled() Statement {
	s.Samples = slices.DeleteFunc(slices.Clone(s.Samples), func(sample Sample) bool { return strings.TrimSpace(sample.Input) == "" })
	for i, sample := range s.Samples {
		s.Samples[i] = Sample{sample.Name, Tidy(sample.Input), Tidy(sample.Output)}
	}
	return s
}

// Tidy returns a text as a judge's file has it: no spaces at the ends of lines, and one line end at the end.
func Tidy(text string) string {
	lines := shape.Lines(strings.TrimLeft(text, "\n"))
	if lines == nil {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}
