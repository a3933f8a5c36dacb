package leap

import (
	"slices"

	"gridwalk/solver/grid"
)

// Reach is where a leaper can get to: a breadth-first forest with a tree for
// each island. Its slices are indexed like Board.Squares.
type Reach struct {
	Parent  []int32 // the square jumped from, or -1 at an island's root
	Depth   []int32 // jumps from the root
	Island  []int32 // counted from 0
	Islands int     // 1 if the leaper works
}

// Explore returns the reach of any leaper, in O(squares). Island 0 is rooted at
// the square nearest the middle of the board, the others at their first squares.
func Explore(b Board, l Leaper) Reach { return Piece{l}.Explore(b, nil) }

// Explore returns the reach of a piece, in O(squares × leapers). Island 0 is rooted
// at start if that is a square, and otherwise as for a single leaper.
func (p Piece) Explore(b Board, start *grid.Point) Reach {
	squares := b.Squares()
	n := len(squares)
	r := Reach{Parent: make([]int32, n), Depth: make([]int32, n), Island: slices.Repeat([]int32{-1}, n)}
	if n == 0 {
		return r
	}
	root := MiddleSquare(squares, b.Bounds())
	if start != nil && b.At(*start) != 0 {
		root = slices.Index(squares, *start)
	}
	landings, queue := landingsOf(squares, p), make([]int32, 0, n)
	r.addIsland(root, landings, queue)
	for i := range squares {
		if r.Island[i] < 0 {
			r.addIsland(i, landings, queue)
		}
	}
	return r
}

func (r *Reach) addIsland(root int, landings landingTable, queue []int32) {
	r.Parent[root], r.Island[root] = -1, int32(r.Islands)
	r.Islands++
	queue = append(queue, int32(root))
	for i := 0; i < len(queue); i++ {
		queue = r.jumpFrom(queue[i], landings.of(int(queue[i])), queue)
	}
}

func (r *Reach) jumpFrom(from int32, landings, queue []int32) []int32 {
	for _, landing := range landings {
		if to := landing - 1; to >= 0 && r.Island[to] < 0 {
			r.Parent[to], r.Depth[to], r.Island[to] = from, r.Depth[from]+1, r.Island[from]
			queue = append(queue, to)
		}
	}
	return queue
}

// A landingTable has, for each square and each jump, 1 + the index of the square
// that the jump lands on, or 0.
type landingTable struct {
	jumps    int
	landings []int32
}

func (t landingTable) of(square int) []int32 { return t.landings[square*t.jumps:][:t.jumps] }

// landingsOf needs no hashing: moving all squares by one jump keeps their order, so
// a merge finds where they land.
func landingsOf(squares []grid.Point, piece Piece) landingTable {
	var jumps []grid.Point
	for _, l := range piece {
		for _, jump := range l.HalfOfJumps() {
			if !slices.Contains(jumps, jump) {
				jumps = append(jumps, jump)
			}
		}
	}
	table := landingTable{2 * len(jumps), make([]int32, 2*len(jumps)*len(squares))}
	for k, jump := range jumps {
		to := 0
		for from, p := range squares {
			p = p.Add(jump)
			for to < len(squares) && comesBefore(squares[to], p) {
				to++
			}
			if to < len(squares) && squares[to] == p {
				table.of(from)[k], table.of(to)[len(jumps)+k] = int32(to+1), int32(from+1)
			}
		}
	}
	return table
}

// HalfOfJumps returns four jumps, none upward; the others are their opposites.
func (l Leaper) HalfOfJumps() [4]grid.Point {
	return [4]grid.Point{{X: l.N, Y: l.M}, {X: -l.N, Y: l.M}, {X: l.M, Y: l.N}, {X: -l.M, Y: l.N}}
}

// comesBefore compares in reading order.
func comesBefore(a, b grid.Point) bool { return a.Y < b.Y || a.Y == b.Y && a.X < b.X }

func MiddleSquare(squares []grid.Point, box grid.Rect) int {
	middle := box.Min.Add(box.Size().Div(2))
	best, least := 0, -1
	for i, p := range squares {
		d := p.Sub(middle)
		if far := d.X*d.X + d.Y*d.Y; least < 0 || far < least || far == least && comesBefore(p, squares[best]) {
			best, least = i, far
		}
	}
	return best
}
