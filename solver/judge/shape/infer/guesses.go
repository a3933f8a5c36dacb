package infer

import (
	"slices"

	"gridwalk/solver/judge/shape"
)

// Strength says how much the samples speak for a promise that they all keep.
type Strength int

// The strengths.
const (
	// Seen is most likely chance, or the taste of whoever drew the samples.
	Seen Strength = iota
	// Usual may well be promised. Inputs that keep it are tried first.
	Usual
	// Likely goes into the shape.
	Likely
)

// Guess is a promise that every sample keeps.
type Guess struct {
	shape.Promise
	Strength Strength
}

// Guesses lists the promises that the samples keep and their shape does not make yet.
func Guesses(s *shape.Shape, samples []*shape.Input) []Guess {
	g := guesser{shape: s, samples: samples}
	for i, table := range s.Tables() {
		if cells := censusOf(samples, table); len(cells.kinds) > 0 {
			g.table = i
			g.guessOrder(cells)
			if table.Kind == shape.Grid {
				g.guessCounts(cells)
				g.guessGround(cells)
			}
		}
	}
	g.table = 0
	g.guessPositions()
	g.guessNumbers()
	return g.guesses
}

type guesser struct {
	shape   *shape.Shape
	samples []*shape.Input
	table   int
	guesses []Guess
}

// add reports whether the samples keep the promise.
func (g *guesser) add(p shape.Promise, strength Strength) bool {
	p.Table = g.table
	if slices.ContainsFunc(g.samples, func(in *shape.Input) bool { return !p.KeptBy(in) }) {
		return false
	}
	if !slices.ContainsFunc(g.shape.Promises, func(made shape.Promise) bool { return made.String() == p.String() && made.Table == p.Table }) {
		g.guesses = append(g.guesses, Guess{p, strength})
	}
	return true
}

func (g *guesser) addOfCells(rule shape.Rule, c census, values []int, strength Strength) bool {
	return g.add(shape.Promise{Rule: rule, Cells: textsOf(c.part.Cells, values)}, strength)
}

func choose(condition bool, then, otherwise Strength) Strength {
	if condition {
		return then
	}
	return otherwise
}

// guessOrder looks for numbers that are all different, or sorted.
func (g *guesser) guessOrder(c census) {
	if c.part.Cells.Words != nil {
		return
	}
	longest, crowded := 0, false
	for _, table := range tablesOf(g.samples, c.part) {
		if n := len(table.Values); n >= 4 {
			longest, crowded = max(longest, n), crowded || slices.Max(table.Values)-slices.Min(table.Values) < n+n/2
		}
	}
	if longest >= 4 {
		// Samples often just count up, so that only counts in every one of several.
		g.add(shape.Promise{Rule: shape.Distinct}, choose(crowded && g.isPermutation(c), Likely, Usual))
	}
	if longest >= 4 && c.part.Kind == shape.Row {
		g.add(shape.Promise{Rule: shape.Ordered}, choose(len(c.byTest) >= 3, Likely, Usual))
	}
}

func (g *guesser) isPermutation(c census) bool {
	tables := tablesOf(g.samples, c.part)
	return !slices.ContainsFunc(tables, func(t *shape.Item) bool { return len(t.Values) > 0 && slices.Max(t.Values) > len(t.Values) }) &&
		(len(tables) > 1 || !slices.IsSorted(tables[0].Values))
}

func (g *guesser) guessCounts(c census) {
	for _, group := range c.markers {
		g.add(shape.Promise{Rule: shape.Exactly, Count: 1, Cells: textsOf(c.part.Cells, group)}, Likely)
	}
	if len(c.plain()) > 5 {
		return
	}
	hasEnds := len(c.markers) > 0 || len(g.shape.Positions) > 0
	for _, value := range c.plain() {
		isGround := value == c.floor || value == c.wall
		fixed := shape.Promise{Rule: shape.Exactly, Count: c.byTest[0][value], Cells: textsOf(c.part.Cells, []int{value})}
		if value != c.floor && fixed.Count <= 2 && fixed.Count > 0 && len(c.byTest) > 1 {
			isWall := fixed.Cells[0] == "#"
			if g.add(fixed, choose(isWall, choose(hasEnds, Seen, Usual), choose(len(c.byTest) > 2, Likely, Usual))) {
				continue
			}
		}
		g.addOfCells(shape.Some, c, []int{value}, choose(c.few() && (!isGround || !hasEnds), Usual, Seen))
	}
}

func (g *guesser) guessGround(c census) {
	for _, group := range c.markers {
		if len(c.byTest) > 1 && !g.addOfCells(shape.First, c, group, choose(len(c.byTest) > 3, Usual, Seen)) {
			g.addOfCells(shape.Last, c, group, choose(len(c.byTest) > 3, Usual, Seen))
		}
	}
	if !c.few() {
		return
	}
	wall, floor := c.wall, c.floor
	tables := tablesOf(g.samples, c.part)
	roomy := slices.ContainsFunc(tables, func(t *shape.Item) bool { return min(t.Rows, t.Cols) >= 3 })
	walled := roomy && g.addOfCells(shape.Walled, c, []int{wall}, choose(len(c.byTest) > 1, Usual, Seen))
	if !walled && roomy && g.addOfCells(shape.Walled, c, []int{floor}, choose(len(c.byTest) > 1, Usual, Seen)) {
		wall, walled = floor, true
	}
	if !walled && len(c.markers) == 0 && len(g.shape.Positions) == 0 {
		for _, rule := range []shape.Rule{shape.First, shape.Last} {
			if !g.addOfCells(rule, c, []int{floor}, Usual) && !c.isConventional() {
				g.addOfCells(rule, c, []int{wall}, Usual)
			}
		}
	}
	open := slices.DeleteFunc(slices.Clone(c.kinds), func(value int) bool { return value == wall })
	if len(tables) == len(c.byTest) && !g.addOfCells(shape.Connected, c, open, Usual) && !walled {
		g.addOfCells(shape.Connected, c, []int{wall}, choose(len(c.byTest) > 1, Usual, Seen))
	}
}

func (g *guesser) guessPositions() {
	board := g.shape.Board()
	for i, at := range g.shape.Positions {
		names, listed := []string{at.Row, at.Col}, isListed(g.shape, at.Row)
		if board.Kind == shape.Grid {
			g.guessFooting(at, listed)
		}
		var partner *shape.Position
		for j, other := range g.shape.Positions[:i] {
			if len(tuplesOf(g.samples, other.Row, at.Row)) > 0 {
				partner = &g.shape.Positions[j]
			}
			if partner == &g.shape.Positions[j] || !isListed(g.shape, other.Row) {
				g.add(shape.Promise{Rule: shape.Distinct, Names: [][]string{{other.Row, other.Col}, names}}, Usual)
			}
		}
		switch {
		case partner != nil:
			g.guessBox(*partner, at, listed)
		case listed && len(sameLine(g.shape, g.samples, at)) == 1:
			// Where the list is all there is, it says what stands on the board.
			g.add(shape.Promise{Rule: shape.Distinct, Names: [][]string{names}}, choose(board.Kind == shape.Board, Likely, Usual))
		}
	}
}

func (g *guesser) guessFooting(at shape.Position, listed bool) {
	c := censusOf(g.samples, g.shape.Board())
	under, chance := cellsUnder(g.samples, at, sameLine(g.shape, g.samples, at))
	if !c.few() || len(under) == 0 {
		return
	}
	if len(under) > 1 || under[0] == c.floor && c.isConventional() && len(c.plain()) == 2 {
		under = slices.DeleteFunc(slices.Clone(c.kinds), func(value int) bool { return value == c.wall })
	}
	onFloor := slices.Contains(under, c.floor) || !c.isConventional()
	promise := shape.Promise{Rule: shape.On, Names: [][]string{{at.Row, at.Col}}, Cells: textsOf(c.part.Cells, under)}
	g.add(promise, choose(chance < 0.1 || onFloor && (!listed || chance < 0.3), Likely, Usual))
}

// guessBox takes two positions of one line for the corners of a box.
func (g *guesser) guessBox(from, to shape.Position, listed bool) {
	rows := shape.Promise{Rule: shape.Ordered, Names: [][]string{{from.Row, to.Row}}}
	cols := shape.Promise{Rule: shape.Ordered, Names: [][]string{{from.Col, to.Col}}}
	if slices.ContainsFunc(g.samples, func(in *shape.Input) bool { return !rows.KeptBy(in) || !cols.KeptBy(in) }) {
		return
	}
	seen := len(tuplesOf(g.samples, from.Row))
	strength := choose(listed && seen >= 2, Likely, Usual)
	g.add(rows, strength)
	g.add(cols, strength)
}

// guessNumbers looks for neighbours such as "l r", and for lists that are sorted or have no repeats.
func (g *guesser) guessNumbers() {
	names := g.shape.Names()
	for i, name := range names {
		if !isPlainNumber(g.shape, name) {
			continue
		}
		seen, listed := len(tuplesOf(g.samples, name)), isListed(g.shape, name)
		if i > 0 && isPlainNumber(g.shape, names[i-1]) && len(tuplesOf(g.samples, names[i-1], name)) > 0 {
			g.add(shape.Promise{Rule: shape.Ordered, Names: [][]string{{names[i-1], name}}}, choose(listed && seen >= 6, Likely, Usual))
		}
		if listed && seen >= 4 {
			g.add(shape.Promise{Rule: shape.Ordered, Names: [][]string{{name}}}, Usual)
			g.add(shape.Promise{Rule: shape.Distinct, Names: [][]string{{name}}}, Seen)
		}
	}
}
