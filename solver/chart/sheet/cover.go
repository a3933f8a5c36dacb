package sheet

import (
	"encoding/base64"
	"fmt"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/markup"
	"gridwalk/solver/puzzle"
)

func (s *sheet) cover() markup.HTML {
	var facts, notes []markup.HTML
	size := chart.Fact{Label: puzzle.Msg("Cells"), Value: puzzle.Msg("{0} wide, {1} high", s.Size().X, s.Size().Y)}
	for _, fact := range append([]chart.Fact{size}, s.Facts()...) {
		facts = append(facts, markup.Element("dt", s.say(fact.Label)), markup.Element("dd", s.say(fact.Value)))
	}
	said := []puzzle.Message{puzzle.Msg("The cloth to cut has {0} cm to spare on each side. Arrows at the grid's edges point to the centre.", chart.ClothMarginCM)}
	var pageMap markup.HTML
	if len(s.pages.own) > 1 {
		said = append(said, puzzle.Msg("The grey rows and columns of a page repeat those of the page before. Sew them once."))
		pageMap = markup.Element("figure", markup.Element("h2", s.say(puzzle.Msg("Map of pages"))), s.pageMap())
	}
	for _, note := range append(said, s.Notes()...) {
		notes = append(notes, markup.Element("p.small", s.say(note)))
	}
	return markup.Element("section",
		markup.Element("h1", markup.Text(s.Title)), markup.Element("p", markup.Text(s.Author)), markup.Element("p.small", markup.Text(s.Copyright)),
		s.finished(),
		markup.Element("div.summary", markup.Element("div", markup.Element("dl", facts...), markup.Join(notes)), pageMap))
}

func viewBox(box rect) string { return fmt.Sprint(box.x, box.y, box.width, box.height) }

// finished is the chart as it will look.
func (s *sheet) finished() markup.HTML {
	const pixels = 1400
	whole, marks := rectOf(s.Cells.Bounds()), []markup.HTML(nil)
	for _, stitch := range inSewingOrder(s.Stitches) {
		floss := hex(s.Floss(stitch.Colour).Shade())
		switch lookOf(stitch.Shape) {
		case areaLook:
			marks = append(marks, filled(outline(stitch), floss))
		case lineLook:
			marks = append(marks, stroked(outline(stitch), floss, 0.22*cell, ""))
		default:
			marks = append(marks, stroked(path{}.line(pointOf(stitch.From), pointOf(stitch.From)), floss, 0.6*cell, ""))
		}
	}
	image := markup.ElementWith("image", markup.Attributes{
		"width", whole.width, "height", whole.height, "href", "data:image/png;base64," + base64.StdEncoding.EncodeToString(Picture(s.Chart, pixels)),
	})
	frame := markup.ElementWith("path", markup.Attributes{"d", path{}.box(whole), "fill", "none", "stroke", "#999", "vector-effect", "non-scaling-stroke"})
	return markup.ElementWith("svg.picture", markup.Attributes{"viewBox", viewBox(whole.grown(cell / 2)), "stroke-linecap", "round"}, image, frame, markup.Join(marks))
}

func (s *sheet) pageMap() markup.HTML {
	// The pages are drawn alike, so that the narrowest has room for its number.
	const leastAcross = 4
	whole := rect{width: float64(max(s.pages.count.X, leastAcross) * pageCells.X), height: float64(s.pages.count.Y * pageCells.Y)}
	var boxes path
	var numbers []markup.HTML
	for i := range s.pages.own {
		at := grid.Point{X: i % s.pages.count.X * pageCells.X, Y: i / s.pages.count.X * pageCells.Y}
		box := rect{float64(at.X), float64(at.Y), float64(pageCells.X), float64(pageCells.Y)}
		boxes, numbers = boxes.box(box), append(numbers, label(fmt.Sprint(i+1), box.centre(), 20, black))
	}
	return markup.ElementWith("svg.map", markup.Attributes{"viewBox", viewBox(whole.grown(1)), "preserveAspectRatio", "xMinYMin"}, stroked(boxes, black, 1, ""), markup.Join(numbers))
}
