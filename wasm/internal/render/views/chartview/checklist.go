package chartview

import (
	"cmp"
	"slices"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// A checklist has the legs of a chart's crosses, and its units.
type checklist struct {
	*parsed
	chart chart.Chart
	// legs has, for each cell, bit 0 for its bottom leg and bit 1 for its top leg.
	legs      []byte
	unitsDone []bool

	parts []scene.Part
	rows  map[chart.Part]int
}

// legsDone counts a cell's legs. A top leg cannot be there without the one below it.
func legsDone(bits byte) int { return int(min(bits, 2)) }

// A part's key is stored. That of whole crosses is their colour, as it was in the first release.
const keysPerStage = 10_000

func keyOf(part chart.Part) int { return int(part.Stage)*keysPerStage + part.Colour }

func partOf(key int) chart.Part {
	return chart.Part{Stage: chart.Stage(key / keysPerStage), Colour: key % keysPerStage}
}

func newChecklist(g *grid.Grid) scene.Checklist {
	l := &checklist{parsed: parse(g), chart: chartOf(g), legs: make([]byte, len(g.Cells())), rows: map[chart.Part]int{}}
	l.unitsDone = make([]bool, len(l.units))
	totals := map[chart.Part]int{}
	for colour, crosses := range l.chart.Crosses() {
		if crosses > 0 {
			totals[chart.Part{Colour: colour}] = 2 * crosses
		}
	}
	for _, u := range l.units {
		totals[u.Part()]++
	}
	for part, total := range totals {
		l.parts = append(l.parts, scene.Part{Key: keyOf(part), Label: l.chart.PartName(part), Swatch: swatchOf(l.chart, part.Colour), Share: scene.Share{Total: total}})
	}
	slices.SortFunc(l.parts, func(a, b scene.Part) int { return cmp.Compare(partOf(a.Key).Rank(), partOf(b.Key).Rank()) })
	for row, part := range l.parts {
		l.rows[partOf(part.Key)] = row
	}
	for _, key := range l.Given() {
		l.Set(key, true)
	}
	return l
}

func (l *checklist) Parts() []scene.Part { return l.parts }

func (l *checklist) Given() []uint64 { return l.chart.Marked }

func (l *checklist) Facts() (facts []scene.Fact) {
	for _, fact := range l.chart.Facts() {
		facts = append(facts, scene.Fact(fact))
	}
	return facts
}

// leg returns the cell of a key that is the leg of a cross, and the leg's bit.
func (l *checklist) leg(key uint64) (cell grid.Point, bit byte, isLeg bool) {
	cell, top, isLeg := l.chart.Orientation.Leg(key)
	bit = 1
	if top {
		bit = 2
	}
	return cell, bit, isLeg && l.chart.At(cell) != 0
}

func (l *checklist) bitsAt(cell grid.Point) *byte { return &l.legs[cell.Y*l.chart.Size().X+cell.X] }

func (l *checklist) Done(key uint64) bool {
	if cell, bit, isLeg := l.leg(key); isLeg {
		return *l.bitsAt(cell) >= bit
	}
	i, found := l.places[key]
	return found && l.unitsDone[i]
}

func (l *checklist) Set(key uint64, done bool) {
	if cell, bit, isLeg := l.leg(key); isLeg {
		bits := l.bitsAt(cell)
		before := legsDone(*bits)
		if *bits &^= bit; done {
			*bits |= bit
		}
		l.parts[l.rows[chart.Part{Colour: l.chart.At(cell)}]].Done += legsDone(*bits) - before
	} else if i, found := l.places[key]; found && l.unitsDone[i] != done {
		part := &l.parts[l.rows[l.units[i].Part()]]
		if l.unitsDone[i] = done; done {
			part.Done++
		} else {
			part.Done--
		}
	}
}

func (l *checklist) Find(key uint64) (row int, at paint.Vec, found bool) {
	if cell, _, isLeg := l.leg(key); isLeg {
		return l.rows[chart.Part{Colour: l.chart.At(cell)}], paint.Middle(cell), true
	}
	i, found := l.places[key]
	if !found {
		return 0, at, false
	}
	u := l.units[i]
	return l.rows[u.Part()], vec(u.From.Halfway(u.To)), true
}

func (l *checklist) appendLegs(keys []uint64, cell grid.Point) []uint64 {
	return append(keys, l.chart.Orientation.LegKey(cell, false), l.chart.Orientation.LegKey(cell, true))
}

func (l *checklist) Keys(row int) (keys []uint64) {
	part := partOf(l.parts[row].Key)
	for cell, colour := range l.chart.Cells.Values() {
		if part == (chart.Part{Colour: int(colour)}) {
			keys = l.appendLegs(keys, cell)
		}
	}
	for _, u := range l.units {
		if u.Part() == part {
			keys = append(keys, u.Key)
		}
	}
	return keys
}

// Touched takes a colour's crosses and part stitches together, as the eye does.
func (l *checklist) Touched(row int, from, to paint.Vec, reach float64) (keys []uint64) {
	part := partOf(l.parts[row].Key)
	fillsCells := part.Stage <= chart.PartStitches
	if fillsCells {
		part.Stage = chart.PartStitches
	}
	var near []chart.Unit
	area := paint.Around(from.Toward(to, 0.5), to.Sub(from).Len()/2+reach)
	for _, u := range l.units {
		if u.Part() == part && overlap(area, boxOf(u.From, u.To)) {
			near = append(near, u)
		}
	}
	for at := range pointsAlong(from, to) {
		if fillsCells && l.chart.At(at.Floor()) == part.Colour {
			keys = l.appendLegs(keys, at.Floor())
		}
		if u, found := nearestUnit(near, at, reach); found {
			keys = append(keys, u.Key)
		}
	}
	return keys
}

// nearestUnit finds a part stitch anywhere in its box, and any other within reach.
func nearestUnit(units []chart.Unit, at paint.Vec, reach float64) (nearest chart.Unit, found bool) {
	least := 0.0
	for _, u := range units {
		distance := distanceTo(u.From, u.To, at)
		within := distance <= reach
		if u.Shape.Stage() == chart.PartStitches {
			distance, within = vec(u.From).Sub(at).Len(), boxOf(u.From, u.To).Has(at)
		}
		if within && (!found || distance < least) {
			nearest, least, found = u, distance, true
		}
	}
	return nearest, found
}
