package figures

import (
	"iter"
	"math"
	"slices"
	"strings"

	"gridwalk/wasm/internal/programs/watch/recording"
)

// A survey is what is known of an array or a dictionary before it is laid on the board.
type survey struct {
	*recording.Variable
	extent recording.Key // one more than each index's largest value
	// used are the elements that have changed more often than those that the program left alone.
	used []int
	// sparse says that the elements came to be one at a time, so that their extent means nothing.
	sparse bool
	// The elements in groups: by whether they are used, and by their last values.
	byUse, byValue []uint8
}

func surveyOf(v *recording.Variable) *survey {
	s := &survey{Variable: v, byUse: make([]uint8, len(v.Keys)), byValue: make([]uint8, len(v.Keys))}
	births, lastBirth := 0, int32(-1)
	var values []recording.Value
	for i, key := range v.Keys {
		for place, index := range key {
			s.extent[place] = max(s.extent[place], index+1)
		}
		history := v.History(i)
		if history[0].Step != lastBirth {
			births, lastBirth = births+1, history[0].Step
		}
		last := history[len(history)-1].Value
		if len(values) < mostClasses-1 && !slices.Contains(values, last) {
			values = append(values, last)
		}
		s.byValue[i] = uint8(slices.Index(values, last) + 1)
	}
	s.sparse = v.Kind == recording.Dictionary || share(births, len(v.Keys)) >= 0.75
	for i := range v.Keys {
		s.used, s.byUse[i] = append(s.used, i), 1
	}
	if !s.sparse {
		s.narrow()
	}
	return s
}

// narrow takes those that have changed least out of the used elements.
func (s *survey) narrow() {
	least := math.MaxInt
	for _, i := range s.used {
		least = min(least, len(s.History(i)))
	}
	s.used = slices.DeleteFunc(s.used, func(i int) bool {
		if len(s.History(i)) == least {
			s.byUse[i] = 0
		}
		return s.byUse[i] == 0
	})
}

func (f *finder) table(variable int) (found, bool) {
	v := f.Variables[variable]
	if v.Kind != recording.Array && v.Kind != recording.Dictionary || slices.Contains(f.queueArrays, variable) {
		return found{}, false
	}
	s := surveyOf(v)
	isRead := f.isRead(s)
	p, fits := f.bestPlacement(s, isRead)
	// A memset may have cleared more than the board.
	if !fits && !s.sparse && len(s.used) > 0 {
		s.narrow()
		p, fits = f.bestPlacement(s, isRead)
	}
	if !fits {
		return found{}, false
	}
	return f.describe(s, p, isRead)
}

func (f *finder) bestPlacement(s *survey, isRead bool) (best recording.Placement, fits bool) {
	v, bestPoints := s.Variable, math.Inf(-1)
	for p, points := range f.tablePlacements(s) {
		fit, fits := f.fit(s, p)
		const mostForPurity = 3
		if points += fit - bonus(isRead && p.AtCorners, 1); !fits || points+mostForPurity <= bestPoints {
			continue
		}
		if points += mostForPurity * max(f.purity(p, v, s.byUse)*bonus(len(s.used) > 0, 1), f.purity(p, v, s.byValue)); points > bestPoints {
			best, bestPoints = p, points
		}
	}
	return best, !math.IsInf(bestPoints, -1)
}

func (f *finder) tablePlacements(s *survey) iter.Seq2[recording.Placement, float64] {
	return func(yield func(recording.Placement, float64) bool) {
		offer := func(placements iter.Seq2[recording.Placement, float64], more float64) {
			for p, points := range placements {
				yield(p, points+more)
			}
		}
		switch s.Rank {
		case 1:
			offer(f.flatPlacements(0, -1), 0)
			offer(f.longRows(s), 0)
		case 2:
			offer(f.placements(0, -1), 1)
			offer(f.flatPlacements(0, 1), 0)
			offer(f.flatPlacements(1, 0), 0)
		case 3:
			offer(f.placements(0, 2), 0.2)
			offer(f.placements(1, 0), 0)
		}
	}
}

// longRows yields the placements of a flat array whose rows have a fixed length, if it reaches that far.
func (f *finder) longRows(s *survey) iter.Seq2[recording.Placement, float64] {
	return func(yield func(recording.Placement, float64) bool) {
		size := f.Board.Area.Size()
		if len(s.used) == 0 || int(s.Keys[s.used[len(s.used)-1]][0]) < (size.X+2)*(size.Y+2) {
			return
		}
		sample := s.used[max(len(s.used)-8, 0):]
		for p, points := range f.placements(0, -1) {
			for p.Stride = f.sizeFor(p).X + 3; p.Stride <= recording.MaxStride && !p.Swapped; p.Stride++ {
				if f.inside(p, s.Variable, sample, 0) == 1 && !yield(p, points) {
					return
				}
			}
		}
	}
}

// fit gives points for how well an array's shape, and the part of it in use, match the board.
func (f *finder) fit(s *survey, p recording.Placement) (points float64, fits bool) {
	size, padding := f.sizeFor(p), f.paddingOf(p)
	first, second := int(s.extent[p.First]), int(s.extent[p.First+1])
	// What is left over after the board, of the first index and of the second.
	spareRows, spareColumns := first-padding.Y-min(size.Y, recording.MaxSide), second-padding.X-min(size.X, recording.MaxSide)
	snug := max(spareRows, spareColumns) <= 2 && min(spareRows, spareColumns) >= 0
	exact := spareRows == spareColumns && (spareRows == padding.X || spareRows == 0) && padding.X == padding.Y
	if p.Stride > 0 {
		spareRows, spareColumns = first-p.Start-(2*padding.Y+size.Y)*p.Stride, 0
		snug = spareRows == 0 || spareRows == -padding.Y*p.Stride
		exact = snug
	}
	inside := f.inside(p, s.Variable, s.used, 0)
	switch {
	case p.LayerAt >= 0 && int(s.extent[p.LayerAt]) > f.Board.Window().Side+recording.MaxLayers:
		return 0, false
	case snug:
		return 1 + bonus(exact, 1) + 4*max(inside, bonus(len(s.used) == 0, 1)), true
	case len(s.used) < 2 || !s.sparse && min(spareRows, spareColumns) < -int(bonus(p.Swapped == f.Board.Plane, 1)):
		return 0, false
	case p.Stride > 0:
		return 4 * inside, f.fitsFlat(s, p)
	}
	return 4 * inside, f.inside(p, s.Variable, s.used, 2) >= 0.9 && inside >= 0.3
}

// fitsFlat is strict, since most arrays with one index are no tables.
func (f *finder) fitsFlat(s *survey, p recording.Placement) bool {
	size := f.sizeFor(p)
	from, to := int(s.Keys[s.used[0]][p.First]), int(s.Keys[s.used[len(s.used)-1]][p.First])
	isList := from <= 1 && to-from+1 == len(s.used) && len(s.used) < size.X*size.Y-1
	return !isList && (p.LayerAt < 0 || !s.sparse) && to > max(size.X, size.Y)+1 && f.inside(p, s.Variable, s.used, f.paddingOf(p).X) >= 0.98
}

// isRead reports whether a table gets its values straight from the input, and keeps them.
func (f *finder) isRead(s *survey) bool {
	const reach = 2 // steps from reading a value to storing it
	reads := 0
	for i := range s.Keys {
		history := s.History(i)
		last := int(history[len(history)-1].Step)
		if slices.ContainsFunc(f.Steps[max(last-reach, 0):last+1], f.readsInput) {
			reads++
		} else if len(history) > 1 || s.sparse {
			return false
		}
	}
	return reads > 0
}

// work is what a program does to a table.
type work struct {
	steps          int // that put a value into it
	numbers, pairs int // among those values
	// inOrder says that each cell gets one value, in reading order, and counting that these go up by one.
	inOrder, counting bool
}

func (f *finder) workOn(v *recording.Variable, elements []int, scale recording.Scale) work {
	w, steps := work{inOrder: true, counting: true}, map[int32]bool{}
	var last recording.Change
	for _, i := range elements {
		isFirst := true
		for _, change := range v.History(i) {
			if f.Blank(scale, change.Value) {
				continue
			}
			w.inOrder = w.inOrder && isFirst && change.Step >= last.Step
			w.counting = w.counting && w.inOrder && (len(steps) == 0 || change.Value == last.Value+1)
			steps[change.Step], last, isFirst = true, change, false
			if _, isNumber := f.Number(change.Value); isNumber {
				w.numbers++
			} else if strings.HasPrefix(f.Text(change.Value), "(") {
				w.pairs++
			}
		}
	}
	w.steps = len(steps)
	return w
}

// describe scores a table by how much work the program does on it.
func (f *finder) describe(s *survey, p recording.Placement, isRead bool) (found, bool) {
	table := found{Figure: recording.Figure{Role: recording.Table, Placement: p}}
	var elements []int
	for i, key := range s.Keys {
		if cell, layer := p.Cell(key); cell.In(p.Area(f.Board)) && layer >= 0 && layer < recording.MaxLayers {
			elements = append(elements, i)
			if p.LayerAt >= 0 && (s.byUse[i] > 0 || len(s.used) == 0) {
				table.Layers = max(table.Layers, layer+1)
			}
		}
	}
	table.Scale = scaleOf(f.Recording, s.Variable, elements)
	w := f.workOn(s.Variable, elements, table.Scale)

	isRagged := len(elements) < table.Layers*len(f.cellsOf(p, s.Variable, elements))
	isNeighbours := p.LayerAt >= 0 && (p.Stride > 0 && (isRagged || w.numbers == 0) || isRagged && w.pairs > 0)
	isConstant := w.steps <= 1 && len(s.used) == 0 && len(elements) < len(s.Keys) && len(s.Keys) < 20
	isNumbering := w.counting && w.numbers >= len(elements)-1
	table.IsInput = isRead || isNumbering || w.inOrder && w.steps > 0 && f.purity(p, s.Variable, s.byValue) > 0.999
	isHeat := w.numbers > 0 && table.High > table.Low && !table.Flags
	table.score = logOf(w.steps)/2 + bonus(w.steps > 1, 4) + bonus(isHeat, 2.5) - bonus(w.pairs > 0, 1.5) - bonus(table.IsInput, 20) + pointsForName(s.Name)
	return table, len(elements) > 0 && !isNeighbours && (!isConstant || table.IsInput)
}

func (f *finder) cellsOf(p recording.Placement, v *recording.Variable, elements []int) map[[2]int]bool {
	cells := map[[2]int]bool{}
	for _, i := range elements {
		cell, _ := p.Cell(v.Keys[i])
		cells[[2]int{cell.X, cell.Y}] = true
	}
	return cells
}

// pointsForName prefers what a program works out to the links that lead back through it.
func pointsForName(name string) float64 {
	name = strings.ToLower(name[strings.LastIndex(name, ".")+1:])
	isLinks := name == "p" || containsAny(name, "par", "prev", "from", "leader")
	isUpkeep := strings.HasPrefix(name, "siz") || name == "sz" || name == "rank"
	return bonus(name == "d" || containsAny(name, "dist", "dp", "cost", "ans"), 1) - bonus(isLinks, 3) - bonus(isUpkeep, 4)
}
