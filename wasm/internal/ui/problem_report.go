package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/judge"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/programs/worker"
)

// This file has what the programPane adds to its report for the user's own problem.

// isDisagreement reports whether all that is known is that two programs differ.
func isDisagreement(o *worker.Outcome) bool {
	return o.Verdict == judge.Wrong && o.Sample != nil && len(o.Sample.Caveats) > 0
}

// ownSentences claims no more than was checked. It is nil where the usual ones hold.
func ownSentences(result *pane.Result) []puzzle.Message {
	o := result.Outcome
	if result.Own == nil || o.Own == nil {
		return nil
	}
	_, hasTrusted := result.Own.Programs[worker.Trusted]
	switch {
	case o.Own.Obstacle != nil:
		return o.Own.Obstacle
	case isDisagreement(o):
		return o.Sample.Details
	case o.Verdict != judge.Passed:
		return nil
	case result.Purpose == pane.OneBoard && len(o.Sample.Answer) == 0:
		return []puzzle.Message{puzzle.Msg("It runs on this input. Only a trusted program could tell whether the output is right.")}
	case result.Purpose == pane.OneBoard:
		return []puzzle.Message{puzzle.Msg("The output is as expected on this input. Test tries hundreds more.")}
	case hasTrusted:
		return []puzzle.Message{puzzle.Msg("No fault was found on {0} inputs, with up to {1} rows or columns.", o.Passed, o.LargestSide)}
	}
	return []puzzle.Message{puzzle.Msg("It passes the samples, and runs to its end on {0} inputs in all.", o.Passed)}
}

// assumptions says what a failure rests on, and lets the user rule its input out.
func (p *programPane) assumptions(result *pane.Result) app.UI {
	o, own := result.Outcome, p.State.Own
	if o.Own != nil && o.Own.Blamed != worker.Yours {
		return app.Div().Body(button("link", func() { own.ShowProgram(o.Own.Blamed) }).ID("show-blamed").Text(p.T("Show that program")))
	}
	f := o.Failure()
	if f == nil || len(f.Caveats) == 0 {
		return app.Div().Hidden(true)
	}
	body := each(f.Caveats, func(_ int, caveat puzzle.Message) app.UI { return app.P().Class("small").Text(p.Say(caveat)) })
	if o.Own == nil || p.State.Outdated() {
		return app.Div().Class("assumptions").Body(body...)
	}
	form := p.Programs.Own.Form
	adopt := func(change func(*problem.Statement)) {
		form.Set(change)
		p.State.Test()
	}
	const mostOffers = 4
	var offers []app.UI
	for _, offer := range o.Own.Offers[:min(len(o.Own.Offers), mostOffers)] {
		promise := func() { adopt(func(s *problem.Statement) { s.Shape, s.ByHand = offer.Shape, true }) }
		offers = append(offers, button("offer", promise).Body(app.Span().Text(p.T("The statement promises that {0}", offer.Meaning)), app.Code().Text(offer.Line)))
	}
	offers = append(offers, button("offer", func() { own.Show(pane.ShapePage) }).ID("offer-other").Body(app.Span().Text(p.T("Something else: correct the shape by hand"))))
	statement := form.Statement()
	lesser, wouldPass := statement.Lesser(f.Outputs[0], f.Outputs[1])
	return app.Div().Class("assumptions").Body(append(body,
		app.Div().Class("row").Body(
			button("", func() {
				p.offering = result
				p.focusAfterRender("offer-other") // which brings them all into view
			}).ID("not-allowed").Hidden(p.offering == result).Text(p.T("This input is not allowed")),
			button("", func() { adopt(func(s *problem.Statement) { s.Extent = lesser }) }).ID("also-right").
				Title(p.T("From now on, only the start of an output is compared")).
				Hidden(!wouldPass || o.Verdict != judge.Wrong || own.Has(pane.CheckerProgram)).Text(p.T("Both outputs are right")),
		),
		app.Div().ID("offers").Hidden(p.offering != result).Body(offers...),
	)...)
}

// ownTitles names a run's input, which may have no grid, and its two outputs.
func (p *programPane) ownTitles(result *pane.Result) (input, output, answer string) {
	o := result.Outcome
	input, output, answer = p.T("A failing input"), p.T("Your output"), p.T("Expected")
	switch {
	case o.Own != nil && o.Own.Blamed != worker.Yours:
		input, output = p.T("The sample"), p.T("Its output")
	case result.Purpose == pane.OneBoard:
		input = p.T("The input on the board")
	case result.Purpose == pane.Search && len(o.Sample.Caveats) == 0:
		input = p.T("The sample")
	case o.Sample.Minimal:
		input = p.T("The smallest input found")
	}
	return input, output, answer
}

// problemNotes tells of the input on the board and of the problem's files.
func (p *programPane) problemNotes() app.UI {
	if p.State.Own == nil {
		return app.Div().Hidden(true)
	}
	return app.Div().ID("problem-notes").Body(p.notes(p.Programs.Own.Notes(), nil))
}
