package chartview

import (
	"gridwalk/solver/chart"
)

// A playing is a solution at a moment: so many stitches into one part.
type playing struct {
	*solution
	current, sewn int
	// alone says that the parts before it are not sewn.
	alone bool
	// The plan's legs of a colour lie from from to end, and are sewn up to until.
	from, until, end [cellValues]int
}

func newPlaying(s *solution, current, sewn int, alone bool) *playing {
	p := &playing{solution: s, current: current, sewn: sewn, alone: alone}
	for i, part := range s.plan.Parts {
		if first := s.firstLegs[i]; part.Stage == chart.Crosses {
			p.from[part.Colour], p.until[part.Colour], p.end[part.Colour] = first, first+p.sewnIn(i), first+len(part.Legs)
		}
	}
	return p
}

// sewnIn returns how many of a part's legs or units are sewn.
func (p *playing) sewnIn(part int) int {
	switch {
	case part == p.current:
		return p.sewn
	case part < p.current && !p.alone:
		return p.plan.Parts[part].Sewing.Stitches()
	}
	return 0
}

// turnsAt returns when a cell's legs are sewn, unless it has been drawn since the plan was made.
func (p *playing) turnsAt(index, colour int) (turns []turn, planned bool) {
	turns = p.turns[2*index:][:2]
	return turns, turns[0].leg() >= p.from[colour] && turns[0].leg() < p.end[colour]
}

func (p *playing) legsSewn(index, colour int) int {
	turns, planned := p.turnsAt(index, colour)
	switch {
	case !planned || turns[1].leg() < p.until[colour]:
		return 2
	case turns[0].leg() < p.until[colour]:
		return 1
	}
	return 0
}

// units yields the plan's units, and whether each is sewn.
func (p *playing) units(yield func(chart.Unit, bool) bool) {
	for i, part := range p.plan.Parts {
		sewn := p.sewnIn(i)
		for k, u := range part.Units {
			if !yield(u, k < sewn) {
				return
			}
		}
	}
}
