package stitch

import (
	"encoding/binary"
	"math/bits"
)

// Count returns the fewest threads that sew the cloth, in O(cells).
//
// Each piece needs half its imbalance, or one thread if it has none. So the
// count is half the whole cloth's imbalance plus the number of balanced pieces,
// and the other pieces never have to be told apart.
func Count(c Cloth) int {
	g := newCorners(c)
	pieces := balancedPieces{corners: g, marks: make([]byte, g.count)}
	imbalance := 0
	for from := 0; from < len(g.moves); from += cornersPerCall {
		imbalance += pieces.scan(from, min(from+cornersPerCall, len(g.moves)))
	}
	return imbalance/2 + pieces.found
}

// Long loops are cut into calls of this many corners, because a browser swaps
// in its optimised code only between calls.
const cornersPerCall = 1024

// balancedPieces counts the pieces in which every corner is balanced.
type balancedPieces struct {
	*corners
	marks []byte
	queue []int32
	found int
}

// The marks of a corner.
const (
	unmarked byte = iota
	inProbe
	probed
)

// scan returns the imbalance of a run of corners, eight at a time, and probes
// those that may be the first of a balanced piece: balanced, and with stitches
// that all lead down.
func (b *balancedPieces) scan(from, to int) (imbalance int) {
	const upward = 0x33 * everyByte
	for at := from; at < to; at += 8 {
		moves := binary.LittleEndian.Uint64(b.moves[at:])
		each := imbalances(moves)
		imbalance += int(each * everyByte >> 56)
		for first := nonZero(moves) &^ nonZero(each|moves&upward); first != 0; first &= first - 1 {
			b.probe(at + bits.TrailingZeros64(first)>>3)
		}
	}
	return imbalance
}

// imbalances returns |front − back| for each of eight corners.
func imbalances(moves uint64) uint64 {
	pairs := moves - moves>>1&(0x55*everyByte)
	halves := pairs&(0x33*everyByte) + pairs>>2&(0x33*everyByte)
	biased := halves&(7*everyByte) | 8*everyByte - halves>>4&(7*everyByte)
	negative := ^biased >> 3 & everyByte
	return (biased ^ negative*7 + negative) & (7 * everyByte)
}

// nonZero returns the top bit of each byte that is not zero.
func nonZero(word uint64) uint64 {
	const low = 0x7f * everyByte
	return (word&low + low | word) &^ low
}

// probe floods from a corner, and gives up at one that is unbalanced or that an
// earlier probe has marked: had that probe been of a balanced piece, it would
// have marked this corner too. No corner is marked twice.
func (b *balancedPieces) probe(first int) {
	if b.marks[first] != unmarked {
		return
	}
	b.queue, b.marks[first] = append(b.queue[:0], int32(first)), inProbe
	balanced := true
	for i := 0; balanced && i < len(b.queue); i++ {
		balanced = b.spread(int(b.queue[i]))
	}
	for _, at := range b.queue {
		b.marks[at] = probed
	}
	if balanced {
		b.found++
	}
}

func (b *balancedPieces) spread(at int) bool {
	for ways := uint(b.moves[at]|b.moves[at]>>4) & 15; ways != 0; ways &= ways - 1 {
		to := at + b.step[bits.TrailingZeros(ways)&3]
		if surplus(b.moves[to]) != 0 || b.marks[to] == probed {
			return false
		}
		if b.marks[to] == unmarked {
			b.marks[to] = inProbe
			b.queue = append(b.queue, int32(to))
		}
	}
	return true
}
