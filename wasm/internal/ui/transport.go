package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/playback"
	"gridwalk/wasm/internal/shell/settings"
)

// The transport is the timeline with its buttons. When there is nothing to play
// until the user acts, it says what to do instead, where that covers no cell.
type transport struct {
	app.Compo
	Env
	Editor *document.Editor
	Player *playback.Player
	// Watching says that a program is played, whose steps are lines.
	Watching bool
}

func (t *transport) prompt() string {
	switch d, spec := t.Editor.Document(), t.Editor.Puzzle().Spec; {
	case d.Hidden():
		return t.Say(spec.Quiz.Challenge)
	case d.LacksMarker():
		return t.Say(spec.MissingMarker)
	}
	return ""
}

func (t *transport) Render() app.UI {
	idle, prompt := t.Player.State().Timeline.Chapters == 0, t.prompt()
	step := func(id, icon, label, key string, direction float64, wholeChapter bool) app.UI {
		return withKey(iconButton(icon, label, func() { t.Player.Step(direction, wholeChapter) }), label, key).
			ID(id).Class(when(wholeChapter, "wide-only")).Disabled(idle)
	}
	icon, label := playIcon, t.T("Play")
	if t.Player.Playing() && !idle {
		icon, label = pauseIcon, t.T("Pause")
	}
	previous, back, on, next := t.T("Previous chapter"), t.T("Step back"), t.T("Step on"), t.T("Next chapter")
	if t.Watching {
		previous, back, on, next = t.T("Previous change of a cell"), t.T("Previous line"), t.T("Next line"), t.T("Next change of a cell")
	}
	return app.Div().Class("transport", when(prompt != "", "prompting")).Role("group").Aria("label", t.T("Timeline")).Body(
		step("previous", previousIcon, previous, "P", -1, true),
		step("step-back", backIcon, back, ",", -1, false),
		withKey(iconButton(icon, label, t.Player.TogglePlay), label, "K").ID("play").Disabled(idle),
		step("step-on", onIcon, on, ".", 1, false),
		step("next", nextIcon, next, "N", 1, true),
		app.Div().Class("scrubber").Body(
			app.Canvas().ID(stripID).Aria("hidden", true),
			app.Input().ID(scrubID).Type("range").Attr("max", 1).Attr("step", "any").Aria("label", t.T("Position")).Disabled(idle).
				OnInput(t.scrub).OnKeyDown(t.stepByKey),
		),
		app.Span().ID(captionID),
		app.Select().ID("speed").Aria("label", t.T("Speed")).OnChange(t.chooseSpeed).Body(each(settings.Speeds, func(_ int, speed float64) app.UI {
			text := strconv.FormatFloat(speed, 'f', -1, 64)
			return app.Option().Value(text).Selected(speed == t.shared.settings.Speed).Text(text + "×")
		})...),
		app.P().Class("prompt").Role("status").Hidden(prompt == "").Text(prompt),
	)
}

func (t *transport) scrub(ctx app.Context, _ app.Event) {
	t.Player.Seek(ctx.JSSrc().Get("valueAsNumber").Float() * float64(t.Player.State().Timeline.Chapters))
}

func (t *transport) stepByKey(_ app.Context, e app.Event) {
	key := e.Get("key").String()
	if direction, ok := map[string]float64{"ArrowLeft": -1, "ArrowRight": 1, "PageUp": -1, "PageDown": 1}[key]; ok {
		e.PreventDefault()
		t.Player.Step(direction, key[0] == 'P')
	}
}

func (t *transport) chooseSpeed(ctx app.Context, _ app.Event) {
	t.shared.settings.Speed = settings.Speeds[ctx.JSSrc().Get("selectedIndex").Int()]
}
