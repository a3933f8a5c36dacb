package custom

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gridwalk/solver/internal/generate"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/shape"
	"gridwalk/solver/judge/shape/inputs"
)

// A batch is some inputs of one kind.
type batch struct {
	count, least, side int
	care               care
}

// care says how close to the samples an input stays. The closer, the surer it is
// to be legal, so those are tried first; but mistakes hide where samples do not go.
type care int

const (
	familiar care = iota // it has their habits, sizes and numbers
	careful              // it has their habits
	free                 // it only follows the shape
)

// search has a quick round, which finds most mistakes, and then a thorough one.
var search = []batch{
	{40, 2, 4, familiar}, {30, 2, 6, familiar}, {30, 2, 3, careful}, {30, 2, 5, careful}, {12, 4, 9, careful},
	{40, 2, 4, free}, {30, 2, 6, free}, {24, 1, 3, careful}, {30, 1, 5, free},
	{120, 2, 7, familiar}, {150, 2, 6, careful}, {200, 1, 6, free}, {80, 4, 10, careful}, {80, 2, 10, free},
}

var marking = []batch{{12, 2, 4, familiar}, {14, 2, 7, familiar}, {14, 2, 4, careful}, {20, 2, 6, careful}, {10, 5, 10, careful}}

// markingMore is added once the user or a validator has said what is allowed.
var markingMore = []batch{{14, 1, 3, free}, {20, 1, 6, free}, {6, 5, 10, free}}

var smallStyles = []inputs.Style{
	inputs.Random, inputs.Varied, inputs.Sparse, inputs.Random, inputs.Varied, inputs.Patches, inputs.Varied,
	inputs.Random, inputs.Maze, inputs.Varied, inputs.Patches, inputs.Empty, inputs.Sparse, inputs.Full, inputs.Spiral,
}

var fullSizeStyles = []inputs.Style{inputs.Empty, inputs.Full, inputs.Random, inputs.Maze, inputs.Spiral, inputs.Varied}

// Stages implements judge.Problem.
func (p *Problem) Stages(scope judge.Scope) []judge.Stage {
	const requiredOfBatch = 3
	rng := generate.NewRandom(scope.Seed)
	stages := []judge.Stage{{Required: p.sampleCases()}}
	for _, b := range search {
		cases := p.batchCases(rng, b, scope.MaxSide)
		stages = append(stages, judge.Stage{Required: cases[:requiredOfBatch:requiredOfBatch], Optional: cases[requiredOfBatch:]})
	}
	return append(stages, judge.Stage{Required: slices.Concat(p.testCases(), p.largeCases(rng, scope.MaxSide))})
}

// Tests implements judge.Problem. It has their answers worked out once for a whole class.
func (p *Problem) Tests(ctx context.Context, seed uint64) ([]judge.Case, error) {
	rng := generate.NewRandom(seed)
	cases, batches := slices.Concat(p.sampleCases(), p.testCases()), marking
	if p.setup.ByHand || len(p.validators) > 0 {
		batches = slices.Concat(marking, markingMore)
	}
	for _, b := range batches {
		cases = append(cases, p.batchCases(rng, b, 0)...)
	}
	var tests []judge.Case
	seen := map[string]bool{}
	for _, c := range append(cases, p.largeCases(rng, 0)...) {
		in, err := c.Make()
		if err == nil {
			_, err = in.Answer(ctx)
		}
		switch {
		case errors.Is(err, judge.ErrIllegal):
		case err != nil:
			return nil, err
		case !seen[in.(*input).text]:
			seen[in.(*input).text], tests = true, append(tests, judge.CaseOf(in))
		}
	}
	return tests, nil
}

func (p *Problem) sampleCases() (cases []judge.Case) {
	for i := range p.setup.Samples {
		cases = append(cases, judge.CaseOf(p.sample(i)))
	}
	return cases
}

func (p *Problem) testCases() (cases []judge.Case) {
	for _, test := range p.setup.Tests {
		cases = append(cases, judge.Case{Side: shape.Largest, Make: func() (judge.Input, error) {
			in := p.given(test)
			in.atLimits = true
			return in, nil
		}})
	}
	return cases
}

func (p *Problem) batchCases(rng *generate.Random, b batch, maxSide int) []judge.Case {
	cases := make([]judge.Case, b.count)
	for i := range cases {
		r := inputs.Recipe{Seed: rng.Seed(), Style: smallStyles[i%len(smallStyles)], Side: min(b.side, cmp.Or(maxSide, b.side)), Familiar: b.care == familiar}
		r.Least = min(b.least, r.Side)
		if b.care != free {
			r.Keep = p.usual()
		}
		if b.care == familiar && i%3 == 2 && p.samplesAreSmall() {
			r.Style = inputs.Altered
		}
		cases[i] = p.caseOf(r, false)
	}
	return cases
}

func (p *Problem) samplesAreSmall() bool {
	return !slices.ContainsFunc(p.samples, func(in *shape.Input) bool { return max(in.Size().X, in.Size().Y) > judge.SmallSide })
}

// largeCases go up to the statement's limits, if those are known.
func (p *Problem) largeCases(rng *generate.Random, maxSide int) (cases []judge.Case) {
	const middling = 30
	if !p.hasLimits() {
		return nil
	}
	side := cmp.Or(maxSide, shape.Largest)
	if len(p.openSizes()) == 0 {
		for _, style := range fullSizeStyles {
			cases = append(cases, p.caseOf(inputs.Recipe{Seed: rng.Seed(), Style: style, Least: min(middling/2, side), Side: min(middling, side), Keep: p.usual()}, true))
		}
	}
	for _, style := range fullSizeStyles {
		// Samples whose numbers all differ say little of a million numbers.
		keep := slices.DeleteFunc(p.usual(), func(promise shape.Promise) bool { return promise.Rule == shape.Distinct && promise.Names == nil })
		cases = append(cases, p.caseOf(inputs.Recipe{Seed: rng.Seed(), Style: style, Least: 2, Side: side, AtLimits: true, Keep: keep}, true))
	}
	return cases
}

func (p *Problem) caseOf(r inputs.Recipe, withinLimits bool) judge.Case {
	return judge.Case{Side: r.Side, Make: func() (judge.Input, error) {
		parts := p.maker.Make(r)
		if parts == nil {
			r.Keep = nil // the habits may not go together
			parts = p.maker.Make(r)
		}
		if parts == nil {
			p.impossible.add(true)
			return nil, judge.ErrIllegal
		}
		p.impossible.add(false)
		in := p.made(parts)
		in.atLimits = withinLimits
		return in, nil
	}}
}
