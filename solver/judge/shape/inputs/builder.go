package inputs

import (
	"math/bits"
	"slices"

	"gridwalk/solver/internal/generate"
	"gridwalk/solver/judge/shape"
)

// A builder makes one input: it goes through the parts, and then mends each test.
type builder struct {
	*Maker
	Recipe
	strict *shape.Shape // with the recipe's promises, in the order of their rules
	rng    *generate.Random
	// failures counts the tries so far. Each has smaller lists and, in time, larger grids.
	failures int

	env  shape.Env
	room int // for more values
	// lastSide and lastGrid are those of the test at hand.
	lastSide int
	lastGrid *shape.Item
	// farEnd says which end of a large board the last marker has gone to.
	farEnd bool
}

func (b *builder) input() *shape.Input {
	if b.Style == Altered && len(b.samples) > 0 {
		return b.alteredSample()
	}
	b.lastSide, b.lastGrid = 0, nil
	in := &shape.Input{Shape: b.strict, Items: b.items(b.shape.Parts)}
	if b.shape.Tests() == nil && b.room >= 0 {
		b.mend(in.Tests()[0])
	}
	return in
}

func (b *builder) items(parts []*shape.Part) []*shape.Item {
	items := make([]*shape.Item, len(parts))
	for i, part := range parts {
		it := &shape.Item{Part: part, Rows: part.Rows.Eval(b.env), Cols: part.Cols.Eval(b.env)}
		switch part.Kind {
		case shape.Line, shape.Unwritten:
			it.Form = b.rng.Below(len(part.Forms))
			b.fields(it)
		case shape.Grid, shape.Row:
			b.table(it)
		case shape.Repeat:
			b.repeat(it)
		}
		items[i] = it
	}
	return items
}

func (b *builder) repeat(it *shape.Item) {
	part, isTests := it.Part, it.Part == b.shape.Tests()
	count := part.Count.Eval(b.env)
	switch {
	case !part.Count.IsZero():
	case isTests:
		count = b.countOfTests(1, shape.Largest)
	default:
		count = b.rng.Between(1, b.Side+2)
	}
	for ; count > 0 && b.room >= 0; count-- {
		if b.room--; isTests {
			b.lastSide, b.lastGrid = 0, nil
		}
		round := b.items(part.Body)
		if isTests && b.room >= 0 {
			b.mend(shape.TestOf(b.strict, round))
		}
		it.Rounds = append(it.Rounds, round)
	}
}

// countOfTests is mostly more than one, since state that is left over from a test is a common mistake.
func (b *builder) countOfTests(low, high int) int {
	if b.AtLimits {
		return max(low, 1)
	}
	return max(low, min(b.rng.Between(1, 3), high))
}

func (b *builder) fields(it *shape.Item) {
	it.Values = make([]int, len(it.Fields()))
	b.room -= len(it.Values)
	for i, name := range it.Fields() {
		if shape.IsName(name) {
			it.Values[i] = b.valueOf(name)
			b.env[name] = it.Values[i]
		}
	}
}

func (b *builder) valueOf(name string) int {
	values := b.values[name]
	low, high := values.Bounds(b.env)
	switch role := b.roles[name]; {
	case high <= low:
		return low
	case role == countOfTests:
		return b.countOfTests(low, high)
	case role == side:
		b.lastSide = max(low, min(b.side(name, values.IsOpen(), high), high))
		return b.lastSide
	case role == length:
		return max(low, min(b.length(name, values.IsOpen(), high), high))
	case role == coordinate || values.Words != nil:
		return b.anywhere(low, high)
	}
	return b.number(low, high, b.seen[name])
}

func (b *builder) side(name string, open bool, high int) int {
	if b.AtLimits && !open {
		return min(high, b.Side) >> (b.failures / 4)
	}
	// Promises may need more room than was asked for.
	least, most := b.Least, min(b.Side, smallSide)+b.failures/8
	if seen := b.seen[name]; b.Familiar && len(seen) > 0 {
		least = max(least, min(seen[0], smallSide))
		most = max(most, least)
	}
	if b.lastSide > 0 && b.Familiar && b.square && !b.Oblong {
		return b.lastSide
	}
	n := b.rng.Between(min(least, most), most)
	if b.Oblong && n == b.lastSide {
		n++
	}
	return n
}

// smallSide is the most rows or columns of an input that is not at the limits.
const smallSide = 40

func (b *builder) length(name string, open bool, high int) int {
	if b.AtLimits && !open {
		return min(high, shape.MaxCells/8) >> (2 * b.failures)
	}
	least, most := 1, max(1, 2*min(b.Side, smallSide)-b.failures/3)
	seen := b.seen[name]
	switch {
	case len(seen) == 0:
	case b.Familiar:
		least = min(seen[0], 2)
		most = max(least, min(most, seen[len(seen)-1]))
	case seen[0] == 0:
		least = 0
	}
	if b.countsGrids(name) {
		most = min(most, max(least, 4))
	}
	return b.rng.Between(least, most)
}

func (b *builder) countsGrids(name string) bool {
	return slices.ContainsFunc(b.shape.AllParts(), func(p *shape.Part) bool {
		return p.Count.Uses(name) && slices.ContainsFunc(p.Body, func(inner *shape.Part) bool { return inner.Kind == shape.Grid })
	})
}

// anywhere favours the two ends a little, where mistakes by one show.
func (b *builder) anywhere(low, high int) int {
	switch b.rng.Below(12) {
	case 0:
		return low
	case 1:
		return high
	}
	return b.rng.Between(low, high)
}

// number is small, large or like those seen, by turns.
func (b *builder) number(low, high int, seen []int) int {
	if high == shape.Largest { // no limit is known
		high = max(low+10*smallSide, slices.Max(append(slices.Clone(seen), low)))
	}
	if b.Familiar && len(seen) > 0 {
		low, high = max(low, min(seen[0], 2, high)), min(high, max(seen[len(seen)-1], low))
	}
	nearest := max(low, min(0, high))
	switch choice := b.rng.Below(10); {
	case high <= low:
		return low
	case b.AtLimits && choice < 5:
		return high
	case choice < 3:
		return b.rng.Between(max(low, nearest-3), min(high, nearest+min(b.Side, smallSide)+2))
	case choice < 5:
		return b.rng.Between(low, low+(high-low)>>b.rng.Below(bits.Len(uint(high-low))))
	}
	return b.anywhere(low, high)
}

// alteredSample changes a few cells and numbers of a sample, and perhaps mirrors its grids.
func (b *builder) alteredSample() *shape.Input {
	in := generate.Pick(b.rng, b.samples).Clone()
	in.Shape = b.strict
	mirror, changes := b.rng.Below(4), b.rng.Below(4)
	for it, env := range in.Walk() {
		b.env = env
		for i, name := range it.Fields() {
			if role := b.roles[name]; (role == coordinate || role == plain) && shape.IsName(name) && b.rng.Percent(15*changes) {
				it.Values[i] = b.valueOf(name)
			}
		}
		if it.Part.Kind == shape.Grid {
			mirrorTable(it, mirror)
		}
		if it.Part.HasCells() && len(it.Values) > 0 {
			b.changeCells(it, changes)
		}
	}
	for _, test := range in.Tests() {
		b.mend(test)
	}
	return in
}
