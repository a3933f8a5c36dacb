package search

import (
	"slices"

	"gridwalk/solver/leaper/internal/leap"
)

// An isolationCheck looks for a square that has no jump at all. Leapers of like
// size are stuck in like places, so it looks first where it last found one.
type isolationCheck struct {
	board   *bitmap
	scratch *bitmap
	jumps   wordJumps
	groups  [][]int32 // the board's blocks, a few at a time, by how lately they had one
	latest  [1]int32  // the block that last had one
	work    int
}

const blocksPerGroup = 16

func newIsolationCheck(b *denseBoard, scratch *bitmap) isolationCheck {
	groups := slices.Collect(slices.Chunk(b.blocks, blocksPerGroup))
	return isolationCheck{board: b.squares, scratch: scratch, groups: groups, latest: [1]int32{b.blocks[0]}}
}

func (c *isolationCheck) findsSquare(l leap.Leaper) bool {
	c.jumps = c.board.wordJumps(l)
	if c.findsSquareIn(c.latest[:]) {
		return true
	}
	for i, group := range c.groups {
		if c.findsSquareIn(group) {
			copy(c.groups[1:], c.groups[:i])
			c.groups[0] = group
			return true
		}
	}
	return false
}

func (c *isolationCheck) findsSquareIn(blocks []int32) bool {
	c.work += len(blocks) * blockRows
	for _, first := range blocks {
		*c.scratch.block(first) = block{}
	}
	var list [blocksPerGroup]int32
	left, _ := addLandings(c.scratch.words, c.board.words, c.board.words, append(list[:0], blocks...), &c.jumps)
	if left > 0 {
		c.latest[0] = list[0]
	}
	return left > 0
}
