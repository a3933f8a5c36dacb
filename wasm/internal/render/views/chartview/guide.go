package chartview

import (
	"context"
	"encoding/json"
	"errors"
	"math"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

func planPart(ctx context.Context, g *grid.Grid, part int, done []uint64, from []float64) (rpc.Parcel, error) {
	c, planner, err := plannerOf(g)
	if err != nil {
		return nil, err
	}
	var start *chart.Spot
	if len(from) == 2 {
		start = new(chart.SpotAt(min(max(from[0], 0), chart.MaxSide), min(max(from[1], 0), chart.MaxSide)))
	}
	plan, err := planner.Rest(ctx, partOf(part), done, start)
	switch {
	case errors.Is(err, chart.ErrNeedsAll):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return append(appendPlan(nil, plan), rpc.Bytes(firstsOf(plan, c))), nil
}

func firstsOf(plan chart.PartPlan, c chart.Chart) (firsts []int32) {
	for thread := range plan.Len() {
		for first := range plan.Instructions(thread, c.Stitches) {
			firsts = append(firsts, int32(first))
		}
	}
	return append(firsts, int32(plan.Sewing.Stitches()))
}

// steps is a part's plan, instruction by instruction.
type steps struct {
	chart chart.Chart // perhaps without its cells
	plan  chart.PartPlan
	// firsts holds each instruction's first leg or unit, and then their number.
	firsts []int32
}

func openSteps(g *grid.Grid, parcel rpc.Parcel) scene.Steps {
	return &steps{chart: parse(g).chart, plan: planAt(parcel), firsts: rpc.Slice[int32](parcel[planSections])}
}

func (s *solution) steps(row int) scene.Steps {
	return &steps{chart: s.chart, plan: s.plan.Parts[row], firsts: firstsOf(s.plan.Parts[row], s.chart)}
}

func (s *steps) Len() int { return len(s.firsts) - 1 }

func (s *steps) First(step int) int { return int(s.firsts[step]) }

func (s *steps) Key(place int) uint64 { return s.plan.Key(place, s.chart.Orientation) }

func (s *steps) Step(i int) scene.Step {
	first, end := s.First(i), s.First(i+1)
	thread := s.plan.ThreadOf(first)
	instruction := s.plan.InstructionAt(first, s.chart.Stitches)
	told := scene.Step{
		Instruction: instruction.Sentence(),
		Detail:      puzzle.Msg("{0} {1}", instruction.Place(), instruction.Holes()),
		Stage:       puzzle.Msg("Thread {0} of {1}", thread+1, s.plan.Len()),
		Start:       s.cellsOf(first).Min,
	}
	for place := first; place < end; place++ {
		told.Area = told.Area.Union(s.cellsOf(place))
	}
	if first == s.plan.Start(thread) {
		told.Before = puzzle.Msg("Start a new thread: {0}.", s.chart.Needle(s.plan.Part))
	}
	if end == s.plan.Start(thread+1) {
		told.After = puzzle.Msg("Then fasten off.")
	}
	return told
}

// cellsOf returns the cells that a leg or a unit lies in, or beside.
func (s *steps) cellsOf(place int) grid.Rect {
	if s.plan.Stage == chart.Crosses {
		return cellRect(s.plan.Legs[place].Cell())
	}
	box := boxOf(s.plan.Units[place].From, s.plan.Units[place].To)
	cells := grid.Rect{Min: box.Min.Floor(), Max: grid.Point{X: int(math.Ceil(box.Max.X)), Y: int(math.Ceil(box.Max.Y))}}
	cells.Max = grid.Point{X: max(cells.Max.X, cells.Min.X+1), Y: max(cells.Max.Y, cells.Min.Y+1)}
	return cells
}

func readCounts(ctx context.Context, g *grid.Grid, text string) (done []uint64, whole bool, err error) {
	var place struct {
		Marks map[int]chart.Counted `json:"marks"`
	}
	if json.Unmarshal([]byte(text), &place) != nil || len(place.Marks) == 0 {
		return nil, true, nil // there is nothing in it to read
	}
	c, err := chart.FromGrid(g)
	if err != nil {
		return nil, false, err
	}
	done, read, err := c.CountedKeys(ctx, place.Marks)
	return done, len(read) == len(place.Marks), err
}
