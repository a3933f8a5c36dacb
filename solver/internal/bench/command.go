package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/solver/thief"
)

// A command is one run of the command line, from a file to its plain answer.
type command struct {
	name  string
	kind  puzzle.Kind
	input func() *grid.Grid
	flags []string
}

var commands = []command{
	{"cloth-200", stitch.Kind, cloth(200), nil},
	{"house-1000", thief.Kind, house(layout("random"), 1000, 30), nil},
	{"one-full-1000", leaper.Kind, holes(1000, 0), []string{"--one"}},
	{"one-holes-1000", leaper.Kind, holes(1000, 0.05), []string{"--one"}},
	{"limit-house-maze", thief.Kind, house(layout("maze"), thief.MaxSide, 1000), nil},
	{"limit-house-open", thief.Kind, openHouse, nil},
	{"limit-cloth", stitch.Kind, cloth(stitch.MaxSide), nil},
	{"limit-board-full", leaper.Kind, holes(1000, 0), nil},
	{"limit-board-holes", leaper.Kind, holes(1000, 0.05), nil},
	{"limit-board-walk", leaper.Kind, walk, nil},
}

// openHouse has no walls, and so the most exits that there can be.
func openHouse() *grid.Grid {
	g := grid.New(thief.MaxSide, thief.MaxSide)
	g.Set(g.Bounds().Max.Div(2), thief.Thief)
	return g
}

// measureCommand returns the best time and the highest peak of three runs. It
// needs a small process of its own, because Linux counts the memory of a parent
// into the peak of its child.
func measureCommand(argv []string) (m measurement, err error) {
	for i := range 3 {
		var stderr bytes.Buffer
		cmd := exec.Command(argv[0], argv[1:]...)
		cmd.Stderr = &stderr
		start := time.Now()
		if err := cmd.Run(); err != nil {
			return m, fmt.Errorf("%w: %s", err, &stderr)
		}
		if took := time.Since(start); i == 0 || took < m.Best {
			m.Best = took
		}
		m.Bytes = max(m.Bytes, peakMemory(cmd.ProcessState))
	}
	return m, nil
}
