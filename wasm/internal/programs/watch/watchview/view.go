// Package watchview shows a recorded run on its board, as a solution that the timeline can play.
// A chapter leads from one change of a cell to the next, and its steps are lines.
package watchview

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/render/scene"
)

// AllLayers shows a table's layers side by side in each cell.
const AllLayers = -1

// View is a run, and what has been chosen of it. It implements scene.Solution.
type View struct {
	*recording.Run
	Layer int
	// Asked is the cell, or the corner, whose writes are listed.
	Asked   *grid.Point
	Parting *recording.Parting

	table int // among the figures, or -1
	// chosen says that the user has chosen figures, and corrected that they have moved some.
	chosen, corrected bool
	// spots has the elements that lie on the board, for each figure that has been needed.
	spots map[int][]spot
	// stops are the steps between the chapters, and quick the chapters that only empty a cell.
	stops   []int32
	quick   []bool
	seconds float64
}

type spot struct {
	element, layer int
	cell           grid.Point
}

// New shows the likeliest table, unless that only holds the input and there is a frontier to follow.
func New(run *recording.Run) *View {
	v := &View{Run: run, Layer: AllLayers, table: -1, spots: map[int][]spot{}}
	if len(run.Figures) > 0 && run.Figures[0].Role == recording.Table && (!run.Figures[0].IsInput || v.firstFrontier() < 0) {
		v.table = 0
	}
	v.findStops()
	return v
}

// Follow takes over what has been chosen and corrected of an earlier recording.
func (v *View) Follow(old *View) {
	for i := range v.Figures {
		f := &v.Figures[i]
		n := slices.IndexFunc(old.Figures, func(other recording.Figure) bool {
			return other.Name == f.Name && other.Role == f.Role && old.functionOf(other) == v.functionOf(*f)
		})
		if n < 0 || !old.chosen {
			continue
		}
		if f.Minor = old.Figures[n].Minor; n == old.table {
			v.table = i
		}
		if old.corrected && old.Board == v.Board && old.Variables[old.Figures[n].Variable].Rank == v.Variables[f.Variable].Rank {
			f.Placement, f.Layers = old.Figures[n].Placement, old.Figures[n].Layers
		}
	}
	if old.chosen && old.table < 0 {
		v.table = -1
	}
	v.chosen, v.corrected, v.Asked = old.chosen, old.corrected, old.Asked
	clear(v.spots)
	v.findStops()
}

func (v *View) functionOf(f recording.Figure) string {
	return v.Functions[v.Variables[f.Variable].Function]
}

// Qualifier names a figure's function, if another figure has the same name.
func (v *View) Qualifier(figure int) string {
	for i, other := range v.Figures {
		if i != figure && other.Name == v.Figures[figure].Name {
			return v.functionOf(v.Figures[figure])
		}
	}
	return ""
}

func (v *View) firstFrontier() int {
	return slices.IndexFunc(v.Figures, func(f recording.Figure) bool { return f.Role == recording.Frontier && !f.Minor })
}

// Table returns the table on show, or nil.
func (v *View) Table() *recording.Figure {
	if v.table < 0 {
		return nil
	}
	return &v.Figures[v.table]
}

// Shows reports whether a figure is drawn.
func (v *View) Shows(figure int) bool {
	return figure == v.table || v.Figures[figure].Role != recording.Table && !v.Figures[figure].Minor
}

// Toggle shows a figure, or hides it. One table is on show at a time. The chapters may change.
func (v *View) Toggle(figure int) {
	v.chosen = true
	switch f := &v.Figures[figure]; {
	case f.Role != recording.Table:
		f.Minor = !f.Minor
	case figure == v.table:
		v.table = -1
	default:
		v.table, v.Layer = figure, AllLayers
	}
	v.findStops()
}

// Main returns the figure that makes the chapters and answers for a cell, or -1.
func (v *View) Main() int {
	if v.table >= 0 {
		return v.table
	}
	return v.firstFrontier()
}

// Place corrects where the main figure lies. The frontiers and cursors that were numbered like it follow.
func (v *View) Place(p recording.Placement) {
	main := v.Main()
	old := v.Figures[main].Placement
	v.chosen, v.corrected = true, true
	for i := range v.Figures {
		if f := &v.Figures[i]; f.Role != recording.Table && f.NumbersLike(old) {
			f.Offset, f.Swapped, f.AtCorners = p.Offset, p.Swapped, p.AtCorners
			if f.Stride == old.Stride {
				f.Stride = p.Stride
			}
		}
	}
	v.Figures[main].Placement = p
	clear(v.spots)
	if p.LayerAt != old.LayerAt {
		v.Figures[main].Layers, v.Layer = recording.MaxLayers, AllLayers
		layers := 1
		for _, s := range v.spotsOf(main) {
			layers = max(layers, s.layer+1)
		}
		v.Figures[main].Layers = layers
	}
	if v.Parting != nil && v.Parting.Figure == main {
		v.Parting = nil
	}
	v.findStops()
}

func (v *View) spotsOf(figure int) []spot {
	spots, known := v.spots[figure]
	if f := v.Figures[figure]; !known {
		area := f.Area(v.Board)
		for i, key := range v.Variables[f.Variable].Keys {
			if cell, layer := f.Cell(key); cell.In(area) && layer >= 0 && layer < max(f.Layers, 1) {
				spots = append(spots, spot{i, layer, cell})
			}
		}
		v.spots[figure] = spots
	}
	return spots
}

func (v *View) findStops() {
	const emptied, filled = 1, 2
	changes := make([]byte, len(v.Steps))
	if main := v.Main(); main >= 0 {
		f := v.Figures[main]
		for _, s := range v.spotsOf(main) {
			wasBlank := true
			for _, change := range v.Variables[f.Variable].History(s.element) {
				isBlank := v.Blank(f.Scale, change.Value)
				if !isBlank {
					changes[change.Step] = filled
				} else if !wasBlank {
					changes[change.Step] = max(changes[change.Step], emptied)
				}
				wasBlank = isBlank
			}
		}
	}
	v.stops, v.quick, v.seconds = []int32{0}, nil, 0
	for step, change := range changes {
		if step > 0 && change != 0 || step == len(changes)-1 {
			v.stops, v.quick = append(v.stops, int32(step)), append(v.quick, change == emptied)
			v.seconds += v.chapter(len(v.quick) - 1).Seconds
		}
	}
}

func (v *View) chapter(i int) scene.Chapter {
	const perLine, shortest, longest, emptying = 0.08, 0.2, 0.9, 0.02
	steps := max(int(v.stops[i+1]-v.stops[i]), 1)
	seconds := min(max(perLine*float64(steps), shortest), longest)
	if len(v.stops) == 2 && int(v.stops[1]) == len(v.Steps)-1 {
		seconds = 2 * perLine * float64(steps)
	} else if v.quick[i] {
		seconds = emptying
	}
	return scene.Chapter{Seconds: seconds, Steps: steps}
}

// StepAt returns the step that a moment shows.
func (v *View) StepAt(m scene.Moment) int {
	const slack = 1e-3
	i, passed := m.Chapter(len(v.quick))
	return int(v.stops[i]) + int(passed*float64(v.stops[i+1]-v.stops[i])+slack)
}

// TimeOf is the inverse of StepAt.
func (v *View) TimeOf(step int) float64 {
	i, exact := slices.BinarySearch(v.stops, int32(step))
	if exact || i == len(v.stops) {
		return float64(i)
	}
	return float64(i) - float64(int(v.stops[i])-step)/float64(v.stops[i]-v.stops[i-1])
}

// Timeline implements scene.Solution.
func (v *View) Timeline(scene.Moment) scene.Timeline {
	return scene.Timeline{Chapters: len(v.quick), Chapter: v.chapter, To: len(v.quick), Seconds: v.seconds}
}

// Narrate implements scene.Solution.
func (v *View) Narrate(m scene.Moment) scene.Narration {
	step := v.StepAt(m)
	return scene.Narration{Row: -1, Caption: puzzle.Msg("Line {0}\nstep {1}", int(v.Steps[step].Line), step+1)}
}

// Headline implements scene.Solution.
func (v *View) Headline() puzzle.Message {
	return puzzle.Msg("Recorded: {0} {0|step|steps}.", len(v.Steps))
}

// Rows implements scene.Solution.
func (*View) Rows() int { return 0 }

// Row implements scene.Solution.
func (*View) Row(int) scene.Row { return scene.Row{} }

// Needs implements scene.Solution.
func (*View) Needs(scene.Moment) []int { return nil }

// Extras implements scene.Solution.
func (*View) Extras() scene.Extras { return scene.Extras{StandsAlone: true} }
