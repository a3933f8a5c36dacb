package infer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge/shape"
	"gridwalk/solver/puzzle"
)

// The search stops at these limits. Real problems stay far below them.
const (
	mostParts  = 14
	mostFields = 12
	mostWords  = 200
	mostTries  = 6000
	mostRivals = 4        // layouts that end at the same lines
	mostBytes  = 60 << 20 // of samples, read over and over
)

// priceOfDamage is about that of one more part.
const priceOfDamage = 1.0

var anyNumber = shape.Values{Low: shape.Constant(-shape.Largest)}

// nameAt returns a name for the time of the search. None is the start of another.
func nameAt(i int) string { return fmt.Sprintf("v%03d", i) }

// An attempt is a layout that reads the start of every sample.
type attempt struct {
	*shape.Shape
	inputs []*shape.Input
	used   []int // lines, of each sample
	cost   float64
	// misfit is set for a layout that a sample breaks. It then has no inputs.
	misfit *Misfit
}

type search struct {
	samples [][]string
	// characters and words are all that the samples have, so that any of them reads.
	characters, words []string
	size              int
	queue             []attempt // the cheapest last
	seen              map[string]bool
}

// findLayout tries layouts from the simplest on, a part at a time, until one reads
// every sample to its end. A plain grid with one bad row counts as a layout too, at
// a price, so that a damaged sample is reported and not explained away.
func findLayout(samples [][]string) (*shape.Shape, error) {
	if misfit := findForeignLine(samples); misfit != nil {
		return nil, misfit
	}
	s := newSearch(samples)
	furthest := attempt{Shape: &shape.Shape{Values: map[string]shape.Values{}}, used: make([]int, len(samples))}
	s.queue = []attempt{furthest}
	rivals := map[string]int{}
	for len(s.queue) > 0 && len(s.seen) < mostTries && len(s.seen)*s.size < mostBytes {
		a := s.queue[len(s.queue)-1]
		s.queue = s.queue[:len(s.queue)-1]
		switch {
		case a.misfit != nil:
			a.misfit.Start = sketch(a.Shape, samples)
			return nil, a.misfit
		case s.unfinished(a) < 0:
			return a.Shape, nil
		case s.isOddOneOut(a):
			i := s.unfinished(a)
			cause := puzzle.Msg("the other samples have ended before this line; it may belong to the output")
			s.enqueue(attempt{Shape: a.Shape, cost: a.cost + 3*priceOfDamage, misfit: &Misfit{Sample: i, Line: a.used[i] + 1, Cause: cause}})
		case a.merit() > furthest.merit():
			furthest = a
		}
		// A small first test reads in many ways, and only its repeats tell them apart.
		s.extend(a, s.repeats(a))
		end := fmt.Sprint(a.used, len(a.Values))
		if rivals[end]++; rivals[end] <= mostRivals {
			s.extend(a, s.proposals(a))
		}
	}
	i := s.unfinished(furthest)
	cause := puzzle.Msg("“{0}” is no line of numbers, row of a grid or line of a list that fits what comes before it", text.Printable(samples[i][furthest.used[i]], 30))
	return nil, &Misfit{Sample: i, Line: furthest.used[i] + 1, Cause: cause, Start: sketch(furthest.Shape, samples)}
}

// merit is high for a simple layout that reads much.
func (a attempt) merit() float64 {
	merit := -0.6 * a.cost
	for _, lines := range a.used {
		merit += float64(lines) / float64(len(a.used))
	}
	return merit
}

// findForeignLine looks for what no shape can have.
func findForeignLine(samples [][]string) *Misfit {
	for i, lines := range samples {
		if len(lines) == 0 {
			return &Misfit{Sample: i, Line: 1, Cause: puzzle.Msg("the sample is empty")}
		}
		for j, line := range lines {
			quoted, words := text.Printable(line, 30), strings.Fields(strings.ToLower(line))
			if slices.ContainsFunc(words, func(word string) bool { return word == "input:" || word == "output:" || j == 0 && word == "input" }) {
				return &Misfit{Sample: i, Line: j + 1, Cause: puzzle.Msg("“{0}” looks like a heading; give only the lines that the program reads", quoted)}
			}
			if slices.ContainsFunc(words, isStructured) {
				return &Misfit{Sample: i, Line: j + 1, Cause: puzzle.Msg("“{0}” has commas between its values; write the sizes on a line and then each row on a line, with spaces, and have the programs read that", quoted)}
			}
		}
	}
	return nil
}

// isStructured reports whether a word is made of values and commas, as JSON is.
func isStructured(word string) bool {
	return strings.Contains(word, ",") && strings.ContainsAny(word, `0123456789"`)
}

func newSearch(samples [][]string) *search {
	s := &search{samples: samples, seen: map[string]bool{}}
	characters, words := map[string]bool{}, map[string]bool{}
	for _, line := range slices.Concat(samples...) {
		s.size += len(line) + 1
		for word := range strings.FieldsSeq(line) {
			words[word] = true
			for c := range strings.SplitSeq(word, "") {
				characters[c] = true
			}
		}
	}
	maps.DeleteFunc(words, func(word string, _ bool) bool { return !shape.CanSpell(word) || isNumber(word) && len(word) > 2 })
	s.characters = slices.Sorted(maps.Keys(characters))
	s.words = slices.SortedFunc(maps.Keys(words), func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	s.words = append(s.words[:min(len(s.words), mostWords)], "…") // never empty
	return s
}

// unfinished returns the first sample that goes on after an attempt, or -1.
func (s *search) unfinished(a attempt) int {
	for i, lines := range s.samples {
		if a.used[i] < len(lines) {
			return i
		}
	}
	return -1
}

// extend queues layouts that go one step further than an attempt.
func (s *search) extend(a attempt, layouts []*shape.Shape) {
	var damaged []attempt
	hasGrid := false
	for _, layout := range layouts {
		key := describe(layout)
		if s.seen[key] || len(layout.AllParts()) > mostParts {
			continue
		}
		s.seen[key] = true
		next := s.read(layout)
		last := layout.Parts[len(layout.Parts)-1]
		isPlainGrid := last.Kind == shape.Grid && len(layout.Parts) == len(a.Parts)+1 && isName(last.Rows) && isName(last.Cols) && !slices.Contains(last.Cells.Words, " ")
		switch {
		case next.cost >= never:
		case next.misfit == nil:
			hasGrid = hasGrid || isPlainGrid
			s.enqueue(next)
		case isPlainGrid && !has(a.Parts, shape.Grid, shape.Row, shape.Repeat) && s.isDamaged(next, a):
			next.cost += priceOfDamage
			damaged = append(damaged, next)
		}
	}
	if !hasGrid {
		for _, next := range damaged {
			s.enqueue(next)
		}
	}
}

func isName(e shape.Expr) bool { return e.String() == nameIn(e) }

// isDamaged reports whether a grid that follows an attempt is one row from a fit, and
// either is all that follows the first line or fits all the other samples.
func (s *search) isDamaged(grid, before attempt) bool {
	i, part := grid.misfit.Sample, grid.Parts[len(grid.Parts)-1]
	env := shape.Env{}
	for _, env = range before.inputs[i].Walk() {
	}
	rows, cols, rest := part.Rows.Eval(env), part.Cols.Eval(env), s.samples[i][before.used[i]:]
	fitting := 0
	for _, line := range rest[:max(0, min(rows, len(rest)))] {
		if part.Spaced && len(strings.Fields(line)) == cols || !part.Spaced && utf8.RuneCountInString(strings.TrimSpace(line)) == cols {
			fitting++
		}
	}
	othersFit := len(s.samples) > 1
	for j, used := range grid.used {
		othersFit = othersFit && (j == i || used == len(s.samples[j]))
	}
	return othersFit && len(rest) <= rows+1 || len(before.Parts) == 1 && fitting > 0 && fitting == rows-1 && len(rest) <= rows
}

// isOddOneOut reports whether a layout that ends in a grid reads all samples but one to their ends.
func (s *search) isOddOneOut(a attempt) bool {
	longer := 0
	for i, lines := range s.samples {
		if a.used[i] < len(lines) {
			longer++
		}
	}
	return longer == 1 && len(s.samples) > 1 && len(a.Parts) > 1 && a.Parts[len(a.Parts)-1].Kind == shape.Grid
}

func (s *search) read(layout *shape.Shape) attempt {
	a := attempt{Shape: layout}
	for i, lines := range s.samples {
		in, used, err := layout.ReadStart(lines)
		if refusal, refused := errors.AsType[*puzzle.Error](err); refused && a.misfit == nil {
			a.misfit = &Misfit{Sample: i, Line: refusal.Line, Cause: refusal.Cause}
		}
		a.inputs, a.used = append(a.inputs, in), append(a.used, used)
	}
	if a.misfit != nil {
		a.inputs = nil
	}
	a.cost = cost(a, len(s.samples), a.misfit == nil && s.unfinished(a) < 0)
	return a
}

func (s *search) enqueue(a attempt) {
	i, _ := slices.BinarySearchFunc(s.queue, a.cost, func(other attempt, cost float64) int { return cmp.Compare(cost, other.cost) })
	s.queue = slices.Insert(s.queue, i, a)
}

// describe is String without the long lists of words.
func describe(layout *shape.Shape) string {
	brief := changeParts(layout, func(p *shape.Part) {
		if n := len(p.Cells.Words); n > 0 {
			p.Cells.Words = p.Cells.Words[n-1:]
		}
	})
	for name, values := range brief.Values {
		if values.Words != nil {
			brief.Values[name] = shape.Values{Words: values.Words[:1]}
		}
	}
	return brief.String()
}

// sketch writes a layout for a person to go on from.
func sketch(layout *shape.Shape, samples [][]string) string {
	if len(layout.Parts) == 0 {
		return "shape 1\nline n m\ngrid n m of . #\n"
	}
	s := withPlainNames(layout)
	var inputs []*shape.Input
	for _, lines := range samples {
		if in, _, err := s.ReadStart(lines); err == nil {
			inputs = append(inputs, in)
		}
	}
	narrowValues(s, inputs)
	return s.String()
}
