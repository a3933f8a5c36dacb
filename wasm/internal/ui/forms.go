package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench"
)

type boardForm struct {
	app.Compo
	Env
	Editor    *document.Editor
	Commands  *workbench.BoardCommands
	Generator *workbench.Generator
	Dialogs   *workbench.Dialogs

	rows, cols string
}

func (f *boardForm) OnInit() {
	size := f.Editor.Puzzle().Spec.SizeOf(f.Editor.Document().Grid())
	if size.X == 0 {
		size = f.Editor.Puzzle().Spec.NewSize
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

func (f *boardForm) resize(size grid.Point) {
	if resized := f.Commands.Resize(size); resized {
		f.Dialogs.Close()
	}
}

func (f *boardForm) Render() app.UI {
	editable := f.Editor.Document().Editable()
	change := func(id, icon, label string, do func()) app.UI {
		press := func() {
			f.Dialogs.Close()
			do()
		}
		return button("", press).ID(id).Disabled(!editable).Body(labelled(icon, label)...)
	}
	changes := []app.UI{
		change("turn", turnIcon, f.T("Turn right"), func() { f.Commands.Move(edit.TurnRight) }),
		change("flip-across", acrossIcon, f.T("Flip left to right"), func() { f.Commands.Move(edit.FlipAcross) }),
		change("flip-down", downIcon, f.T("Flip top to bottom"), func() { f.Commands.Move(edit.FlipDown) }),
		change("clear", trashIcon, f.T("Clear"), f.Commands.Clear),
	}
	hasOwnLayout := f.Editor.Puzzle().Spec.Input != nil
	if hasOwnLayout {
		changes = changes[len(changes)-1:]
	}
	for i, action := range f.Editor.Puzzle().Spec.Actions {
		changes = append(changes, change("action-"+strconv.Itoa(i), copyIcon, f.Say(action.Label), func() { f.Commands.Act(action) }))
	}
	// Enter resizes, since the fields show the present size.
	resize := app.Button().ID("resize").Disabled(!editable).Text(f.T("Resize"))
	if !f.Editor.Document().Grid().Framed() {
		resize.Text(f.T("Crop"))
	}
	return app.Div().Class("stack").Body(
		form(f.withSize(f.resize),
			app.Div().Class("pairs").Body(field(f.T("Rows"), &f.rows), field(f.T("Columns"), &f.cols)),
			app.Div().Class("pairs").Body(resize, button("", f.withSize(f.Generator.Blank)).ID("new").Hidden(hasOwnLayout).Text(f.T("New board"))),
		).Class("stack"),
		app.H3().Text(f.T("This board")),
		app.Div().Class("pairs").Body(changes...),
	)
}

type goToForm struct {
	app.Compo
	Env
	Spec    *scene.Spec
	Cursor  *canvas.Cursor
	Dialogs *workbench.Dialogs

	numbers [2]string
}

func (f *goToForm) OnInit() { f.focusAfterRender("go-to-first") }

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
	numbers, ok := f.wholeNumbers(f.numbers[:]...)
	if !ok {
		return
	}
	if found := f.Cursor.GoTo(f.Spec.CellAt([2]int(numbers))); found {
		f.Dialogs.Close()
		f.focusAfterRender(boardID)
	}
}
