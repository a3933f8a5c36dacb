// Package search finds the leapers that work on a board.
//
// # Why it is right
//
// The middle square needs a jump, so the candidates are the offsets from it to the
// other squares, once the board is divided by the common factor of its coordinates
// (shape.go). A candidate is dropped if:
//
//   - m and n have a common factor, which all coordinates would share;
//   - m + n is even and the board has both colours, or odd and it has one;
//   - n is too long to go up or down, and the columns are not all a multiple of n apart;
//   - one of the four squares furthest towards the corners has no jump;
//   - on a sparse board, n is shorter than a gap between rows or columns.
//
// A sparse board stays a sorted list. After a search for a small island, a merge of the
// list with itself, moved by each jump, feeds a union-find (sparse.go, merge.go).
//
// A board that fills a 32nd of its bounding box becomes a bitmap. If it has one colour
// it is first turned by 45° (turn.go), which takes the jumps of (m, n) to just those of
// ((n − m)/2, (n + m)/2). The first of these that applies decides each candidate:
//
//   - On a full a × b rectangle, 2 ≤ a ≤ b, a leaper with 1 ≤ m ≤ n works exactly when
//     gcd(m + n, n − m) = 1, a ≥ m + n and b ≥ 2n: Knuth, "Leaper graphs" (1994),
//     theorem 1 (rectangle.go). Such a rectangle inside a board seeds the sweep.
//   - A square with no jump is an island (isolated.go), and so is what a short flood
//     finds if it ends (flood.go, probe.go). Chance only chooses where to look.
//   - Holes are gone round, or a patch is walked or lines are joined to seed the sweep: see below.
//   - A sweep adds every square that is a jump from one already reached, in blocks of
//     64 × 8 (sweep.go). The leaper fails if one adds nothing. While sweeps gain little,
//     a breadth-first search goes on from what the last one added.
//
// # Holes
//
// Start from the board with its narrow gaps filled, if the leaper works there, and
// remove the holes one at a time (reroute.go). A path through a hole enters and leaves
// by squares a jump from it, so if those still reach each other the board stays
// connected. Mostly they do in two jumps, since h + a and h + b are both a jump from
// h + a + b; otherwise a short flood looks for the way. If that ends first, it has found
// an island of a board that includes ours, and the leaper fails if it holds some of our
// squares but not all. Holes in one row are never a jump apart unless m is 0, so up to
// 64 are removed together if the squares round each are joined without any of them.
//
// # Patch walk
//
// Move a solid rectangle P by the leaper's jumps, only to places where all of it lands
// (patch_walk.go). Each square of P then stays on its island. If it gets to both P + t
// and P + u, and p and q = p + t − u are both in P, then p + t and q + u are one square,
// so p and q are on one island. The walk keeps one place for each cell of a coarse grid,
// and each further arrival there gives such an offset t − u. If these offsets connect P,
// then P and every place that it got to are on one island.
//
// # Lines
//
// No solid patch can move on a fine pattern of gaps. But the jumps (n, m) and (−n, m) together
// lead 2m straight down, and others lead 2n or 2(n − m). Keep, for such a distance, the squares
// from which it can be gone (lines.go). Whoever can go a down and then b up, or b up and then
// a down, can go a − b. So Euclid's algorithm runs on these sets, and ends with squares that
// are on the island of the one two rows down. The same goes for rows. A run of such squares
// along a row, and the runs that cross it, are on one island.
package search
