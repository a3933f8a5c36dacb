package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/follow"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/picker"
)

const (
	startGuideID = "follow"
	guideNextID  = "guide-next"
	guideSeekID  = "guide-seek"
	guidePartID  = "guide-part"
)

// The guidePanel takes the place of the panel while a guide is followed. Its buttons
// stay put whatever the step says, so that a thumb finds them unseen.
type guidePanel struct {
	app.Compo
	Env
	Editor     *document.Editor
	Follower   *follow.Follower
	Repository *drafts.Repository
	Backups    *picker.Backups
	// Answer is not shown, but scripts are promised its element.
	Answer string
}

func (g *guidePanel) Render() app.UI {
	guide := g.Follower.Guide()
	var chooser, position, step app.UI = app.Div(), app.Div(), app.Div().Class("step").Body(progress(g.T("Solving…"), 0, 0))
	canGoBack, canGoOn := false, false
	if guide != nil {
		row := g.Follower.Row()
		_, unfinished := g.Follower.Step()
		_, rowsLeft := g.Follower.NextRow()
		canGoBack, canGoOn = row > 0 || g.Follower.Done(row) > 0, unfinished || rowsLeft
		chooser, position, step = g.chooser(guide), g.position(guide), g.step(guide)
	}
	return app.Section().Class("panel guide").Aria("label", g.boardName(g.Editor)).Body(
		app.Div().Class("heading").Body(chooser, withKey(iconButton(closeIcon, g.T("Close"), g.close), g.T("Close"), "Esc").ID("guide-close")),
		position,
		g.savingWarning(g.Editor.Document(), g.Repository, g.Backups),
		app.P().ID("place-unsaved").Class("warning").Hidden(!g.Follower.Unsaved()).
			Text(g.T("Your place cannot be saved: the browser's storage is full or blocked. Note the step before you leave.")),
		step,
		app.Pre().ID(answerID).Hidden(true).Text(g.Answer),
		app.Div().Class("guide-buttons").Body(
			withKey(button("", g.Follower.Back), g.T("Back"), "←").ID("guide-back").Aria("disabled", !canGoBack).Body(labelled(backIcon, g.T("Back"))...),
			withKey(button("primary", g.Follower.Next), g.T("Next"), "→").ID(guideNextID).Aria("disabled", !canGoOn).
				Body(app.Span().Text(g.T("Next")), drawIcon(onIcon)),
		),
	)
}

func (g *guidePanel) close() {
	g.Follower.Stop()
	g.focusAfterRender(startGuideID)
}

func (g *guidePanel) chooser(guide scene.Guide) app.UI {
	now := g.Follower.Row()
	options := make([]app.UI, guide.Rows())
	for i := range options {
		row := guide.Row(i)
		finished := g.Follower.Done(i) == guide.Part(i).Steps
		options[i] = app.Option().Selected(i == now).Text(g.Say(row.Label) + "  " + row.Swatch.Symbol + when(finished, "  ✓"))
	}
	choose := func(ctx app.Context, _ app.Event) { g.Follower.GoTo(ctx.JSSrc().Get("selectedIndex").Int(), -1) }
	return app.Div().Class("chooser").Body(
		swatch(guide.Row(now).Swatch),
		app.Select().ID(guidePartID).Aria("label", g.T("Colour")).OnChange(choose, fresh()).Body(options...),
		drawIcon(chooseIcon),
	)
}

func (g *guidePanel) position(guide scene.Guide) app.UI {
	row := g.Follower.Row()
	done, steps := g.Follower.Done(row), guide.Part(row).Steps
	step, _ := g.Follower.Step()
	where := g.T("Step {0} of {1}", min(done+1, steps), steps)
	seek := func(ctx app.Context, _ app.Event) { g.Follower.GoTo(row, ctx.JSSrc().Get("valueAsNumber").Int()) }
	return app.Div().Class("position").Body(
		app.Input().ID(guideSeekID).Type("range").Attr("max", steps).Aria("label", g.T("Position")).Aria("valuetext", where).OnInput(seek, fresh()),
		app.P().Class("small").ID("guide-position").Text(where),
		app.P().Class("small").Text(g.Say(step.Stage)),
	)
}

func (g *guidePanel) OnMount(ctx app.Context) { g.OnUpdate(ctx) }

// OnUpdate sets the slider once it has its new maximum, which would cut the value short.
func (g *guidePanel) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		if g.Follower.Guide() != nil {
			g.page.Set(guideSeekID, "value", g.Follower.Done(g.Follower.Row()))
			g.page.Set(guidePartID, "selectedIndex", g.Follower.Row())
		}
	})
}

func (g *guidePanel) step(guide scene.Guide) app.UI {
	step, unfinished := g.Follower.Step()
	before, instruction, detail, after := g.Say(step.Before), g.heading(step.Instruction), g.Say(step.Detail), g.Say(step.After)
	if !unfinished {
		instruction, detail = g.T("All done"), g.T("Every colour is finished.")
		if next, ok := g.Follower.NextRow(); ok {
			instruction, detail = g.T("{0} is finished", guide.Row(g.Follower.Row()).Label), g.T("Next comes {0}.", guide.Row(next).Label)
		}
	}
	lost := g.Follower.LostSteps()
	return app.Div().Class("step").TabIndex(0).Role("group").Aria("labelledby", "guide-instruction").Body(
		app.P().ID("guide-changed").Class("warning").Hidden(lost == 0).
			Text(g.T("This colour's plan has changed since you did {0} {0|step|steps} of it. Undo the change to get your place back, or find it with the slider.", lost)),
		app.P().Class("cue").Hidden(before == "").Text(before),
		app.H2().ID("guide-instruction").Text(instruction),
		app.P().ID("guide-detail").Class("muted").Text(detail),
		app.P().Class("cue").Hidden(after == "").Text(after),
	)
}
