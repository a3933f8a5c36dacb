package stitch

import (
	"embed"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/diagram"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/puzzle"
)

// The limits of the Timus judge.
const (
	judgeTime      = 500 * time.Millisecond
	judgeMemoryMiB = 64
)

//go:embed problem
var problemFiles embed.FS

func (kind) Terms() judging.Terms {
	return judging.Terms{
		ExactOutput: true,
		Diagrams:    diagrams,
		Workings:    workings,
		JudgeTime:   judgeTime,
		JudgeMemory: judgeMemoryMiB << 20,
		SlowTime:    func(g *grid.Grid) time.Duration { return time.Duration(len(g.Cells())) * 200 * time.Microsecond },
	}
}

// workings are the usual ways to count the stitches that end at each corner.
func workings(g *grid.Grid) (all []judging.Working) {
	fronts := g.Clone()
	for cell, bits := range g.All() {
		fronts.Set(cell, bits&(FrontRising|FrontFalling))
	}
	for range 6 {
		all = append(all, judging.Working{AtCorners: true, Values: map[grid.Point]int{}})
	}
	for y := range g.Bounds().Dy() + 1 {
		for x := range g.Bounds().Dx() + 1 {
			corner := grid.Point{X: x, Y: y}
			front, imbalance := Cloth{fronts}.Imbalance(corner), Cloth{g}.Imbalance(corner)
			back := front - imbalance
			for i, count := range []int{imbalance, -imbalance, max(imbalance, -imbalance), front, back, front + back} {
				all[i].Values[corner] = count
			}
		}
	}
	return all
}

func diagrams(g *grid.Grid) []diagram.Diagram {
	side := func(title puzzle.Message, rising, falling byte) diagram.Diagram {
		return diagram.Diagram{Title: title, Frame: g.Bounds(), OnCorners: true, Cell: func(p grid.Point) diagram.Cell {
			return diagram.Cell{Rising: g.At(p)&rising != 0, Falling: g.At(p)&falling != 0}
		}}
	}
	return []diagram.Diagram{side(puzzle.Msg("Front"), FrontRising, FrontFalling), side(puzzle.Msg("Back, seen through the cloth"), BackRising, BackFalling)}
}

func (k kind) Problem() judging.Problem {
	edgeCases := k.EdgeCases()
	return judging.Problem{
		Files:     problemFiles,
		Source:    "Cross-stitch, Timus Online Judge 1035",
		SourceURL: "https://acm.timus.ru/problem.aspx?num=1035",
		Samples:   []*grid.Grid{edgeCases[7], edgeCases[10]},
		// More than Timus allows, so that Java and Python have room to start.
		TimeLimit: 2 * time.Second,
		MemoryMiB: 1024,
		WrongSolutions: []judging.Edit{
			{Name: "no_loops", Old: "ends ? ends / 2 : 1", New: "ends / 2"},
			{Name: "short_answer", Old: "int threads", New: "short threads"},
		},
	}
}
