package solver_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"testing"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/solver/thief"
)

func generated(t testing.TB, kind puzzle.Contest, r puzzle.Recipe) *grid.Grid {
	t.Helper()
	g, err := kind.Generate(r)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return g
}

// People keep seeds, so a hash here must never change. Add a style instead.
func TestSeedsAreFrozen(t *testing.T) {
	frozen := map[string]string{
		"thief rooms":    "4bdca59332219faf",
		"thief maze":     "48e92c3aa80480fc",
		"thief cave":     "c5b6ef2b6d31fb7f",
		"thief random":   "e39ca1a9d73612df",
		"stitch sewn":    "3939bfb6fe1cebd0",
		"stitch loops":   "06a5c9dd709bd053",
		"stitch random":  "01bebb00a9caeb0f",
		"leaper holes":   "7e6655cb21f999c9",
		"leaper islands": "6e773d7aaa40bf9f",
		"leaper walk":    "7af92a13d2e5120d",
	}
	for _, kind := range solver.Contests() {
		for _, style := range kind.Info().Styles {
			hash := sha256.New()
			for seed, side := range []int{3, 7, 24, 150} {
				g := generated(t, kind, puzzle.Recipe{Style: style.Name, Seed: uint64(seed) << 62, Rows: side, Cols: side + 3, Density: 30 + 5*seed, Loose: seed == 2})
				for p, value := range g.All() {
					fmt.Fprint(hash, p, value)
				}
			}
			name := kind.Info().Name + " " + style.Name
			if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != frozen[name] {
				t.Errorf("%q: %q, want %q", name, got, frozen[name])
			}
		}
	}
}

func TestGeneratedPuzzlesKeepThePromises(t *testing.T) {
	rng := generate.NewRandom(1)
	for _, kind := range solver.Contests() {
		info, puzzles := kind.Info(), kind.EdgeCases()
		for i := range 1200 {
			longest := info.MinSide + i%30
			puzzles = append(puzzles, generated(t, kind, puzzle.Recipe{
				Style: generate.Pick(rng, info.Styles).Name, Seed: rng.Seed(), Density: rng.Between(0, 10) * 10,
				Rows: rng.Between(info.MinSide, longest), Cols: rng.Between(info.MinSide, longest),
			}))
		}
		for _, g := range puzzles {
			solution, err := kind.Solve(t.Context(), g, puzzle.Options{})
			if err != nil {
				t.Fatalf("%s%v", kind.Write(g), err)
			}
			if notes := solution.Notes(); len(notes) > 0 {
				t.Fatalf("%s%v", kind.Write(g), notes)
			}
		}
	}
}

func TestStylesAreWhatTheySay(t *testing.T) {
	ties := 0
	for seed := range uint64(60) {
		recipe := func(style string) puzzle.Recipe {
			return puzzle.Recipe{Style: style, Seed: seed, Rows: 3 + int(seed%17), Cols: 3 + int(seed%13), Density: 60, Loose: true}
		}
		if _, ok, _ := leaper.First(t.Context(), leaper.Board{Grid: generated(t, leaper.Kind, recipe("walk"))}); !ok {
			t.Errorf("seed %d: no leaper connects a leaper's walk", seed)
		}
		if n := stitch.Count(stitch.Cloth{Grid: generated(t, stitch.Kind, recipe("sewn"))}); n < 1 || n > 28 {
			t.Errorf("seed %d: a few threads are %d", seed, n)
		}
		loops := stitch.Pieces(stitch.Cloth{Grid: generated(t, stitch.Kind, recipe("loops"))})
		if len(loops.Pieces) == 0 || slices.ContainsFunc(loops.Pieces, func(p stitch.Piece) bool { return p.Imbalance > 0 }) {
			t.Errorf("seed %d: closed loops are %v", seed, loops.Pieces)
		}
		route, _ := thief.Order(thief.House{Grid: generated(t, thief.Kind, recipe("rooms"))})
		if slices.ContainsFunc(route.Legs, func(leg thief.Leg) bool { return len(leg.Rivals) > 0 }) {
			ties++
		}
	}
	if ties == 0 {
		t.Error("no loose house has a tie")
	}
}

func TestBadRecipesAreRefused(t *testing.T) {
	for want, r := range map[string]puzzle.Recipe{
		"rows and columns must be from 3 to 1000":                       {Style: "maze", Rows: 2, Cols: 9},
		"rows and columns must be from 3 to 4096":                       {Style: "maze", Rows: 2, Cols: 9, Loose: true},
		"the original statement promises at most 1000 rows and columns": {Style: "maze", Rows: 9, Cols: 1001},
		"the density must be from 0 to 100":                             {Style: "maze", Rows: 9, Cols: 9, Density: 101},
		"the style must be one of these: rooms, maze, cave, random":     {Style: "igloo", Rows: 9, Cols: 9},
	} {
		var refusal *puzzle.Error
		if _, err := thief.Kind.Generate(r); !errors.As(err, &refusal) || err.Error() != want {
			t.Errorf("%+v: got %v, want %s", r, err, want)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, kind := range solver.Contests() {
		info := kind.Info()
		for _, style := range info.Styles {
			b.Run(info.Name+"/"+style.Name, func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					generated(b, kind, puzzle.Recipe{Style: style.Name, Seed: seed, Rows: info.ContestSide, Cols: info.ContestSide, Density: style.Density})
				}
			})
		}
	}
}
