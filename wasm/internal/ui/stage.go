package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/follow"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench"
)

type toolbar struct {
	app.Compo
	Env
	Editor   *document.Editor
	Drawing  *canvas.Drawing
	Viewport *canvas.Viewport
	Follower *follow.Follower
	Commands *workbench.BoardCommands
	Dialogs  *workbench.Dialogs
}

func withKey(b app.HTMLButton, label, key string) app.HTMLButton {
	return b.Title(label + " (" + key + ")")
}

func (t *toolbar) Render() app.UI {
	if t.Editor.Document().Locked() {
		return t.locked()
	}
	hidden := t.Editor.Document().Hidden()
	shape := func(shape canvas.Shape, name, icon, label, key string) app.UI {
		return withKey(iconButton(icon, label, func() { t.Drawing.SetShape(shape) }), label, key).
			DataSet("shape", name).Aria("pressed", t.Drawing.Shape() == shape).Disabled(hidden && shape != canvas.Hand && shape != canvas.Freehand)
	}
	tools := each(t.Editor.Puzzle().Spec.Tools, func(i int, tool scene.Tool) app.UI {
		label := t.Say(tool.Label)
		return withKey(button("quiet", func() { t.Drawing.SetTool(i) }), label, strconv.Itoa(i+1)).
			Aria("pressed", t.Drawing.Tool() == i && !t.Drawing.Asking()).Disabled(hidden).Body(labelled(tool.Icon, label)...)
	})
	ask := iconButton(askIcon, t.T("Ask a cell"), t.Drawing.Ask).ID("ask").Aria("pressed", t.Drawing.Asking()).Hidden(!t.Drawing.CanAsk())
	return app.Div().Class("toolbar", when(t.Editor.Puzzle().Spec.Guide != nil, "editing")).Body(app.Div().Class("pill").Body(
		app.Div().Class("tools").Role("group").Aria("label", t.T("Tools")).Body(append(tools, t.paletteButton(t.Drawing, t.Dialogs), ask)...),
		app.Div().Role("group").Aria("label", t.T("Shapes")).Body(
			shape(canvas.Freehand, "freehand", freehandIcon, t.T("Freehand"), "D"),
			shape(canvas.Line, "line", lineIcon, t.T("Line"), "L"),
			shape(canvas.Box, "box", boxIcon, t.T("Box"), "B"),
			shape(canvas.Fill, "fill", fillIcon, t.T("Fill"), "F"),
			shape(canvas.Hand, "hand", handIcon, t.T("Pan"), "H"),
		),
		t.history(),
		app.Div().Hidden(t.Editor.Puzzle().Spec.Guide == nil).Body(
			withKey(button("primary", t.toggleEditing).ID("finish-editing"), t.T("Finish editing"), "E").Aria("label", t.T("Finish editing")).Body(drawIcon(checkIcon)),
		),
	))
}

func (t *toolbar) history() app.UI {
	// A button that is really disabled would drop the focus at the last undo.
	return app.Div().Body(
		withKey(iconButton(undoIcon, t.T("Undo"), t.Commands.Undo), t.T("Undo"), "Ctrl+Z").ID("undo").Aria("disabled", !t.Commands.Steps().CanUndo()),
		withKey(iconButton(redoIcon, t.T("Redo"), t.Commands.Redo), t.T("Redo"), "Ctrl+Y").ID("redo").Aria("disabled", !t.Commands.Steps().CanRedo()),
	)
}

func (t *toolbar) toggleEditing() {
	t.Commands.ToggleEditing()
	t.focusAfterRender(boardID)
}

// locked is the toolbar of someone's pattern, until they ask to edit it.
func (t *toolbar) locked() app.UI {
	mark := func() {
		t.Follower.Start(-1)
		t.Follower.SetMarking(true)
		t.focusAfterRender(guideMarkID)
	}
	return app.Div().Class("toolbar locked").Body(app.Div().Class("pill").Body(
		app.Div().Body(
			withKey(button("quiet", t.toggleEditing), t.T("Edit"), "E").ID("edit").Body(labelled(freehandIcon, t.T("Edit"))...),
			button("quiet", mark).ID("mark").Title(t.T("Mark what you have stitched")).Disabled(!t.Follower.CanStart()).Body(labelled(checkIcon, t.T("Mark"))...),
			button("quiet", t.Viewport.TogglePanes).ID("show-back").Title(t.T("Back side")).Aria("pressed", t.Viewport.ShowsAllPanes()).Body(labelled(acrossIcon, t.T("Back side"))...),
		),
		t.history(),
	))
}

func (e Env) board(drawing *canvas.Drawing) app.UI {
	return app.Canvas().ID(boardID).Class(when(drawing.Shape() == canvas.Hand, "hand")).TabIndex(0).Role("application").
		Aria("label", e.T("The board. Arrow keys move a cursor, Enter draws, and ? lists the keys."))
}

func (e Env) sizeCorner(d *document.Document, dialogs *workbench.Dialogs) app.UI {
	size := "…"
	if d != nil {
		size = e.Say(d.Puzzle.SizeOf(d.Grid()))
	}
	return app.Div().Class("corner left").Body(
		app.Div().Class("pill").Body(
			button("quiet", func() { dialogs.Show(workbench.BoardDialog) }).ID("size").Title(e.T("New, resize, turn or clear")).Body(labelled(gridIcon, size)...),
		),
		app.Span().ID(hoveredID),
	)
}

func (e Env) zoomCorner(c *canvas.Canvas, dialogs *workbench.Dialogs) app.UI {
	return app.Div().Class("corner right pill").Body(
		withKey(iconButton(targetIcon, e.T("Go to a cell"), func() { dialogs.Show(workbench.GoToDialog) }), e.T("Go to a cell"), "G").ID("go-to"),
		iconButton(minusIcon, e.T("Zoom out"), func() { c.Zoom(1 / canvas.ZoomStep) }),
		button("quiet", c.Viewport.Fit).ID("fit").Text(e.T("Fit")),
		iconButton(plusIcon, e.T("Zoom in"), func() { c.Zoom(canvas.ZoomStep) }),
	)
}
