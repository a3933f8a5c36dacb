package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/workbench"
	"gridwalk/wasm/internal/workbench/task"
)

const dialogContentID = "dialog-content"

// The dialog is the one modal window.
type dialog struct {
	app.Compo
	Env
	Dialogs *workbench.Dialogs
	Tasks   *task.Runner
	Modal   *modal
	Content func() (title, class string, body app.UI)

	pressedBackdrop bool
}

// A modal is the state of the dialog's element, which follows the workbench's once
// the content has been rendered.
type modal struct{ opened workbench.Dialog }

func (m *modal) follow(page Page, shown workbench.Dialog) {
	if m.opened == shown {
		return
	}
	m.opened = shown
	// Between two dialogs too the element is closed, so that the focus goes back to
	// the first one's opener, and from there into the new content.
	page.Call(dialogID, "close")
	if shown != workbench.NoDialog {
		page.Call(dialogID, "showModal")
	}
}

func (d *dialog) Render() app.UI {
	title, class, body := d.Content()
	var work, notices app.UI = app.Div(), app.Div()
	if t := d.Tasks.Current(); t != nil {
		work = app.Section().Class("work").Body(
			app.Span().Text(d.Say(t.Label)),
			progress(d.Say(t.Label), t.Done, t.Total),
			button("", d.Tasks.Cancel).ID("cancel").Text(d.T("Cancel")),
		)
	}
	if d.Dialogs.Shown() != workbench.NoDialog {
		notices = d.notices(nil)
	}
	return app.Dialog().ID(dialogID).Class(class).Aria("labelledby", "dialog-title").
		On("close", d.closed).OnMouseDown(d.pressed).OnClick(d.clicked).On("input", d.edited).Body(
		app.Div().Class("heading").Body(
			app.H2().ID("dialog-title").Text(title),
			iconButton(closeIcon, d.T("Close"), d.Dialogs.Close),
		),
		app.Div().ID(dialogContentID).Class("content").OnScroll(d.scrolled).Body(body),
		work,
		notices,
	)
}

// closed handles Escape. The event comes some time after the element has closed, by
// when another dialog may be open or on its way.
func (d *dialog) closed(ctx app.Context, _ app.Event) {
	if d.Modal.opened == d.Dialogs.Shown() && !ctx.JSSrc().Get("open").Bool() {
		d.Dialogs.Close()
		d.shared.update()
	}
}

// onBackdrop stands in for the closedby attribute, which WebKit lacks.
func onBackdrop(ctx app.Context, e app.Event) bool {
	box, x, y := ctx.JSSrc().Call("getBoundingClientRect"), e.Get("clientX").Float(), e.Get("clientY").Float()
	outside := x < box.Get("left").Float() || x > box.Get("right").Float() || y < box.Get("top").Float() || y > box.Get("bottom").Float()
	return outside && e.Get("target").Get("id").String() == dialogID
}

func (d *dialog) pressed(ctx app.Context, e app.Event) { d.pressedBackdrop = onBackdrop(ctx, e) }

// clicked leaves the dialog open after a drag that only ends on the backdrop.
func (d *dialog) clicked(ctx app.Context, e app.Event) {
	if d.pressedBackdrop && onBackdrop(ctx, e) {
		d.Dialogs.Close()
	}
}

// edited takes down an error that was about what the fields held before.
func (d *dialog) edited(app.Context, app.Event) { d.shared.notices.Dismiss() }

// scrolled lets the list of drafts grow before its end comes into view.
func (d *dialog) scrolled(app.Context, app.Event) {
	size := func(property string) float64 { return d.page.Number(dialogContentID, property) }
	if drafts := d.Dialogs.Drafts; drafts.Remaining() > 0 && size("scrollTop")+2*size("clientHeight") > size("scrollHeight") {
		drafts.ShowMore()
		d.shared.update()
	}
}
