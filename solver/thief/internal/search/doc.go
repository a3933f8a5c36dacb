// Package search finds the thief's route.
//
// # Why it is right
//
// Each leg is a shortest-path search that ends at the first depth with an open exit,
// in O(cells) at worst. The house is packed into tiles of 8 × 8 cells, one word each,
// and these methods keep the searches short. None removes the thief or an exit.
//
//   - Dead ends (reduce.go) are removed over and over. A path that enters one has to
//     step straight back, so it is not shortest.
//   - A corridor of 32 steps or more becomes a link between its ends (corridors.go),
//     since a shortest path that enters it can only go through.
//   - A direct path (direct.go) is tried to the exits with the least lower bound: the
//     corridor out, the Manhattan distance, and the corridor in. If all of them meet
//     it, no other exit is as near.
//   - A bounded search (search_bound.go) guesses a limit for the leg, and drops the
//     tiles from which no exit can be reached within it. No cell of a path that short
//     is dropped, so what is found is exact. If nothing is, the limit is raised.
//   - Once searches have cost four floods, one flood from all open exits notes each
//     tile's distance (exit_field.go). Shutting an exit brings no cell nearer to an
//     open one, so that stays a lower bound.
//   - The rest is breadth-first search: of single cells while the front is narrow
//     (narrow_search.go), and otherwise a tile at a time (tile_search.go).
//
// Paths need one bit a cell. A step changes a cell's chessboard colour, so neighbours
// differ in depth by exactly 1, and bit 1 of the depth tells the nearer from the further.
package search
