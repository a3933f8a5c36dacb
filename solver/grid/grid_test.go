package grid

import (
	"cmp"
	"errors"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

var (
	framedLimits = Limits{Side: 64, Bits: 15}
	planeLimits  = Limits{Cells: 5000, Reach: 1_000_000_000}
)

// scribble edits a grid and a plain map alike.
func scribble(r *rand.Rand) (*Grid, map[Point]byte, Limits) {
	g, limits, area, values := NewPlane(), planeLimits, image.Rect(-12, -9, 5, 3), 2
	switch r.IntN(3) {
	case 0:
		g, limits, values = New(1+r.IntN(40), 1+r.IntN(40)), framedLimits, 16
		area = g.Bounds()
	case 1:
		area = limits.Area()
	}
	model := map[Point]byte{}
	for range r.IntN(1 << r.IntN(11)) {
		p := area.Min.Add(image.Pt(r.IntN(area.Dx()), r.IntN(area.Dy())))
		model[p] = byte(r.IntN(values))
		g.Set(p, model[p])
	}
	maps.DeleteFunc(model, func(_ Point, value byte) bool { return value == 0 })
	return g, model, limits
}

func TestGridBehavesLikeAMap(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		g, model, _ := scribble(r)
		var order []Point
		var box Rect
		for p, value := range g.All() {
			if model[p] != value || g.At(p) != value {
				t.Fatalf("cell %v is %d, want %d", p, value, model[p])
			}
			order = append(order, p)
			box = box.Union(Rect{Min: p, Max: p.Add(image.Pt(1, 1))})
		}
		if len(order) != len(model) || g.Count() != len(model) {
			t.Fatalf("yielded %d and counted %d cells, want %d", len(order), g.Count(), len(model))
		}
		if !slices.IsSortedFunc(order, func(a, b Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }) {
			t.Fatalf("not in reading order: %v", order)
		}
		if !g.Framed() && g.Bounds() != box {
			t.Fatalf("bounds %v, want %v", g.Bounds(), box)
		}
		window := image.Rect(r.IntN(20)-10, r.IntN(20)-10, r.IntN(20)-10, r.IntN(20)-10)
		maps.DeleteFunc(model, func(p Point, _ byte) bool { return !p.In(window) })
		if got := maps.Collect(g.In(window)); !maps.Equal(got, model) {
			t.Fatalf("in %v: %v, want %v", window, got, model)
		}
	}
}

func TestPackedGridsComeBackAndCutOnesAreRefused(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		g, _, limits := scribble(r)
		packed := g.Pack(nil)
		back, err := Unpack(packed, limits)
		if err != nil || !back.Equal(g) || back.Bounds() != g.Bounds() || back.Count() != g.Count() {
			t.Fatalf("% x did not come back: %v", packed, err)
		}
		if _, err := Unpack(packed[:r.IntN(len(packed))], limits); !errors.Is(err, ErrDamaged) {
			t.Fatalf("a cut of % x gave %v", packed, err)
		}
	}
}

func TestUnpackKeepsToTheLimits(t *testing.T) {
	for name, c := range map[string]struct {
		grid   *Grid
		limits Limits
	}{
		"wide":  {New(65, 1), framedLimits},
		"far":   {NewPlane(image.Pt(0, -11)), Limits{Cells: 1, Reach: 10}},
		"dense": {NewPlane(image.Pt(0, 0), image.Pt(1, 0)), Limits{Cells: 1, Reach: 10}},
	} {
		if _, err := Unpack(c.grid.Pack(nil), c.limits); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
