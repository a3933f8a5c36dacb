package chart

import "context"

// A colourPlan is one colour, sewn in our way and in the Danish way.
type colourPlan struct {
	colour        byte
	layer         *layer
	ours, danish  Sewing
	verticalSteps int // in ours
	fewestThreads int
}

// A colourPlanner fills in a colourPlan, group by group.
type colourPlanner struct {
	*colourPlan
	settings     Settings
	grower       *grower
	danishPrices *prices
	sewnInDanish []bool
}

func planColour(ctx context.Context, colour byte, l *layer, s style, settings Settings) (*colourPlan, error) {
	p := &colourPlanner{
		colourPlan:   &colourPlan{colour: colour, layer: l},
		settings:     settings,
		grower:       newGrower(l, newPrices(s, settings.Carry), settings.RisingOnTop),
		danishPrices: newPrices(rowsStyle, settings.Carry),
		sewnInDanish: make([]bool, len(l.runs)),
	}
	for group := range l.groups() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p.planGroup(group)
	}
	p.verticalSteps = p.ours.verticalSteps()
	return p.colourPlan, nil
}

// A candidate is one way to sew a group.
type candidate struct {
	order  []Leg
	starts []int // of its threads
	price  int
}

// worthwhile is the least saving for which a plainer order is given up.
const worthwhile = 2 * oneCell

// beats reports whether c is better than a plainer candidate.
func (c candidate) beats(other candidate) bool {
	if len(c.starts) != len(other.starts) {
		return len(c.starts) < len(other.starts)
	}
	return c.price+worthwhile < other.price
}

func (p *colourPlanner) candidate(order []Leg, prices *prices) candidate {
	price := prices.direct(order) + countInstructions(order)*p.grower.prices.instruction
	return candidate{order, threadStarts(order, prices, p.settings.usableCells()), price}
}

// planGroup never lets Rows take more threads than the Danish method.
func (p *colourPlanner) planGroup(group []int32) {
	danish := p.candidate(danishOrder(p.layer, group, p.settings.RisingOnTop, p.sewnInDanish), p.danishPrices)
	best := danish
	if len(group) > 1 { // a lone run is best sewn out and back
		grown := p.bestGrown(group)
		if p.settings.Tidy || grown.beats(danish) {
			best = grown
		}
	}
	p.ours.add(best.order, best.starts)
	p.danish.add(danish.order, danish.starts)
	p.fewestThreads += fewestThreads(len(best.order), p.settings.usableCells())
}

// smallGroup is the most runs in a small group.
const smallGroup = 150

// bestGrown grows a tour from the top left. Where it starts matters more in a
// small group, so there the other corners are tried too, unless the colour is being
// planned a second time.
func (p *colourPlanner) bestGrown(group []int32) candidate {
	grow := func(first int32, toLeft bool) candidate {
		return p.candidate(p.grower.order(group, first, toLeft), p.grower.prices)
	}
	first, last := group[0], group[len(group)-1]
	best := grow(first, false)
	if len(group) > smallGroup || p.grower.prices.style == verticalStyle {
		return best
	}
	for _, other := range []candidate{grow(first, true), grow(last, false), grow(last, true)} {
		if other.beats(best) {
			best = other
		}
	}
	return best
}
