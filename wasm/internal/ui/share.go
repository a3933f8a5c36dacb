package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"rsc.io/qr"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/solving"
	"gridwalk/wasm/internal/workbench/export"
)

const (
	// Chats cut links longer than this.
	maxChatLink = 2000
	// Firefox opens no longer address.
	maxBrowserLink = 1 << 20
)

type shareForm struct {
	app.Compo
	Env
	Share    *export.Share
	Exporter *export.Exporter
	Solver   *solving.Solver

	title string
	// The last link stays on show, with its code, while the next is being made.
	url, code string
}

func (f *shareForm) OnInit() { f.title = f.Share.Options().Title }

func (f *shareForm) change(edit func(*export.ShareOptions)) {
	options := f.Share.Options()
	edit(&options)
	f.Share.SetOptions(options)
}

func (f *shareForm) copyLink() {
	copied := f.Share.Fragment()
	f.copy(f.url, func() bool { return f.Share.Fragment() == copied })
}

func (f *shareForm) Render() app.UI {
	ready := f.Share.Fragment() != ""
	if url := f.page.Address() + "#" + f.Share.Fragment(); ready && url != f.url {
		f.url, f.code = url, qrCode(url)
	}
	options, usable := f.Share.Options(), ready && len(f.url) <= maxBrowserLink
	var code app.UI = app.Div()
	if f.code != "" {
		code = app.Div().ID("qr").Role("img").Aria("label", f.T("The link as a QR code")).Body(app.Raw(f.code))
	}
	warning := f.T("This link has {0} characters. Chats may cut it, so better send the file.", len(f.url))
	if len(f.url) > maxBrowserLink {
		warning = f.T("This board is too large for a link that browsers can open. Send the file.")
	}
	return app.Div().Class("stack").Body(
		app.Label().Class("field").Body(
			app.Span().Text(f.T("Title")),
			app.Input().ID("link-title").Type("text").MaxLength(200).Value(f.title).OnInput(func(ctx app.Context, _ app.Event) {
				f.change(func(o *export.ShareOptions) { o.Title = valueOf(ctx) })
			}),
		),
		app.Div().Body(
			app.Div().ID("as-challenge").Hidden(!f.Share.Shared().Document.Puzzle.IsContest || !f.Solver.Outcome().Problem.IsZero() && !options.Challenge).Body(checkbox(f.T("Make it a challenge: hide the answer"), options.Challenge, func(on bool) {
				f.change(func(o *export.ShareOptions) { o.Challenge = on })
			})),
			app.Div().Hidden(f.Share.Shared().Pick == nil || options.Challenge).Body(checkbox(f.T("Open at what I have chosen"), options.WithPick, func(on bool) {
				f.change(func(o *export.ShareOptions) { o.WithPick = on })
			})),
			app.Div().Hidden(f.Share.Shared().Answer == "" || options.Challenge).Body(checkbox(f.T("Include my answer, checked"), options.WithAnswer, func(on bool) {
				f.change(func(o *export.ShareOptions) { o.WithAnswer = on })
			})),
		),
		app.Input().ID("link").Type("text").ReadOnly(true).Aria("label", f.T("Link")).Aria("busy", !ready).
			Value(when(len(f.url) <= document.MaxTextBytes, f.url)).OnFocus(func(app.Context, app.Event) { f.page.Call("link", "select") }),
		app.Div().Class("row").Body(
			button("primary", f.copyLink).ID("copy-link").Disabled(!usable).Body(labelled(copyIcon, f.T("Copy link"))...),
			button("", func() { f.page.Share(options.Title, f.url) }).ID("share-sheet").Hidden(!f.page.CanShare()).Disabled(!usable).Body(labelled(shareIcon, f.T("Share…"))...),
		),
		app.Div().ID("long-link").Class("warning stack").Hidden(len(f.url) <= maxChatLink).Body(
			app.P().Text(warning),
			button("", f.Exporter.Puzzle).Body(labelled(downloadIcon, f.Exporter.PuzzleFile())...),
		),
		app.P().Class("small").Hidden(!strings.HasPrefix(f.url, "file:")).
			Text(f.T("This address is a file on your computer. Others can open the link by pasting it into their own Gridwalk.")),
		code,
	)
}

// qrCode returns an SVG picture, or "" if the text does not fit in a code.
func qrCode(text string) string {
	const quietZone = 4
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return ""
	}
	var modules strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&modules, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return fmt.Sprintf(`<svg viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges" aria-hidden="true"><path d="%s"/></svg>`, code.Size+2*quietZone, &modules)
}
