package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/scene"
	"gridwalk/wasm/internal/workbench"
)

type toolbar struct {
	app.Compo
	Props
}

func withKey(b app.HTMLButton, label, key string) app.HTMLButton {
	return b.Title(label + " (" + key + ")")
}

func (t *toolbar) Render() app.UI {
	shape := func(shape workbench.Shape, name, icon, label, key string) app.UI {
		return withKey(iconButton(icon, label, func() { t.SetShape(shape) }), label, key).
			DataSet("shape", name).Aria("pressed", t.Shape == shape).Disabled(t.Hidden() && shape != workbench.Hand && shape != workbench.Freehand)
	}
	return app.Div().Class("toolbar").Body(app.Div().Class("pill").Body(
		app.Div().Class("tools").Role("group").Aria("label", t.T("Tools")).Body(each(t.Spec.Tools, func(i int, tool scene.Tool) app.UI {
			label := t.Say(tool.Label)
			return withKey(button("quiet", func() { t.SetTool(i) }), label, strconv.Itoa(i+1)).
				Aria("pressed", t.Tool == i).Disabled(t.Hidden()).Body(labelled(tool.Icon, label)...)
		})...),
		app.Div().Role("group").Aria("label", t.T("Shapes")).Body(
			shape(workbench.Freehand, "freehand", freehandIcon, t.T("Freehand"), "D"),
			shape(workbench.Line, "line", lineIcon, t.T("Line"), "L"),
			shape(workbench.Box, "box", boxIcon, t.T("Box"), "B"),
			shape(workbench.Fill, "fill", fillIcon, t.T("Fill"), "F"),
			shape(workbench.Hand, "hand", handIcon, t.T("Pan"), "H"),
		),
		// A button that is really disabled would drop the focus at the last undo.
		app.Div().Body(
			withKey(iconButton(undoIcon, t.T("Undo"), t.Undo), t.T("Undo"), "Ctrl+Z").ID("undo").Aria("disabled", !t.CanUndo()),
			withKey(iconButton(redoIcon, t.T("Redo"), t.Redo), t.T("Redo"), "Ctrl+Y").ID("redo").Aria("disabled", !t.CanRedo()),
		),
	))
}

// The viewport is the canvas and all that floats over it.
type viewport struct {
	app.Compo
	Props
}

func (v *viewport) Render() app.UI {
	size := "…"
	if v.Grid() != nil {
		size = v.Say(workbench.SizeOf(v.Grid()))
	}
	return app.Div().Class("viewport").Body(
		app.Canvas().ID(boardID).Class(when(v.Shape == workbench.Hand, "hand")).TabIndex(0).Role("application").
			Aria("label", v.T("The board. Arrow keys move a cursor, Enter draws, and ? lists the keys.")),
		app.Div().Class("corner left").Body(
			app.Div().Class("pill").Body(
				button("quiet", func() { v.Show(workbench.BoardDialog) }).ID("size").Title(v.T("New, resize, turn or clear")).Body(labelled(gridIcon, size)...),
			),
			app.Span().ID(hoveredID),
		),
		app.Div().Class("corner right pill").Body(
			withKey(iconButton(targetIcon, v.T("Go to a cell"), func() { v.Show(workbench.GoToDialog) }), v.T("Go to a cell"), "G"),
			iconButton(minusIcon, v.T("Zoom out"), func() { v.Zoom(1 / workbench.ZoomStep) }),
			button("quiet", v.Fit).ID("fit").Text(v.T("Fit")),
			iconButton(plusIcon, v.T("Zoom in"), func() { v.Zoom(workbench.ZoomStep) }),
		),
		v.notices(v.Dialog == workbench.NoDialog),
	)
}

type transport struct {
	app.Compo
	Props
}

func (t *transport) Render() app.UI {
	idle := t.Playback().Chapters == 0
	step := func(id, icon, label, key string, direction float64, wholeChapter bool) app.UI {
		return withKey(iconButton(icon, label, func() { t.Step(direction, wholeChapter) }), label, key).
			ID(id).Class(when(wholeChapter, "wide-only")).Disabled(idle)
	}
	icon, label := playIcon, t.T("Play")
	if t.Player.Playing && !idle {
		icon, label = pauseIcon, t.T("Pause")
	}
	return app.Div().Class("transport").Role("group").Aria("label", t.T("Timeline")).Body(
		step("previous", previousIcon, t.T("Previous chapter"), "P", -1, true),
		step("step-back", backIcon, t.T("Step back"), ",", -1, false),
		withKey(iconButton(icon, label, t.TogglePlay), label, "K").ID("play").Disabled(idle),
		step("step-on", onIcon, t.T("Step on"), ".", 1, false),
		step("next", nextIcon, t.T("Next chapter"), "N", 1, true),
		app.Div().Class("scrubber").Body(
			app.Canvas().ID(stripID).Aria("hidden", true),
			app.Input().ID(scrubID).Type("range").Attr("max", 1).Attr("step", "any").Aria("label", t.T("Position")).Disabled(idle).
				OnInput(t.scrub).OnKeyDown(t.stepByKey),
		),
		app.Span().ID(captionID),
		app.Select().ID("speed").Aria("label", t.T("Speed")).OnChange(t.chooseSpeed).Body(each(workbench.Speeds, func(_ int, speed float64) app.UI {
			text := strconv.FormatFloat(speed, 'f', -1, 64)
			return app.Option().Value(text).Selected(speed == t.Speed).Text(text + "×")
		})...),
	)
}

func (t *transport) scrub(ctx app.Context, _ app.Event) {
	t.Seek(ctx.JSSrc().Get("valueAsNumber").Float() * float64(t.Playback().Chapters))
}

func (t *transport) stepByKey(_ app.Context, e app.Event) {
	key := e.Get("key").String()
	if direction, ok := map[string]float64{"ArrowLeft": -1, "ArrowRight": 1, "PageUp": -1, "PageDown": 1}[key]; ok {
		e.PreventDefault()
		t.Step(direction, key[0] == 'P')
	}
}

func (t *transport) chooseSpeed(ctx app.Context, _ app.Event) {
	t.SetSpeed(workbench.Speeds[ctx.JSSrc().Get("selectedIndex").Int()])
}
