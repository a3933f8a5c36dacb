package chart

import (
	"slices"
	"strings"

	"gridwalk/solver/chart/internal/planner"
	"gridwalk/solver/puzzle"
)

// Supply is one thing to buy: a floss, or beads of one colour and size.
type Supply struct {
	// Floss has the number, the name and the colour.
	Floss Floss
	// Colours lists the chart's colours that take it, alone or in a blend.
	Colours []int
	// CM is the floss to thread in the needle, whatever its strands.
	CM     float64
	Skeins int
	// Beads counts those of the OXS type BeadType.
	Beads    int
	BeadType string

	strandCM float64
}

// Amount says how much to buy.
func (s Supply) Amount() puzzle.Message {
	if s.Beads > 0 {
		return puzzle.Msg("{0} {1}", s.Beads, planner.BeadName(s.BeadType, s.Beads))
	}
	return puzzle.Msg("{0} {0|skein|skeins}", s.Skeins)
}

// Supplies lists all that a plan takes, floss first. A floss that several colours or
// blends share is listed once.
func (c Chart) Supplies(plan Plan) []Supply {
	list := supplyList{places: map[supplyName]int{}}
	parts := slices.Clone(plan.Parts)
	slices.SortStableFunc(parts, func(a, b PartPlan) int { return a.Colour - b.Colour })
	for _, part := range parts {
		if part.Stage == Beads {
			continue
		}
		for _, floss := range c.Floss(part.Colour).Parts(part.Stage) {
			s := list.find(floss, part.Colour, "")
			s.CM += part.FlossCM
			s.strandCM += part.FlossCM * float64(floss.Strands)
			s.Skeins = skeinsFor(s.strandCM)
		}
	}
	for part := range plan.Of(Beads) {
		for _, bead := range part.Units {
			list.find(c.Floss(part.Colour), part.Colour, c.Stitches[bead.Stitch].Type).Beads++
		}
	}
	return list.supplies
}

type supplyList struct {
	supplies []Supply
	places   map[supplyName]int
}

// A supplyName tells flosses apart by their numbers or, lacking those, by their looks.
type supplyName struct {
	number, name, beadType string
	rgb                    uint32
}

func (l *supplyList) find(floss Floss, colour int, beadType string) *Supply {
	name := supplyName{number: strings.ToUpper(floss.Number), beadType: beadType}
	if floss.Number == "" {
		name.name, name.rgb = floss.Name, floss.RGB
	}
	place, listed := l.places[name]
	if !listed {
		place, l.places[name] = len(l.supplies), len(l.supplies)
		l.supplies = append(l.supplies, Supply{Floss: floss, BeadType: beadType})
	}
	s := &l.supplies[place]
	if s.Floss.Name == "" {
		s.Floss.Name = floss.Name // a blend may give only the number
	}
	if !slices.Contains(s.Colours, colour) {
		s.Colours = append(s.Colours, colour)
	}
	return s
}
