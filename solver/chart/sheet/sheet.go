// Package sheet lays a chart out for paper, as HTML: a first page, a key, and the grid
// in pages. No mark relies on its colour, so it reads in black and white.
package sheet

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"

	"gridwalk/solver/chart"
	"gridwalk/solver/internal/markup"
	"gridwalk/solver/puzzle"
)

//go:embed style.css
var style string

// Paper is a size of paper, in millimetres.
type Paper struct {
	Name          string
	width, height float64
}

// Papers lists the sizes, the usual one first.
var Papers = []Paper{{"A4", 210, 297}, {"Letter", 215.9, 279.4}}

// PaperNamed finds a size by its name, in any case.
func PaperNamed(name string) (Paper, bool) {
	for _, paper := range Papers {
		if strings.EqualFold(paper.Name, name) {
			return paper, true
		}
	}
	return Paper{}, false
}

const marginMM = 12

// Options say how a chart is printed.
type Options struct {
	Title string
	Paper Paper
	// Language is the code of the language that Catalog translates to. Both may be empty.
	Language string
	Catalog  map[string]string
}

type sheet struct {
	chart.Chart
	Options
	plan  chart.Plan
	pages paging
	// pens says how each colour that has lines draws them.
	pens map[int]pen
}

// Write lays out a chart, whose plan says how much floss it takes.
func Write(c chart.Chart, plan chart.Plan, o Options) markup.Document {
	s := &sheet{Chart: c, Options: o, plan: plan, pages: newPaging(c.Size(), o.Paper), pens: pensOf(c)}
	s.Title = cmp.Or(o.Title, puzzle.Msg("Chart").Translate(o.Catalog))
	return markup.Document{
		Language: cmp.Or(o.Language, "en"),
		Title:    s.Title,
		Style:    fmt.Sprintf("@page { size: %s; margin: %dmm; }\n%s", o.Paper.Name, marginMM, style),
		Body:     markup.Element("div.paper", s.cover(), s.key(), s.gridPages()),
	}
}

func (s *sheet) say(m puzzle.Message) markup.HTML { return markup.Text(m.Translate(s.Catalog)) }
