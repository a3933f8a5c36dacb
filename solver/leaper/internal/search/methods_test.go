package search_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/bench/baseline"
	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/leaper"
	"gridwalk/solver/leaper/internal/search"
)

// A family is a kind of board, and the verdicts that it is there to reach.
type family struct {
	name    string
	boards  int
	reaches []string
	make    func(r *rand.Rand) leaper.Board
}

// aroundAWord returns a width at which rows begin to need another word, or any.
func aroundAWord(r *rand.Rand) int {
	return []int{63, 64, 65, 127, 128, 129, 2 + r.IntN(62)}[r.IntN(7)]
}

var families = []family{
	{"tiny", 3000, []string{"small island: true", "small island: false", "isolated square: false"}, func(r *rand.Rand) leaper.Board {
		return workload.Holes(1+r.IntN(7), 1+r.IntN(7), r.Float64()*0.7, r.Uint64())
	}},
	{"full", 40, []string{"theorem: true", "theorem: false"}, func(r *rand.Rand) leaper.Board {
		return workload.Holes(aroundAWord(r), 1+r.IntN(14), 0, 0)
	}},
	{"few holes", 20, []string{"holes: true", "holes: false"}, func(r *rand.Rand) leaper.Board {
		// The two holes are a jump apart, or are the two jumps from a corner.
		m := r.IntN(15)
		holes := []grid.Point{{X: m, Y: m + 1}, {X: m + 1, Y: m}}
		if r.IntN(3) == 0 {
			holes[1] = holes[0].Add(image.Pt(1+r.IntN(4), r.IntN(5)))
		}
		return workload.Shape(63+r.IntN(3), 33+r.IntN(4), func(x, y int) bool { return !slices.Contains(holes, image.Pt(x, y)) })
	}},
	{"many holes", 100, []string{"seeded sweep: true", "seeded sweep: false", "sweep: true", "sweep: false"},
		func(r *rand.Rand) leaper.Board {
			return workload.Holes(aroundAWord(r), 2+r.IntN(20), r.Float64()*0.1, r.Uint64())
		}},
	{"discs", 10, []string{"seeded sweep: true", "sweep: true"}, func(r *rand.Rand) leaper.Board {
		return workload.Disc(5 + r.IntN(62))
	}},
	{"two corners", 6, []string{"patch: true", "patch: false"}, func(r *rand.Rand) leaper.Board {
		// No line can be joined across the gap in the middle, and each is too large an island for a probe.
		side, gap := 60+r.IntN(16), 2+r.IntN(2)*16
		left, bottom := side/3+r.IntN(side/4), side/3+r.IntN(side/4)
		return workload.Shape(2*side+gap, side, func(x, y int) bool {
			x %= side + gap
			return x < side && (x < left || y >= side-bottom)
		})
	}},
	{"corners", 12, []string{"lines: true", "lines: false", "probe: false"}, func(r *rand.Rand) leaper.Board {
		side := 60 + r.IntN(30)
		left, bottom := side/3+r.IntN(side/4), side/3+r.IntN(side/4)
		return workload.Shape(side, side, func(x, y int) bool { return x < left || y >= side-bottom })
	}},
	{"fine patterns", 16, []string{"lines: true", "lines: false"}, func(r *rand.Rand) leaper.Board {
		period := image.Pt(2+r.IntN(6), 2+r.IntN(6))
		gap := image.Pt(1+r.IntN(period.X/2), 1+r.IntN(period.Y/2))
		return workload.Shape(40+r.IntN(100), 32+r.IntN(40), func(x, y int) bool {
			return (x%period.X >= gap.X || y%period.Y >= gap.Y) && r.IntN(500) > 0
		})
	}},
	{"discs with holes", 12, []string{"holes: true", "holes: false"}, func(r *rand.Rand) leaper.Board {
		b := workload.Disc(40 + r.IntN(30))
		for _, p := range b.Squares() {
			if r.IntN(30) == 0 {
				b.Set(p, 0)
			}
		}
		return b
	}},
	{"winding", 10, []string{"flood: true", "flood: false"}, func(r *rand.Rand) leaper.Board {
		// A cut leaves islands too large for a probe.
		cols, cut := 127+r.IntN(3), image.Pt(r.IntN(120), 40+r.IntN(2))
		return workload.Shape(cols, 81, func(x, y int) bool {
			return (y%2 == 0 || x == y/2%2*(cols-1)) && image.Pt(x, y) != cut
		})
	}},
	{"one colour", 60, []string{"sweep: true", "holes: true", "seeded sweep: true"}, func(r *rand.Rand) leaper.Board {
		return workload.Shape(2+r.IntN(30), 2+r.IntN(30), func(x, y int) bool { return (x+y)%2 == 0 && r.IntN(50) > 0 })
	}},
	{"walks", 300, []string{"merge: true", "merge: false", "small island: true"}, func(r *rand.Rand) leaper.Board {
		longest := []int{3, 30, 1000, 100_000_000}[r.IntN(4)]
		b := workload.Walk(leaper.Leaper{M: r.IntN(longest), N: 1 + r.IntN(longest)}, 4+r.IntN(300), r.Uint64())
		for range r.IntN(3) {
			b.Set(b.Squares()[r.IntN(b.Count())], 0)
		}
		return b
	}},
	{"bands", 6, []string{"merge: true"}, func(r *rand.Rand) leaper.Board {
		width := 3 + r.IntN(6)
		return workload.Shape(300, 300, func(x, y int) bool { return x >= y && x < y+width })
	}},
	{"archipelagos", 200, []string{"small island: false"}, func(r *rand.Rand) leaper.Board {
		b, apart := boardOf(), image.Pt(r.IntN(1<<r.IntN(26)), r.IntN(1<<r.IntN(26)))
		for _, p := range workload.Holes(1+r.IntN(6), 1+r.IntN(6), 0.1, r.Uint64()).Squares() {
			b.Set(p, 1)
			b.Set(p.Add(apart), 1)
		}
		return b
	}},
}

// disguise moves, turns and perhaps stretches a board.
func disguise(r *rand.Rand, b leaper.Board) leaper.Board {
	squares, turn, stretch := b.Squares(), r.IntN(2) == 0, image.Pt(1, 1)
	if r.IntN(4) == 0 {
		stretch = image.Pt(1+r.IntN(3), 1+r.IntN(3))
	}
	shift := image.Pt(r.IntN(2000)-1000, r.IntN(2000)-1000)
	for i, p := range squares {
		p = image.Pt(p.X*stretch.X, p.Y*stretch.Y).Add(shift)
		if turn {
			p.X, p.Y = p.Y, p.X
		}
		if !p.In(leaper.Kind.Info().Limits.Area()) {
			return b
		}
		squares[i] = p
	}
	return boardOf(squares...)
}

func TestEveryMethodAgreesWithTheBaseline(t *testing.T) {
	for _, f := range families {
		t.Run(f.name, func(t *testing.T) {
			r, verdicts := rand.New(rand.NewPCG(1, 1)), map[string]int{}
			for i := range f.boards {
				b := disguise(r, f.make(r))
				if b.Count() < 2 {
					continue
				}
				want := baseline.Leapers(b)
				if got := mustSolve(t, b); !slices.Equal(got, want) {
					t.Fatalf("board %d: got %v, want %v", i, got, want)
				}
				if first, ok, err := leaper.First(t.Context(), b); err != nil || ok != (len(want) > 0) || ok && first != want[0] {
					t.Fatalf("board %d: the first is %v, %t, %v, of %v", i, first, ok, err, want)
				}
				search.CountVerdicts(b, verdicts)
			}
			for _, verdict := range f.reaches {
				if verdicts[verdict] < 3 {
					t.Errorf("%q was hardly reached: %v", verdict, verdicts)
				}
			}
		})
	}
}

func TestTheBenchmarksShapesAgreeWithTheBaseline(t *testing.T) {
	for _, shape := range slices.Concat(workload.SlowShapes, workload.OtherShapes) {
		b := shape.Board(70)
		if got, want := mustSolve(t, b), baseline.Leapers(b); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", shape.Name, got, want)
		}
	}
}
