package stitch

import (
	"encoding/binary"
	"math/bits"
)

// corners is a cloth as a graph. A corner is a byte whose bit m says that move
// m can be made from it: the low half is the front, the high half the back.
type corners struct {
	moves  []byte // in reading order, then zeros up to a whole word
	count  int
	stride int
	step   [4]int // how far a move goes, by its low two bits
}

const (
	everyByte = 0x0101010101010101
	reversed  = MoveRight | MoveDown // flips a move to its other direction
)

func newCorners(c Cloth) *corners {
	size := c.Bounds().Size()
	stride := size.X + 1
	g := &corners{
		count:  stride * (size.Y + 1),
		stride: stride,
		step:   [4]int{-stride - 1, -stride + 1, stride - 1, stride + 1},
	}
	g.moves = make([]byte, (g.count+15)&^7)
	// Two rows of cells, with an empty one before and enough after.
	above, below := make([]byte, stride+9), make([]byte, stride+9)
	for y := range size.Y + 1 {
		above, below = below, above
		if y < size.Y {
			copy(below[1:], c.Cells()[y*size.X:][:size.X])
		} else {
			clear(below)
		}
		fillCornerRow(g.moves[y*stride:], above, below)
	}
	return g
}

// fillCornerRow works out eight corners at a time. It writes zeros past the
// row's end, which the next row overwrites.
func fillCornerRow(row, above, below []byte) {
	le := binary.LittleEndian
	for x := 0; x+9 < len(above); x += 8 {
		le.PutUint64(row[x:], bothSides(le.Uint64(above[x:])>>1)|
			bothSides(le.Uint64(above[x+1:]))<<1|
			bothSides(le.Uint64(below[x:]))<<2|
			bothSides(le.Uint64(below[x+1:])>>1)<<3)
	}
}

// bothSides moves each cell's rising stitches to bit 0 (front) and bit 4 (back).
func bothSides(cells uint64) uint64 {
	return cells&everyByte | cells&(everyByte<<2)<<2
}

// surplus returns a corner's front stitches minus its back stitches.
func surplus(moves byte) int { return int(surpluses[moves]) }

var surpluses = func() (table [256]int8) {
	for moves := range table {
		table[moves] = int8(bits.OnesCount(uint(moves&15)) - bits.OnesCount(uint(moves>>4)))
	}
	return table
}()
