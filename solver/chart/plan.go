package chart

import (
	"context"
	"iter"
	"math"

	"gridwalk/solver/chart/internal/planner"
)

// The types that a plan is made of.
type (
	Leg         = planner.Leg
	Sewing      = planner.Sewing
	Instruction = planner.Instruction
	Figures     = planner.Figures
	Usage       = planner.Usage
	PartPlan    = planner.PartPlan
	Planner     = planner.Planner
	Options     = planner.Options
)

// ErrNeedsAll is from Planner.Rest, for a part that cannot be planned apart from the others.
var ErrNeedsAll = planner.ErrNeedsAll

// Plan is an order in which to sew a whole chart, done or not.
type Plan struct {
	// Sewing has the threads of the whole crosses, one colour after another.
	Sewing
	// Colours has what the whole crosses take, for each colour that has any stitch.
	Colours []Usage
	// Parts has all the stitches, in the order in which they are sewn.
	Parts []PartPlan
}

// Plan plans the chart on all cores, and replays the plan to check and measure it. It
// takes time in proportion to the stitches. The same chart gives the same plan on every
// platform. If progress is not nil, it is told how many parts are planned.
func (c Chart) Plan(ctx context.Context, progress func(done, total int)) (Plan, error) {
	p, err := c.Planner()
	if err != nil {
		return Plan{}, err
	}
	parts, err := p.All(ctx, progress)
	if err != nil {
		return Plan{}, err
	}
	return c.join(parts), nil
}

// Planner returns a planner, with which parts can be planned one at a time.
func (c Chart) Planner() (*Planner, error) { return planner.New(c.Pattern) }

// PlanOf makes a plan of the options for each of the planner's parts.
func (c Chart) PlanOf(options []Options) Plan { return c.join(planner.Choose(options)) }

func (c Chart) join(parts []PartPlan) Plan {
	plan, legs, threads := Plan{Parts: parts}, 0, 0
	for _, part := range parts {
		legs, threads = legs+len(part.Legs), threads+part.Len()
	}
	plan.Legs, plan.Ends = make([]Leg, 0, legs), make([]int32, 0, threads)
	colours, strandCM := make([]Usage, len(c.Palette)+1), make([]float64, len(c.Palette)+1)
	for i, part := range parts {
		if part.Stage == Crosses {
			first := len(plan.Legs)
			for _, end := range part.Ends {
				plan.Ends = append(plan.Ends, int32(first)+end)
			}
			plan.Legs = append(plan.Legs, part.Legs...)
			parts[i].Legs, colours[part.Colour] = plan.Legs[first:], part.Usage
		}
		colours[part.Colour].Colour = part.Colour
		if part.Stage != Beads {
			strandCM[part.Colour] += part.FlossCM * float64(c.Floss(part.Colour).StrandsFor(part.Stage))
		}
	}
	for colour, usage := range colours {
		if usage.Colour != 0 {
			usage.Skeins = skeinsFor(strandCM[colour])
			plan.Colours = append(plan.Colours, usage)
		}
	}
	return plan
}

// skeinsFor returns the skeins that hold so much of a single strand.
func skeinsFor(strandCM float64) int {
	const skeinCM, skeinStrands = 800, 6
	return int(math.Ceil(strandCM / (skeinCM * skeinStrands)))
}

// Total returns what all the whole crosses take.
func (p Plan) Total() (total Usage) {
	for _, colour := range p.Colours {
		total.Add(colour)
	}
	return total
}

// Of yields the parts of one stage.
func (p Plan) Of(stage Stage) iter.Seq[PartPlan] {
	return func(yield func(PartPlan) bool) {
		for _, part := range p.Parts {
			if part.Stage == stage && !yield(part) {
				return
			}
		}
	}
}
