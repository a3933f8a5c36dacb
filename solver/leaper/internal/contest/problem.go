package contest

import (
	"embed"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/diagram"
	"gridwalk/solver/internal/judging"
)

// statementTime is what the statement allows for each of its boards.
const statementTime = time.Minute

//go:embed problem
var problemFiles embed.FS

func (Rules) Terms() judging.Terms {
	return judging.Terms{
		Diagrams: diagrams,
		// A flood for every (m, n) up to the largest coordinate.
		SlowTime: func(g *grid.Grid) time.Duration {
			far := min(max(g.Bounds().Max.X, g.Bounds().Max.Y), maxGeneratedSide)
			return min(time.Duration(far*far)*time.Duration(10+g.Count())*30*time.Microsecond, statementTime)
		},
	}
}

func diagrams(g *grid.Grid) []diagram.Diagram {
	return []diagram.Diagram{{Frame: g.Bounds(), Cell: func(p grid.Point) diagram.Cell {
		if g.At(p) == 0 {
			return diagram.Cell{Shade: diagram.Absent}
		}
		return diagram.Cell{Shade: diagram.Tinted}
	}}}
}

func (k Rules) Problem() judging.Problem {
	edgeCases := k.EdgeCases()
	return judging.Problem{
		Files:     problemFiles,
		Source:    "Seeking Leapers, Code Golf Stack Exchange",
		Samples:   []*grid.Grid{edgeCases[8], edgeCases[3]},
		TimeLimit: 10 * time.Second,
		MemoryMiB: 1024,
		WrongSolutions: []judging.Edit{
			{Name: "four_jumps", Old: "turn < 2", New: "turn < 1"},
			{Name: "short_leaps", Old: "if (works(m, n))", New: "if (m <= 20 && n <= 20 && works(m, n))"},
		},
	}
}
