package ui

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/edit"
)

type boardForm struct {
	app.Compo
	Props
	rows, cols string
}

func (f *boardForm) OnInit() {
	size := f.Grid().Bounds().Size()
	if size.X == 0 {
		size = f.Spec.NewSize
	}
	f.rows, f.cols = strconv.Itoa(size.Y), strconv.Itoa(size.X)
}

func (f *boardForm) withSize(use func(grid.Point)) func() {
	return func() {
		if n, ok := f.wholeNumbers(f.cols, f.rows); ok {
			use(grid.Point{X: n[0], Y: n[1]})
		}
	}
}

func (f *boardForm) Render() app.UI {
	change := func(id, icon, label string, press func()) app.UI {
		return button("", press).ID(id).Disabled(!f.Editable()).Body(labelled(icon, label)...)
	}
	changes := []app.UI{
		change("turn", turnIcon, f.T("Turn right"), func() { f.Move(edit.TurnRight) }),
		change("flip-across", acrossIcon, f.T("Flip left to right"), func() { f.Move(edit.FlipAcross) }),
		change("flip-down", downIcon, f.T("Flip top to bottom"), func() { f.Move(edit.FlipDown) }),
		change("clear", trashIcon, f.T("Clear"), f.Clear),
	}
	for i, action := range f.Spec.Actions {
		changes = append(changes, change("action-"+strconv.Itoa(i), copyIcon, f.Say(action.Label), func() { f.Act(action) }))
	}
	// Enter resizes, since the fields show the present size.
	resize := app.Button().ID("resize").Disabled(!f.Editable()).Text(f.T("Resize"))
	if !f.Grid().Framed() {
		resize.Text(f.T("Crop"))
	}
	return app.Div().Class("stack").Body(
		form(f.withSize(f.Resize),
			app.Div().Class("pairs").Body(field(f.T("Rows"), &f.rows), field(f.T("Columns"), &f.cols)),
			app.Div().Class("pairs").Body(resize, button("", f.withSize(f.NewBoard)).ID("new").Text(f.T("New board"))),
		).Class("stack"),
		app.H3().Text(f.T("This board")),
		app.Div().Class("pairs").Body(changes...),
	)
}

type goToForm struct {
	app.Compo
	Props
	numbers [2]string
}

func (f *goToForm) OnInit() { f.focusNext = "go-to-first" }

func (f *goToForm) Render() app.UI {
	return form(f.submit,
		app.Div().Class("pairs").Body(
			field(f.Say(f.Spec.Axes[0]), &f.numbers[0]).ID("go-to-first"),
			field(f.Say(f.Spec.Axes[1]), &f.numbers[1]),
		),
		app.Button().Class("primary").Text(f.T("Go")),
	).Class("stack")
}

func (f *goToForm) submit() {
	if n, ok := f.wholeNumbers(f.numbers[:]...); ok && f.GoTo(f.Spec.CellAt([2]int(n))) {
		f.focusNext = boardID
	}
}

type generateForm struct {
	app.Compo
	Props
	style                     puzzle.Style
	rows, cols, density, seed string
	loose                     bool
}

func (f *generateForm) OnInit() {
	f.setStyle(f.Info.Styles[0])
	f.rows, f.cols = strconv.Itoa(2*f.Spec.NewSize.Y+1), strconv.Itoa(2*f.Spec.NewSize.X+1)
	f.seed = strconv.Itoa(1 + rand.IntN(9999))
}

func (f *generateForm) setStyle(style puzzle.Style) {
	f.style, f.density = style, strconv.Itoa(style.Density)
}

func (f *generateForm) Render() app.UI {
	return form(f.withRecipe(f.Generate),
		app.Div().Class("segments").Role("group").Aria("label", f.T("Style")).Body(each(f.Info.Styles, func(_ int, style puzzle.Style) app.UI {
			return button("quiet", func() { f.setStyle(style) }).DataSet("style", style.Name).Aria("pressed", style.Name == f.style.Name).Text(f.heading(style.Title))
		})...),
		app.Div().Class("pairs").Body(
			field(f.T("Rows"), &f.rows),
			field(f.T("Columns"), &f.cols),
			field(f.heading(f.style.DensityLabel)+" (0–100)", &f.density),
			field(f.T("Seed"), &f.seed),
		),
		checkbox(f.T("Keep the promises of the original statement"), !f.loose, func(keep bool) { f.loose = !keep }),
		app.Button().ID("generate").Class("primary").Text(f.T("Generate")),
		app.H3().Text(f.T("For coaches")),
		app.P().Class("muted").Text(f.T("Numbered .in and .out files from this seed, from small edge cases up to full size.")),
		button("", f.withRecipe(func(r puzzle.Recipe) { f.DownloadTestPack(r.Seed) })).ID("test-pack").Body(labelled(downloadIcon, f.T("Download a test pack"))...),
	).Class("stack")
}

func (f *generateForm) withRecipe(use func(puzzle.Recipe)) func() {
	return func() {
		if n, ok := f.wholeNumbers(f.rows, f.cols, f.density, f.seed); ok && n[3] < 0 {
			f.Fail(puzzle.Msg("the seed cannot be negative"))
		} else if ok {
			use(puzzle.Recipe{Style: f.style.Name, Rows: n[0], Cols: n[1], Density: n[2], Seed: uint64(n[3]), Loose: f.loose})
		}
	}
}
