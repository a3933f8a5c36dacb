package stitch

import (
	"iter"

	"gridwalk/solver/grid"
)

// The bits of a move, which is one stitch as the needle makes it.
const (
	MoveRight byte = 1 << iota // else left
	MoveDown                   // else up
	MoveBack                   // else on the front
)

// Sewing is a set of threads on flat arrays, since there may be millions.
type Sewing struct {
	Cols    int     // of the cloth
	Starts  []int32 // each thread's first corner, as y*(Cols+1) + x
	Offsets []int32 // thread i makes Moves[Offsets[i]:Offsets[i+1]]
	Moves   []byte
}

// Len returns the number of threads.
func (s Sewing) Len() int { return len(s.Starts) }

// Thread returns thread i, which shares its moves with s.
func (s Sewing) Thread(i int) Thread {
	start := int(s.Starts[i])
	return Thread{
		Start: grid.Point{X: start % (s.Cols + 1), Y: start / (s.Cols + 1)},
		Moves: s.Moves[s.Offsets[i]:s.Offsets[i+1]],
	}
}

// Thread is a run of stitches that alternate between the sides.
type Thread struct {
	Start grid.Point
	Moves []byte
}

// Corners yields the corners that the thread passes through, both ends included.
func (t Thread) Corners() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		at := t.Start
		for _, move := range t.Moves {
			if !yield(at) {
				return
			}
			at.X += int(move&MoveRight)*2 - 1
			at.Y += int(move&MoveDown) - 1
		}
		yield(at)
	}
}
