package contest

import (
	"embed"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/diagram"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/thief/internal/house"
)

//go:embed problem
var problemFiles embed.FS

func (Rules) Terms() judging.Terms {
	return judging.Terms{
		ExactOutput: true,
		Diagrams:    diagrams,
		// Reading, and then a search of the whole house for each exit.
		SlowTime: func(g *grid.Grid) time.Duration {
			return time.Duration(len(g.Cells())) * time.Duration(2+len(house.House{Grid: g}.Exits())) * 6 * time.Microsecond
		},
	}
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
