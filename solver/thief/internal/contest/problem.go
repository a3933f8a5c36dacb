package contest

import (
	"context"
	"embed"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/diagram"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/thief/internal/house"
	"gridwalk/solver/thief/internal/search"
)

//go:embed problem
var problemFiles embed.FS

func (Rules) Terms() judging.Terms {
	return judging.Terms{
		ExactOutput: true,
		Diagrams:    diagrams,
		Workings:    workings,
		// Reading, and then a search of the whole house for each exit.
		SlowTime: func(g *grid.Grid) time.Duration {
			return time.Duration(len(g.Cells())) * time.Duration(2+len(house.House{Grid: g}.Exits())) * 6 * time.Microsecond
		},
	}
}

// workings are the distances from each place where the thief sets off.
func workings(g *grid.Grid) (all []judging.Working) {
	h := house.House{Grid: g}
	route, err := search.FindRoute(context.Background(), h, false)
	if err != nil {
		return nil
	}
	starts := []grid.Point{route.Start}
	for _, leg := range route.Legs[:min(len(route.Legs), house.PromisedMaxExits)] {
		starts = append(starts, leg.Exit)
	}
	for i, start := range starts {
		w := judging.Working{Values: map[grid.Point]int{}, Optional: starts[1 : i+1]} // a shut exit may be taken for a wall
		for cell, steps := range house.Distances(h, start) {
			if cols := g.Bounds().Dx(); steps >= 0 {
				w.Values[grid.Point{X: cell % cols, Y: cell / cols}] = int(steps)
			}
		}
		all = append(all, w)
	}
	return all
}

func diagrams(g *grid.Grid) []diagram.Diagram {
	return []diagram.Diagram{{Frame: g.Bounds(), Cell: func(p grid.Point) diagram.Cell {
		switch {
		case g.At(p) == house.Wall:
			return diagram.Cell{Shade: diagram.Solid}
		case house.House{Grid: g}.IsExit(p):
			return diagram.Cell{Shade: diagram.Tinted}
		}
		return diagram.Cell{Token: g.At(p) == house.Thief}
	}}}
}

func (k Rules) Problem() judging.Problem {
	edgeCases := k.EdgeCases()
	return judging.Problem{
		Files:     problemFiles,
		Source:    "Hırsız Hapsetme, a Turkish contest task",
		Samples:   []*grid.Grid{edgeCases[0], edgeCases[6]},
		TimeLimit: 10 * time.Second,
		MemoryMiB: 1024,
		WrongSolutions: []judging.Edit{
			{Name: "from_the_start", Old: "row = next.first, col = next.second;", New: ""},
			{Name: "short_distances", Old: "static int steps", New: "static short steps"},
		},
	}
}
