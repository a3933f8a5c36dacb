package figures_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/programs/watch/figures"
	"gridwalk/wasm/internal/programs/watch/watchview"
	"gridwalk/wasm/internal/render/scene"
)

func distancesFrom(start grid.Point) figures.Right {
	right := figures.Right{Values: map[figures.Spot]string{}}
	for i, steps := range thief.Distances(thief.House{Grid: house}, start) {
		if cols := house.Bounds().Dx(); steps >= 0 {
			right.Values[figures.Spot{Cell: grid.Point{X: i % cols, Y: i / cols}}] = strconv.Itoa(int(steps))
		}
	}
	return right
}

func TestRunsAreToldAsTheirFirstLinesSay(t *testing.T) {
	rights := []figures.Right{distancesFrom(grid.Point{X: 3, Y: 2}), distancesFrom(grid.Point{X: 1})}
	for _, file := range must(txtar.ParseFile("testdata/runs.txtar")).Files {
		t.Run(file.Name, func(t *testing.T) {
			run := watchOn(t, thief.Kind, sourceOf(file), house)
			view, last := watchview.New(run), len(run.Steps)-1
			told := fmt.Sprintf("%s depth %d; idle %v; output %q;", run.End, run.Steps[last].Depth, run.IdleLines(), run.OutputAt(last))
			for _, plain := range view.PlainsAt(last) {
				told += fmt.Sprintf(" %s=%s", plain.Name, plain.Value)
			}
			for _, fault := range run.Faults {
				told += " fault " + run.Variables[fault.Variable].Spell(fault.Key) + " as " + run.Variables[fault.Variable].Spell(fault.Wrapped)
			}
			if p := figures.Compare(run, rights, true); p == nil {
				told += " none corresponds"
			} else {
				told += fmt.Sprintf(" agrees %v at %v: %q for %q", p.Agrees, p.Cell, p.Value, p.Want)
			}
			first, _, _ := strings.Cut(string(file.Data), "\n")
			for want := range strings.SplitSeq(strings.TrimLeft(first, "/# "), " … ") {
				if !strings.Contains(told, want) {
					t.Errorf("%q is not in: %s", want, told)
				}
			}
			for step := 0; step <= last; step += 1 + step/50 {
				if shown := view.StepAt(scene.Moment{Time: view.TimeOf(step)}); shown != step {
					t.Fatalf("seeking step %d shows %d", step, shown)
				}
			}
		})
	}
}
