package thief_test

import (
	"image"
	"slices"
	"testing"

	"gridwalk/solver/internal/generate"
	"gridwalk/solver/thief"
)

func TestVerifyRejectsTamperedRoutes(t *testing.T) {
	// Exit (0, 1) wins a tie with (1, 0); exit (2, 5) is out of reach.
	h := sketch("#.#### ....## #.T.#. ######")
	for name, tamper := range map[string]func(r *thief.Route){
		"another start":        func(r *thief.Route) { r.Start.X++ },
		"the tie's loser":      func(r *thief.Route) { r.Legs[0].Exit, r.Legs[0].Rivals[0] = r.Legs[0].Rivals[0], r.Legs[0].Exit },
		"a rival left out":     func(r *thief.Route) { r.Legs[0].Rivals = nil },
		"a wrong length":       func(r *thief.Route) { r.Legs[0].Steps++ },
		"a detour":             func(r *thief.Route) { r.Legs[0].Steps, r.Legs[0].Path = 5, "RULLU" },
		"a path through walls": func(r *thief.Route) { r.Legs[0].Path = "UUL" },
		"a path astray":        func(r *thief.Route) { r.Legs[0].Path = "ULL" },
		"a strange letter":     func(r *thief.Route) { r.Legs[0].Path = "ulu" },
		"no path":              func(r *thief.Route) { r.Legs[0].Path = "" },
		"an exit twice":        func(r *thief.Route) { r.Legs = append(r.Legs, r.Legs[0]) },
		"an exit forgotten":    func(r *thief.Route) { r.Unreachable = nil },
		"giving up early": func(r *thief.Route) {
			r.Legs, r.Unreachable = r.Legs[:1], slices.Insert(r.Unreachable, 0, r.Legs[1].Exit)
		},
	} {
		route := mustSolve(t, h)
		if err := thief.Verify(h, route); err != nil {
			t.Fatal(err)
		}
		tamper(&route)
		if thief.Verify(h, route) == nil {
			t.Errorf("accepted %s", name)
		}
	}
}

func TestDistancesDoNotWrapRoundTheSides(t *testing.T) {
	h := sketch("T#. .#. ..#")
	if got, want := thief.Distances(h, image.Pt(0, 0)), []int32{0, -1, -1, 1, -1, -1, 2, 3, -1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := thief.Distances(h, image.Pt(1, 0)); slices.Max(got) != -1 {
		t.Errorf("from a wall: got %v", got)
	}
}

func sketch(picture string) thief.House { return thief.House{Grid: generate.Sketch(".#T", picture)} }

func mustSolve(t *testing.T, h thief.House) thief.Route {
	t.Helper()
	route, err := thief.Solve(h)
	if err != nil {
		t.Fatal(err)
	}
	return route
}
