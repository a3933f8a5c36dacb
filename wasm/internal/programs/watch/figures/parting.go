package figures

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/programs/watch/recording"
)

// A program may fill one table many times, as for a search from each exit.
const mostRounds = 64

// Right is a table as the right one has it, at the end of one round of filling it.
type Right struct {
	// Name is that of the trusted program's variable, if it is one.
	Name             string
	AtCorners, Flags bool
	Values           map[Spot]string // without the blank ones
	// Optional are the cells that may be left empty.
	Optional []grid.Point
}

// Spot is a cell, in one layer of a table.
type Spot struct {
	Cell  grid.Point
	Layer int
}

// A round is a table as it is just before it is emptied, or at the end.
type round struct {
	changes map[Spot]recording.Change
	end     int
}

type comparer struct{ *recording.Run }

// RightsOf returns the rounds of a trusted program's tables.
func RightsOf(r *recording.Run) (rights []Right) {
	run := comparer{r}
	for _, figure := range run.Figures {
		if figure.Role != recording.Table || figure.IsInput {
			continue
		}
		for _, round := range run.rounds(figure) {
			right := Right{Name: figure.Name, AtCorners: figure.AtCorners, Flags: figure.Flags, Values: map[Spot]string{}}
			for spot, change := range round.changes {
				right.Values[spot] = run.spell(figure, change.Value)
			}
			rights = append(rights, right)
		}
	}
	return rights
}

// spell writes a value as any language would.
func (run comparer) spell(figure recording.Figure, value recording.Value) string {
	if number, isNumber := run.Number(value); isNumber && figure.Flags {
		return strconv.Itoa(int(number))
	}
	return run.Text(value)
}

func (run comparer) rounds(figure recording.Figure) (rounds []round) {
	type write struct {
		Spot
		recording.Change
	}
	var writes []write
	v := run.Variables[figure.Variable]
	for i, key := range v.Keys {
		if cell, layer := figure.Cell(key); cell.In(figure.Area(run.Board)) {
			for _, change := range v.History(i) {
				writes = append(writes, write{Spot{cell, layer}, change})
			}
		}
	}
	isBlank := func(w write) bool { return run.Blank(figure.Scale, w.Value) }
	slices.SortStableFunc(writes, func(a, b write) int { return cmp.Compare(a.Step, b.Step) })
	table, erased := map[Spot]recording.Change{}, map[Spot]recording.Change{}
	began := 0 // the erasing
	for len(writes) > 0 && len(rounds) < mostRounds {
		step, n := writes[0].Step, 0
		for n < len(writes) && writes[n].Step == step {
			n++
		}
		erases := slices.ContainsFunc(writes[:n], isBlank)
		if len(erased) == 0 {
			began = int(step)
		}
		for _, w := range writes[:n] {
			if old, had := table[w.Spot]; had && erases {
				erased[w.Spot] = old
			}
			if table[w.Spot] = w.Change; isBlank(w) {
				delete(table, w.Spot)
			}
		}
		// Counts at corners may all come back to 0 by themselves.
		if writes = writes[n:]; len(erased) > 1 && len(table) <= 1 && !figure.AtCorners {
			for spot, last := range table {
				if _, has := erased[spot]; !has && int(last.Step) < began {
					erased[spot] = last
				}
			}
			rounds, erased = append(rounds, round{erased, began - 1}), map[Spot]recording.Change{}
		} else if !erases {
			clear(erased)
		}
	}
	if len(table) > 1 && len(writes) == 0 {
		rounds = append(rounds, round{table, len(run.Steps) - 1})
	}
	return rounds
}

// Compare holds each round of a run's tables against the right one that it is most like. It returns
// the first cell on which they part, or else that they agree, or nil if none corresponds.
// A run that does not fail gets the benefit of the doubt: its search may have stopped early, and
// its lesser tables may only look like the right ones.
func Compare(r *recording.Run, rights []Right, fails bool) (agreement *recording.Parting) {
	run := comparer{r}
	for i, figure := range run.Figures {
		if figure.Role != recording.Table || figure.IsInput {
			continue
		}
		rounds, matched := run.rounds(figure), 0
		var theirs string
		for _, round := range rounds {
			m, corresponds := run.bestMatch(figure, round, rights, fails)
			if !corresponds {
				continue
			}
			parting, parts := m.parting(fails && run.End.IsZero() && run.searchEnded(round.end))
			if parting.Figure = i; !parts {
				matched, theirs = matched+1, m.right.Name
			} else if fails || i == 0 {
				return &parting
			}
		}
		if agreement == nil && run.End.IsZero() && matched > 0 && matched == len(rounds) {
			agreement = &recording.Parting{Figure: i, Theirs: theirs, Agrees: true}
		}
	}
	return agreement
}

// searchEnded reports whether the likeliest frontier is empty at a step.
func (run comparer) searchEnded(step int) bool {
	if n := slices.IndexFunc(run.Figures, func(f recording.Figure) bool { return f.Role == recording.Frontier && !f.Minor }); n >= 0 {
		v := run.Variables[run.Figures[n].Variable]
		for i := range v.Keys {
			if v.At(i, step).Value != recording.Absent {
				return false
			}
		}
	}
	return true
}

// A match is a round beside a right one.
type match struct {
	comparer
	figure recording.Figure
	round
	right Right
	spots []Spot // in the order in which they got their values
	// shift is 1 for a table that counts from 1, so as to keep 0 for none.
	shift int
}

func (run comparer) bestMatch(figure recording.Figure, r round, rights []Right, fails bool) (best match, corresponds bool) {
	spots := slices.SortedFunc(maps.Keys(r.changes), func(a, b Spot) int {
		return cmp.Or(cmp.Compare(r.changes[a].Step, r.changes[b].Step), compareSpots(a, b))
	})
	most := 0.0
	for _, right := range rights {
		for shift := 0; shift <= int(bonus(figure.ZeroIsBlank && !figure.Flags && !figure.Signed, 1)); shift++ {
			m := match{run, figure, r, right, spots, shift}
			if likeness := m.likeness(fails); likeness > most {
				best, most = m, likeness
			}
		}
	}
	return best, most > 0
}

func compareSpots(a, b Spot) int {
	return cmp.Or(cmp.Compare(a.Cell.Y, b.Cell.Y), cmp.Compare(a.Cell.X, b.Cell.X), cmp.Compare(a.Layer, b.Layer))
}

// want returns the right value of a spot as the program would have it, or "".
func (m match) want(spot Spot) string {
	want := m.right.Values[spot]
	if number, err := strconv.Atoi(want); err == nil && number+m.shift == 0 && m.figure.ZeroIsBlank {
		return ""
	} else if err == nil {
		return strconv.Itoa(number + m.shift)
	}
	return want
}

// likeness is 0 unless the two agree on most cells, or on the first few that the program fills.
// In a run that fails, the first will do if both fill the same cells.
func (m match) likeness(fails bool) float64 {
	if m.right.AtCorners != m.figure.AtCorners || m.right.Flags != m.figure.Flags {
		return 0
	}
	same, leading, shared, values := 0, 0, 0, map[string]bool{}
	for i, spot := range m.spots {
		if m.want(spot) != "" {
			shared++
		}
		if value := m.spell(m.figure, m.changes[spot].Value); value == m.want(spot) {
			same++
			if leading == i {
				leading++
			}
			if len(values) < 3 {
				values[value] = true
			}
		}
	}
	sameName := m.right.Name == m.figure.Name
	mostly := 2*same > len(m.spots) && same >= 2
	corresponds := sameName && mostly
	if m.figure.Flags {
		corresponds = corresponds || mostly && 3*same >= 2*len(m.right.Values)
	} else {
		sameCells := shared == len(m.spots) && shared == len(m.right.Values)
		corresponds = corresponds || len(values) >= 2 && (mostly || leading >= 4 || sameName && leading >= 2) || fails && sameCells && leading > 0
	}
	return bonus(corresponds, float64(same+leading)+share(same, len(m.right.Values)))
}

// parting returns the first cell that got a wrong value or, if that counts, the least that got none.
func (m match) parting(blamesEmpty bool) (recording.Parting, bool) {
	first := slices.IndexFunc(m.spots, func(spot Spot) bool { return m.want(spot) != "" })
	for _, spot := range m.spots {
		change, want := m.changes[spot], m.want(spot)
		// A program may mark the walls in its table before it begins.
		isMark := want == "" && change.Step <= m.changes[m.spots[first]].Step
		if value := m.spell(m.figure, change.Value); value != want && !isMark {
			return m.partingAt(spot, int(change.Step), value), true
		}
	}
	empty := slices.DeleteFunc(slices.Collect(maps.Keys(m.right.Values)), func(spot Spot) bool {
		_, has := m.changes[spot]
		return has || m.want(spot) == "" || !spot.Cell.In(m.figure.Area(m.Board)) || slices.Contains(m.right.Optional, spot.Cell)
	})
	if !blamesEmpty || len(empty) == 0 {
		return recording.Parting{}, false
	}
	return m.partingAt(slices.MinFunc(empty, func(a, b Spot) int {
		return cmp.Or(cmp.Compare(len(m.want(a)), len(m.want(b))), cmp.Compare(m.want(a), m.want(b)), compareSpots(a, b))
	}), m.end, ""), true
}

func (m match) partingAt(spot Spot, step int, value string) recording.Parting {
	return recording.Parting{Theirs: m.right.Name, Cell: spot.Cell, Layer: spot.Layer, Step: step, Value: value, Want: m.want(spot)}
}
