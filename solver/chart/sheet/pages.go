package sheet

import (
	"fmt"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/markup"
	"gridwalk/solver/puzzle"
)

// pageCells is what a page holds: whole tens, at about 3 mm to a cell.
var pageCells = grid.Point{X: 50, Y: 70}

const (
	// overlap is the rows and columns that a page repeats of those before it.
	overlap = 3
	// spare more cells go on the last page, to save a nearly empty one.
	spare = 6

	rulerMM, headerMM, largestCellMM = 7, 9, 7
)

// A paging cuts a chart into pages, in reading order.
type paging struct {
	count grid.Point
	// own has each page's cells without the overlap.
	own    []grid.Rect
	cellMM float64
}

func newPaging(size grid.Point, paper Paper) paging {
	cuts := func(length, step int) (all []int) {
		for at := 0; at == 0 || at < length-spare; at += step {
			all = append(all, at)
		}
		return append(all, length)
	}
	across, down := cuts(size.X, pageCells.X), cuts(size.Y, pageCells.Y)
	p := paging{count: grid.Point{X: len(across) - 1, Y: len(down) - 1}, cellMM: largestCellMM}
	width, height := paper.width-2*marginMM-2*rulerMM, paper.height-2*marginMM-2*rulerMM-headerMM
	for y := range p.count.Y {
		for x := range p.count.X {
			own := grid.Rect{Min: grid.Point{X: across[x], Y: down[y]}, Max: grid.Point{X: across[x+1], Y: down[y+1]}}
			shown := withOverlap(own).Size()
			p.own, p.cellMM = append(p.own, own), min(p.cellMM, width/float64(shown.X), height/float64(shown.Y))
		}
	}
	return p
}

func withOverlap(own grid.Rect) grid.Rect {
	own.Min = grid.Point{X: max(own.Min.X-overlap, 0), Y: max(own.Min.Y-overlap, 0)}
	return own
}

func (s *sheet) gridPages() markup.HTML {
	stitches := inSewingOrder(s.Stitches)
	reaches := make([]grid.Rect, len(stitches))
	for i, stitch := range stitches {
		for _, at := range stitch.Spots() {
			reaches[i] = reaches[i].Union(grid.Rect{Min: at.Cell(), Max: at.Cell()}.Inset(-1))
		}
	}
	var pages []markup.HTML
	for page, own := range s.pages.own {
		var marks []markup.HTML
		for i, stitch := range stitches {
			if reaches[i].Overlaps(withOverlap(own)) {
				marks = append(marks, s.mark(stitch))
			}
		}
		header := markup.Element("header", markup.Element("strong", markup.Text(s.Title)), markup.Element("span", s.say(puzzle.Msg("Page {0} of {1}", page+1, len(s.pages.own)))))
		pages = append(pages, markup.Element("section.page", header, s.gridOf(own, marks)))
	}
	return markup.Join(pages)
}

// gridOf draws a page's cells, under the marks of its other stitches.
func (s *sheet) gridOf(own grid.Rect, marks []markup.HTML) markup.HTML {
	shown, mm := withOverlap(own), cell/s.pages.cellMM
	var ones, tens path
	box := rectOf(shown)
	rule := func(number int, from, to point) {
		if number%10 == 0 {
			tens = tens.line(from, to)
		} else {
			ones = ones.line(from, to)
		}
	}
	for x := shown.Min.X; x <= shown.Max.X; x++ {
		rule(x, point{float64(x * cell), box.y}, point{float64(x * cell), box.y + box.height})
	}
	for y := shown.Min.Y; y <= shown.Max.Y; y++ {
		rule(y, point{box.x, float64(y * cell)}, point{box.x + box.width, float64(y * cell)})
	}
	repeated := markup.ElementWith("path", markup.Attributes{"d", path{}.box(box).box(rectOf(own)), "fill-rule", "evenodd", "fill", "#777", "fill-opacity", 0.45})
	// A drawing of its own cuts the lines that leave the page, and has room for a knot on its edge.
	inner := box.grown(0.4 * cell)
	clipped := markup.ElementWith("svg", markup.Attributes{"x", inner.x, "y", inner.y, "width", inner.width, "height", inner.height, "viewBox", viewBox(inner), "stroke-linecap", "round"}, marks...)
	whole := box.grown(rounded(rulerMM * mm))
	return markup.ElementWith("svg", markup.Attributes{"viewBox", viewBox(whole), "width", fmt.Sprintf("%.1fmm", whole.width/mm)},
		s.crosses(shown, s.At), stroked(ones, "#777", 0.1*mm, ""), stroked(tens.box(box), black, 0.33*mm, ""), clipped, repeated, s.rulers(shown, mm))
}

// rulers numbers the tens on every side, and points to the centre.
func (s *sheet) rulers(shown grid.Rect, mm float64) markup.HTML {
	var numbers []markup.HTML
	var arrows path
	// place takes a position along a side, and a distance out from it.
	side := func(first, last, length int, place func(along, out float64) point, numberOut float64) {
		centre := float64(length) / 2
		if float64(first) <= centre && centre <= float64(last) {
			arrows = arrows.polygon(place(centre*cell, 0.3*mm), place(centre*cell-1.3*mm, 2.3*mm), place(centre*cell+1.3*mm, 2.3*mm))
		}
		for ten := max((first+9)/10*10, 10); ten <= last; ten += 10 {
			numbers = append(numbers, label(fmt.Sprint(ten), place(float64(ten*cell), numberOut*mm), 2.2*mm, black))
		}
	}
	from, to := pointOf(chart.Hole(shown.Min)), pointOf(chart.Hole(shown.Max))
	side(shown.Min.X, shown.Max.X, s.Size().X, func(along, out float64) point { return point{along, from.y - out} }, 3.8)
	side(shown.Min.X, shown.Max.X, s.Size().X, func(along, out float64) point { return point{along, to.y + out} }, 3.8)
	side(shown.Min.Y, shown.Max.Y, s.Size().Y, func(along, out float64) point { return point{from.x - out, along} }, 4.7)
	side(shown.Min.Y, shown.Max.Y, s.Size().Y, func(along, out float64) point { return point{to.x + out, along} }, 4.7)
	return markup.Join(numbers) + filled(arrows, black)
}
