// Package stitch solves "Cross-stitch" (Timus 1035): the fewest threads that
// sew a pattern, each alternating between the front and the back of the cloth.
// All its functions take O(cells).
//
// # Why it is right
//
// A corner's imbalance is |front stitches − back stitches| there. A connected piece
// needs half the sum of its imbalances in threads, and at least one.
//
// No fewer will do. A thread that passes through a corner uses one stitch of each
// side. So every unit of imbalance is the end of a thread, and a thread has two ends
// and stays in one piece.
//
// That many will do (sew.go). Start at a corner with more unused stitches on one side,
// on that side, and sew until stuck. That can happen only at a corner with a surplus of
// the side arrived on, so the thread lowers the total imbalance by 2. When none is left,
// the unused stitches fall into alternating loops. A loop that touches a thread is
// spliced into it, as in Hierholzer's algorithm. Loops that touch none make up a
// balanced piece, which takes one thread.
//
// Counting needs less (count.go). The total is half the whole cloth's imbalance plus
// the number of balanced pieces. One pass of union-find counts those, with all
// unbalanced corners put in one set from the start.
package stitch
