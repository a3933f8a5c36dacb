package stress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/solver/thief"
)

// A student is a program under test that needs no process.
type student func(*grid.Grid) string

// noEdgeCases leaves the finding to the generators, and gives the shrinker work.
type noEdgeCases struct{ puzzle.Kind }

func (noEdgeCases) EdgeCases() []*grid.Grid { return nil }

// startingLarge hides the small sizes too.
type startingLarge struct{ noEdgeCases }

func (k startingLarge) Info() puzzle.Info {
	info := k.Kind.Info()
	info.MinSide = 12
	return info
}

func testOptions() Options {
	return Options{Seed: 1, MaxSide: 20, Budget: time.Hour, Progress: func(Progress) {}}
}

func examine(t *testing.T, kind puzzle.Kind, answer student) Report {
	t.Helper()
	report, err := Search(t.Context(), kind, func(ctx context.Context, input []byte) (Run, error) {
		reading, err := kind.Read(input)
		if err != nil {
			return Run{}, err
		}
		if solution, err := kind.Solve(ctx, reading.Grid, puzzle.Options{}); err != nil || len(solution.Notes()) > 0 {
			t.Fatalf("the program was given an unfair input:\n%s", input)
		}
		return Run{Output: []byte(answer(reading.Grid))}, nil
	}, testOptions())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// greedyThief visits the exits by a measure of his own.
func greedyThief(distance func(h thief.House, from, to grid.Point) int) student {
	return func(g *grid.Grid) string {
		h := thief.House{Grid: g}
		at, _ := h.Start()
		open := h.Exits()
		out := fmt.Sprintln(len(open))
		for len(open) > 0 {
			from := at
			at = slices.MinFunc(open, func(a, b grid.Point) int { return distance(h, from, a) - distance(h, from, b) })
			open, out = slices.DeleteFunc(open, at.Eq), out+fmt.Sprintln(at.Y, at.X)
		}
		return out
	}
}

func walking(h thief.House, from, to grid.Point) int {
	return int(thief.Distances(h, from)[to.Y*h.Bounds().Dx()+to.X])
}

func perPiece(threads func(stitch.Piece) int) student {
	return func(g *grid.Grid) string {
		sum := 0
		for _, piece := range stitch.Pieces(stitch.Cloth{Grid: g}).Pieces {
			sum += threads(piece)
		}
		return fmt.Sprint(sum)
	}
}

// firstLeaper answers with the first leaper up to a reach whose islands it likes.
func firstLeaper(reach int, works func(leaper.Reach) bool) student {
	return func(g *grid.Grid) string {
		for n := 1; n <= reach; n++ {
			for m := range n + 1 {
				if works(leaper.Explore(leaper.Board{Grid: g}, leaper.Leaper{M: m, N: n})) {
					return fmt.Sprint(n, m)
				}
			}
		}
		return "0 0"
	}
}

func oneIsland(r leaper.Reach) bool { return r.Islands == 1 }

func TestCorrectProgramsPass(t *testing.T) {
	for kind, answer := range map[puzzle.Kind]student{
		thief.Kind:  greedyThief(walking),
		stitch.Kind: perPiece(stitch.Piece.Threads),
		leaper.Kind: firstLeaper(20, oneIsland),
	} {
		report := examine(t, kind, answer)
		if report.Failure != nil {
			t.Errorf("%s%v", kind.Write(report.Failure.Grid), report.Failure.Verdict.Summary)
		} else if report.Passed != report.Planned || report.Passed < 300 {
			t.Errorf("%s: passed %d of %d", kind.Info().Name, report.Passed, report.Planned)
		}
	}
}

func TestWrongProgramsAreCaughtAndShrunk(t *testing.T) {
	for _, c := range []struct {
		name   string
		kind   puzzle.Kind
		answer student
		says   string
	}{
		{"sorts by distance from the start", thief.Kind, greedyThief(func(h thief.House, _, to grid.Point) int {
			start, _ := h.Start()
			return walking(h, start, to)
		}), "steps away"},
		{"ignores walls", thief.Kind, greedyThief(func(_ thief.House, from, to grid.Point) int {
			d := to.Sub(from)
			return max(d.X, -d.X) + max(d.Y, -d.Y)
		}), "steps away"},
		{"forgets closed loops", stitch.Kind, perPiece(func(p stitch.Piece) int { return p.Imbalance / 2 }), "too few"},
		{"counts ends, not threads", stitch.Kind, perPiece(func(p stitch.Piece) int { return max(1, p.Imbalance) }), "too many"},
		{"counts pieces", stitch.Kind, perPiece(func(stitch.Piece) int { return 1 }), "too few"},
		{"tries only short jumps", leaper.Kind, firstLeaper(3, oneIsland), "no leaper works"},
		{"only looks for lone squares", leaper.Kind, firstLeaper(20, func(r leaper.Reach) bool {
			sizes := make([]int, r.Islands)
			for _, island := range r.Island {
				sizes[island]++
			}
			return slices.Min(sizes) > 1
		}), "islands"},
	} {
		for _, kind := range []puzzle.Kind{c.kind, noEdgeCases{c.kind}, startingLarge{noEdgeCases{c.kind}}} {
			t.Run(fmt.Sprintf("%s/%T", c.name, kind), func(t *testing.T) {
				report := examine(t, kind, c.answer)
				if report.Failure == nil {
					t.Fatal("not caught")
				}
				input, summary := kind.Write(report.Failure.Grid), report.Failure.Verdict.Summary.String()
				if !report.Minimal || bytes.Count(input, []byte("\n")) > 10 || len(input) > 130 || !strings.Contains(summary, c.says) {
					t.Errorf("minimal: %v\n%s%s", report.Minimal, input, summary)
				}
			})
		}
	}
}

func TestShrinkingKeepsTheKindOfFailure(t *testing.T) {
	kind := startingLarge{noEdgeCases{stitch.Kind}}
	report, err := Search(t.Context(), kind, func(_ context.Context, input []byte) (Run, error) {
		if reading, _ := kind.Read(input); reading.Grid.Bounds().Dy() > 5 {
			return Run{Ending: Crashed}, nil
		}
		return Run{Output: []byte("-1")}, nil
	}, testOptions())
	if err != nil || report.Failure.Ending != Crashed || !report.Failure.Grid.Equal(grid.New(1, 6)) {
		t.Errorf("got %+v, %v; want a crash on six empty rows", report.Failure, err)
	}
}

func TestEverySizeIsTriedWhenTimeIsShort(t *testing.T) {
	options, largest := testOptions(), 0
	options.Budget, options.Progress = -time.Second, func(p Progress) { largest = max(largest, p.Size.Y) }
	report, err := Search(t.Context(), stitch.Kind, func(_ context.Context, input []byte) (Run, error) {
		reading, err := stitch.Kind.Read(input)
		return Run{Output: []byte(perPiece(stitch.Piece.Threads)(reading.Grid))}, err
	}, options)
	if err != nil || largest != options.MaxSide || report.Passed > 30 {
		t.Errorf("passed %d up to side %d, %v", report.Passed, largest, err)
	}
}

func TestAnInterruptedSearchKeepsItsFailure(t *testing.T) {
	for _, kind := range solver.Kinds() {
		ctx, cancel := context.WithCancel(t.Context())
		report, err := Search(ctx, kind, func(context.Context, []byte) (Run, error) {
			cancel()
			return Run{Ending: Crashed}, nil
		}, testOptions())
		if !errors.Is(err, context.Canceled) || report.Failure == nil || report.Minimal {
			t.Errorf("got %+v, %v", report, err)
		}
	}
}
