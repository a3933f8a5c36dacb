package search

import (
	"math"
	"math/bits"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// A sparseBoard is a board whose bounding box is mostly empty, as a sorted list.
// Testers share it.
type sparseBoard struct {
	*shape
	keys   []uint64 // of the squares, in reading order
	filter bloomFilter
}

// A sparseTester tests leapers on a sparseBoard.
type sparseTester struct {
	*sparseBoard
	parents []int32 // for mergeJumps
	work    int
}

// keyOf is linear, so a jump is one addition. Coordinates are below 2³¹, so no
// jump from a square wraps round to the key of another.
func keyOf(p grid.Point) uint64 { return uint64(p.Y)<<32 + uint64(p.X) }

func newSparseBoard(s *shape) *sparseBoard {
	keys := make([]uint64, len(s.squares))
	for i, p := range s.squares {
		keys[i] = keyOf(p)
	}
	slices.Sort(keys)
	return &sparseBoard{shape: s, keys: keys, filter: newBloomFilter(keys)}
}

func (b *sparseBoard) newTester() connectivityTester {
	return &sparseTester{sparseBoard: b, parents: make([]int32, len(b.keys))}
}

// candidates returns, once each, the leapers that are not ruled out cheaply.
func (b *sparseBoard) candidates() []leap.Leaper {
	// No leaper gets over a gap wider than its longer jump.
	shortest := max(
		b.gap(b.cols, func(p grid.Point) int { return p.X }),
		b.gap(b.rows, func(p grid.Point) int { return p.Y }))
	var found []leap.Leaper
	for _, p := range b.squares {
		if l := b.leaperTo(p); l.N >= shortest && b.fitsLattice(l) && b.samplesMayJump(l) && isPrimitive(l) {
			found = append(found, l)
		}
	}
	slices.SortFunc(found, smallFirst)
	return slices.Compact(found)
}

// gap returns the widest gap between coordinates on one axis, or less if that is
// under a 500th of the span, but at least 1.
func (s *shape) gap(span int, coordinate func(grid.Point) int) int {
	shift := uint(max(bits.Len(uint(span))-10, 0))
	lows, highs := slices.Repeat([]int{math.MaxInt}, span>>shift+1), make([]int, span>>shift+1)
	for _, p := range s.squares {
		c := coordinate(p)
		lows[c>>shift], highs[c>>shift] = min(lows[c>>shift], c), max(highs[c>>shift], c)
	}
	widest, last := 1, 0
	for bucket, low := range lows {
		if low != math.MaxInt {
			widest, last = max(widest, low-last), highs[bucket]
		}
	}
	return widest
}

// keyJumps returns half of the jumps as distances between keys, all positive.
func keyJumps(l leap.Leaper) [4]uint64 {
	m, n := uint64(l.M), uint64(l.N)
	if m == 0 {
		return [4]uint64{n, n, n << 32, n << 32}
	}
	return [4]uint64{m<<32 + n, m<<32 - n, n<<32 + m, n<<32 - m}
}

func (b *sparseBoard) samplesMayJump(l leap.Leaper) bool {
	jumps := keyJumps(l)
	for _, p := range b.samples[1:] {
		canJump, from := false, keyOf(p)
		for k := 0; k < len(jumps) && !canJump; k++ {
			canJump = b.filter.mayHold(from+jumps[k]) || b.filter.mayHold(from-jumps[k])
		}
		if !canJump {
			return false
		}
	}
	return true
}

func (t *sparseTester) decide(l leap.Leaper) (works bool, by method) {
	for _, p := range t.samples {
		if size := t.smallIslandSize(keyOf(p), l); size < smallIslandLimit {
			return size == len(t.keys), bySmallIsland
		}
	}
	return t.mergeJumps(l) == 1, byMerge
}

// smallIslandSize returns the size of a square's island, or, for a large one, a
// number from smallIslandLimit up.
func (t *sparseTester) smallIslandSize(from uint64, l leap.Leaper) int {
	island := append(make([]uint64, 0, smallIslandLimit+8), from)
	for i := 0; i < len(island) && len(island) < smallIslandLimit; i++ {
		t.work += 64
		for _, jump := range keyJumps(l) {
			for _, to := range [2]uint64{island[i] + jump, island[i] - jump} {
				if t.has(to) && !slices.Contains(island, to) {
					island = append(island, to)
				}
			}
		}
	}
	return len(island)
}

func (b *sparseBoard) has(key uint64) bool {
	if !b.filter.mayHold(key) {
		return false
	}
	_, found := slices.BinarySearch(b.keys, key)
	return found
}

func (t *sparseTester) workDone() int { return t.work }
