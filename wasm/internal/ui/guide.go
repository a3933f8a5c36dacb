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
	guideMarkID  = "guide-mark"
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

	// What the list and the slider were last set to.
	chosen, sought setTo
}

type setTo struct {
	board     document.Revision
	value, of int
}

func (g *guidePanel) Render() app.UI {
	f := g.Follower
	if !f.Active() {
		return app.Section() // it is about to go
	}
	done, _, _ := f.Position()
	_, rowsLeft := f.NextRow()
	return app.Section().Class("panel guide").Aria("label", g.boardName(g.Editor)).Body(
		app.Div().Class("heading").Body(g.chooser(), withKey(iconButton(closeIcon, g.T("Close"), g.close), g.T("Close"), "Esc").ID("guide-close")),
		g.position(),
		g.savingWarning(g.Editor.Document(), g.Repository, g.Backups),
		app.P().ID("place-unsaved").Class("warning").Hidden(!f.Unsaved()).
			Text(g.T("Gridwalk cannot save your progress: the browser's storage is full, blocked or does not answer. It keeps trying.")),
		g.step().Hidden(f.Marking()),
		g.marking().Hidden(!f.Marking()),
		app.Pre().ID(answerID).Hidden(true).Text(g.Answer),
		app.Div().Class("guide-buttons").Hidden(f.Marking()).Body(
			withKey(button("", f.Back), g.T("Back"), "←").ID("guide-back").Aria("disabled", f.Row() == 0 && done == 0).Body(labelled(backIcon, g.T("Back"))...),
			withKey(button("primary", f.Next), g.T("Next"), "→").ID(guideNextID).Aria("disabled", f.Part().Finished() && !rowsLeft).
				Body(app.Span().Text(g.T("Next")), drawIcon(onIcon)),
		),
		app.Div().Class("guide-buttons one").Hidden(!f.Marking()).Body(
			button("primary", g.stopMarking).ID("guide-marked").Text(g.T("Stitch what is left")),
		),
	)
}

func (g *guidePanel) close() {
	g.Follower.Stop()
	g.focusAfterRender(startGuideID)
}

func (g *guidePanel) stopMarking() {
	g.Follower.SetMarking(false)
	g.focusAfterRender(guideNextID)
}

func (g *guidePanel) chooser() app.UI {
	now := g.Follower.Row()
	options := each(g.Follower.Checklist().Parts(), func(i int, part scene.Part) app.UI {
		share := ""
		if part.Finished() {
			share = "  ✓"
		} else if part.Done > 0 && i != now {
			share = "  · " + g.Say(part.Percent())
		}
		return app.Option().Selected(i == now).Text(g.Say(part.Label) + "  " + part.Swatch.Symbol + share)
	})
	choose := func(ctx app.Context, _ app.Event) {
		g.Follower.Choose(ctx.JSSrc().Get("selectedIndex").Int())
		g.focusAfterRender(guideNextID) // some pedals send Space or Enter
	}
	return app.Div().Class("chooser").Body(
		swatch(g.Follower.Part().Swatch),
		app.Select().ID(guidePartID).Aria("label", g.T("Colour")).OnChange(choose, fresh()).Body(options...),
		drawIcon(chooseIcon),
	)
}

func (g *guidePanel) where() string {
	done, steps, _ := g.Follower.Position()
	return when(steps > 0, g.T("Step {0} of {1}", min(done+1, steps), steps))
}

func (g *guidePanel) position() app.UI {
	part, all := g.Follower.Part(), scene.ShareOf(g.Follower.Checklist())
	step, _ := g.Follower.Step()
	shares := g.T("{0} of this colour, {1} in all", part.Percent(), all.Percent())
	return app.Div().Class("position").Body(
		progress(shares, part.Done, part.Total),
		app.P().Class("small").Body(app.Span().ID("guide-position").Text(g.where()), app.Span().Class("stage-of").Text(g.Say(step.Stage))),
		app.P().Class("small").ID("progress").DataSet("done", all.Done).DataSet("total", all.Total).Text(shares),
	)
}

func (g *guidePanel) OnMount(ctx app.Context) { g.OnUpdate(ctx) }

// OnUpdate sets the slider once it has its new maximum, which would cut the value short.
// It sets only what has changed, since go-app may not have handled the user's own change yet.
func (g *guidePanel) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		if !g.Follower.Active() {
			return
		}
		done, steps, _ := g.Follower.Position()
		if now := (setTo{g.Editor.Revision(), done, steps}); now != g.sought {
			g.sought = now
			g.page.Set(guideSeekID, "value", done)
		}
		if now := (setTo{board: g.Editor.Revision(), value: g.Follower.Row()}); now != g.chosen {
			g.chosen = now
			g.page.Set(guidePartID, "selectedIndex", now.value)
		}
	})
}

func (g *guidePanel) step() app.HTMLDiv {
	f, frame := g.Follower, app.Div().Class("step").Role("group")
	step, atHand := f.Step()
	before, instruction, detail, after := g.Say(step.Before), g.heading(step.Instruction), g.Say(step.Detail), g.Say(step.After)
	next, rowsLeft := f.NextRow()
	switch {
	case atHand:
	case f.Part().Finished() && rowsLeft:
		instruction, detail = g.T("{0} is finished", f.Part().Label), g.T("Next comes {0}.", f.Checklist().Parts()[next].Label)
	case f.Part().Finished():
		instruction, detail = g.T("All done"), g.T("Every colour is finished.")
	case !f.Failure().IsZero():
		return frame.Body(app.P().Class("warning").Text(g.heading(f.Failure())), button("", f.Retry).Text(g.T("Solve again")))
	default:
		return frame.Body(app.Div().Class("work delayed").Body(progress(g.T("Solving…"), 0, 0)))
	}
	var facts []scene.Fact
	if scene.ShareOf(f.Checklist()).Done == 0 {
		facts = f.Checklist().Facts()[1:] // the finished size is no help here
	}
	return frame.Aria("labelledby", "guide-instruction").Body(
		g.facts(facts),
		app.P().Class("cue").Hidden(before == "").Text(before),
		app.H2().ID("guide-instruction").Text(instruction),
		app.P().ID("guide-detail").Class("muted").Text(detail),
		app.P().Class("cue").Hidden(after == "").Text(after),
	)
}

// marking has the slider too, which a stray thumb would otherwise move by hundreds of stitches.
func (g *guidePanel) marking() app.HTMLDiv {
	f := g.Follower
	_, steps, _ := f.Position()
	seek := func(ctx app.Context, _ app.Event) { f.Seek(ctx.JSSrc().Get("valueAsNumber").Int()) }
	return app.Div().Class("step marking").Body(
		app.P().Text(g.T("Tap or drag over stitches of this colour to mark them as done, or as not done. Two fingers move the chart.")),
		app.Div().Class("pairs").Body(
			button("", func() { f.MarkAll(true) }).ID("mark-all").Aria("disabled", f.Part().Finished()).Text(g.T("All are done")),
			button("", func() { f.MarkAll(false) }).ID("mark-none").Aria("disabled", f.Part().Done == 0).Text(g.T("None is done")),
		),
		app.Input().ID(guideSeekID).Type("range").Attr("max", steps).Aria("label", g.T("Position")).Aria("valuetext", g.where()).OnInput(seek, fresh()),
	)
}

// markingCorner lies over the board while a guide is followed.
func (e Env) markingCorner(f *follow.Follower) app.UI {
	toggle := func() { f.SetMarking(!f.Marking()) }
	return app.Div().Class("corner marks pill").Hidden(!f.Active()).Body(
		withKey(button("quiet", toggle), e.T("Mark what you have stitched"), "M").ID(guideMarkID).Aria("pressed", f.Marking()).Body(labelled(checkIcon, e.T("Mark"))...),
		withKey(button("quiet", f.Undo), e.T("Undo"), "Ctrl+Z").ID("guide-undo").Hidden(!f.CanUndo()).Body(labelled(undoIcon, e.T("Undo"))...),
	)
}
