package planner

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

func TestNearFindsTheRunsThatALookAtEachDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(27, 1))
	for range 40 {
		g := grid.New([]int{1, 40, pattern.MaxSide}[r.IntN(3)], 1+r.IntN(30))
		for range 1 << r.IntN(10) {
			g.Set(grid.Point{X: (g.Bounds().Dx()*40 + r.IntN(80) - 40) % g.Bounds().Dx(), Y: r.IntN(g.Bounds().Dy())}, 1)
		}
		l, distance := newLayer(runsByColour(g, 1)[1], pattern.MaxCarry), 1+r.IntN(pattern.MaxCarry)
		for _, from := range l.runs {
			var want []int32
			for i, to := range l.runs {
				if dx, dy := from.gapTo(to); dx*dx+dy*dy <= distance*distance {
					want = append(want, int32(i))
				}
			}
			if got := slices.Collect(l.near(from, distance)); !slices.Equal(got, want) {
				t.Fatalf("within %d of %v: %v, want %v", distance, from, got, want)
			}
		}
	}
}

func TestATripsExcessIsThatOfAllItsSteps(t *testing.T) {
	for _, s := range []style{rowsStyle, tidyStyle, verticalStyle} {
		for variant := range 64 {
			p := newPrices(s, 1+variant>>4)
			trip := tripOver(run{left: 3, right: int16(4 + variant&3)}, variant&4 != 0, variant&8 != 0)
			for trip.manner = range manners {
				want := 0
				for i := range trip.legs() - 1 {
					want += p.step(trip.leg(i), trip.leg(i+1)) - oneCell
				}
				if got := p.excess(trip); got != want {
					t.Errorf("%+v: %d, want %d", trip, got, want)
				}
			}
		}
	}
}
