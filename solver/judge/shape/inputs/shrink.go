package inputs

import (
	"context"
	"hash/crc64"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/judge/shape"
)

// Shrink offers accept ever simpler inputs that keep the promises of the input's
// shape, until it has turned down every cut of the last one that it took, or ctx ends.
func (m *Maker) Shrink(ctx context.Context, in *shape.Input, accept func(*shape.Input) bool) {
	s := shrinker{Maker: m, ctx: ctx, accept: accept, tried: map[uint64]bool{}}
	s.take(in)
	for {
		before := s.best
		s.dropRounds()
		s.forEachField(func(r role) bool { return r > coordinate }, s.cutSize)
		s.simplifyCells()
		s.forEachField(func(r role) bool { return r <= coordinate }, s.lowerNumber)
		if s.best == before || ctx.Err() != nil {
			return
		}
	}
}

type shrinker struct {
	*Maker
	ctx    context.Context
	accept func(*shape.Input) bool
	tried  map[uint64]bool
	best   *shape.Input
	items  []*shape.Item // of best, in order
}

func (s *shrinker) take(in *shape.Input) {
	s.best, s.items = in, shape.TestOf(in.Shape, in.Items).Items
}

var checksums = crc64.MakeTable(crc64.ECMA)

func (s *shrinker) try(in *shape.Input) bool {
	if s.ctx.Err() != nil || in.Check() != nil {
		return false
	}
	sum := crc64.Checksum(in.Text(), checksums)
	if s.tried[sum] {
		return false
	}
	s.tried[sum] = true
	if !readsBack(in) || !s.accept(in) {
		return false
	}
	s.take(in)
	return true
}

// tryChange tries the best input with a change to one item.
func (s *shrinker) tryChange(item int, change func(*shape.Item)) bool {
	if s.ctx.Err() != nil {
		return false
	}
	in := s.best.Clone()
	change(shape.TestOf(in.Shape, in.Items).Items[item])
	in.Clamp()
	return s.try(in)
}

// inHalves calls cut for stretches of a length that it may shorten: long ones first,
// and each from the end, so that a cut does not move what is still to be tried.
func (s *shrinker) inHalves(length func() int, cut func(at, span int)) {
	const mostStretches = 64
	for span := length(); span > 0 && s.ctx.Err() == nil; span = span/2 + span%2*min(span-1, 1) {
		for at, tries := length()-span, 0; at > -span && tries < mostStretches && s.ctx.Err() == nil; at, tries = at-span, tries+1 {
			if start := max(at, 0); start+span <= length() {
				cut(start, span)
			}
		}
	}
}

// dropRounds cuts the repeats that no number counts.
func (s *shrinker) dropRounds() {
	for i := 0; i < len(s.items) && s.ctx.Err() == nil; i++ {
		if part := s.items[i].Part; part.Kind != shape.Repeat || !part.Count.IsZero() {
			continue
		}
		s.inHalves(func() int { return len(s.items[i].Rounds) }, func(at, span int) {
			if span < len(s.items[i].Rounds) {
				s.tryChange(i, func(it *shape.Item) { it.Rounds = slices.Delete(it.Rounds, at, at+span) })
			}
		})
	}
}

func (s *shrinker) forEachField(wanted func(role) bool, do func(item, field int)) {
	for i := 0; i < len(s.items) && s.ctx.Err() == nil; i++ {
		for field, name := range s.items[i].Fields() {
			if shape.IsName(name) && wanted(s.roles[name]) {
				do(i, field)
			}
		}
	}
}

func (s *shrinker) cutSize(item, field int) {
	const smallSquare = 6
	name := s.items[item].Fields()[field]
	value := func() int { return s.items[item].Values[field] }
	resize := func(span int, at grid.Point) bool {
		return s.ctx.Err() == nil && s.try(s.best.Resized(s.items[item], field, value()-span, at))
	}
	board := s.shape.Board()
	square := board != nil && board.Rows.Uses(name) && board.Cols.Uses(name)
	s.inHalves(value, func(at, span int) {
		if resize(span, grid.Point{X: at, Y: at}) || !square {
			return
		}
		// A square loses a row and a column at once, which need not be the same.
		last := value() - span
		for col := 0; col <= last; col++ {
			if (col == 0 || col == last || span == 1 && last < smallSquare) && resize(span, grid.Point{X: col, Y: at}) {
				return
			}
			if last >= smallSquare && col == 0 {
				col = last - 1
			}
		}
	})
}

func (s *shrinker) simplifyCells() {
	for i := 0; i < len(s.items) && s.ctx.Err() == nil; i++ {
		part := s.items[i].Part
		if !part.HasCells() {
			continue
		}
		g, markers := s.grounds[part], s.best.Shape.Markers(part)
		floor, _ := g.ends(part.Cells.Bounds(s.envAt(i)))
		length := func() int { return len(s.items[i].Values) }
		s.inHalves(length, func(at, span int) {
			canChange := func(value int) bool { return value != floor && !slices.Contains(markers, value) }
			if slices.ContainsFunc(s.items[i].Values[at:at+span], canChange) {
				s.tryChange(i, func(it *shape.Item) {
					for j := at; j < at+span; j++ {
						if canChange(it.Values[j]) {
							it.Values[j] = floor
						}
					}
				})
			}
		})
		const mostAmounts = 30
		for j := 0; g.amounts && length() <= mostAmounts && j < length(); j++ {
			s.lower(i, j, floor)
		}
	}
}

func (s *shrinker) envAt(item int) shape.Env {
	for it, env := range s.best.Walk() {
		if it == s.items[item] {
			return env
		}
	}
	return nil
}

func (s *shrinker) lowerNumber(item, field int) {
	low, high := s.values[s.items[item].Fields()[field]].Bounds(s.envAt(item))
	s.lower(item, field, max(low, min(0, high)))
}

// lower moves a value towards a goal: to it, near it, or else by halves.
func (s *shrinker) lower(item, index, goal int) {
	moveTo := func(distance int) bool {
		gap := s.items[item].Values[index] - goal
		if gap < 0 {
			gap, distance = -gap, -distance
		}
		return max(distance, -distance) < gap && s.tryChange(item, func(it *shape.Item) { it.Values[index] = goal + distance })
	}
	if moveTo(0) || moveTo(1) || moveTo(2) {
		return
	}
	for {
		if gap := s.items[item].Values[index] - goal; !moveTo(max(gap, -gap) / 2) {
			return
		}
	}
}
