package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/quiz"
	"gridwalk/wasm/internal/board/solving"
	"gridwalk/wasm/internal/render/scene"
)

const attemptID = "attempt"

type checkTab struct {
	app.Compo
	Env
	Editor   *document.Editor
	Quiz     *quiz.Quiz
	Solver   *solving.Solver
	Viewport *canvas.Viewport
	Reveal   func()

	text  textSync
	shown *puzzle.Verdict
}

func (c *checkTab) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

func (c *checkTab) tooLong() bool { return len(c.Quiz.Answer()) > document.MaxTextBytes }

func (c *checkTab) OnUpdate(ctx app.Context) {
	c.text.sync(c.page, attemptID, textSync{c.Editor, c.Quiz.Replacements()}, when(!c.tooLong(), c.Quiz.Answer()))
	if c.shown != c.Quiz.Verdict() {
		c.shown = c.Quiz.Verdict()
		ctx.Defer(func(app.Context) { c.scrollTo("verdict") })
	}
}

func (c *checkTab) Render() app.UI {
	p, hidden := c.Editor.Puzzle(), c.Editor.Document().Hidden()
	var intro, picker app.UI = app.P().Class("muted").Text(c.Say(p.Spec.Quiz.Format)), app.Div().Hidden(true)
	if hidden {
		intro = app.Section().Class("stack").Body(
			app.Div().Body(
				app.P().Class("small").Text(c.T("Challenge")),
				app.H2().Text(c.boardName(c.Editor)),
				app.P().Class("muted").Text(c.Say(p.Info.Rules)),
			),
			app.P().Text(c.Say(p.Spec.Quiz.Challenge)),
		)
		if mapper := scene.ExtrasOf(c.Solver.Outcome().Solution).Mapper; mapper != nil {
			picker = app.Div().Class("map").Body(c.mapTable(mapper.Map(scene.Moment{}), true, func(entry scene.MapEntry) { c.Quiz.Guess(entry.Numbers) }))
		}
	}
	hints, moreHints := c.Quiz.Hints()
	return app.Div().Class("stack").Body(
		intro,
		picker,
		form(c.Quiz.Check,
			codeArea(attemptID, c.T("Your answer"), "answer").Rows(5).
				Placeholder(when(c.tooLong(), c.T("Your answer is too long to show here."))).OnInput(c.typed).OnKeyDown(c.key),
			app.Div().Class("row").Body(
				app.Button().ID("check").Class("primary").Text(c.T("Check")),
				button("", func() { c.page.Call(answerFileID, "click") }).ID("choose-answer").Hidden(hidden).Body(labelled(folderIcon, c.T("Check a file"))...),
				button("", c.nextHint).ID("hint").Hidden(!hidden).Aria("disabled", !moreHints).Text(c.T("Hint")),
				button("", c.Reveal).ID("reveal").Hidden(!hidden).Text(c.T("Reveal the solution")),
			),
		).Class("stack"),
		c.verdict(c.Quiz.Verdict()),
		app.Ul().ID("hints").Class("notes").Hidden(len(hints) == 0).Body(each(hints, func(_ int, hint puzzle.Message) app.UI {
			return app.Li().Body(app.P().Class("note").Body(labelled(noteIcon, c.Say(hint))...))
		})...),
	)
}

func (c *checkTab) nextHint() {
	c.Viewport.BringIntoView(c.Quiz.NextHint().Cells...)
	c.page.NextFrame(func(time.Duration) { c.scrollTo("hints") })
}

func (c *checkTab) typed(ctx app.Context, _ app.Event) { c.Quiz.Type(valueOf(ctx)) }

func (c *checkTab) key(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" && (e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()) {
		c.Quiz.Check()
	}
}

func (c *checkTab) verdict(v *puzzle.Verdict) app.UI {
	if c.Quiz.Checking() {
		return app.Section().Class("work delayed").Body(
			progress(c.T("Checking…"), 0, 0),
			button("", c.Quiz.StopChecking).Text(c.T("Stop")),
		)
	}
	if v == nil {
		return app.Div().Hidden(true)
	}
	class, title := "wrong", labelled(closeIcon, c.T("Wrong answer"))
	if v.Correct {
		class, title = "right", labelled(checkIcon, c.T("Correct"))
	}
	sentences := each(append([]puzzle.Message{v.Summary}, v.Details...), func(_ int, m puzzle.Message) app.UI { return app.P().Text(c.Say(m)) })
	cause, _ := c.Quiz.Cause()
	sentences = append(sentences, app.P().Class("cause").Hidden(cause == "").Text(cause))
	return app.Div().ID("verdict").Class(class).Body(append([]app.UI{app.H2().Body(title...)}, sentences...)...)
}
