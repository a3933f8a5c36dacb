package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/store/drafts"
)

// This file has the part of the programPane that tells how a test has ended.

func verdictBox(verdict judge.Verdict, body ...app.UI) app.HTMLDiv {
	return app.Div().ID(programVerdictID).DataSet("verdict", string(verdict)).Role("status").Body(body...)
}

// emptyVerdict has the shape of report, so that the element that scripts watch is never replaced.
func emptyVerdict() app.UI { return app.Div().Body(app.Div().Hidden(true), verdictBox("")) }

func (p *programPane) report() app.UI {
	s := p.State
	current, result := s.Code.Current(), s.Result()
	unsaved := current != nil && current.Status() == drafts.Failed
	warning := app.Div().ID("program-unsaved").Class("warning").Hidden(!unsaved).Body(
		app.P().Text(when(unsaved, p.T("This program is not saved: the browser's storage is full or blocked. Copy it, or make a backup, before you leave."))),
		button("link", p.Backups.BackUp).Text(p.T("Back up all")),
	)
	switch {
	case result == nil:
		intro := p.T("Paste or drop your program, and press Test to see the smallest board on which it fails. It never leaves this device. To mark a class, drop its zip, its folder or its files.")
		if s.Own != nil {
			intro = p.T("Test runs the samples, then generated inputs, and shows the smallest on which the two programs disagree. No program leaves this device.")
		}
		return app.Div().Body(warning, verdictBox(""), app.P().Class("muted").Text(when(!s.Trial.Running(), intro)), p.problemNotes())
	case result.Outcome == nil:
		return app.Div().Body(warning, verdictBox("", app.P().Text(p.heading(result.Problem)+".")).Class("problem"))
	}
	o := result.Outcome
	name := p.Say(o.Verdict.Name())
	if isDisagreement(o) {
		name = p.T("The two programs disagree")
	}
	body := []app.UI{app.Div().Class("heading").Body(
		app.H3().Body(labelled(verdictIcon(o.Verdict), name)...),
		app.Span().Class("small").Text(when(s.Outdated() && !s.Trial.Running(), p.T("before your last edit"))),
	)}
	for _, sentence := range sentencesOf(result) {
		body = append(body, app.P().Text(p.Say(sentence)))
	}
	var cause puzzle.Message
	if f := o.Failure(); f != nil {
		cause = f.Cause
	}
	body = append(body, p.remarks(o), app.P().Class("cause").Hidden(cause.IsZero()).Text(p.Say(cause)))
	return app.Div().Body(
		warning,
		verdictBox(s.Verdict(), body...).Class(o.Verdict.Tone(), when(s.Outdated(), "stale")),
		p.sample(result),
		p.assumptions(result),
		p.problemNotes(),
		app.Div().Class("program-notes").Body(each(notesOf(result), func(_ int, note puzzle.Message) app.UI {
			return app.P().Class("small").Text(p.Say(note))
		})...),
	)
}

func verdictIcon(v judge.Verdict) string {
	return map[string]string{"right": checkIcon, "open": noteIcon, "wrong": closeIcon}[v.Tone()]
}

// sentencesOf says what the verdict rests on.
func sentencesOf(result *pane.Result) []puzzle.Message {
	o := result.Outcome
	elsewhere := puzzle.Msg("So the browser cannot tell whether it is right. “gridwalk stress”, on the command line, can.")
	switch own := ownSentences(result); {
	case own != nil:
		return own
	case !o.Limit.IsZero():
		return []puzzle.Message{puzzle.Msg("It could not run here, because {0}.", o.Limit), elsewhere}
	case o.Failure() != nil:
		return append([]puzzle.Message{o.Sample.Summary}, o.Sample.Details...)
	case o.LacksInclude:
		return []puzzle.Message{puzzle.Msg("An #include is missing. With all the standard headers it would compile.")}
	case o.Verdict == judge.Compile:
		return nil
	case o.Verdict == "":
		return []puzzle.Message{puzzle.Msg("It had failed on no input so far.")}
	case result.Purpose == pane.OneBoard:
		return []puzzle.Message{puzzle.Msg("Right on this board. Test tries hundreds more.")}
	case o.Verdict == judge.Passed && result.Purpose == pane.Search:
		return []puzzle.Message{puzzle.Msg("Right on all {0} inputs, with up to {1} rows or columns.", o.Passed, o.LargestSide)}
	}
	sentences := []puzzle.Message{puzzle.Msg("Right on {0} {0|input|inputs}.", o.Passed)}
	for _, notRun := range o.NotRun {
		sentences = append(sentences, notRun.Message())
	}
	if o.Verdict == judge.Partial {
		sentences = append(sentences, elsewhere)
	}
	return sentences
}

func notesOf(result *pane.Result) []puzzle.Message {
	o := result.Outcome
	var notes []puzzle.Message
	if result.Repeated {
		notes = append(notes, puzzle.Msg("It failed on this board before, so that was tried first."))
	}
	notes = append(notes, o.Warnings...)
	if o.Passed > 0 && o.Failure() == nil {
		notes = append(notes, puzzle.Msg("The slowest run took about {0} s. Times and memory in a browser are only estimates of a judge's.", seconds(o.Usage)))
	}
	return notes
}

func seconds(usage judge.Usage) float64 {
	return float64(max((usage.Time.Milliseconds()+5)/10, 1)) / 100
}

// remarks are buttons that lead to their lines.
func (p *programPane) remarks(o *worker.Outcome) app.UI {
	var items []app.UI
	for _, remark := range o.Remarks {
		label, text := p.T("Line {0}", remark.Line), remark.Text
		if o.Verdict == judge.Crash {
			label, text = p.T("Go to line {0}", remark.Line), ""
		}
		items = append(items, app.Li().Body(
			button("link", func() { p.Tester.Editor.GoTo(remark.Line) }).DataSet("line", remark.Line).Text(label),
			app.Code().Text(text),
		))
	}
	return app.Ul().Class("remarks").Hidden(len(items) == 0).Body(items...)
}

// sample shows the texts of the run, or else what the compiler has said.
func (p *programPane) sample(result *pane.Result) app.UI {
	o := result.Outcome
	run := o.Sample
	if run == nil {
		return app.Div().Class("texts").Body(p.textBox("program-compiler", p.T("The compiler says"), o.CompilerOutput).Class("wide").Hidden(o.CompilerOutput == ""))
	}
	title := p.T("A failing board, {0} × {1}", run.Size.Y, run.Size.X)
	switch {
	case result.Purpose == pane.OneBoard:
		title = p.T("Your board, {0} × {1}", run.Size.Y, run.Size.X)
	case run.Minimal:
		title = p.T("The smallest failing board, {0} × {1}", run.Size.Y, run.Size.X)
	}
	output, answer := p.T("Your output"), p.T("A right answer")
	if p.State.Own != nil {
		title, output, answer = p.ownTitles(result)
	}
	board := p.Programs.Board()
	shown := board.Shows(run)
	return app.Div().Class("texts").Body(
		app.Div().Class("heading wide").Body(
			app.P().Text(title),
			button("link", func() { p.State.ShowFailure(); p.showBoard() }).ID("show-failure").Class(when(shown, "below-board")).Hidden(o.Verdict == judge.Passed).Text(p.T("Show it")),
			button("link", func() { p.State.ShowFailure(); p.watch() }).ID("watch-failure").Hidden(o.Failure() == nil).Text(p.T("Watch it")),
			button("link", board.GoBack).ID("back-to-board").Hidden(!board.CanGoBack()).Text(p.T("Back to my board")),
		),
		p.textBox("program-input", p.T("Input"), string(run.Input)),
		p.textBox("program-output", output, string(run.Run.Output)),
		p.textBox("program-answer", answer, string(run.Answer)).Hidden(p.State.Own == nil && o.Verdict == judge.Passed || len(run.Answer) == 0),
		p.textBox("program-stderr", p.T("Standard error"), string(run.Run.Stderr)).Class("wide").Hidden(len(run.Run.Stderr) == 0),
	)
}

// textBox shows a program's text as text, whatever it holds.
func (e Env) textBox(id, label, text string) app.HTMLDiv {
	return app.Div().Body(
		app.H3().Text(label),
		app.Div().Class("code").TabIndex(0).Role("group").Aria("label", label).DataSet("empty", when(text == "", e.T("nothing"))).
			Body(app.Pre().ID(id).Body(app.Text(text))),
	)
}
