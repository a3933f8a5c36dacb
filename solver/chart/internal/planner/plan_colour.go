package planner

import (
	"cmp"
	"context"
	"slices"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// A crossTask is the crosses of one colour that are to be planned.
type crossTask struct {
	colour int
	runs   []run
	replay *replayer
	// sewn, if set, counts the legs that are done in each cell.
	sewn *grid.Grid
	from *pattern.Spot
}

func (pl *Planner) planCrosses(ctx context.Context, task crossTask) (o Options, err error) {
	o.Plan.Part = pattern.Part{Stage: pattern.Crosses, Colour: task.colour}
	if len(task.runs) == 0 {
		return o, nil
	}
	p := pl.idle.Get().(*colourPlanner)
	defer pl.idle.Put(p)
	p.takeUp(task, pl.pattern.Settings)
	style := rowsStyle
	if p.settings.Tidy {
		style = tidyStyle
	}
	o.Plan.Crosses, o.Plan.FewestThreads = p.layer.crosses(), p.fewestThreads()
	if o.Plan.Sewing, err = p.sew(ctx, style); err != nil {
		return o, err
	}
	err = cmp.Or(task.replay.crosses(task.colour, o.Plan.Sewing, &o.Plan.Figures), task.replay.crosses(task.colour, p.danish, &o.Plan.Danish))
	if err != nil || !p.settings.Tidy || o.Plan.surplus() >= 0 {
		return o, mistake(err)
	}
	o.Straight.Usage, o.Straight.Figures = o.Plan.Usage, Figures{}
	if o.Straight.Sewing, err = p.sew(ctx, verticalStyle); err != nil {
		return o, err
	}
	return o, mistake(task.replay.crosses(task.colour, o.Straight.Sewing, &o.Straight.Figures))
}

// A colourPlanner sews one colour, group by group, in our way and in the Danish way.
type colourPlanner struct {
	crossTask
	settings pattern.Settings
	layer    *layer
	groups   [][]int32
	grower   grower

	danish       Sewing
	danishPrices *prices
	sewnInDanish []bool

	// The candidates for the group at hand, and memory for directing them.
	plain, best, other candidate
	directions         []uint8
}

// takeUp gets ready for a task. The group that is nearest to its start comes first.
func (p *colourPlanner) takeUp(task crossTask, settings pattern.Settings) {
	p.crossTask, p.settings, p.layer = task, settings, newLayer(task.runs, settings.Carry)
	p.groups, p.danishPrices = p.layer.groups(), newPrices(rowsStyle, settings.Carry)
	p.danish = Sewing{Legs: slices.Grow(p.danish.Legs[:0], 2*p.layer.crosses()), Ends: p.danish.Ends[:0]}
	if task.from != nil {
		nearest, _ := p.layer.nearestRun(task.from.Cell())
		first := slices.IndexFunc(p.groups, func(group []int32) bool { return slices.Contains(group, nearest) })
		p.groups = slices.Concat(p.groups[first:], p.groups[:first])
	}
}

func (p *colourPlanner) fewestThreads() (sum int) {
	for _, group := range p.groups {
		sum += fewestThreads(2*p.layer.crossesIn(group), p.settings.UsableCells())
	}
	return sum
}

// sew plans the colour in a style. The first time, it also makes the Danish plan.
func (p *colourPlanner) sew(ctx context.Context, s style) (Sewing, error) {
	p.grower.takeUp(p.layer, newPrices(s, p.settings.Carry), p.settings.RisingOnTop)
	p.sewnInDanish = resized(p.sewnInDanish, len(p.runs))
	clear(p.sewnInDanish)
	sewing, firstTime := Sewing{Legs: make([]Leg, 0, 2*p.layer.crosses())}, p.danish.Len() == 0
	for i, group := range p.groups {
		if err := ctx.Err(); err != nil {
			return Sewing{}, err
		}
		if firstTime || len(group) == 1 {
			p.plain.order = danishOrder(p.plain.emptied(p.layer, group), p.layer, group, p.settings.RisingOnTop, p.sewnInDanish)
			p.finish(&p.plain, p.danishPrices)
		}
		if firstTime {
			p.danish.add(p.plain.order, p.plain.starts)
		}
		p.grower.keepsStart = i == 0 && p.from != nil
		chosen := p.choose(group)
		sewing.add(chosen.order, chosen.starts)
	}
	return sewing, nil
}

// A candidate is one way to sew a group.
type candidate struct {
	order  []Leg
	starts []int // of its threads
	price  int
}

func (c *candidate) emptied(l *layer, group []int32) []Leg {
	return slices.Grow(c.order[:0], 2*l.crossesIn(group))
}

// worthwhile is the least saving for which a plainer order is given up.
const worthwhile = 2 * oneCell

// beats reports whether c is better than a plainer candidate.
func (c *candidate) beats(other *candidate) bool {
	if len(c.starts) != len(other.starts) {
		return len(c.starts) < len(other.starts)
	}
	return c.price+worthwhile < other.price
}

// finish makes a candidate of an order of whole crosses.
func (p *colourPlanner) finish(c *candidate, prices *prices) {
	if p.sewn != nil {
		c.order = slices.DeleteFunc(c.order, func(leg Leg) bool { return !leg.Top() && p.sewn.At(leg.Cell()) > 0 })
	}
	p.directions = resized(p.directions, len(c.order))
	c.price = prices.direct(c.order, p.directions) + countInstructions(c.order)*p.grower.prices.instruction
	c.starts = appendThreadStarts(c.starts[:0], c.order, prices, p.settings.UsableCells())
}

func (p *colourPlanner) grow(c *candidate, group []int32, first int32, toLeft bool) {
	c.order = p.grower.appendOrder(c.emptied(p.layer, group), group, first, toLeft)
	p.finish(c, p.grower.prices)
}

// choose never lets Rows take more threads than the Danish method, except to start where it is told.
func (p *colourPlanner) choose(group []int32) *candidate {
	if p.grower.keepsStart {
		first, toLeft := p.layer.nearestRun(p.from.Cell())
		p.grow(&p.best, group, first, toLeft)
		return &p.best
	}
	if len(group) == 1 { // a lone run is best sewn out and back
		return &p.plain
	}
	p.growBest(group)
	if p.settings.Tidy || p.best.beats(&p.plain) {
		return &p.best
	}
	return &p.plain
}

// smallGroup is the most runs in a small group.
const smallGroup = 150

// growBest grows a tour from the top left. Where it starts matters more in a
// small group, so there the other corners are tried too, unless the colour is being
// planned a second time.
func (p *colourPlanner) growBest(group []int32) {
	first, last := group[0], group[len(group)-1]
	p.grow(&p.best, group, first, false)
	if len(group) > smallGroup || p.grower.prices.style == verticalStyle {
		return
	}
	for i, start := range [...]int32{first, last, last} {
		if p.grow(&p.other, group, start, i != 1); p.other.beats(&p.best) {
			p.best, p.other = p.other, p.best
		}
	}
}
