package ui

import (
	"cmp"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/shell/lang"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/shell/settings"
)

// Env is embedded in every component, and gives it words, notices and the page.
// go-app renders a child again only when an exported field differs, which Revision
// sees to.
type Env struct {
	Revision int
	page     Page
	shared   *shared
}

type shared struct {
	settings *settings.Settings
	notices  *notice.Center
	language lang.Language
	// update is the workbench's Update, for the events of go-app that do not reach the document.
	update func()
	// focusNext is the id of the element that gets the focus after the next render.
	focusNext string
}

func (e Env) setLanguage(language lang.Language) {
	e.shared.language, e.shared.settings.Catalog = language, language.Catalog()
}

// Say translates a message.
func (e Env) Say(m puzzle.Message) string { return e.shared.settings.Say(m) }

// T translates a message of the UI's own. The format must be a string literal,
// as for puzzle.Msg.
func (e Env) T(format string, args ...any) string { return e.Say(puzzle.Msg(format, args...)) }

// heading translates a message that stands at the start of a line.
func (e Env) heading(m puzzle.Message) string { return e.shared.language.Capitalize(e.Say(m)) }

func (e Env) boardName(editor *document.Editor) string {
	return cmp.Or(e.Say(editor.Document().Title()), e.Say(editor.Puzzle().Info.Title))
}

func (e Env) fail(m puzzle.Message) { e.shared.notices.Fail(m) }

// copy says "Copied." once it is so, and for as long as unchanged reports true.
func (e Env) copy(text string, unchanged func() bool) {
	e.page.Copy(text, func(ok bool) {
		if ok {
			e.shared.notices.Tell(puzzle.Msg("Copied.")).While = unchanged
		} else {
			e.fail(puzzle.Msg("the browser did not allow copying"))
		}
	})
}

func (e Env) focusAfterRender(id string) { e.shared.focusNext = id }

// moveFocus does what focusAfterRender asked, once the element can take the focus.
func (e Env) moveFocus() {
	if id := e.shared.focusNext; id != "" {
		e.shared.focusNext = ""
		e.page.Call(id, "focus")
	}
}

// showBoard matters on a phone, where the panel is a screen below it.
func (e Env) showBoard() { e.scrollTo(boardID) }

func (e Env) scrollTo(id string) {
	e.page.Call(id, "scrollIntoView", map[string]any{"block": "nearest"})
}

func (e Env) chooseFile() { e.page.Call(openID, "click") }
