package chart

import (
	"iter"

	"gridwalk/solver/grid"
)

// Sewing is a list of threads on flat arrays, since there may be a million.
type Sewing struct {
	Legs []Leg
	// Ends holds, for each thread, the index in Legs after its last leg.
	Ends []int32
}

// Len returns the number of threads.
func (s Sewing) Len() int { return len(s.Ends) }

// Start returns the index in Legs of a thread's first leg. Start(Len()) is len(Legs).
func (s Sewing) Start(thread int) int {
	if thread == 0 {
		return 0
	}
	return int(s.Ends[thread-1])
}

// Thread returns the legs of one thread.
func (s Sewing) Thread(i int) []Leg { return s.Legs[s.Start(i):s.Ends[i]] }

func (s Sewing) backSteps() int { return len(s.Legs) - s.Len() }

func (s Sewing) verticalSteps() (count int) {
	for i := range s.Len() {
		thread := s.Thread(i)
		for k := 1; k < len(thread); k++ {
			if thread[k-1].Down().X == thread[k].Up().X {
				count++
			}
		}
	}
	return count
}

// add appends an order whose threads start at the given legs.
func (s *Sewing) add(order []Leg, starts []int) {
	for _, start := range starts[1:] {
		s.Ends = append(s.Ends, int32(len(s.Legs)+start))
	}
	s.Legs = append(s.Legs, order...)
	s.Ends = append(s.Ends, int32(len(s.Legs)))
}

// holes yields the corners at which the needle comes up and goes down, leg by leg.
func holes(thread []Leg) iter.Seq2[grid.Point, grid.Point] {
	return func(yield func(up, down grid.Point) bool) {
		for _, leg := range thread {
			if !yield(leg.Up(), leg.Down()) {
				return
			}
		}
	}
}
