// Package ui shows a workbench as go-app components. They hold no logic of
// their own beyond the state of a form or a scroll position.
package ui

import (
	"cmp"
	"net/url"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/lang"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/workbench"
)

// The ids that code refers to. Board, open and answer are promised to people's scripts.
const (
	boardID    = "board"
	openID     = "open"
	answerID   = "answer"
	dialogID   = "dialog"
	stripID    = "strip"
	scrubID    = "scrub"
	captionID  = "caption"
	hoveredID  = "hovered"
	languageID = "language"
)

// Page is what the UI needs of a browser besides go-app.
type Page interface {
	Attach(bench *workbench.Bench, boardID, fileInputID string)
	Set(id, property string, value any)
	Call(id, method string, args ...any)
	SetDocument(title, language string)
	Paint(id string, draw func(painter paint.Painter, size paint.Vec, density float64))

	Soon(do func())
	After(delay time.Duration, do func())
	NextFrame(draw func(now time.Duration))

	Watch(mediaQuery string, report func(matches bool))
	Languages() []string
	Setting(name string) string
	Remember(name, value string)

	Address() string
	Place() workbench.Place
	Copy(text string, done func(ok bool))
	CanShare() bool
	Share(title, url string)
	GoOffline(offer func(update func()))
}

// Session is what all components share.
type Session struct {
	*workbench.Bench
	page     Page
	language lang.Language
	update   func() // switches to a newer version, if there is one
	// focusNext is the id of the element that gets the focus after the next render.
	focusNext string
	// shownDialog follows Dialog once that has been rendered.
	shownDialog workbench.Dialog
}

// Props is embedded in every component. go-app renders a child again only when
// an exported field differs, which Revision sees to.
type Props struct {
	*Session
	Revision int
}

// Run shows the bench, and never returns.
func Run(page Page, bench *workbench.Bench) {
	session := &Session{Bench: bench, page: page}
	session.speak(lang.Choose(append([]string{page.Setting(languageID)}, page.Languages()...)))
	page.Watch("(prefers-color-scheme: dark)", func(dark bool) {
		session.configure(func(s *workbench.Settings) {
			if s.Theme = paint.Light; dark {
				s.Theme = paint.Dark
			}
		})
	})
	page.Watch("(prefers-reduced-motion: reduce)", func(reduced bool) {
		session.configure(func(s *workbench.Settings) { s.ReducedMotion = reduced })
	})
	// The one route is wherever the page is. A pattern would link in a regexp compiler.
	address, err := url.Parse(page.Address())
	if err != nil {
		panic(err)
	}
	app.RouteFunc(cmp.Or(address.Path, "/"), func() app.Composer { return &root{Props: Props{Session: session}} })
	app.RunWhenOnBrowser()
}

func (s *Session) configure(change func(*workbench.Settings)) {
	settings := s.Settings
	change(&settings)
	s.Configure(settings)
}

func (s *Session) speak(language lang.Language) {
	s.language = language
	s.configure(func(settings *workbench.Settings) { settings.Catalog = language.Catalog() })
}

// T translates a message of the UI's own. The format must be a string literal,
// as for puzzle.Msg.
func (s *Session) T(format string, args ...any) string { return s.Say(puzzle.Msg(format, args...)) }

// heading translates a message that stands at the start of a line.
func (s *Session) heading(m puzzle.Message) string { return s.language.Capitalize(s.Say(m)) }

func (s *Session) copy(text string) {
	s.page.Copy(text, func(ok bool) {
		if ok {
			s.Tell(puzzle.Msg("Copied."))
		} else {
			s.Fail(puzzle.Msg("the browser did not allow copying"))
		}
	})
}

func (s *Session) reveal() {
	s.Reveal()
	s.focusNext = "tab-result"
}

// showBoard matters on a phone, where the panel is a screen below it.
func (s *Session) showBoard() { s.scrollTo(boardID) }

func (s *Session) scrollTo(id string) {
	s.page.Call(id, "scrollIntoView", map[string]any{"block": "nearest"})
}

func (s *Session) boardName() string { return cmp.Or(s.Say(s.Title()), s.Say(s.Info.Title)) }
