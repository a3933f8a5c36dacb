package search

import (
	"math/bits"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// wordJumps are a leaper's jumps as they move the words of a bitmap. The two
// jumps of a pair go equally far across, one up and one down.
// landings_amd64.s reads these fields.
type wordJumps struct {
	pairs  [4]jumpPair
	stride int
}

type jumpPair struct {
	up, down int // in words
	shift    int // in bits, from 0 to 63
}

func (l *layout) wordJumps(leaper leap.Leaper) wordJumps {
	pair := func(across, down int) jumpPair {
		level := l.wordOffset(grid.Point{X: across})
		return jumpPair{up: level.words - down, down: level.words + down, shift: level.shift}
	}
	m, n := leaper.M, leaper.N
	return wordJumps{[4]jumpPair{pair(m, n), pair(-m, n), pair(n, m), pair(-n, m)}, l.stride}
}

// portableBlockCost is how many squares a flood takes in the time of a block.
const portableBlockCost = 1.5

// addLandingsPortably is addLandings for any processor.
//
// Block by block, it adds to out the squares of board that are a jump from a
// square of from, which may be out itself; out must lie within board. It moves the
// blocks where out still lacks squares to the front of the list, and returns how
// many those are, and how many squares it added.
func addLandingsPortably(out, from, board []uint64, blocks []int32, jumps *wordJumps) (left, added int) {
	for _, first := range blocks {
		have, want := (*block)(out[first:]), (*block)(board[first:])
		var lacking block
		if !lacking.setToDifference(want, have) {
			continue
		}
		added += lacking.count()
		lacks := true
		for k := 0; k < len(jumps.pairs) && lacks; k++ {
			lacks = lacking.removeLandings(from, int(first), &jumps.pairs[k], jumps.stride)
		}
		have.setToDifference(want, &lacking)
		if lacks {
			added -= lacking.count()
			blocks[left] = first
			left++
		}
	}
	return left, added
}

// The loops over a block's rows are written out, which halves their time as wasm.

// setToDifference sets b to the squares of all that are not in some, and reports
// whether there are any.
func (b *block) setToDifference(all, some *block) bool {
	row := func(y int) uint64 {
		b[y] = all[y] &^ some[y]
		return b[y]
	}
	return row(0)|row(1)|row(2)|row(3)|row(4)|row(5)|row(6)|row(7) != 0
}

func (b *block) count() int {
	row := func(y int) int { return bits.OnesCount64(b[y]) }
	return row(0) + row(1) + row(2) + row(3) + row(4) + row(5) + row(6) + row(7)
}

// removeLandings removes the squares that a pair of jumps joins to a square of
// from, and reports whether any are left.
func (b *block) removeLandings(from []uint64, first int, pair *jumpPair, stride int) bool {
	up, upNext := (*block)(from[first+pair.up:]), (*block)(from[first+pair.up+stride:])
	down, downNext := (*block)(from[first+pair.down:]), (*block)(from[first+pair.down+stride:])
	shift := pair.shift & 63
	row := func(y int) uint64 {
		left := b[y] &^ ((up[y]|down[y])>>shift | (upNext[y]|downNext[y])<<1<<(63-shift))
		b[y] = left
		return left
	}
	return row(0)|row(1)|row(2)|row(3)|row(4)|row(5)|row(6)|row(7) != 0
}
