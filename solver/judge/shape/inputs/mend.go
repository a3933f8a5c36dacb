package inputs

import (
	"cmp"
	"slices"

	"gridwalk/solver/internal/generate"
	"gridwalk/solver/judge/shape"
)

// mend changes a test so that it is likely to keep the promises. Mending for one
// may break another, which the caller finds out.
func (b *builder) mend(test shape.Test) {
	tables := b.strict.Tables()
	for _, p := range b.strict.Promises {
		if p.Names == nil {
			b.mendTables(p, slices.DeleteFunc(test.Of(tables[p.Table]), func(it *shape.Item) bool { return len(it.Values) == 0 }))
		}
	}
	const mostPasses = 60
	for pass, changed := 0, true; changed && pass < mostPasses; pass++ {
		changed = false
		for _, p := range b.strict.Promises {
			if p.Names != nil {
				changed = b.mendNames(p, test) || changed
			}
		}
	}
}

// promise returns the cells of a table's promise by some rule, or nil.
func (b *builder) promise(table *shape.Part, rule shape.Rule) []int {
	for _, p := range b.strict.Promises {
		if p.Rule == rule && p.Names == nil && b.strict.Tables()[p.Table] == table {
			return p.CellValues(b.strict)
		}
	}
	return nil
}

func (b *builder) mendTables(p shape.Promise, tables []*shape.Item) {
	cells := p.CellValues(b.strict)
	if len(tables) > 0 && (p.Rule == shape.Some || p.Rule == shape.Exactly) {
		b.mendCount(p, tables, cells)
		return
	}
	for _, it := range tables {
		put := func(i int) {
			if !slices.Contains(cells, it.Values[i]) {
				it.Values[i] = generate.Pick(b.rng, cells)
			}
		}
		switch p.Rule {
		case shape.Walled:
			for i := range it.Values {
				if it.OnBorder(i) {
					put(i)
				}
			}
		case shape.First:
			put(0)
		case shape.Last:
			put(len(it.Values) - 1)
		case shape.Connected:
			b.connect(it, cells)
		case shape.Distinct:
			b.makeDistinct(it)
		case shape.Ordered:
			slices.Sort(it.Values)
		}
	}
}

// connect fills small regions up, and digs from the others to the largest.
func (b *builder) connect(it *shape.Item, cells []int) {
	const mostDug = 30
	regions := it.Regions(cells)
	slices.SortStableFunc(regions, func(x, y []int) int { return cmp.Compare(len(y), len(x)) })
	open, closed := b.ends(it.Part)
	if slices.Contains(cells, closed) {
		open, closed = closed, open
	}
	if !slices.Contains(cells, open) {
		open = cells[0]
	}
	var starts []int
	for i, region := range regions {
		hasCorner := slices.Contains(region, 0) || slices.Contains(region, len(it.Values)-1)
		if i == 0 || hasCorner || i < mostDug && b.rng.Percent(70) {
			starts = append(starts, generate.Pick(b.rng, region))
			continue
		}
		for _, index := range region {
			it.Values[index] = closed
		}
	}
	for _, start := range starts {
		for at, goal := it.Point(start), it.Point(starts[0]); at != goal; {
			if at.Y == goal.Y || at.X != goal.X && b.rng.Percent(50) {
				at.X += cmp.Compare(goal.X, at.X)
			} else {
				at.Y += cmp.Compare(goal.Y, at.Y)
			}
			if !slices.Contains(cells, it.Values[it.Index(at)]) {
				it.Values[it.Index(at)] = open
			}
		}
	}
}

func (b *builder) makeDistinct(it *shape.Item) {
	low, high := b.bounds(it.Part)
	if it.Part.Cells.IsOpen() {
		high = max(high, low+len(it.Values))
	}
	if high-low < 4*len(it.Values) {
		all := make([]int, high-low+1)
		for i := range all {
			all[i] = low + i
		}
		generate.Shuffle(b.rng, all)
		copy(it.Values, all)
		return
	}
	taken := map[int]bool{}
	for i := range it.Values {
		for it.Values[i] = max(low, min(it.Values[i], high)); taken[it.Values[i]]; {
			it.Values[i] = b.rng.Between(low, high)
		}
		taken[it.Values[i]] = true
	}
}

// mendCount takes cells away or puts them down until there are as many as promised.
func (b *builder) mendCount(p shape.Promise, tables []*shape.Item, cells []int) {
	floor, wall := b.ends(tables[0].Part)
	if slices.Contains(cells, floor) {
		floor = wall
	}
	count := 0
	for _, it := range tables {
		for i, value := range it.Values {
			if !slices.Contains(cells, value) {
				continue
			}
			if count++; p.Rule == shape.Exactly && count > p.Count {
				it.Values[i] = floor
			}
		}
	}
	want := p.Count
	if p.Rule == shape.Some {
		want = 1
	}
	for ; count < want; count++ {
		it, value := generate.Pick(b.rng, tables), generate.Pick(b.rng, cells)
		if free := b.freeCells(it, value); len(free) > 0 {
			it.Values[b.pickCell(free, it)] = value
		}
	}
}

// freeCells lists the places where a value breaks no promise that has been seen to.
func (b *builder) freeCells(it *shape.Item, value int) (free []int) {
	against := func(rule shape.Rule) bool {
		cells := b.promise(it.Part, rule)
		return cells != nil && !slices.Contains(cells, value)
	}
	notBorder, notFirst, notLast := against(shape.Walled), against(shape.First), against(shape.Last)
	markers, connected := b.strict.Markers(it.Part), b.promise(it.Part, shape.Connected)
	floor, _ := b.ends(it.Part)
	if b.Style == Maze || b.Style == Spiral {
		connected = []int{floor, value}
	}
	mustJoin := slices.Contains(connected, value) && slices.ContainsFunc(it.Values, func(old int) bool { return slices.Contains(connected, old) })
	for i, old := range it.Values {
		taken := slices.Contains(markers, old) || notBorder && it.OnBorder(i) || notFirst && i == 0 || notLast && i == len(it.Values)-1
		if !taken && (!mustJoin || slices.Contains(connected, old)) {
			free = append(free, i)
		}
	}
	return free
}

// pickCell sets things far apart on a large board: in a corner, and at the
// opposite one or in the heart of a spiral.
func (b *builder) pickCell(free []int, it *shape.Item) int {
	if !b.AtLimits || b.Style == Random {
		return generate.Pick(b.rng, free)
	}
	if b.farEnd = !b.farEnd; b.farEnd {
		return free[0]
	}
	if b.Style == Spiral {
		i, _ := slices.BinarySearch(free, it.Rows/2*it.Cols+it.Cols/2)
		return free[min(i, len(free)-1)]
	}
	return free[len(free)-1]
}

func (b *builder) mendNames(p shape.Promise, test shape.Test) (changed bool) {
	switch {
	case p.Rule == shape.On:
		return b.moveOnto(p, test)
	case p.Rule == shape.Ordered && len(p.Names[0]) == 1:
		var all shape.Tuple
		for _, tuple := range test.Tuples(p.Names[0]...) {
			all.Values = append(all.Values, tuple.Values...)
		}
		return sortTuple(all)
	}
	for _, tuple := range slices.Collect(p.Clashes(test)) {
		changed = true
		if p.Rule == shape.Ordered {
			sortTuple(tuple)
			continue
		}
		for i, name := range tuple.Item.Fields() {
			if slices.Contains(tuple.Values, &tuple.Item.Values[i]) && b.roles[name] <= coordinate {
				tuple.Item.Values[i] = b.valueOf(name)
			}
		}
	}
	return changed
}

func sortTuple(t shape.Tuple) (changed bool) {
	for i, value := range slices.Sorted(slices.Values(t.Get())) {
		changed = changed || *t.Values[i] != value
		*t.Values[i] = value
	}
	return changed
}

func (b *builder) moveOnto(p shape.Promise, test shape.Test) (changed bool) {
	board, cells := test.Board(), p.CellValues(b.strict)
	if board == nil {
		return false
	}
	var allowed []int
	for i, value := range board.Values {
		if slices.Contains(cells, value) {
			allowed = append(allowed, i)
		}
	}
	at, _ := p.Position(b.strict)
	spots := test.Spots(at)
	for _, spot := range spots {
		if len(allowed) == 0 || board.Has(spot.Point()) && slices.Contains(cells, board.Values[board.Index(spot.Point())]) {
			continue
		}
		if changed = true; len(spots) == 1 {
			spot.MoveTo(board.Point(b.pickCell(allowed, board)))
		} else {
			spot.MoveTo(board.Point(generate.Pick(b.rng, allowed)))
		}
	}
	return changed
}
