package infer

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/judge/shape"
)

// narrowValues gives the names and tables of a shape the values that the inputs
// suggest. The shape's parts must be its own. The inputs are of no use afterwards.
func narrowValues(s *shape.Shape, inputs []*shape.Input) {
	narrowed := map[string]shape.Values{}
	for name, values := range s.Values {
		seen := sightingsOf(inputs, name)
		low, _ := extremes(seen)
		switch {
		case values.Words != nil:
			found := []int{}
			for _, sighting := range seen {
				found = append(found, sighting.value)
			}
			narrowed[name] = choiceOf(textsOf(values, found))
		case s.IsSize(name):
			narrowed[name] = shape.Values{Low: shape.Constant(min(low, 1))}
		default:
			narrowed[name] = shape.Values{Low: shape.Constant(min(low, 1)), High: limitOfNumber(s, inputs, name, seen)}
		}
	}
	for _, table := range s.Tables() {
		if table.Cells.Words != nil {
			table.Cells = choiceOf(wordsIn(inputs, table))
		} else {
			table.Cells = rangeOfCells(s, inputs, table)
		}
	}
	s.Values = narrowed
}

var directions = []string{"DLRU", "dlru", "ENSW", "<>^v"}

// choiceOf adds the words that surely belong to those seen: the fourth of four
// directions, and the digits between others.
func choiceOf(words []string) shape.Values {
	if len(words) == 0 {
		return shape.Values{Words: []string{"#", "."}}
	}
	for _, set := range directions {
		missing := slices.DeleteFunc(strings.Split(set, ""), func(d string) bool { return slices.Contains(words, d) })
		// Among other letters, three of them may be chance.
		if len(missing) == 1 && (len(words) == 3 || classOf(set) == sign) {
			words = append(words, missing...)
		}
	}
	digits := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return len(word) != 1 || !isNumber(word) })
	if len(digits) >= 4 {
		for digit := digits[0][0]; digit < digits[len(digits)-1][0]; digit++ {
			words = append(words, string(digit))
		}
	}
	slices.Sort(words)
	return shape.Values{Words: slices.Compact(words)}
}

// limitOfNumber keeps a number within every size that it has never exceeded, since
// it may be an index or a window. One that stays far below those is limited to
// what has been seen as well.
func limitOfNumber(s *shape.Shape, inputs []*shape.Input, name string, seen []sighting) shape.Expr {
	names := s.Names()
	var bounds []string
	for _, size := range names[:slices.Index(names, name)] {
		isLimit := s.IsSide(size) || s.Board() == nil && s.IsSize(size) && (s.Tests() == nil || !s.Tests().Count.Uses(size))
		if isLimit && allAtMost(seen, expr(size)) {
			bounds = append(bounds, size)
		}
	}
	if board := s.Board(); board != nil && bounds == nil {
		if area := areaOf(s, board, name); !area.IsZero() && allAtMost(seen, area) {
			bounds = []string{area.String()}
		}
	}
	if room := roomAfterPosition(s, name); !room.IsZero() && len(tuplesOf(inputs, name)) >= 3 && allAtMost(seen, room) {
		return room
	}
	_, high := extremes(seen)
	if bounds == nil || !explains(leastOf(bounds), seen) {
		bounds = append(bounds, strconv.Itoa(max(high, 1)))
	}
	return leastOf(bounds)
}

func leastOf(bounds []string) shape.Expr {
	if len(bounds) == 1 {
		return expr(bounds[0])
	}
	return expr("min(" + strings.Join(bounds, ",") + ")")
}

// areaOf returns the cells of a table, if its plain sides come before a name.
func areaOf(s *shape.Shape, table *shape.Part, name string) shape.Expr {
	names := s.Names()
	if name != "" {
		names = names[:slices.Index(names, name)]
	}
	if !slices.Contains(names, table.Rows.String()) || !slices.Contains(names, table.Cols.String()) {
		return shape.Expr{}
	}
	return expr(table.Rows.String() + "*" + table.Cols.String())
}

// roomAfterPosition returns the most that a name can be as the height or width in "r c h w".
func roomAfterPosition(s *shape.Shape, name string) shape.Expr {
	names := s.Names()
	i := slices.Index(names, name) - 2
	for _, at := range s.Positions {
		side := s.Board().Rows
		if i >= 0 && names[i] == at.Col {
			side = s.Board().Cols
		} else if i < 0 || names[i] != at.Row {
			continue
		}
		return expr(side.String() + "-" + names[i]).Plus(at.First)
	}
	return shape.Expr{}
}

// explains reports whether values are about as likely under a bound as under the
// greatest of them, which has the advantage of being chosen to fit.
func explains(bound shape.Expr, seen []sighting) bool {
	const advantage = 1.5
	low, high := extremes(seen)
	low = min(low, 1)
	surprise := 0.0
	for _, s := range seen {
		surprise += math.Log(float64(bound.Eval(s.env)-low+1) / float64(max(high-low+1, 1)))
	}
	return surprise <= advantage
}

// rangeOfCells limits cells by a number of the input, such as a count of colours,
// where that explains them.
func rangeOfCells(s *shape.Shape, inputs []*shape.Input, table *shape.Part) shape.Values {
	var seen []sighting
	var known []string
	for _, in := range inputs {
		for it, env := range in.Walk() {
			if it.Part != table {
				continue
			}
			before := maps.Clone(env)
			if known == nil {
				known = slices.DeleteFunc(s.Names(), func(name string) bool {
					_, given := before[name]
					return !given || s.Values[name].Words != nil || s.Values[name].Low.IsZero() || isListed(s, name)
				})
			}
			for _, value := range it.Values {
				seen = append(seen, sighting{value, before})
			}
		}
	}
	if seen == nil {
		return shape.Values{Low: shape.Constant(0), High: shape.Constant(9)}
	}
	low, high := extremes(seen)
	values := shape.Values{Low: shape.Constant(min(low, 1)), High: shape.Constant(max(high, 1))}
	if area := areaOf(s, table, ""); !area.IsZero() {
		known = append(known, area.String(), area.Plus(-1).String())
	}
	for _, bound := range known {
		e := expr(bound)
		reached := slices.ContainsFunc(seen, func(s sighting) bool { return s.value == e.Eval(s.env) })
		// A side, or a small number, is reached by chance, unless the cells move with it.
		moves := slices.ContainsFunc(seen, func(s sighting) bool { return e.Eval(s.env) < high })
		if low >= 0 && high > 1 && reached && (moves || high > 3 && !s.IsSide(bound)) && allAtMost(seen, e) && explains(e, seen) {
			values.High = expr(bound)
			break
		}
	}
	return values
}
