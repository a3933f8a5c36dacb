package thief

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Solve returns the thief's route with a shortest path for each leg. It fails,
// with a *puzzle.Error, only if the house has no thief.
func Solve(h House) (Route, error) { return findRoute(h, true) }

// Order is Solve without the paths, which saves time and memory.
func Order(h House) (Route, error) { return findRoute(h, false) }

func findRoute(h House, withPaths bool) (Route, error) {
	start, ok := h.Start()
	if !ok {
		return Route{}, &puzzle.Error{Cause: puzzle.Msg("the house has no thief")}
	}
	route, cols := Route{Start: start, Unreachable: h.Exits()}, h.Bounds().Dx()
	for at := start; ; {
		field := Distances(h, at)
		steps := func(p grid.Point) int { return int(field[p.Y*cols+p.X]) }
		leg := Leg{Steps: -1}
		for _, exit := range route.Unreachable {
			switch d := steps(exit); {
			case d < 0:
			case leg.Steps < 0 || d < leg.Steps:
				leg = Leg{Exit: exit, Steps: d}
			case d == leg.Steps:
				leg.Rivals = append(leg.Rivals, exit)
			}
		}
		if leg.Steps < 0 {
			return route, nil
		}
		if withPaths {
			path := make([]byte, leg.Steps)
			for p := leg.Exit; p != at; {
				for i, step := range []grid.Point{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}} {
					if before := p.Sub(step); before.In(h.Bounds()) && steps(before) == steps(p)-1 {
						path[steps(before)], p = "UDLR"[i], before
						break
					}
				}
			}
			leg.Path = string(path)
		}
		route.Legs, at = append(route.Legs, leg), leg.Exit
		route.Unreachable = slices.DeleteFunc(route.Unreachable, func(p grid.Point) bool { return p == at })
	}
}
