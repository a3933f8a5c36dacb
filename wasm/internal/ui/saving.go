package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/picker"
)

// savingWarning shows for as long as any board is not saved, the one on show or another.
func (e Env) savingWarning(d *document.Document, repository *drafts.Repository, backups *picker.Backups) app.UI {
	status := drafts.NoDraft
	if d != nil {
		status = d.Draft().Status()
	}
	text, action := "", button("link", backups.BackUp).Text(e.T("Back up all"))
	switch unsaved := repository.Unsaved(); {
	case status == drafts.Failed:
		text = e.T("Gridwalk cannot save this board: the browser's storage is full, blocked or does not answer. It keeps trying.")
	case unsaved > 0:
		text = e.T("Gridwalk cannot save {0} other {0|board|boards}: the browser's storage is full, blocked or does not answer. It keeps trying.", unsaved)
	case repository.Unavailable():
		text = e.T("The browser's storage is blocked or does not answer, so Gridwalk cannot save or open drafts. Nothing has been deleted.")
		action.Hidden(true)
	case status == drafts.Deleted:
		text, action = e.T("This board's draft has been deleted, so it is not saved."), button("link", d.Save).Text(e.T("Save it again"))
	}
	warning := app.Div().ID("unsaved").Class("warning").Role("status").Hidden(text == "")
	if text == "" {
		return warning
	}
	return warning.Body(app.P().Text(text), action)
}
