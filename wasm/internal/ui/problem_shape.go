package ui

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/problem"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/workbench/picker"
)

// This file has the page of the problemForm that says which inputs are allowed, and which outputs are right.

const toleranceID = "tolerance"

func (f *problemForm) shapePage() app.UI {
	form := f.Own.Form
	s, review := form.Statement(), form.Review()
	origin := f.T("What the samples have in common. Generated inputs follow it, so correct what the statement says otherwise.")
	if s.ByHand {
		origin = f.T("You have corrected this shape, so it stays as it is when the samples change.")
	}
	return app.Div().Class("stack").Body(
		app.Div().Class("heading").Body(
			app.P().Class("muted").Text(origin),
			button("link", func() { form.Set(func(s *problem.Statement) { s.ByHand = false }) }).ID("infer-again").Hidden(!s.ByHand).Text(f.T("Infer it again")),
		),
		app.Div().Class("shape").Body(
			&area{Env: f.Env, ID: "shape", Label: f.T("Shape"), Text: s.Shape, Invalid: review.Fault != nil && s.ByHand, Typed: func(text string) {
				form.Type(func(s *problem.Statement) { s.Shape, s.ByHand = text, true })
			}},
			app.Div().ID("previews").Role("group").Aria("label", f.T("Inputs that follow the shape")).Body(each(f.Own.Previews.List(), f.preview)...),
		),
		f.fault(true),
		f.shapeHelp(),
		app.H3().Text(f.T("The statement's limits, for full-size inputs")),
		app.Div().Class("limits").Body(
			f.number("side-limit", f.T("Most rows or columns"), float64(s.SideLimit), 1, problem.MaxSide*1000, func(s *problem.Statement, n float64) { s.SideLimit = int(n) }),
			f.number("time-limit", f.T("Seconds"), s.Seconds, 0.01, 60, func(s *problem.Statement, n float64) { s.Seconds = n }),
			f.number("memory-limit", f.T("Memory in MB"), float64(s.MemoryMB), 1, 16384, func(s *problem.Statement, n float64) { s.MemoryMB = int(n) }),
		),
		app.H3().Text(f.T("What is compared")),
		f.comparing(s),
	)
}

func (f *problemForm) preview(_ int, p picker.Preview) app.UI {
	parts := []app.UI{app.Pre().Body(app.Text(cutAnswer([]byte(p.Input))))}
	if p.Board != "" {
		parts = append([]app.UI{thumbnail(p.Board)}, parts...)
	}
	return button("preview", func() { f.Own.Form.ShowInput(p.Input, true); f.showBoard() }).Title(f.T("Show on the board")).Body(parts...)
}

func (f *problemForm) comparing(s problem.Statement) app.UI {
	form, programs := f.Own.Form, f.Own.Programs.Own
	extent := func(name string, extent problem.Extent, label string) app.UI {
		return button("quiet", func() { form.Set(func(s *problem.Statement) { s.Extent = extent }) }).DataSet("compare", name).Aria("pressed", s.Extent == extent).Text(label)
	}
	return app.Div().Class("stack").Body(
		app.Div().Class("segments").Role("group").Aria("label", f.T("What is compared")).Body(
			extent("all", problem.Whole, f.T("Every word")), extent("line", problem.FirstLine, f.T("The first line")), extent("number", problem.FirstNumber, f.T("The first number")),
		),
		app.Div().Class("limits").Body(
			f.number(toleranceID, f.T("Tolerance for decimals"), s.Tolerance, 1e-15, 1, func(s *problem.Statement, n float64) { s.Tolerance = n }),
			checkbox(f.T("Ignore case"), s.IgnoreCase, func(on bool) { form.Set(func(s *problem.Statement) { s.IgnoreCase = on }) }),
		),
		app.Div().Class("row").Body(
			button("link", func() { programs.Show(pane.CheckerProgram) }).ID("add-checker").Text(f.T("Give a checker")),
			button("link", func() { programs.Show(pane.ValidatorProgram) }).ID("add-validator").Text(f.T("Give a validator")),
		),
	)
}

// number is a field that may be left empty, which is 0. It is for text, since one for
// numbers would refuse either the decimal point or the comma.
func (f *problemForm) number(id, label string, value, least, most float64, set func(*problem.Statement, float64)) app.UI {
	text, refused := f.refused[id]
	if !refused && value != 0 {
		text = strconv.FormatFloat(value, 'f', -1, 64)
	}
	take := func(ctx app.Context, _ app.Event) {
		typed := strings.TrimSpace(valueOf(ctx))
		n, err := decimal(typed)
		f.refused = nil
		if isSound := err == nil && n >= least && n <= most && (least < 1 || n == math.Trunc(n)); typed != "" && !isSound {
			f.refused = map[string]string{id: typed}
			return
		}
		f.Own.Form.Set(func(s *problem.Statement) { set(s, n) })
	}
	return app.Label().Class("field", when(refused, "refused")).Body(
		app.Span().Text(label),
		app.Input().ID(id).Type("text").Attr("inputmode", "decimal").Attr("autocomplete", "off").Value(text).Placeholder(when(id == toleranceID, strconv.FormatFloat(problem.DefaultTolerance, 'f', -1, 64))).
			Aria("invalid", refused).OnChange(take, fresh()),
		app.Span().Hidden(!refused).Text(f.T("This needs a number from {0} to {1}.", strconv.FormatFloat(least, 'g', -1, 64), int(most))),
	)
}

func (f *problemForm) shapeHelp() app.UI {
	lines := [][2]string{
		{"line n m", f.T("A line of numbers")},
		{"grid n m of . #", f.T("Rows of characters")},
		{"grid n m from 0 to 9", f.T("Rows of numbers")},
		{"q times", f.T("Repeats the indented lines below it")},
		{"n m from 1 to 1000", f.T("A range")},
		{"cell r c from 1", f.T("Two numbers name a cell")},
		{"r c on .", f.T("That cell is a floor cell")},
		{"once S", f.T("S occurs once in the grid above")},
		{"connected .", f.T("Its floor cells hang together")},
		{"walled #", f.T("Its border is all #")},
	}
	return app.Details().Class("fold").Body(
		app.Summary().Text(f.T("How to write a shape")),
		app.Dl().Class("shape-help").Body(each(lines, func(_ int, line [2]string) app.UI {
			return app.Div().Body(app.Dt().Body(app.Code().Body(app.Text(line[0]))), app.Dd().Text(line[1]))
		})...),
	)
}
