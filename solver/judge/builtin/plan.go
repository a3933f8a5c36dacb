package builtin

import (
	"cmp"
	"slices"

	"gridwalk/solver/internal/generate"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

const (
	// From this side on, random inputs are slow to run and find little that smaller
	// ones do not. So every fixed input comes before them.
	slowSide = 150
	// A random test of the pack with more cells than this is left out, since the
	// stages have their like.
	largestFromPack = 200 * 200
)

// Stages has the tests of the seed's pack, with the small ones first of all and the
// special ones last. Those and a random input of each small size are required.
func (p problem) Stages(scope judge.Scope) []judge.Stage {
	kind := p.kind
	var fixed, special []judging.Case
	pack := judging.Pack(kind, scope.Seed)
	// Edge cases stay first, since each shows one mistake as plainly as can be.
	slices.SortStableFunc(pack[len(kind.EdgeCases()):], func(a, b judging.Case) int { return cmp.Compare(a.Side, b.Side) })
	for _, test := range pack {
		switch {
		case scope.MaxSide > 0 && test.Side > scope.MaxSide:
		case test.Recipe != nil && test.Recipe.Rows*test.Recipe.Cols > largestFromPack:
		case test.Special:
			special = append(special, test)
		default:
			fixed = append(fixed, test)
		}
	}

	info, rng := kind.Info(), generate.NewRandom(scope.Seed)
	maxSide := cmp.Or(scope.MaxSide, info.ContestSide)
	fixedAtFullSize := len(fixed) > 0 && fixed[len(fixed)-1].Side >= maxSide
	var stages []judge.Stage
	for side := info.MinSide; ; side += max(1, side/2) {
		side = min(side, maxSide)
		var required []judging.Case
		for len(fixed) > 0 && (fixed[0].Side <= max(side, judge.SmallSide) || side >= slowSide) {
			required, fixed = append(required, fixed[0]), fixed[1:]
		}
		random := randomCases(rng, info, side, scope.Loose)
		if side < slowSide || side == maxSide && !fixedAtFullSize {
			required, random = append(required, random[0]), random[1:]
		}
		stages = append(stages, judge.Stage{Required: p.cases(required, scope.Loose), Optional: p.cases(random, scope.Loose)})
		if side == maxSide {
			return append(stages, judge.Stage{Required: p.cases(append(fixed, special...), scope.Loose)})
		}
	}
}

// randomCases are many for a small side, since small inputs are cheap and
// nearly every mistake shows on one.
func randomCases(rng *generate.Random, info puzzle.Info, side int, loose bool) []judging.Case {
	cases := make([]judging.Case, max(3*len(info.Styles), min(15*side, 900/side)))
	for i := range cases {
		style := info.Styles[i%len(info.Styles)]
		r := puzzle.Recipe{Style: style.Name, Seed: rng.Seed(), Rows: side, Cols: side, Density: style.Density, Loose: loose}
		if i >= len(info.Styles) { // each style comes first as it is, at the full side
			vary(rng, &r, info.MinSide)
		}
		cases[i] = judging.Generated(r)
	}
	return cases
}

func vary(rng *generate.Random, r *puzzle.Recipe, minSide int) {
	if rng.Percent(50) {
		r.Density = rng.Between(0, 10) * 10
	}
	r.Cols = max(rng.Between(minSide, r.Cols), rng.Between(minSide, r.Cols))
	if rng.Percent(50) {
		r.Rows, r.Cols = r.Cols, r.Rows
	}
}
