// Package figures finds the variables of a recording that can be drawn on its board, and
// where on it. It goes by what the variables hold and how that changes, and little by their names.
package figures

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/programs/ctext"
	"gridwalk/wasm/internal/programs/watch/recording"
)

// A found figure has a score for how likely someone is to want it first.
type found struct {
	recording.Figure
	score float64
}

// Find returns the tables, the frontiers and the cursors, each the likeliest first.
// It adds to the recording the queues that are kept in arrays.
func Find(run *recording.Run, source string, g *grid.Grid) []recording.Figure {
	if run.Board.Area.Empty() {
		return nil
	}
	f := finder{Run: run, grid: g, tokens: ctext.Scan(source), reading: linesThatRead(source)}
	f.addArrayQueues()
	tables := ranked(f.findEach(f.table), 20)
	var guide *recording.Figure
	if len(tables) > 0 {
		guide = &tables[0]
	}
	frontiers := ranked(f.findEach(func(i int) (found, bool) { return f.frontier(i, guide) }), 6)
	for i := 2; i < len(frontiers); i++ {
		frontiers[i].Minor = true
	}
	return slices.Concat(tables, frontiers, ranked(f.cursors(guide), 8))
}

type finder struct {
	*recording.Run
	grid    *grid.Grid
	reading map[int]bool // the lines that read the input
	tokens  ctext.Tokens // which serve for Python too
	// queueArrays are the variables that hold the members of a queue.
	queueArrays []int
}

func (f *finder) findEach(find func(variable int) (found, bool)) (all []found) {
	for i, v := range f.Variables {
		if len(v.Keys) == 0 {
			continue
		}
		if figure, is := find(i); is {
			figure.Name, figure.Variable = v.Name, i
			all = append(all, figure)
		}
	}
	return all
}

func ranked(all []found, most int) (figures []recording.Figure) {
	slices.SortStableFunc(all, func(a, b found) int { return cmp.Compare(b.score, a.score) })
	for _, f := range all[:min(len(all), most)] {
		figures = append(figures, f.Figure)
	}
	return figures
}

func (f *finder) readsInput(step recording.Step) bool { return f.reading[int(step.Line)] }

func linesThatRead(source string) map[int]bool {
	lines := map[int]bool{}
	for i, line := range strings.Split(source, "\n") {
		if containsAny(line, "cin", "scanf", "input(", "stdin", "read(", "readline", "getchar", "getline", "gets(") {
			lines[i+1] = true
		}
	}
	return lines
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func bonus(holds bool, points float64) float64 {
	if holds {
		return points
	}
	return 0
}

func logOf(count int) float64 { return math.Log2(float64(1 + count)) }

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
