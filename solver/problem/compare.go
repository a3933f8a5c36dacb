package problem

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/judge/shape"
)

// Extent says how much of an output is compared.
type Extent string

// The extents. Problems with several right answers need less than the whole.
const (
	Whole       Extent = ""
	FirstLine   Extent = "line"
	FirstNumber Extent = "number" // and the words before it, such as YES
)

// DefaultTolerance stands for a Tolerance of 0.
const DefaultTolerance = 1e-6

// Comparison says when two outputs are the same. They are compared word by word.
type Comparison struct {
	Extent Extent `json:"compare,omitempty"`
	// Tolerance is absolute or relative, whichever is more. It is for decimals alone.
	Tolerance  float64 `json:"tolerance,omitempty"`
	IgnoreCase bool    `json:"ignore_case,omitempty"`
}

// Difference is where two outputs part.
type Difference struct {
	Line int // of the output, from 1
	// Got and Want are empty past the end of their outputs.
	Got, Want string
}

type word struct {
	text string
	line int
}

func (c Comparison) words(output string) []word {
	var words []word
	for i, line := range strings.Split(strings.TrimPrefix(output, "\ufeff"), "\n") {
		if c.Extent == FirstLine && len(words) > 0 {
			break
		}
		for text := range strings.FieldsSeq(line) {
			words = append(words, word{text, i + 1})
			if isNumber(text) && c.Extent == FirstNumber {
				return words
			}
		}
	}
	return words
}

// Compare returns the first difference of an output from an answer, or nil.
func (c Comparison) Compare(output, answer string) *Difference {
	got, want := c.words(output), c.words(answer)
	for i := range max(len(got), len(want)) {
		switch {
		case i == len(got):
			return &Difference{Line: append([]word{{line: 1}}, got...)[i].line, Want: want[i].text}
		case i == len(want):
			return &Difference{Line: got[i].line, Got: got[i].text}
		case !c.Same(got[i].text, want[i].text):
			return &Difference{got[i].line, got[i].text, want[i].text}
		}
	}
	return nil
}

// Same reports whether one word will do for another. A whole number is wanted as
// it stands, unless the problem has a tolerance of its own.
func (c Comparison) Same(got, want string) bool {
	if got == want || c.IgnoreCase && strings.EqualFold(got, want) {
		return true
	}
	a, gotNumber := number(got)
	b, wantNumber := number(want)
	isDecimal := c.Tolerance > 0 || strings.ContainsAny(want, ".eE") || strings.Contains(got, ".") && math.Abs(b) < 1e5
	return gotNumber && wantNumber && isDecimal && math.Abs(a-b) <= cmp.Or(c.Tolerance, DefaultTolerance)*max(1, math.Abs(b))
}

func number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && strings.Trim(text, "+-.0123456789eE") == ""
}

// Lesser returns a smaller extent by which an output would pass, if there is one. An answer
// whose first lines look alike is a list or a grid, all of which counts.
func (c Comparison) Lesser(output, answer string) (Extent, bool) {
	lesser := c
	lesser.Extent = FirstLine
	// A first line that says only YES is too little where a number follows.
	if slices.ContainsFunc(strings.Fields(answer), isNumber) {
		lesser.Extent = FirstNumber
	}
	lines := shape.Lines(answer)
	isList := len(lines) > 1 && lookAlike(strings.Fields(lines[0]), strings.Fields(lines[1]))
	return lesser.Extent, c.Extent == Whole && !isList && len(lesser.words(answer)) > 0 && lesser.Compare(output, answer) == nil
}

func isNumber(text string) bool {
	_, is := number(text)
	return is
}

func lookAlike(line, other []string) bool {
	return slices.EqualFunc(line, other, func(a, b string) bool { return isNumber(a) == isNumber(b) && (isNumber(a) || len(a) == len(b)) })
}
