package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// An area is a textarea for data. It is written only when its text has changed by other
// means than typing, which would lose the caret.
type area struct {
	app.Compo
	Env
	ID, Label, Placeholder, Text string
	Invalid                      bool
	Typed                        func(text string)

	shown, shownIn string
}

func (a *area) OnMount(ctx app.Context) { a.OnUpdate(ctx) }

func (a *area) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		if a.Text != a.shown || a.ID != a.shownIn {
			a.shown, a.shownIn = a.Text, a.ID
			a.page.Set(a.ID, "value", a.Text)
		}
	})
}

func (a *area) Render() app.UI {
	const fewest, most = 2, 14
	rows, _ := extent(a.Text)
	return codeArea(a.ID, a.Label, "").Class("area").Placeholder(a.Placeholder).Rows(min(max(rows-1, fewest), most)).Aria("invalid", a.Invalid).
		OnInput(func(ctx app.Context, _ app.Event) {
			a.shown = valueOf(ctx)
			a.Text = a.shown
			a.Typed(a.shown)
		})
}
