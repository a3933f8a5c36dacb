package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/workbench/charting"
)

// The pictureForm previews a picture as a chart.
type pictureForm struct {
	app.Compo
	Env
	Converter *charting.Converter

	width, colours string
	bare           bool
}

func (f *pictureForm) OnInit() {
	proposed := f.Converter.Preview.Options
	f.width, f.colours, f.bare = strconv.Itoa(proposed.Width), strconv.Itoa(proposed.Colours), proposed.Bare
	f.focusAfterRender("make-chart")
}

// want takes what is no whole number for 0, whose refusal gives the range.
func (f *pictureForm) want() {
	width, _ := strconv.Atoi(f.width)
	colours, _ := strconv.Atoi(f.colours)
	f.Converter.Want(calls.PictureOptions{Width: width, Colours: colours, Bare: f.bare})
	f.shared.update()
}

func (f *pictureForm) Render() app.UI {
	c := f.Converter
	setBare := func(bare bool) {
		f.bare = bare
		f.want()
	}
	said := each(append(c.Preview.Reading.Notes, c.Preview.Size), func(_ int, note puzzle.Message) app.UI { return app.P().Text(f.Say(note)) })
	return app.Div().Class("conversion").Body(
		app.Img().ID("preview").Class(when(c.Busy() || !c.Problem.IsZero(), "outdated")).Alt(f.T("Preview")).Src(c.Image),
		form(c.Accept,
			app.Div().Class("pairs").On("input", func(app.Context, app.Event) { f.want() }).Body(
				field(f.T("Width in crosses"), &f.width).ID("picture-width"),
				field(f.T("Most colours"), &f.colours).ID("picture-colours"),
			),
			checkbox(f.T("Leave the background as bare cloth"), f.bare, setBare),
			app.P().ID("picture-problem").Class("warning").Role("alert").Hidden(c.Problem.IsZero()).Text(f.heading(c.Problem)),
			app.Div().ID("picture-notes").Class("muted").Aria("live", "polite").Aria("busy", c.Busy()).Hidden(!c.Problem.IsZero()).Body(said...),
			// Really disabled, it would swallow an Enter that comes before the mended preview.
			app.Button().ID("make-chart").Class("primary").Aria("disabled", !c.Problem.IsZero()).Text(f.T("Make the chart")),
			f.flossCredit(),
		).Class("stack"),
	)
}
