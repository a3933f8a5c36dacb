package shape

import "gridwalk/solver/puzzle"

// Check returns a *puzzle.Error for the first value that is out of its range, or
// the first promise that is broken.
func (in *Input) Check() error {
	all := in.Shape.AllValues()
	for it, env := range in.Walk() {
		for i, field := range it.Fields() {
			if !IsName(field) {
				continue
			}
			if low, high := all[field].Bounds(env); it.Values[i] < low || it.Values[i] > high {
				return outOfRange(it.Line, field, it.Values[i], all[field])
			}
		}
		if !it.Part.HasCells() {
			continue
		}
		low, high := it.Part.Cells.Bounds(env)
		for i, value := range it.Values {
			if value < low || value > high {
				return outOfRange(it.Line+i/it.Cols, puzzle.Msg("a cell"), value, it.Part.Cells)
			}
		}
	}
	for _, test := range in.Tests() {
		for _, p := range in.Shape.Promises {
			if it := p.breaker(test); it != nil {
				return &puzzle.Error{Line: it.Line, Column: 1, Cause: puzzle.Msg("the shape promises that {0}", p.Meaning())}
			}
		}
	}
	return nil
}

func outOfRange(line int, what any, value int, values Values) error {
	return &puzzle.Error{Line: line, Column: 1, Cause: puzzle.Msg("{0} is {1}, but the shape says “{2}”", what, value, values)}
}

// Clamp brings every number that is no size into its range, as far as there is one.
func (in *Input) Clamp() {
	all := in.Shape.AllValues()
	for name := range all {
		if in.Shape.IsSize(name) {
			delete(all, name)
		}
	}
	for it, env := range in.Walk() {
		for i, field := range it.Fields() {
			if values, known := all[field]; known {
				low, high := values.Bounds(env)
				it.Values[i] = max(low, min(it.Values[i], high))
				env[field] = it.Values[i]
			}
		}
		if it.Part.HasCells() {
			low, high := it.Part.Cells.Bounds(env)
			for i, value := range it.Values {
				it.Values[i] = max(low, min(value, high))
			}
		}
	}
}
