package main

import (
	"fmt"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/leaper"
	"gridwalk/solver/thief"
)

// A shapeResult is the whole command on one of the slowest inputs known.
type shapeResult struct {
	name string
	measurement
}

func shapeCommands() (all []command) {
	for _, shape := range slices.Concat(workload.SlowShapes, workload.OtherShapes) {
		all = append(all, command{name: shape.Name, kind: leaper.Kind, input: func() *grid.Grid { return shape.Board(1000).Grid }})
	}
	return append(all, command{name: "wide-comb-house", kind: thief.Kind, input: house(layout("wide-comb"), thief.MaxSide, 1361)})
}

func (r *runner) runShapes() error {
	for _, c := range shapeCommands() {
		if !r.wants("shapes/" + c.name) {
			continue
		}
		result, err := r.measureProgram(r.gridwalk, c)
		if err != nil {
			return fmt.Errorf("shapes/%s: %w", c.name, err)
		}
		r.shapes = append(r.shapes, shapeResult{c.name, result})
	}
	return nil
}
