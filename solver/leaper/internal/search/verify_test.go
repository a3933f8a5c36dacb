package search_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/leaper"
)

func TestExploreShowsAnyLeapersIslands(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for i := range 1000 {
		b := disguise(r, workload.Holes(1+r.IntN(12), 1+r.IntN(12), r.Float64()/2, r.Uint64()))
		l := leaper.Leaper{M: r.IntN(4), N: r.IntN(6)} // in any order, and (0, 0) too
		reach := leaper.Explore(b, l)
		if err := leaper.Verify(b, l, reach); err != nil {
			t.Fatalf("board %d, %v: %v", i, l, err)
		}
		if b.Count() < 2 {
			continue
		}
		works := slices.Contains(mustSolve(t, b), leaper.Leaper{M: min(l.M, l.N), N: max(l.M, l.N)})
		if works != (reach.Islands == 1) {
			t.Fatalf("board %d, %v: %d islands, but Solve says %t", i, l, reach.Islands, works)
		}
	}
}

func TestExploreSpreadsFromTheMiddleByFewestJumps(t *testing.T) {
	b := workload.Holes(7, 5, 0, 0)
	reach := leaper.Explore(b, leaper.Leaper{M: 0, N: 1})
	for i, p := range b.Squares() {
		d := p.Sub(image.Pt(3, 2))
		if want := max(d.X, -d.X) + max(d.Y, -d.Y); int(reach.Depth[i]) != want {
			t.Errorf("%v is %d deep, want %d", p, reach.Depth[i], want)
		}
	}
}

func TestVerifyRejectsTamperedReaches(t *testing.T) {
	// The knight's islands are the middle, square 4, and the ring, rooted at 0.
	b, knight := workload.Holes(3, 3, 0, 0), leaper.Leaper{M: 1, N: 2}
	const deepest = 8
	for name, tamper := range map[string]func(r *leaper.Reach){
		"a square missing":      func(r *leaper.Reach) { r.Parent = r.Parent[1:] },
		"no such parent":        func(r *leaper.Reach) { r.Parent[deepest] = 9 },
		"one island claimed":    func(r *leaper.Reach) { r.Islands = 1 },
		"an empty island":       func(r *leaper.Reach) { r.Islands = 3 },
		"two roots":             func(r *leaper.Reach) { r.Islands = 1; clear(r.Island) },
		"a cycle":               func(r *leaper.Reach) { r.Parent[0], r.Depth[0] = 5, 2 },
		"another island's root": func(r *leaper.Reach) { r.Island[deepest] = 0 },
		"a jump that is none": func(r *leaper.Reach) {
			r.Parent[0], r.Islands = 4, 1
			for i := range r.Depth {
				r.Depth[i], r.Island[i] = r.Depth[i]+r.Island[i], 0
			}
		},
		"an island split": func(r *leaper.Reach) {
			r.Parent[deepest], r.Depth[deepest], r.Island[deepest], r.Islands = -1, 0, 2, 3
		},
	} {
		reach := leaper.Explore(b, knight)
		tamper(&reach)
		if leaper.Verify(b, knight, reach) == nil {
			t.Errorf("accepted %s", name)
		}
	}
}
