package chartview

import (
	"slices"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

// Invitation implements scene.Guide.
func (s *solution) Invitation() puzzle.Message { return puzzle.Msg("Stitch along") }

// Part implements scene.Guide.
func (s *solution) Part(row int) scene.Part {
	r := s.rows[row]
	return scene.Part{Key: r.Colour, Steps: r.Instructions, Checksum: r.checksum}
}

// legsBefore returns the index of a step's first leg.
func (s *solution) legsBefore(row, step int) int {
	return int(s.stepStarts[s.rows[row].firstStep+step])
}

// threadOf returns the thread that sews a leg.
func (s *solution) threadOf(leg int) int {
	thread, _ := slices.BinarySearch(s.plan.Ends, int32(leg+1))
	return thread
}

// Step implements scene.Guide.
func (s *solution) Step(row, step int) scene.Step {
	first, end := s.legsBefore(row, step), s.legsBefore(row, step+1)
	thread := s.threadOf(first)
	var instruction chart.Instruction
	for at, in := range s.plan.Instructions(thread, nil) {
		if instruction = in; at == first {
			break
		}
	}
	told := scene.Step{
		Instruction: instruction.Sentence(),
		Detail:      puzzle.Msg("{0} {1}", instruction.Place(), instruction.Holes()),
		Stage:       puzzle.Msg("Thread {0} of {1}", thread-s.rows[row].firstThread+1, s.rows[row].Threads),
		Start:       s.plan.Legs[first:end][0].Cell(),
	}
	for _, leg := range s.plan.Legs[first:end] {
		told.Area = told.Area.Union(cellRect(leg.Cell()))
	}
	if first == s.plan.Start(thread) {
		told.Before = puzzle.Msg("Start a new thread.")
	}
	if end == int(s.plan.Ends[thread]) {
		told.After = puzzle.Msg("Then fasten off.")
	}
	return told
}

func cellRect(cell grid.Point) grid.Rect {
	return grid.Rect{Min: cell, Max: cell.Add(grid.Point{X: 1, Y: 1})}
}
