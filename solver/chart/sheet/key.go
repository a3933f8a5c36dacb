package sheet

import (
	"slices"
	"strings"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/markup"
	"gridwalk/solver/puzzle"
)

// key has a table for each stage that the chart has.
func (s *sheet) key() markup.HTML {
	unlisted := s.Supplies(s.plan)
	parts := []markup.HTML{markup.Element("h2", s.say(puzzle.Msg("Key")))}
	for stage := chart.Crosses; stage <= chart.Beads; stage++ {
		var rows []markup.HTML
		for part := range s.plan.Of(stage) {
			var toBuy markup.HTML
			toBuy, unlisted = s.takeSupplies(part.Part, unlisted)
			strands := markup.Text(s.Floss(part.Colour).StrandsFor(stage))
			if stage == chart.Beads {
				strands = ""
			}
			rows = append(rows, row("td", s.sample(part), s.flossOf(part.Part), strands, markup.Text(part.Crosses+part.Usage.Stitches), toBuy))
		}
		if rows != nil {
			heads := row("th", s.say(chart.StageName(stage)), s.say(puzzle.Msg("Floss")), s.say(puzzle.Msg("Strands")), s.say(puzzle.Msg("Stitches")), s.say(puzzle.Msg("To buy")))
			parts = append(parts, markup.Element("table", markup.Element("thead", heads), markup.Element("tbody", rows...)))
		}
	}
	return markup.Element("section", markup.Join(parts),
		markup.Element("p.small", s.say(puzzle.Msg("What to buy stands in a floss's first row, and is for all its stitches. A skein is 8 m of six strands. Colours on screen and paper only resemble the floss."))))
}

func row(tag string, cells ...markup.HTML) markup.HTML {
	for i, content := range cells {
		cells[i] = markup.Element(tag, content)
	}
	return markup.Element("tr", cells...)
}

func (s *sheet) isBlend(part chart.Part) bool {
	return part.Stage != chart.Beads && len(s.Floss(part.Colour).Parts(part.Stage)) > 1
}

func (s *sheet) flossOf(part chart.Part) markup.HTML {
	if s.isBlend(part) {
		return s.say(s.Needle(part))
	}
	return markup.Text(s.Floss(part.Colour).Label())
}

// takeSupplies says what there is to buy for a part, and returns the supplies that are left.
func (s *sheet) takeSupplies(part chart.Part, supplies []chart.Supply) (toBuy markup.HTML, rest []chart.Supply) {
	for _, supply := range supplies {
		switch {
		case !slices.Contains(supply.Colours, part.Colour) || (supply.Beads > 0) != (part.Stage == chart.Beads):
			rest = append(rest, supply)
		case s.isBlend(part):
			toBuy += markup.Element("div", s.say(puzzle.Msg("{0}: {1}", strings.TrimSuffix(supply.Floss.Label(), " "+supply.Floss.Name), supply.Amount())))
		default:
			toBuy += markup.Element("div", s.say(supply.Amount()))
		}
	}
	return toBuy, rest
}

// sample shows a part's colour, and then its marks as the grid has them.
func (s *sheet) sample(part chart.PartPlan) markup.HTML {
	const room = 3
	place := func(i int) grid.Rect { return grid.Rect{Min: grid.Point{X: i}, Max: grid.Point{X: i + 1, Y: 1}} }
	swatch := path{}.box(rectOf(place(0)).grown(-2))
	marks := []markup.HTML{filled(swatch, hex(s.Floss(part.Colour).Shade())), stroked(swatch, black, 0.5, "")}
	if part.Stage == chart.Crosses {
		marks = append(marks, s.crosses(place(1), func(grid.Point) int { return part.Colour }), stroked(path{}.box(rectOf(place(1))), black, 0.5, ""))
	}
	var shapes []chart.Shape
	for _, u := range part.Units {
		shape := u.Shape
		if shape == chart.LongStitch {
			shape = chart.Backstitch
		}
		if len(shapes) < room && !slices.Contains(shapes, shape) {
			shapes = append(shapes, shape)
		}
	}
	for i, shape := range shapes {
		left := float64(i + 1)
		from, to := chart.SpotAt(left, 0), chart.SpotAt(left+1, 1)
		switch {
		case lookOf(shape) == dotLook:
			from, to = from.Halfway(to), from.Halfway(to)
		case part.Stage == chart.Backstitches:
			from, to = chart.SpotAt(left+0.2, 0.5), chart.SpotAt(room+0.8, 0.5)
		case lookOf(shape) == lineLook:
			from, to = chart.SpotAt(left+0.2, 0.8), chart.SpotAt(left+0.8, 0.2)
		case shape == chart.Quarter, shape == chart.SmallCross:
			from, to = from.Halfway(from.Halfway(to)), to.Halfway(from.Halfway(to))
		}
		marks = append(marks, s.mark(chart.Stitch{Shape: shape, Colour: part.Colour, From: from, To: to}))
	}
	return markup.ElementWith("svg.sample", markup.Attributes{"viewBox", viewBox(rectOf(place(0).Union(place(room))).grown(1)), "stroke-linecap", "round"}, marks...)
}
