package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/programs/watch/watchview"
	"gridwalk/wasm/internal/workbench"
)

const (
	eyeIcon = "M2.5 12Q6.5 5.5 12 5.5T21.5 12Q17.5 18.5 12 18.5T2.5 12M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
	askIcon = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20"
)

// The watchPanel has the report's place while a program is watched.
type watchPanel struct {
	app.Compo
	Env
	Watching *workbench.Watching

	placing bool // the controls that correct a placement are open
	// presentWrite is the place in the list of the last write so far, and shownWrite the one that was scrolled to.
	presentWrite, shownWrite int
}

func (p *watchPanel) OnUpdate(ctx app.Context) {
	const rowHeight = 25
	ctx.Defer(func(app.Context) {
		if view := p.Watching.View; view != nil && view.Asked != nil && p.presentWrite != p.shownWrite {
			p.shownWrite = p.presentWrite
			p.page.Set("watch-writes", "scrollTop", (p.presentWrite-1)*rowHeight)
		}
	})
}

// watchButton starts watching. On a phone the board is then brought back from above.
func (p *programPane) watchButton() app.UI {
	s := p.State
	return button("", p.watch).ID("watch").Title(p.T("Play your program on this board, line by line")).
		Disabled(s.Code.Current() == nil || !s.CanRunOnBoard()).Body(labelled(eyeIcon, p.T("Watch"))...)
}

func (p *programPane) watch() {
	p.State.Watch()
	p.page.Call(boardID, "scrollIntoView", map[string]any{"block": "end"})
}

func (p *watchPanel) Render() app.UI {
	w := p.Watching
	stop := iconButton(closeIcon, p.T("Stop watching"), func() {
		w.Stop()
		p.focusAfterRender("watch")
	}).ID("stop-watching")
	if w.View == nil {
		var waiting app.UI = app.P().ID("watch-problem").Role("status").Text(when(!w.Problem.IsZero(), p.heading(w.Problem)+"."))
		if now, awaited := w.Progress(); awaited {
			label, done, total := p.progressOf(now)
			waiting = app.Div().Class("program-progress").Body(app.P().Class("small").Text(label), progress(label, done, total))
		}
		return app.Div().Body(app.Div().Class("watch-top").Body(waiting, stop))
	}
	step := w.Step()
	return app.Div().Body(
		app.Div().Class("watch-top").Body(p.figures(), stop),
		p.placement(),
		app.Div().ID("watch-notes").Role("status").Body(p.watchNotes()...),
		p.plains(step),
		app.Div().Class("texts").Body(p.writes(step), p.output(step), p.rightAnswer()),
		app.Div().ID("watch-values").Class("unseen").Body(p.values(step)...),
	)
}

func (p *watchPanel) figures() app.UI {
	w, view := p.Watching, p.Watching.View
	chips := each(view.Figures, func(i int, f recording.Figure) app.UI {
		class := [...]string{recording.Table: "table", recording.Frontier: "frontier", recording.Cursor: "cursor"}[f.Role]
		return button("chip "+class+when(f.Flags, " solid"), func() { w.Change(func() { view.Toggle(i) }) }).DataSet("figure", f.Name).Aria("pressed", view.Shows(i)).
			Body(app.I().Class(when(f.Role == recording.Frontier, hueClass(view.Hue(i)))), app.Code().Text(f.Name), app.Span().Class("small").Text(view.Qualifier(i)))
	})
	if len(chips) == 0 {
		return app.P().Class("muted").Text(p.T("No variable has the shape of the board, so only the lines are played."))
	}
	adjust := button("link", func() { p.placing = !p.placing }).ID("watch-adjust").Aria("expanded", p.placing).Hidden(view.Main() < 0).Text(p.T("Adjust"))
	return app.Div().ID("watch-figures").Role("group").Aria("label", p.T("Variables on the board")).Body(append(chips, p.layers(), adjust)...)
}

func (p *watchPanel) layers() app.UI {
	view, count := p.Watching.View, 0
	if table := view.Table(); table != nil && table.LayerAt >= 0 {
		count = table.Layers
	}
	options := []app.UI{app.Option().Selected(view.Layer == watchview.AllLayers).Text(p.T("All layers"))}
	for layer := range count {
		options = append(options, app.Option().Selected(view.Layer == layer).Text(p.T("Layer {0}", layer)))
	}
	return app.Select().ID("watch-layer").Aria("label", p.T("Layer")).Hidden(count == 0).Body(options...).
		OnChange(func(ctx app.Context, _ app.Event) { view.Layer = ctx.JSSrc().Get("selectedIndex").Int() - 1 }, fresh())
}

// placement corrects a wrong guess at where the main figure lies.
func (p *watchPanel) placement() app.UI {
	w, view := p.Watching, p.Watching.View
	if !p.placing || view.Main() < 0 {
		return app.Div().Hidden(true)
	}
	now := view.Figures[view.Main()].Placement
	change := func(id, text string, edit func(*recording.Placement)) app.HTMLButton {
		return button("", func() {
			changed := view.Figures[view.Main()].Placement
			edit(&changed)
			w.Change(func() { view.Place(changed) })
		}).ID("watch-" + id).Text(text)
	}
	move := func(id, arrow, label string, x, y int) app.UI {
		return change(id, arrow, func(at *recording.Placement) { at.Offset = at.Offset.Add(grid.Point{X: x, Y: y}) }).Aria("label", label).Title(label)
	}
	return app.Div().Class("watch-placement").Body(
		move("left", "←", p.T("Move left"), -1, 0), move("up", "↑", p.T("Move up"), 0, -1),
		move("down", "↓", p.T("Move down"), 0, 1), move("right", "→", p.T("Move right"), 1, 0),
		change("swap", p.T("Swap the axes"), func(at *recording.Placement) { at.Swapped = !at.Swapped }),
		change("corners", p.T("Cells or corners"), func(at *recording.Placement) { at.AtCorners = !at.AtCorners }).Hidden(!view.Board.Corners),
		change("layer-index", p.T("Layer first or last"), (*recording.Placement).MoveLayer).Hidden(now.LayerAt < 0),
		change("shorter", p.T("Rows of {0}", now.Stride-1), func(at *recording.Placement) { at.Stride-- }).Hidden(now.Stride < 2),
		change("longer", p.T("Rows of {0}", now.Stride+1), func(at *recording.Placement) { at.Stride++ }).Hidden(now.Stride < 1),
	)
}

func (p *watchPanel) plains(step int) app.UI {
	view := p.Watching.View
	now := view.Steps[step]
	place := p.T("Line {0}", int(now.Line))
	if now.Depth > 0 {
		place = p.T("Line {0} in {1}, depth {2}", int(now.Line), view.Functions[now.Function], int(now.Depth))
	}
	return app.Div().ID("watch-plains").Body(
		app.P().ID("watch-place").Class("small").Text(place),
		app.Ul().ID("watch-variables").Body(each(view.PlainsAt(step), func(_ int, v watchview.Plain) app.UI {
			return app.Li().Class(when(v.Changed, "changed")).Body(app.Span().Text(v.Name+" = "), app.Strong().Text(v.Value))
		})...),
	)
}

// writes lists those of the asked cell that lie about the present step.
func (p *watchPanel) writes(step int) app.UI {
	const most = 60
	w, view := p.Watching, p.Watching.View
	if view.Asked == nil || view.Main() < 0 {
		hint := p.T("Press a cell for its writes, or a line's number for its next run. Drag on the board to draw.")
		return app.Div().Class("writes").Body(app.H3().Text(p.T("Ask a cell")), app.P().Class("code small").Text(hint))
	}
	writes := view.Writes()
	next := len(writes)
	if i := slices.IndexFunc(writes, func(write watchview.Write) bool { return write.Step > step }); i >= 0 {
		next = i
	}
	from := max(min(next-most/2, len(writes)-most), 0)
	p.presentWrite = next - 1 - from
	items := each(writes[from:min(from+most, len(writes))], func(i int, write watchview.Write) app.UI {
		return app.Li().Body(button("quiet", func() { w.GoTo(write.Step) }).Aria("pressed", from+i == next-1).Body(
			app.Span().Text(p.T("Line {0}", write.Line)),
			app.Code().Text(write.Element+": "+orDash(write.Old)+" → "+orDash(write.New)),
		))
	})
	title := p.T("{0}: {1} {1|write|writes}", p.cellName(*view.Asked), len(writes))
	return app.Div().Class("writes").Body(app.H3().Text(title), app.Ul().ID("watch-writes").Class("code").Body(items...))
}

func orDash(value string) string {
	if value == "" {
		return "–"
	}
	return value
}

func (p *watchPanel) output(step int) app.UI {
	const longest = 2000
	output := p.Watching.View.OutputAt(step)
	text := strings.ToValidUTF8(string(output[max(len(output)-longest, 0):]), "\ufffd")
	return p.textBox("watch-output", p.T("Output so far"), when(len(output) > longest, "…")+text).Class("growing")
}

func (p *watchPanel) rightAnswer() app.UI {
	answer := ""
	if f := p.Watching.Findings; f != nil && !f.Right {
		answer = f.Answer
	}
	return p.textBox("watch-answer", p.T("A right answer"), answer).Hidden(answer == "")
}

// values are for screen readers and scripts.
func (p *watchPanel) values(step int) (tables []app.UI) {
	const mostCells = 400
	view := p.Watching.View
	for i, f := range view.Figures {
		if f.Role != recording.Table || view.Board.Area.Dx()*view.Board.Area.Dy() > mostCells {
			continue
		}
		area, texts, origin := f.Area(view.Board), view.TextsAt(i, step), view.Board.Origin()
		var rows []app.UI
		for y := area.Min.Y; y < area.Max.Y; y++ {
			var cells []app.UI
			for x := area.Min.X; x < area.Max.X; x++ {
				name := strconv.Itoa(y-origin.Y) + "," + strconv.Itoa(x-origin.X)
				cells = append(cells, app.Td().DataSet("cell", name).Body(app.Text(texts[grid.Point{X: x, Y: y}])))
			}
			rows = append(rows, app.Tr().Body(cells...))
		}
		tables = append(tables, app.Table().DataSet("variable", f.Name).Aria("label", f.Name).Body(app.TBody().Body(rows...)))
	}
	return tables
}
