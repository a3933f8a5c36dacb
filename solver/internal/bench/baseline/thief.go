// Package baseline solves the puzzles by the textbook, written with care for
// speed but with no tricks. The benchmark measures the real solvers against it,
// and their tests use it as an oracle.
package baseline

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
)

// Thief returns the legs of the route, without paths: one queue search for each,
// which stops at the first open exit, on a flat array that is stamped and never
// cleared. The house must have a thief.
func Thief(h thief.House) []thief.Leg {
	s := newSearch(h)
	at, _ := h.Start()
	exits := h.Exits()
	for _, exit := range exits {
		s.stamps[s.index(exit)] = openStamp
	}
	var legs []thief.Leg
	for range exits {
		nearest, steps := s.nearest(s.index(at))
		if len(nearest) == 0 {
			break
		}
		slices.Sort(nearest)
		at = s.point(nearest[0])
		leg := thief.Leg{Exit: at, Steps: steps}
		for _, rival := range nearest[1:] {
			s.stamps[rival] = openStamp
			leg.Rivals = append(leg.Rivals, s.point(rival))
		}
		legs = append(legs, leg)
	}
	return legs
}

// The stamps at the start. A leg's stamp is always below wallStamp, so one
// comparison rules out both walls and cells already seen.
const (
	openStamp  = 0
	floorStamp = 1
	wallStamp  = 1<<16 - 1
)

// search holds a house with a ring of wall around it.
type search struct {
	stride      int32
	stamps      []uint16 // the last leg that saw each cell
	leg         uint16
	queue, next []int32
	found       []int32
}

func newSearch(h thief.House) *search {
	size := h.Bounds().Size()
	s := &search{leg: floorStamp, stride: int32(size.X + 2), stamps: slices.Repeat([]uint16{wallStamp}, (size.X+2)*(size.Y+2))}
	for y := range size.Y {
		stampWalls(s.stamps[s.index(grid.Point{Y: y}):], h.Cells()[y*size.X:][:size.X])
	}
	return s
}

func stampWalls(stamps []uint16, row []byte) {
	for x, cell := range row {
		stamps[x] = -uint16(cell&thief.Wall) | floorStamp
	}
}

func (s *search) index(p grid.Point) int32 { return int32(p.Y+1)*s.stride + int32(p.X+1) }

func (s *search) point(i int32) grid.Point {
	return grid.Point{X: int(i%s.stride) - 1, Y: int(i/s.stride) - 1}
}

func (s *search) nearest(from int32) (exits []int32, steps int) {
	if s.stamps[from] == openStamp {
		s.stamps[from] = floorStamp
		return []int32{from}, 0
	}
	s.leg++
	s.stamps[from], s.queue, s.found = s.leg, append(s.queue[:0], from), s.found[:0]
	for ; len(s.queue) > 0 && len(s.found) == 0; steps++ {
		s.step()
	}
	return s.found, steps
}

// step takes all cells of one depth from the queue.
func (s *search) step() {
	stamps, leg, stride, next := s.stamps, s.leg, s.stride, s.next[:0]
	visit := func(to int32) {
		if stamp := stamps[to]; stamp < leg {
			if stamp == openStamp {
				s.found = append(s.found, to)
			}
			stamps[to] = leg
			next = append(next, to)
		}
	}
	for _, at := range s.queue {
		visit(at - stride)
		visit(at - 1)
		visit(at + 1)
		visit(at + stride)
	}
	s.queue, s.next = next, s.queue
}
