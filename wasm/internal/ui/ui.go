// Package ui shows a workbench as go-app components. Each gets the parts that it
// shows, and holds no logic of its own beyond the state of a form or a scroll position.
// Pointer events and frames bypass them.
//
// Each of go-app's traps has a guard:
//
//   - Its router dies on some fragments and hijacks links, it does not start with site
//     data blocked, and a panic leaves a page that looks alive: see loader.js.
//   - It renders on a goroutine of its own, so the root waits for callbacks to end.
//   - It matches children by position, so optional parts keep their place, empty or hidden.
//   - It compares handlers by their code, so fresh gives each a new scope.
//   - It trims a textarea's text, so textSync sets the value.
//   - Its Style breaks the security policy, so looks come from classes and SVG.
package ui

import (
	"cmp"
	"net/url"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/shell/lang"
	"gridwalk/wasm/internal/workbench"
)

// The ids that code refers to. Board, open and answer are promised to people's scripts.
const (
	boardID      = "board"
	openID       = "open"
	answerID     = "answer"
	answerFileID = "answer-file"
	dialogID     = "dialog"
	stripID      = "strip"
	scrubID      = "scrub"
	captionID    = "caption"
	hoveredID    = "hovered"
)

// The settings that the loader reads too.
const (
	languageSetting  = "language"
	hasDraftsSetting = "has-drafts"
)

// Page is what the UI needs of a browser besides go-app.
type Page interface {
	Attach(bench *workbench.Workbench, boardID string)
	OnFile(id string, bench *workbench.Workbench, use func(workbench.Input))
	OnFiles(id string, bench *workbench.Workbench, expect func() (open func([]pane.File)))
	Set(id, property string, value any)
	Number(id, property string) float64
	Call(id, method string, args ...any)
	SetDocument(title, language string)
	Paint(id string, draw func(painter paint.Painter, size paint.Vec, density float64))

	// KeepAwake keeps the screen from going dark, where the browser can.
	KeepAwake(on bool)

	Soon(do func())
	SoonQuietly(do func())
	AwaitCallbacks()
	NextFrame(draw func(now time.Duration))

	Watch(mediaQuery string, report func(matches bool))
	Languages() []string
	Setting(name string) string
	Remember(name, value string)

	Address() string
	HistoryEntry() workbench.HistoryEntry
	Copy(text string, done func(ok bool))
	CanShare() bool
	Share(title, url string)
	GoOffline(offer func(update func()))
}

// Run shows the workbench, and never returns.
func Run(page Page, bench *workbench.Workbench) {
	env := Env{page: page, shared: &shared{settings: bench.Settings, notices: bench.Notices, update: bench.Update}}
	env.setLanguage(lang.Choose(append([]string{page.Setting(languageSetting)}, page.Languages()...)))
	page.Watch("(prefers-color-scheme: dark)", func(dark bool) {
		bench.Settings.Theme = paint.Light
		if dark {
			bench.Settings.Theme = paint.Dark
		}
	})
	page.Watch("(prefers-reduced-motion: reduce)", func(reduced bool) { bench.Settings.ReducedMotion = reduced })
	// The one route is wherever the page is. A pattern would link in a regexp compiler.
	address, err := url.Parse(page.Address())
	if err != nil {
		panic(err)
	}
	app.RouteFunc(cmp.Or(address.Path, "/"), func() app.Composer { return &root{Env: env, bench: bench} })
	app.RunWhenOnBrowser()
}
