package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench"
	"gridwalk/wasm/internal/workbench/charting"
)

const (
	flossSearchID = "floss-search"
	// More would make each key slow, and nobody reads that far.
	mostFlosses, mostOthers = 48, 24
)

func colourButton(s scene.Swatch, label string, press func()) app.HTMLButton {
	return button("quiet", press).Title(label).Body(swatch(s), app.Span().Text(label))
}

// palette chooses the colour to draw with or, where nothing is drawn, the one to change.
func (e Env) palette(drawing *canvas.Drawing, locked bool, dialogs *workbench.Dialogs) app.UI {
	isFloss := dialogs.Applies(workbench.FlossDialog)
	colours := each(drawing.Palette(), func(i int, colour scene.Tool) app.UI {
		change := func() { dialogs.Recolour(i) }
		choose := func() {
			dialogs.Close()
			drawing.SetColour(i)
		}
		if locked {
			choose = change
		}
		return app.Div().Body(
			colourButton(colour.Swatch, e.Say(colour.Label), choose).DataSet("colour", strconv.Itoa(i)).Aria("pressed", !locked && i == drawing.Colour()),
			iconButton(swapIcon, e.T("Swap or merge {0}", colour.Label), change).DataSet("change", strconv.Itoa(i)).Hidden(!isFloss),
		)
	})
	return app.Div().Class("stack").Body(
		app.Div().Class("palette").Body(colours...),
		button("", func() { dialogs.Recolour(charting.NewColour) }).ID("add-colour").Hidden(!isFloss).Body(labelled(plusIcon, e.T("Add a colour"))...),
	)
}

type flossForm struct {
	app.Compo
	Env
	Recolourer *charting.Recolourer
	Drawing    *canvas.Drawing
}

func (f *flossForm) OnInit() { f.focusAfterRender(flossSearchID) }

func (f *flossForm) Render() app.UI {
	r, palette := f.Recolourer, f.Drawing.Palette()
	colour, changing := r.Colour()
	found := each(r.Found[:min(len(r.Found), mostFlosses)], func(_ int, floss scene.Floss) app.UI {
		return colourButton(scene.Swatch{Color: paint.RGB(floss.RGB), Symbol: " "}, floss.Number+" "+floss.Name, func() { r.Take(floss) })
	})
	others := r.Others()
	merges := each(others[:min(len(others), mostOthers)], func(_ int, i int) app.UI {
		return colourButton(palette[i].Swatch, f.Say(palette[i].Label), func() { r.MergeInto(i) })
	})
	search := func(ctx app.Context, _ app.Event) {
		r.Search(valueOf(ctx))
		f.shared.update()
	}
	heading := f.T("DMC floss")
	if changing && r.Words() == "" {
		heading = f.T("DMC floss, the nearest first")
	}
	return form(r.TakeFirst,
		app.P().Class("chosen-colour").Hidden(!changing).Body(swatch(colour.Swatch), app.Strong().Text(f.Say(colour.Label))),
		app.Input().ID(flossSearchID).Type("text").Attr("autocomplete", "off").Aria("label", f.T("Search by number or name")).
			Placeholder(f.T("Search by number or name")).OnInput(search, fresh()),
		app.H3().Text(heading),
		app.Div().Hidden(!r.Searching() || len(found) > 0).Body(progress(heading, 0, 0)),
		app.P().Class("muted").Hidden(r.Searching() || len(found) > 0 || r.Words() == "").Text(f.T("No floss has that number or name. The names are in English.")),
		app.Div().ID("flosses").Class("palette found").Aria("busy", r.Searching()).Body(found...),
		app.H3().Hidden(len(merges) == 0).Text(f.T("Or merge it into a colour of this chart")),
		app.Div().ID("merges").Class("palette").Hidden(len(merges) == 0).Body(merges...),
		f.flossCredit(),
	).Class("stack")
}

func (e Env) flossCredit() app.UI {
	return app.P().Class("small").Text(e.T("Colours on screen only resemble the floss. The table of DMC colours is from go-cross-stitch by lindsaylandry (MIT licence)."))
}

func (e Env) paletteDialog(state *workbench.PuzzleState, dialogs *workbench.Dialogs) (title, class string, body app.UI) {
	locked := state.Document().Locked()
	title = e.T("Choose a colour")
	if locked {
		title = e.T("Change colours")
	} else if state.Puzzle.Spec.Input != nil {
		title = e.T("Draw with")
	}
	return title, "", e.palette(state.Canvas.Drawing, locked, dialogs)
}

func (e Env) flossDialog(drawing *canvas.Drawing, recolourer *charting.Recolourer) (title, class string, body app.UI) {
	title = e.T("Add a colour")
	if _, changing := recolourer.Colour(); changing {
		title = e.T("Change a colour")
	}
	return title, "", &flossForm{Env: e, Recolourer: recolourer, Drawing: drawing}
}
