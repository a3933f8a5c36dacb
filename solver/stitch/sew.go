package stitch

import "math/bits"

// Sew returns the fewest threads that sew the cloth, in O(cells).
//
// A needle that starts on the side of which its corner has more stitches left
// can get stuck only at a corner with more left of the side it arrives on. So
// each such thread takes 2 from the imbalance, until there is none. What is left
// then is balanced and falls into loops, which are spliced into a thread that
// they touch. A loop that touches none is a balanced piece: one more thread.
func Sew(c Cloth) Sewing {
	g := newCorners(c)
	stitches, imbalance := g.totals()
	n := needle{corners: g, Sewing: Sewing{
		Cols:    g.stride - 1,
		Starts:  make([]int32, 0, imbalance/2+imbalance/64),
		Offsets: make([]int32, 1, imbalance/2+imbalance/64+1),
		Moves:   make([]byte, stitches),
	}}
	for from := 0; from < g.count; from += cornersPerCall {
		n.sewOpenThreads(from, min(from+cornersPerCall, g.count))
	}
	if n.sewn < stitches {
		n.spliceLoops()
	}
	for from := 0; n.sewn < stitches; from += cornersPerCall {
		n.sewClosedThreads(from, min(from+cornersPerCall, g.count))
	}
	return n.Sewing
}

// Long loops are cut into calls of this many corners, because a browser swaps
// in its optimised code only between calls.
const cornersPerCall = 1024

// A needle removes stitches from the corners as it adds them to the sewing.
type needle struct {
	*corners
	Sewing
	sewn int // Moves is filled up to here
}

func (n *needle) sewOpenThreads(from, to int) {
	for at := from; at < to; at++ {
		for surplus(n.moves[at]) != 0 {
			side := byte(surplus(n.moves[at])>>8) & MoveBack
			n.sewn += n.run(at, side, n.Moves[n.sewn:])
			n.Starts, n.Offsets = append(n.Starts, int32(at)), append(n.Offsets, int32(n.sewn))
		}
	}
}

// run sews until it is stuck, and returns how many moves it wrote.
func (g *corners) run(at int, side byte, out []byte) int {
	moves, made := g.moves, 0
	here := uint(moves[at])
	for mask := uint(15) << (side & MoveBack); here&mask != 0; mask ^= 0xff {
		move := uint(bits.TrailingZeros(here&mask)) & 7
		moves[at] = byte(here &^ (1 << move))
		at += g.step[move&3]
		here = uint(moves[at]) &^ (1 << (move ^ uint(reversed)))
		out[made] = byte(move)
		made++
	}
	moves[at] = byte(here)
	return made
}

// spliceLoops moves the open threads to the end of Moves, and copies them back
// with the loops they touch.
func (n *needle) spliceLoops() {
	shift := len(n.Moves) - n.sewn
	copy(n.Moves[shift:], n.Moves[:n.sewn])
	n.sewn = 0
	from := shift
	for i, start := range n.Starts {
		to := int(n.Offsets[i+1]) + shift
		n.follow(int(start), from, to)
		n.Offsets[i+1], from = int32(n.sewn), to
	}
}

func (n *needle) sewClosedThreads(from, to int) {
	for at := from; at < to; at++ {
		if n.moves[at] != 0 {
			end := len(n.Moves)
			n.follow(at, n.insertLoop(at, 0, end), end)
			n.Starts, n.Offsets = append(n.Starts, int32(at)), append(n.Offsets, int32(n.sewn))
		}
	}
}

// follow sews the moves that wait in Moves[next:end], and on the way every loop
// that they touch. The gap before next has room for all stitches not yet made,
// so it serves as the stack of Hierholzer's algorithm.
//
// A thread's last corner needs no look: it has no stitch left on one side, and
// is balanced.
func (n *needle) follow(at, next, end int) {
	left, out, sewn := n.moves, n.Moves, n.sewn
	for ; next < end; next++ {
		if left[at] != 0 {
			n.sewn = sewn
			next = n.insertLoop(at, out[next]&MoveBack, next)
		}
		move := out[next]
		out[sewn] = move
		sewn++
		at += n.step[move&3]
	}
	n.sewn = sewn
}

// insertLoop sews a loop that uses up a balanced corner, puts it before
// Moves[next], and returns where it begins.
func (n *needle) insertLoop(at int, side byte, next int) int {
	gap := n.Moves[n.sewn:next]
	length := n.run(at, side, gap)
	copy(gap[len(gap)-length:], gap[:length])
	return next - length
}
