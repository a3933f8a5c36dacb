// Package workbench is the whole app without the browser: boards, gestures,
// undo, playback, drafts and links. The page shows its state and calls its
// methods, all on one thread; it reaches the outside only through Host.
package workbench

import (
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/drafts"
	"gridwalk/wasm/internal/job"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// Host is what the bench needs of a browser.
type Host interface {
	job.Host
	Storage() (drafts.Store, drafts.Scratch)
	// Visit shows a place in the address bar, as a new history entry if push is set.
	Visit(place Place, push bool)
	Download(name, mimeType string, data []byte)
	NewSurface(size paint.Vec, density float64) Surface
}

// Surface is an off-screen canvas.
type Surface interface {
	paint.Painter
	Pixels(into *paint.Bitmap)
	PNG() []byte
}

// Tab is a page of the side panel.
type Tab int

// The tabs.
const (
	ResultTab Tab = iota
	TextTab
	CheckTab
)

// Bench is the state of the app. Its exported fields are for the page to read.
type Bench struct {
	*Sheet // the puzzle on show
	Sheets []*Sheet
	Tab    Tab
	Shape  Shape
	Speed  float64
	Dialog Dialog
	Alert  *Notice // an error
	// Announcement is for screen readers.
	Announcement puzzle.Message
	Task         *Task
	Share        Share
	Drafts       []DraftCard
	Examples     []Card
	CannotSave   bool
	Settings

	// OnChange is called when the page is out of date, and OnRedraw when only
	// the canvas is.
	OnChange, OnRedraw func()

	host    Host
	toast   *Notice
	shelf   *drafts.Shelf
	recent  []*document
	surface surface
	gesture gesture
	// awaitingInput is set while a file or a paste is being read. It is the news
	// to show if that takes long.
	awaitingInput *Notice
	// Solving may take minutes, so other work has lanes of its own.
	solving, tracing, reading, checking, exporting *job.Lane
}

// Settings is how the user likes things shown.
type Settings struct {
	Theme         *paint.Theme
	Catalog       map[string]string
	ReducedMotion bool
}

// Notice is a message, with where it points and what can be done about it.
type Notice struct {
	Message      puzzle.Message
	Source       string // a file's name
	Line, Column int
	// Excerpt is the line at fault, split before and after the character at fault.
	Excerpt [3]string
	Offers  []Offer
}

// Offer is a button on a notice.
type Offer struct {
	Label puzzle.Message
	Take  func()
}

// New returns a bench for the given puzzles. It shows nothing until Navigate.
func New(host Host, views []scene.View) *Bench {
	b := &Bench{
		host: host, Speed: 1, Settings: Settings{Theme: paint.Light},
		OnChange: func() {}, OnRedraw: func() {},
	}
	for _, lane := range []**job.Lane{&b.solving, &b.tracing, &b.reading, &b.checking, &b.exporting} {
		*lane = job.NewLane(host)
	}
	for _, view := range views {
		b.Sheets = append(b.Sheets, &Sheet{View: view, Spec: view.Spec(), Info: view.Kind().Info()})
	}
	b.Sheet = b.Sheets[0]
	store, scratch := host.Storage()
	b.shelf = drafts.NewShelf(store, scratch, b.limitsOf, func(err error) {
		if failed := err != nil; failed != b.CannotSave {
			b.CannotSave = failed
			b.OnChange()
		}
	})
	b.solving.Warm()
	return b
}

func (b *Bench) sheetOf(kind string) *Sheet {
	for _, s := range b.Sheets {
		if s.Info.Name == kind {
			return s
		}
	}
	return nil
}

func (b *Bench) limitsOf(kind string) (grid.Limits, bool) {
	if s := b.sheetOf(kind); s != nil {
		return s.Info.Limits, true
	}
	return grid.Limits{}, false
}

func (b *Bench) changed() {
	b.OnRedraw()
	b.OnChange()
}

// Configure changes the settings.
func (b *Bench) Configure(settings Settings) {
	if b.Settings = settings; b.ReducedMotion && b.Player.Playing {
		b.Player.rest()
	}
	b.changed()
}

// Say translates a message.
func (b *Bench) Say(m puzzle.Message) string { return m.Translate(b.Catalog) }

// SetTab shows a tab of the side panel.
func (b *Bench) SetTab(tab Tab) {
	b.Tab = tab
	b.needTrace()
	b.changed()
}

// Fail shows an error.
func (b *Bench) Fail(m puzzle.Message) { b.alert(&Notice{Message: m}) }

func (b *Bench) alert(n *Notice) {
	b.Alert = n
	b.OnChange()
}

// Dismiss hides the error.
func (b *Bench) Dismiss() { b.alert(nil) }

// Tell shows news for a few seconds, and longer if it comes with an offer.
func (b *Bench) Tell(m puzzle.Message, offers ...Offer) {
	toast := &Notice{Message: m, Offers: offers}
	b.toast = toast
	b.host.After(time.Duration(3+12*len(offers))*time.Second, func() {
		if b.toast == toast {
			b.toast = nil
			b.OnChange()
		}
	})
	b.OnChange()
}

// Toast returns the passing news, if there is any.
func (b *Bench) Toast() *Notice {
	if n := b.awaitingInput; n != nil && !n.Message.IsZero() {
		return n
	}
	return b.toast
}

// AtRisk reports whether closing the page now could lose a change.
func (b *Bench) AtRisk() bool { return b.shelf.AtRisk() }
