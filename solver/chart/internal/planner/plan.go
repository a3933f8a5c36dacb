package chart

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
)

// Plan is an order in which to sew a chart, one colour after another.
type Plan struct {
	Sewing
	// Colours lists the colours that have crosses, in the order of their threads.
	Colours []Usage
}

// Total returns what the whole chart takes.
func (p Plan) Total() (total Usage) {
	for _, colour := range p.Colours {
		total.add(colour)
	}
	return total
}

// Plan plans the chart, and replays the plan to check and measure it. It takes
// time in proportion to the cells. The same chart gives the same plan on every
// platform. If progress is not nil, it is told how many crosses are planned.
func (c Chart) Plan(ctx context.Context, progress func(done, total int)) (Plan, error) {
	if err := c.validate(); err != nil {
		return Plan{}, err
	}
	s := rowsStyle
	if c.Settings.Tidy {
		s = tidyStyle
	}
	var colours []*colourPlan
	total, done := c.Cells.Count(), 0
	for colour, runs := range runsByColour(c.Cells) {
		if len(runs) == 0 {
			continue
		}
		planned, err := planColour(ctx, byte(colour), newLayer(runs, c.Settings.Carry), s, c.Settings)
		if err != nil {
			return Plan{}, err
		}
		colours, done = append(colours, planned), done+planned.layer.crosses()
		if progress != nil {
			progress(done, total)
		}
	}
	if c.Settings.Tidy {
		if err := straighten(ctx, colours, c.Settings); err != nil {
			return Plan{}, err
		}
	}
	plan, err := c.replay(colours)
	if err != nil {
		return Plan{}, fmt.Errorf("chart: the planner made a mistake: %w", err)
	}
	return plan, nil
}

// tidyPercent is the least share of vertical steps on the back of a Tidy plan.
const tidyPercent = 95

// straighten makes the whole back vertical enough, by planning some colours again
// with no slanted step: first those that gain most for each thread that it costs.
func straighten(ctx context.Context, colours []*colourPlan, settings Settings) error {
	// surplus is positive for a back that is more vertical than it need be.
	surplus := func(p *colourPlan) int { return 100*p.verticalSteps - tidyPercent*p.ours.backSteps() }
	sum := 0
	for _, colour := range colours {
		sum += surplus(colour)
	}
	if sum >= 0 {
		return nil
	}
	type option struct {
		plan, straight *colourPlan
		gain, threads  int
	}
	var options []option
	for _, plan := range colours {
		if surplus(plan) >= 0 {
			continue
		}
		straight, err := planColour(ctx, plan.colour, plan.layer, verticalStyle, settings)
		if err != nil {
			return err
		}
		options = append(options, option{plan, straight, surplus(straight) - surplus(plan), max(straight.ours.Len()-plan.ours.Len(), 0)})
	}
	slices.SortStableFunc(options, func(a, b option) int {
		return cmp.Compare(int64(b.gain)*int64(a.threads), int64(a.gain)*int64(b.threads))
	})
	for _, o := range options {
		if sum < 0 {
			*o.plan, sum = *o.straight, sum+o.gain
		}
	}
	return nil
}

// replay joins the colours into a plan, and takes its figures from sewing it.
func (c Chart) replay(colours []*colourPlan) (plan Plan, err error) {
	plan.Legs = make([]Leg, 0, 2*c.Cells.Count())
	ours, danish := newReplayer(c), newReplayer(c)
	for _, p := range colours {
		u := Usage{Colour: int(p.colour), Crosses: p.layer.crosses(), FewestThreads: p.fewestThreads}
		u.Figures, err = measure(ours, p.colour, p.ours)
		if err != nil {
			return plan, err
		}
		u.Danish, err = measure(danish, p.colour, p.danish)
		if err != nil {
			return plan, err
		}
		u.Skeins = int(math.Ceil(u.FlossCM * float64(c.Floss(p.colour).Strands) / (skeinCM * skeinStrands)))
		plan.Colours = append(plan.Colours, u)
		for _, end := range p.ours.Ends {
			plan.Ends = append(plan.Ends, int32(len(plan.Legs))+end)
		}
		plan.Legs = append(plan.Legs, p.ours.Legs...)
	}
	return plan, cmp.Or(ours.finish(), danish.finish())
}

func measure(r *replayer, colour byte, s Sewing) (f Figures, err error) {
	for i := range s.Len() {
		if err := r.sewThread(colour, holes(s.Thread(i)), &f); err != nil {
			return f, err
		}
		f.Instructions += countInstructions(s.Thread(i))
	}
	return f, nil
}
