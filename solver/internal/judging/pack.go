package judging

import (
	"slices"

	"gridwalk/solver/internal/generate"
	"gridwalk/solver/puzzle"
)

// Pack lists the tests of a seed's pack. People keep packs, so a test that was
// released keeps its number and its bytes, and new ones go at the end.
func Pack(kind puzzle.Contest, seed uint64) []Case {
	rng := generate.NewRandom(seed)
	everySize, smallMix := everyStyleAndSize(rng, kind.Info()), smallAndVaried(rng, kind.Info())
	return slices.Concat(edgeCases(kind), everySize, smallMix, extremes(kind))
}

func everyStyleAndSize(rng *generate.Random, info puzzle.Info) []Case {
	var cases []Case
	add := func(style puzzle.Style, rows, cols, density int) {
		cases = append(cases, Generated(puzzle.Recipe{Style: style.Name, Seed: rng.Seed(), Rows: rows, Cols: cols, Density: density}))
	}
	least, full := info.MinSide, info.ContestSide
	medium := 3 * generate.Root(full)
	for _, size := range [][2]int{{least + 4, least + 6}, {medium, medium * 2 / 3}, {full, full}} {
		for _, style := range info.Styles {
			add(style, size[0], size[1], style.Density)
		}
	}
	// The extremes of shape and density find fixed-size arrays and deep recursion.
	style := info.Styles[len(info.Styles)-1]
	add(style, least, full, style.Density)
	add(style, full, least, style.Density)
	add(style, full, full, 0)
	add(style, full, full, 100)
	return cases
}

// smallAndVaried is for slips of logic, which show on only some inputs. These
// cost a program next to nothing.
func smallAndVaried(rng *generate.Random, info puzzle.Info) []Case {
	cases := make([]Case, 12)
	for i := range cases {
		style := info.Styles[i%len(info.Styles)]
		longest := min(info.MinSide+4+3*i, info.ContestSide)
		cases[i] = Generated(puzzle.Recipe{
			Style: style.Name, Seed: rng.Seed(),
			Rows: rng.Between(longest/2, longest), Cols: rng.Between(longest/2, longest),
			Density: min(100, style.Density*rng.Between(50, 150)/100),
		})
	}
	return cases
}
