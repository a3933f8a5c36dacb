package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/solving"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench"
)

// The settingsTab changes a board's own settings, above the figures that they lead to.
type settingsTab struct {
	app.Compo
	Env
	Editor   *document.Editor
	Commands *workbench.BoardCommands
	Solver   *solving.Solver

	// refused holds, by the setting's name, what was typed and why it was not taken.
	// It lasts until the board changes.
	refused   map[string]refusedText
	refusedAt document.Revision
}

type refusedText struct {
	text  string
	cause puzzle.Message
}

func (t *settingsTab) Render() app.UI {
	if t.refusedAt != t.Editor.Revision() || t.refused == nil {
		t.refused, t.refusedAt = map[string]refusedText{}, t.Editor.Revision()
	}
	outcome := t.Solver.Outcome()
	var summary app.UI = app.Div()
	if reporter := scene.ExtrasOf(outcome.Solution).Reporter; reporter != nil {
		summary = app.Div().Class("stack").Body(app.H2().ID("effect").Text(t.Say(outcome.Solution.Headline())), t.comparison(reporter, scene.Moment{}, ""))
	}
	return app.Div().Class("stack").Body(
		app.Div().Class("stack settings").Body(each(t.Commands.Settings(), func(_ int, s scene.Setting) app.UI {
			if len(s.Choices) > 0 {
				return t.choices(s)
			}
			return t.number(s)
		})...),
		app.Div().Class(when(outcome.Outdated, "outdated")).Aria("busy", outcome.Solving).Body(summary),
	)
}

func (t *settingsTab) choices(s scene.Setting) app.UI {
	return app.Div().ID("setting-"+s.Name).Class("setting").Body(
		app.Span().Text(t.Say(s.Label)),
		app.Div().Class("segments").Role("group").Aria("label", t.Say(s.Label)).Body(each(s.Choices, func(i int, choice puzzle.Message) app.UI {
			return button("quiet", func() { t.Commands.Adjust(s.Name, float64(i)) }).Aria("pressed", float64(i) == s.Value).Text(t.Say(choice))
		})...),
		app.P().Class("small").Hidden(s.Hint.IsZero()).Text(t.Say(s.Hint)),
	)
}

// number is a text field, since a number field would refuse either the decimal point or the comma.
func (t *settingsTab) number(s scene.Setting) app.UI {
	id, text, hint := "setting-"+s.Name, strconv.FormatFloat(s.Value, 'f', -1, 64), t.Say(s.Hint)
	refusal, refused := t.refused[s.Name]
	if refused {
		text, hint = refusal.text, t.heading(refusal.cause)
	}
	return app.Div().Class("setting", when(refused, "refused")).Body(
		app.Label().For(id).Text(t.Say(s.Label)),
		app.Input().ID(id).Type("text").Attr("inputmode", "decimal").Attr("autocomplete", "off").Value(text).
			Aria("invalid", refused).Aria("describedby", id+"-hint").
			OnChange(func(ctx app.Context, _ app.Event) { t.take(s.Name, valueOf(ctx)) }, fresh()),
		app.P().ID(id+"-hint").Class("small").Aria("live", "polite").Text(hint),
	)
}

func (t *settingsTab) take(name, text string) {
	cause := puzzle.Msg("this needs a number")
	if value, err := decimal(text); err == nil {
		cause = t.Commands.Adjust(name, value)
	}
	delete(t.refused, name)
	if !cause.IsZero() {
		t.refused[name] = refusedText{text, cause}
	}
}
