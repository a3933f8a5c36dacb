package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/leaper"
	"gridwalk/solver/thief"
)

// A shapeResult is the whole command on one of the slowest inputs known.
type shapeResult struct {
	name string
	comparison
}

func shapeCommands() (all []command) {
	for _, shape := range slices.Concat(workload.SlowShapes, workload.OtherShapes) {
		all = append(all, command{name: shape.Name, kind: leaper.Kind, input: func() *grid.Grid { return shape.Board(1000).Grid }})
	}
	return append(all, command{name: "wide-comb-house", kind: thief.Kind, input: house(layout("wide-comb"), thief.MaxSide, 1361)})
}

func (r *runner) runShapes() error {
	earlier := sync.OnceValues(r.buildEarlier)
	for _, c := range shapeCommands() {
		if !r.wants("shapes/" + c.name) {
			continue
		}
		result, err := r.runShape(c, earlier)
		if err != nil {
			return fmt.Errorf("shapes/%s: %w", c.name, err)
		}
		r.shapes = append(r.shapes, shapeResult{c.name, result})
	}
	return nil
}

func (r *runner) runShape(c command, earlier func() (string, error)) (result comparison, err error) {
	result.ours, err = r.measureProgram(r.gridwalk, c)
	if err != nil || *against == "" {
		return result, err
	}
	program, err := earlier()
	if err != nil {
		return result, err
	}
	result.other, err = r.measureProgram(program, c)
	if err == nil && result.ours.Digest != result.other.Digest {
		err = fmt.Errorf("the answer differs from that of %s", *against)
	}
	return result, err
}

// buildEarlier builds the command line of the commit to compare with.
func (r *runner) buildEarlier() (program string, err error) {
	source, program := filepath.Join(r.dir, "earlier"), filepath.Join(r.dir, "earlier.exe")
	for _, argv := range [][]string{
		{"git", "clone", "--quiet", "--no-checkout", r.root, source},
		{"git", "-C", source, "checkout", "--quiet", "--detach", *against},
		{"go", "build", "-C", source, "-o", program, "gridwalk/solver/cmd/gridwalk"},
	} {
		if _, err := output(exec.Command(argv[0], argv[1:]...)); err != nil {
			return "", err
		}
	}
	return program, nil
}

func (s shapeResult) tableRow() (table string, head, row []string) {
	if *against != "" {
		return "shapes/against", []string{"Input", "Time", "At " + *against, "Gain"},
			[]string{s.name, duration(s.ours.Best), duration(s.other.Best), times(s.gain())}
	}
	return "shapes", []string{"Input", "Time", "CPU time", "Peak memory"},
		[]string{s.name, duration(s.ours.Best), duration(s.ours.CPU), megabytes(s.ours.Bytes)}
}
