package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/scene"
	"gridwalk/wasm/internal/workbench"
)

const attemptID = "attempt"

type checkTab struct {
	app.Compo
	Props
	text  textSync
	shown *puzzle.Verdict
}

func (c *checkTab) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

func (c *checkTab) tooLong() bool { return len(c.Quiz.Answer) > workbench.MaxEditorBytes }

func (c *checkTab) OnUpdate(app.Context) {
	c.text.sync(c.Session, attemptID, c.Quiz.Revision, when(!c.tooLong(), c.Quiz.Answer))
	if c.shown != c.Quiz.Verdict {
		c.shown = c.Quiz.Verdict
		c.scrollTo("verdict")
	}
}

func (c *checkTab) Render() app.UI {
	var intro, picker app.UI = app.P().Class("muted").Text(c.Say(c.Spec.Quiz.Format)), app.Div()
	if c.Hidden() {
		intro = app.Section().Class("stack").Body(
			app.Div().Body(
				app.P().Class("small").Text(c.T("Challenge")),
				app.H2().Text(c.boardName()),
				app.P().Class("muted").Text(c.Say(c.Info.Rules)),
			),
			app.P().Text(c.Say(c.Spec.Quiz.Challenge)),
		)
		if mapper, ok := c.Story.(scene.Mapper); ok {
			picker = &pickMap{Props: c.Props, Table: mapper.Map(scene.Moment{}), AsQuiz: true}
		}
	}
	return app.Div().Class("stack").Body(
		intro,
		picker,
		form(c.Check,
			codeArea(attemptID, c.T("Your answer"), "answer").Rows(5).
				Placeholder(when(c.tooLong(), c.T("Your answer is too long to show here."))).OnInput(c.typed).OnKeyDown(c.key),
			app.Div().Class("row").Body(
				app.Button().ID("check").Class("primary").Text(c.T("Check")),
				button("", c.reveal).ID("reveal").Hidden(!c.Hidden()).Text(c.T("Reveal the solution")),
			),
		).Class("stack"),
		c.verdict(c.Quiz.Verdict),
	)
}

func (c *checkTab) typed(ctx app.Context, _ app.Event) { c.TypeAnswer(valueOf(ctx)) }

func (c *checkTab) key(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" && (e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()) {
		c.Check()
	}
}

func (c *checkTab) verdict(v *puzzle.Verdict) app.UI {
	if c.Quiz.Checking {
		return app.Section().Class("work delayed").Body(
			progress(c.T("Checking…"), 0, 0),
			button("", func() { c.TypeAnswer(c.Quiz.Answer) }).Text(c.T("Stop")),
		)
	}
	if v == nil {
		return app.Div()
	}
	class, title := "wrong", labelled(closeIcon, c.T("Wrong answer"))
	if v.Correct {
		class, title = "right", labelled(checkIcon, c.T("Correct"))
	}
	sentences := each(append([]puzzle.Message{v.Summary}, v.Details...), func(_ int, m puzzle.Message) app.UI { return app.P().Text(c.Say(m)) })
	return app.Div().ID("verdict").Class(class).Body(append([]app.UI{app.H2().Body(title...)}, sentences...)...)
}
