package planner

import (
	"iter"
	"slices"

	"gridwalk/solver/chart/internal/pattern"
)

// Sewing is a list of threads on flat arrays, since there may be a million. They sew
// either legs or units.
type Sewing struct {
	Legs  []Leg
	Units []pattern.Unit
	// Ends holds, for each thread, the index after its last leg or unit.
	Ends []int32
}

// Len returns the number of threads.
func (s Sewing) Len() int { return len(s.Ends) }

// Stitches returns the number of legs or units.
func (s Sewing) Stitches() int { return len(s.Legs) + len(s.Units) }

// Start returns the index of a thread's first leg or unit. Start(Len()) is Stitches().
func (s Sewing) Start(thread int) int {
	if thread == 0 {
		return 0
	}
	return int(s.Ends[thread-1])
}

// Thread returns the legs of one thread.
func (s Sewing) Thread(i int) []Leg { return s.Legs[s.Start(i):s.Ends[i]] }

// ThreadOf returns the thread that sews the i-th leg or unit.
func (s Sewing) ThreadOf(i int) int {
	thread, _ := slices.BinarySearch(s.Ends, int32(i+1))
	return thread
}

// Holes returns where the needle comes up and goes down for the i-th leg or unit.
func (s Sewing) Holes(i int) (up, down pattern.Spot) {
	if len(s.Units) > 0 {
		return s.Units[i].Up(), s.Units[i].Down()
	}
	return pattern.Hole(s.Legs[i].Up()), pattern.Hole(s.Legs[i].Down())
}

// Key returns the key of the i-th leg or unit.
func (s Sewing) Key(i int, o pattern.Orientation) pattern.Key {
	if len(s.Units) > 0 {
		return s.Units[i].Key
	}
	return o.LegKey(s.Legs[i].Cell(), s.Legs[i].Top())
}

// InstructionAt returns the instruction that starts with a leg or a unit. It needs the
// stitches of the pattern, to name the units.
func (s Sewing) InstructionAt(first int, stitches []pattern.Stitch) Instruction {
	return s.instruction(first, int(s.Ends[s.ThreadOf(first)]), stitches)
}

func (s Sewing) instruction(first, threadEnd int, stitches []pattern.Stitch) Instruction {
	if len(s.Units) > 0 {
		return firstOfUnits(s.Units[first:threadEnd], stitches)
	}
	return firstOfLegs(s.Legs[first:threadEnd])
}

// Instructions divides a thread into instructions, each with the index of its first leg or unit.
func (s Sewing) Instructions(thread int, stitches []pattern.Stitch) iter.Seq2[int, Instruction] {
	return func(yield func(int, Instruction) bool) {
		for first, end := s.Start(thread), int(s.Ends[thread]); first < end; {
			in := s.instruction(first, end, stitches)
			if !yield(first, in) {
				return
			}
			first += in.Len()
		}
	}
}

// add appends an order whose threads start at the given legs.
func (s *Sewing) add(order []Leg, starts []int) {
	for _, start := range starts[1:] {
		s.Ends = append(s.Ends, int32(len(s.Legs)+start))
	}
	s.Legs = append(s.Legs, order...)
	s.Ends = append(s.Ends, int32(len(s.Legs)))
}
