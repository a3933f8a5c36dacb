package edit

import (
	"errors"
	"flag"
	"image"
	"testing"

	"pgregory.net/rapid"

	"gridwalk/solver/grid"
)

var (
	planeLimits = grid.Limits{Cells: 400, Reach: 1000}
	add         = Brush{Mask: 1, Value: 1}
)

// A seed given on the command line still wins, since flags are parsed later.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "500")); err != nil {
		panic(err)
	}
	m.Run()
}

func anyGrid(t *rapid.T, framed bool) *grid.Grid {
	size := image.Pt(rapid.IntRange(1, 9).Draw(t, "cols"), rapid.IntRange(1, 9).Draw(t, "rows"))
	g := grid.Wrap(size.X, size.Y, rapid.SliceOfN(rapid.ByteRange(0, 3), 81, 81).Draw(t, "cells"))
	if framed {
		return g
	}
	plane := grid.NewPlane()
	for cell, value := range g.All() {
		plane.Set(cell.Sub(image.Pt(4, 4)), value&1)
	}
	return plane
}

func anyCell(t *rapid.T) grid.Point {
	return image.Pt(rapid.IntRange(-6, 12).Draw(t, "x"), rapid.IntRange(-6, 12).Draw(t, "y"))
}

func TestADiffLeadsThereAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		framed := rapid.Bool().Draw(t, "framed")
		from, to := anyGrid(t, framed), anyGrid(t, framed)
		patch := Diff(from, to)
		if !patch.Apply(from.Clone()).Equal(to) || !patch.Reverse().Apply(to.Clone()).Equal(from) || patch.Empty() != from.Equal(to) {
			t.Fatalf("bad patch %v", patch)
		}
	})
}

func TestAPatchIsAsSmallAsItsChange(t *testing.T) {
	g := grid.New(2000, 2000)
	stroke := NewStroke(g, grid.Limits{}, 0)
	stroke.Line(image.Pt(5, 900), image.Pt(1500, 900), add)
	if size := len(stroke.Patch().Runs); size > 8 {
		t.Errorf("a line takes %d bytes", size)
	}
	if size := len(Diff(g, Resize(g, image.Pt(2000, 1999))).Runs); size != 0 {
		t.Errorf("cropping an empty row takes %d bytes", size)
	}
}

func TestALineHasNoGaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, from, to := grid.NewPlane(), anyCell(t), anyCell(t)
		NewStroke(g, planeLimits, 0).Line(from, to, add)
		reached := flood(from, func(cell grid.Point) bool { return g.At(cell) != 0 }, true)
		if span := to.Sub(from); !reached[to] || g.Count() != 1+max(span.X, -span.X, span.Y, -span.Y) {
			t.Fatalf("%d cells, joined: %v", g.Count(), reached[to])
		}
	})
}

func flood(start grid.Point, open func(grid.Point) bool, diagonally bool) map[grid.Point]bool {
	reached := map[grid.Point]bool{}
	for queue := []grid.Point{start}; len(queue) > 0; queue = queue[1:] {
		if cell := queue[0]; !reached[cell] && open(cell) {
			reached[cell] = true
			for i := range 9 {
				if diagonally || i%2 == 1 {
					queue = append(queue, cell.Add(image.Pt(i%3-1, i/3-1)))
				}
			}
		}
	}
	return reached
}

func TestFillMatchesAPlainFlood(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, start := anyGrid(t, true), anyCell(t)
		brush, want := Brush{Mask: 1, Value: rapid.Uint16Range(0, 1).Draw(t, "value")}, g.Clone()
		for cell := range flood(start, func(cell grid.Point) bool { return cell.In(g.Bounds()) && g.At(cell)&1 == g.At(start)&1 }, false) {
			want.Set(cell, g.At(cell)&^1|byte(brush.Value))
		}
		before, stroke := g.Clone(), NewStroke(g, grid.Limits{Side: 9}, 0)
		stroke.Fill(start, brush)
		if !g.Equal(want) || !stroke.Patch().Apply(g).Equal(before) {
			t.Fatal("the fill, or its patch, is wrong")
		}
	})
}

func TestAPlaneRefusesEndlessStrokes(t *testing.T) {
	for name, c := range map[string]struct {
		paint func(*Stroke)
		want  error
	}{
		"open fill": {func(s *Stroke) { s.Fill(image.Pt(1, 1), add) }, ErrNotEnclosed},
		"long line": {func(s *Stroke) { s.Line(image.Pt(0, 0), image.Pt(1e9, 0), add) }, ErrTooMany},
		"vast box":  {func(s *Stroke) { s.Box(image.Pt(-1e9, -1e9), image.Pt(1e9, 1e9), add) }, ErrTooMany},
		"erasing":   {func(s *Stroke) { s.Box(image.Pt(-1e9, -1e9), image.Pt(1e9, 1e9), Brush{Mask: 1}) }, nil},
	} {
		stroke := NewStroke(grid.NewPlane(image.Pt(0, 0), image.Pt(3, 3)), planeLimits, 0)
		c.paint(stroke)
		if !errors.Is(stroke.Err, c.want) {
			t.Errorf("%s: %v", name, stroke.Err)
		}
	}
}

func TestTwoTurnsAreTwoFlips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGrid(t, rapid.Bool().Draw(t, "framed"))
		move := func(g *grid.Grid, motion Motion) *grid.Grid { return Move(g, motion, nil, planeLimits.Area()) }
		if turned := move(move(g, TurnRight), TurnRight); !turned.Equal(move(move(g, FlipAcross), FlipDown)) || turned.Count() != g.Count() {
			t.Fatal("they differ")
		}
	})
}
