package watchview

import (
	"cmp"
	"slices"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/render/paint"
)

// Plain is a variable with one value.
type Plain struct {
	Name, Value string
	Changed     bool // by the present step
}

// PlainsAt returns the variables of the function that is running, and then the global ones.
func (v *View) PlainsAt(step int) (plains []Plain) {
	for _, function := range slices.Compact([]int{int(v.Steps[step].Function), 0}) {
		for _, variable := range v.Variables {
			if variable.Kind != recording.Plain || variable.Function != function || len(variable.Keys) == 0 {
				continue
			}
			isHidden := slices.ContainsFunc(plains, func(p Plain) bool { return p.Name == variable.Name })
			if change := variable.At(0, step); change.Value != recording.Absent && !isHidden {
				plains = append(plains, Plain{variable.Name, v.Text(change.Value), int(change.Step) == step})
			}
		}
	}
	return plains
}

// Write is one change of a cell.
type Write struct {
	Step, Line        int
	Element, Old, New string
	// Blank says that it leaves the cell empty. Until is the step of the next write to the element.
	Blank bool
	Until int
}

// Ask chooses the cell or the corner at a point of the board, and reports whether it has one.
func (v *View) Ask(at paint.Vec) bool {
	v.Asked = nil
	if main := v.Main(); main >= 0 {
		f := v.Figures[main]
		if f.AtCorners {
			at = at.Add(paint.XY(0.5, 0.5))
		}
		if at.Floor().In(f.Area(v.Board)) {
			v.Asked = new(at.Floor())
		}
	}
	return v.Asked != nil
}

// Writes returns the changes of the asked cell in the main figure, in their order.
func (v *View) Writes() (writes []Write) {
	const most = 2000
	main := v.Main()
	if main < 0 || v.Asked == nil {
		return nil
	}
	variable := v.Variables[v.Figures[main].Variable]
	for _, s := range v.spotsOf(main) {
		if s.cell != *v.Asked || v.Layer != AllLayers && s.layer != v.Layer {
			continue
		}
		name, old, history := variable.Spell(variable.Keys[s.element]), "", variable.History(s.element)
		for i, change := range history[:min(len(history), most)] {
			isBlank, until := v.Blank(v.Figures[main].Scale, change.Value), len(v.Steps)
			if i+1 < len(history) {
				until = int(history[i+1].Step)
			}
			// What an element starts with, before any line has run, is no write.
			if change.Step > 0 || !isBlank {
				writes = append(writes, Write{int(change.Step), int(v.Steps[change.Step].Line), name, old, v.Text(change.Value), isBlank, until})
			}
			old = v.Text(change.Value)
		}
	}
	slices.SortStableFunc(writes, func(a, b Write) int { return cmp.Compare(a.Step, b.Step) })
	return writes
}

// TextsAt returns what a table has in each cell: nothing for no value, and its layers apart by " | ".
func (v *View) TextsAt(figure, step int) map[grid.Point]string {
	f, layers := v.Figures[figure], map[grid.Point][]string{}
	scale := f.Scale
	scale.ZeroIsBlank = false
	for _, s := range v.spotsOf(figure) {
		if layers[s.cell] == nil {
			layers[s.cell] = make([]string, max(f.Layers, 1))
		}
		if value := v.Variables[f.Variable].At(s.element, step).Value; !v.Blank(scale, value) {
			layers[s.cell][s.layer] = v.Text(value)
		}
	}
	texts := map[grid.Point]string{}
	for cell, values := range layers {
		if figure == v.table && v.Layer != AllLayers {
			values = values[v.Layer : v.Layer+1]
		}
		texts[cell] = strings.Join(values, " | ")
	}
	return texts
}

// placementOf returns where a variable's keys lie, if it is a table.
func (v *View) placementOf(variable int) (recording.Placement, bool) {
	i := slices.IndexFunc(v.Figures, func(f recording.Figure) bool { return f.Role == recording.Table && f.Variable == variable })
	if i < 0 {
		return recording.Placement{}, false
	}
	return v.Figures[i].Placement, true
}

// Crash returns the bad index that has ended the run, or nil.
func (v *View) Crash() *recording.Fault {
	if last := len(v.Faults) - 1; last >= 0 && v.Faults[last].Crashed() {
		return &v.Faults[last]
	}
	return nil
}

// Wraps returns the negative indexes into tables of the board.
func (v *View) Wraps() []recording.Fault {
	return slices.DeleteFunc(slices.Clone(v.Faults), func(f recording.Fault) bool {
		_, isTable := v.placementOf(f.Variable)
		return f.Crashed() || !isTable
	})
}
