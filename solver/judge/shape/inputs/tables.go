package inputs

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/judge/shape"
)

// table fills a grid or a row. Markers come later, with the other promises.
func (b *builder) table(it *shape.Item) {
	if it.Rows < 0 || it.Cols < 0 || it.Rows > 0 && it.Cols > b.room/it.Rows {
		it.Rows, it.Cols, b.room = 0, 0, -1
		return
	}
	b.room -= it.Rows * it.Cols
	it.Values = make([]int, it.Rows*it.Cols)
	if len(it.Values) == 0 {
		return
	}
	if it.Part.Kind == shape.Row {
		b.fill(it, generate.Pick(b.rng, []Style{Random, Varied, Varied, Patches, min(b.Style, Full)}))
		return
	}
	if twin := b.lastGrid; twin != nil && twin.Rows == it.Rows && twin.Cols == it.Cols && b.rng.Percent(60) {
		b.copyTwin(it, twin)
	} else {
		b.fill(it, b.Style)
	}
	b.lastGrid = it
}

func (b *builder) fill(it *shape.Item, style Style) {
	floor, wall := b.ends(it.Part)
	next := b.cellSource(it.Part, style != Random)
	for i := range it.Values {
		switch p := it.Point(i); {
		case style == Empty, style == Sparse && b.rng.Percent(85):
			it.Values[i] = floor
		case style == Full, style == Maze, style == Spiral:
			it.Values[i] = wall
		case style == Patches && p.X > 0 && b.rng.Percent(50):
			it.Values[i] = it.Values[i-1]
		case style == Patches && p.Y > 0 && b.rng.Percent(60):
			it.Values[i] = it.Values[i-it.Cols]
		default:
			it.Values[i] = next()
		}
	}
	switch style {
	case Maze:
		b.digMaze(it, floor)
	case Spiral:
		b.digSpiral(it, floor)
	default:
		return
	}
	if !b.AtLimits {
		b.changeCells(it, b.rng.Below(4))
	}
}

// bounds returns the range of a table's cells, closed if the shape leaves it open.
func (b *builder) bounds(table *shape.Part) (low, high int) {
	low, high = table.Cells.Bounds(b.env)
	if seen := b.grounds[table].seen; table.Cells.IsOpen() {
		high = slices.Max(append(slices.Clone(seen), low+9))
	}
	return low, max(low, high)
}

func (b *builder) ends(table *shape.Part) (floor, wall int) {
	return b.grounds[table].ends(b.bounds(table))
}

// cellSource draws cells as the samples have them or, for variety, from a small
// palette with uneven shares, which makes for ties and large regions.
func (b *builder) cellSource(table *shape.Part, varied bool) func() int {
	g := b.grounds[table]
	low, high := b.bounds(table)
	one := func() int {
		if len(g.seen) > 0 && (b.Familiar || !g.amounts && b.rng.Percent(50)) {
			return generate.Pick(b.rng, g.seen)
		}
		value := b.rng.Between(low, high)
		if g.amounts && !b.AtLimits {
			value = b.number(low, high, nil)
		}
		if slices.Contains(g.markers, value) {
			return g.floor
		}
		return value
	}
	if !varied || g.amounts && b.rng.Percent(40) {
		return one
	}
	palette := []int{one(), one()}
	if !g.amounts {
		palette = append(palette, g.floor, g.wall)
	}
	for range b.rng.Below(5) {
		palette = append(palette, one(), generate.Pick(b.rng, palette))
	}
	return func() int { return generate.Pick(b.rng, palette) }
}

func (b *builder) changeCells(it *shape.Item, changes int) {
	next := b.cellSource(it.Part, false)
	for range changes {
		it.Values[b.rng.Below(len(it.Values))] = next()
	}
}

// copyTwin makes a second grid a turned, mirrored or shifted copy of the first,
// since problems with two grids mostly ask whether they match in some such way.
func (b *builder) copyTwin(it, twin *shape.Item) {
	var shift grid.Point
	if b.rng.Percent(35) {
		shift = grid.Point{X: b.rng.Below(it.Cols), Y: b.rng.Below(it.Rows)}
	}
	turn, next := it.Rows == it.Cols && b.rng.Percent(35), b.cellSource(it.Part, false)
	for i := range it.Values {
		p := it.Point(i).Add(shift)
		if p = (grid.Point{X: p.X % it.Cols, Y: p.Y % it.Rows}); turn {
			p.X, p.Y = p.Y, p.X
		}
		value, known := it.Part.Cells.Value(twin.Part.Cells.Text(twin.Values[twin.Index(p)]))
		if !known {
			value = next()
		}
		it.Values[i] = value
	}
	if shift == (grid.Point{}) {
		mirrorTable(it, b.rng.Below(6))
	}
	b.changeCells(it, b.rng.Below(3))
}

// mirrorTable mirrors left and right for a way of 1, top and bottom for 2, and both for 3.
func mirrorTable(it *shape.Item, way int) {
	if way == 2 || way == 3 {
		slices.Reverse(it.Values)
	}
	if (way == 1 || way == 2) && it.Cols > 0 {
		for row := range slices.Chunk(it.Values, it.Cols) {
			slices.Reverse(row)
		}
	}
}

// margin is 1 if a table must keep its border.
func (b *builder) margin(it *shape.Item) int {
	if b.promise(it.Part, shape.Walled) != nil && min(it.Rows, it.Cols) > 2 {
		return 1
	}
	return 0
}

func (b *builder) digMaze(it *shape.Item, floor int) {
	margin := b.margin(it)
	inside := grid.Rect{Max: grid.Point{X: it.Cols, Y: it.Rows}}.Inset(margin)
	steps := []grid.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
	dug := make([]bool, len(it.Values))
	dig := func(p grid.Point) { it.Values[it.Index(p)], dug[it.Index(p)] = floor, true }
	dig(inside.Min)
	for path := []grid.Point{inside.Min}; len(path) > 0; {
		at := path[len(path)-1]
		generate.Shuffle(b.rng, steps)
		i := slices.IndexFunc(steps, func(step grid.Point) bool { p := at.Add(step.Mul(2)); return p.In(inside) && !dug[it.Index(p)] })
		if i < 0 {
			path = path[:len(path)-1]
			continue
		}
		dig(at.Add(steps[i]))
		dig(at.Add(steps[i].Mul(2)))
		path = append(path, at.Add(steps[i].Mul(2)))
	}
	// With an even side the far corner is off the lattice, and many problems end there.
	corner := inside.Max.Sub(grid.Point{X: 1, Y: 1})
	dig(corner)
	dig(grid.Point{X: corner.X - (corner.X-margin)%2, Y: corner.Y})
}

// digSpiral makes the longest way that a grid can have, to test recursion.
func (b *builder) digSpiral(it *shape.Item, floor int) {
	inside := grid.Rect{Max: grid.Point{X: it.Cols, Y: it.Rows}}.Inset(b.margin(it))
	dug := make([]bool, len(it.Values))
	isDug := func(p grid.Point) bool { return p.In(inside) && dug[it.Index(p)] }
	at, step := inside.Min, grid.Point{X: 1}
	for turns := 0; turns < 2; {
		it.Values[it.Index(at)], dug[it.Index(at)] = floor, true
		if next := at.Add(step); next.In(inside) && !isDug(next) && !isDug(next.Add(step)) {
			at, turns = next, 0
		} else {
			step, turns = grid.Point{X: -step.Y, Y: step.X}, turns+1
		}
	}
}
