package search_test

import (
	"context"
	"encoding/json"
	"errors"
	"image"
	"math/big"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
)

func boardOf(squares ...grid.Point) leaper.Board {
	return leaper.Board{Grid: grid.NewPlane(squares...)}
}

func mustSolve(t *testing.T, b leaper.Board) []leaper.Leaper {
	t.Helper()
	leapers, err := leaper.Solve(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	return leapers
}

func TestThePublishedBoards(t *testing.T) {
	file, err := os.ReadFile("../contest/published.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.Collect(strings.Lines(string(file)))
	if len(lines) != 23 {
		t.Fatalf("%d boards, want 23", len(lines))
	}
	for i, line := range lines {
		var c struct{ Board, Leapers [][2]int }
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		b, want := boardOf(), []leaper.Leaper(nil)
		for _, square := range c.Board {
			b.Set(image.Pt(square[0], square[1]), 1)
		}
		for _, l := range c.Leapers {
			want = append(want, leaper.Leaper{M: l[0], N: l[1]})
		}
		if got := mustSolve(t, b); !slices.Equal(got, want) {
			t.Errorf("board %d: got %v, want %v", i+1, got, want)
		}
	}
}

// Solve relies on this theorem, so Explore, which does not, is held to it too.
func TestKnuthsTheorem(t *testing.T) {
	for a := 2; a <= 16; a++ {
		for b := a; b <= 16; b++ {
			board := workload.Holes(a, b, 0, 0)
			solved := mustSolve(t, board)
			for r := 1; r <= b; r++ {
				for s := r; s <= b; s++ {
					l := leaper.Leaper{M: r, N: s}
					gcd := new(big.Int).GCD(nil, nil, big.NewInt(int64(r+s)), big.NewInt(int64(s-r))).Int64()
					want := gcd == 1 && b >= 2*s && a >= r+s
					if slices.Contains(solved, l) != want || (leaper.Explore(board, l).Islands == 1) != want {
						t.Fatalf("%v on %d×%d: want %t", l, a, b, want)
					}
				}
			}
		}
	}
}

func TestTheKnightNeedsTheHoleInTheRing(t *testing.T) {
	ring := workload.Shape(3, 3, func(x, y int) bool { return x != 1 || y != 1 })
	if got := string(leaper.Answer(mustSolve(t, ring))); got != "[[0, 1], [1, 2]]\n" {
		t.Errorf("got %q", got)
	}
}

// OEIS A287151 counts the connected subsets of a rectangle.
func TestTheWazirConnects218SubsetsOfThreeByThree(t *testing.T) {
	count := 0
	for subset := 1; subset < 512; subset++ {
		b := workload.Shape(3, 3, func(x, y int) bool { return subset>>(3*y+x)&1 == 1 })
		if slices.Contains(mustSolve(t, b), leaper.Leaper{M: 0, N: 1}) {
			count++
		}
	}
	if count != 218 {
		t.Errorf("got %d", count)
	}
}

func TestSolutionsAtTheExtremes(t *testing.T) {
	const far = leaper.MaxCoordinate
	for _, c := range []struct {
		board    leaper.Board
		all, one string
		notes    int
	}{
		{boardOf(image.Pt(7, -far)), "[[0, 1]]", "0 1", 1},
		{boardOf(image.Pt(1, 1), image.Pt(2, 2), image.Pt(3, 2)), "[]", "0 0", 0},
		{boardOf(image.Pt(-far, far), image.Pt(far, 1-far)), "[[1999999999, 2000000000]]", "1999999999 2000000000", 0},
		{boardOf(image.Pt(-far, -far), image.Pt(far, -far), image.Pt(far, far)), "[[0, 2000000000]]", "0 2000000000", 0},
	} {
		all, err := leaper.Kind.Solve(t.Context(), c.board.Grid, puzzle.Options{Witness: true})
		one, errOne := leaper.Kind.Solve(t.Context(), c.board.Grid, puzzle.Options{One: true})
		var out strings.Builder
		if err := errors.Join(err, errOne, all.WriteJSON(&out)); err != nil {
			t.Fatal(err)
		}
		if string(all.Answer()) != c.all+"\n" || string(one.Answer()) != c.one+"\n" ||
			out.String() != `{"leapers":`+c.all+"}\n" || len(all.Notes()) != c.notes {
			t.Errorf("want %s: got %q, %q, %q, %v", c.all, all.Answer(), one.Answer(), out.String(), all.Notes())
		}
	}
}

func TestAnEmptyBoardIsRefused(t *testing.T) {
	var refusal *puzzle.Error
	if _, err := leaper.Solve(t.Context(), boardOf()); !errors.As(err, &refusal) {
		t.Errorf("Solve: got %v", err)
	}
	if _, _, err := leaper.First(t.Context(), boardOf()); !errors.As(err, &refusal) {
		t.Errorf("First: got %v", err)
	}
}

func TestSearchReportsEveryLeaperOnceAndSmallOnesFirst(t *testing.T) {
	var reported []leaper.Leaper
	reports, left := 0, -1
	all, err := leaper.Search(t.Context(), workload.Disc(300), func(found []leaper.Leaper, done, total int) {
		reported, reports, left = append(reported, found...), reports+1, total-done
	})
	if err != nil || reports < 3 || left != 0 {
		t.Fatalf("%d reports, the last with %d to go: %v", reports, left, err)
	}
	if !slices.IsSortedFunc(reported, func(a, b leaper.Leaper) int { return a.N - b.N }) {
		t.Error("a leaper came before a smaller one")
	}
	slices.SortStableFunc(reported, func(a, b leaper.Leaper) int { return a.M - b.M })
	if !slices.Equal(reported, all) {
		t.Errorf("reported %d leapers, but returned %d", len(reported), len(all))
	}
}

func TestSearchReportsTheSameOnAnyNumberOfCores(t *testing.T) {
	b := workload.Disc(300)
	reportedOn := func(cores int) (reported []leaper.Leaper) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		_, err := leaper.Search(t.Context(), b, func(found []leaper.Leaper, _, _ int) { reported = append(reported, found...) })
		if err != nil {
			t.Fatal(err)
		}
		return reported
	}
	if one, many := reportedOn(1), reportedOn(5); len(one) == 0 || !slices.Equal(one, many) {
		t.Errorf("%d leapers on one core differ from %d on five", len(one), len(many))
	}
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	b, reports := workload.Disc(300), 0
	_, err := leaper.Search(ctx, b, func([]leaper.Leaper, int, int) { reports++; cancel() })
	if !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("Search: %d reports, then %v", reports, err)
	}
	if _, _, err := leaper.First(ctx, b); !errors.Is(err, context.Canceled) {
		t.Errorf("First: got %v", err)
	}
}
