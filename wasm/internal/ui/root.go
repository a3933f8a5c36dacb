package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/workbench"
)

type root struct {
	app.Compo
	Props
	stale, offline bool
}

func (r *root) OnMount(ctx app.Context) {
	r.OnChange = func() {
		if r.stale {
			return
		}
		// Rendering waits for the end of the event, when the bench is consistent again.
		r.stale = true
		r.page.Soon(func() {
			r.stale = false
			ctx.Dispatch(func(app.Context) { r.Revision++ })
			ctx.Defer(func(app.Context) { r.afterRender() })
		})
	}
	r.OnRedraw = (&animator{Session: r.Session}).request
	r.page.Attach(r.Bench, boardID, openID)
	// The loader hides the fragment from go-app's router until this call is over.
	r.page.Soon(func() { r.Navigate(r.page.Place()) })
	r.OnChange()
}

func (r *root) afterRender() {
	r.page.SetDocument(r.boardName()+" · Gridwalk", r.language.Code)
	if r.Dialog != r.shownDialog {
		// Closing first gives the new content the focus, and the opener its due later.
		r.page.Call(dialogID, "close")
		if r.shownDialog = r.Dialog; r.Dialog != workbench.NoDialog {
			r.page.Call(dialogID, "showModal")
		}
	}
	if r.focusNext != "" {
		r.page.Call(r.focusNext, "focus")
		r.focusNext = ""
	}
	// Installing downloads the files again, which must not delay the first answer.
	if !r.offline && r.Grid() != nil && !r.Solving {
		r.offline = true
		r.page.GoOffline(func(update func()) {
			r.update = update
			r.OnChange()
		})
	}
}

// Render keeps every child in place at all times: go-app matches children by
// position, and would replace the canvas if a sibling appeared before it.
func (r *root) Render() app.UI {
	return app.Div().Class("app").Body(
		&header{Props: r.Props},
		app.Main().Body(
			app.Div().Class("stage").Body(
				&toolbar{Props: r.Props},
				&viewport{Props: r.Props},
				&transport{Props: r.Props},
			),
			&panel{Props: r.Props},
			app.Input().ID(openID).Type("file").Hidden(true),
			app.Div().Class("unseen").Aria("live", "polite").ID("announcer").Text(r.Say(r.Announcement)),
		),
		&dialog{Props: r.Props},
	)
}
