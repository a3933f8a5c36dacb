package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/workbench"
	"gridwalk/wasm/internal/workbench/export"
)

type generateForm struct {
	app.Compo
	Env
	Puzzle    *document.Puzzle
	Generator *workbench.Generator
	Exporter  *export.Exporter

	style                     puzzle.Style
	rows, cols, density, seed string
	loose                     bool
}

func (f *generateForm) OnInit() {
	recipe, styles := f.Generator.Recipe(), f.Puzzle.Info.Styles
	f.style = styles[slices.IndexFunc(styles, func(style puzzle.Style) bool { return style.Name == recipe.Style })]
	f.rows, f.cols, f.density = strconv.Itoa(recipe.Rows), strconv.Itoa(recipe.Cols), strconv.Itoa(recipe.Density)
	f.seed, f.loose = strconv.FormatUint(recipe.Seed, 10), recipe.Loose
}

func (f *generateForm) setStyle(style puzzle.Style) {
	f.style, f.density = style, strconv.Itoa(style.Density)
}

func (f *generateForm) Render() app.UI {
	return form(f.withRecipe(f.Generator.Generate),
		app.Div().Class("segments").Role("group").Aria("label", f.T("Style")).Body(each(f.Puzzle.Info.Styles, func(_ int, style puzzle.Style) app.UI {
			return button("quiet", func() { f.setStyle(style) }).DataSet("style", style.Name).Aria("pressed", style.Name == f.style.Name).Text(f.heading(style.Title))
		})...),
		app.Div().Class("pairs").Body(
			field(f.T("Rows"), &f.rows),
			field(f.T("Columns"), &f.cols),
			field(f.heading(f.style.DensityLabel)+" (0–100)", &f.density),
			field(f.T("Seed"), &f.seed),
		),
		checkbox(f.T("Keep the promises of the original statement"), !f.loose, func(keep bool) { f.loose = !keep }),
		app.Div().Class("pairs").Body(
			app.Button().ID("generate").Class("primary").Text(f.T("Generate")),
			button("", f.withRecipe(f.generateAnother)).ID("another-seed").Body(labelled(diceIcon, f.T("With a new seed"))...),
		),
		app.H3().Text(f.T("For coaches")),
		app.P().Class("muted").Text(f.T("Numbered .in and .out files from this seed, from small edge cases up to full size.")),
		button("", f.withRecipe(f.downloadTestPack)).ID("test-pack").Body(labelled(downloadIcon, f.T("Download a test pack"))...),
		app.P().Class("muted").Text(f.T("For Kattis and DOMjudge: the same tests, with a statement, validators and solutions.")),
		button("", f.withRecipe(f.downloadProblemPackage)).ID("problem-package").Body(labelled(downloadIcon, f.T("Download a problem package"))...),
	).Class("stack")
}

func (f *generateForm) generateAnother(recipe puzzle.Recipe) {
	recipe.Seed = workbench.RandomSeed()
	f.Generator.Generate(recipe)
}

func (f *generateForm) downloadTestPack(recipe puzzle.Recipe) {
	f.Generator.Remember(recipe)
	f.Exporter.TestPack(recipe.Seed)
}

func (f *generateForm) downloadProblemPackage(recipe puzzle.Recipe) {
	f.Generator.Remember(recipe)
	f.Exporter.ProblemPackage(recipe.Seed)
}

func (f *generateForm) withRecipe(use func(puzzle.Recipe)) func() {
	return func() {
		n, ok := f.wholeNumbers(f.rows, f.cols, f.density, f.seed)
		if ok && n[3] < 0 {
			f.fail(puzzle.Msg("the seed cannot be negative"))
		} else if ok {
			use(puzzle.Recipe{Style: f.style.Name, Rows: n[0], Cols: n[1], Density: n[2], Seed: uint64(n[3]), Loose: f.loose})
		}
	}
}
