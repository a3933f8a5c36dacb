package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/problem"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/workbench"
)

// Samples and reference are promised to people's scripts.
const (
	samplesFileID   = "samples"
	referenceFileID = "reference"
	checkerFileID   = "checker"
	validatorFileID = "validator"
)

var (
	pageIDs = []string{
		pane.SamplesPage: "samples", pane.YourProgram: "yours", pane.TrustedProgram: "trusted", pane.ShapePage: "shape",
		pane.InputPage: "input", pane.CheckerProgram: "checker", pane.ValidatorProgram: "validator",
	}
	helperFileIDs = map[pane.Page]string{pane.TrustedProgram: referenceFileID, pane.CheckerProgram: checkerFileID, pane.ValidatorProgram: validatorFileID}
)

// problemTabs turns between the pages of the user's own problem.
func (e Env) problemTabs(own *workbench.OwnProblem) app.UI {
	labels := []string{
		pane.SamplesPage: e.T("Samples"), pane.YourProgram: e.T("Your program"), pane.TrustedProgram: e.T("Trusted program"), pane.ShapePage: e.T("Shape"),
		pane.InputPage: e.T("Input"), pane.CheckerProgram: e.T("Checker"), pane.ValidatorProgram: e.T("Validator"),
	}
	hints := map[pane.Page]string{
		pane.TrustedProgram:   e.T("A brute force, or an accepted program. Without one, only the samples' answers are checked."),
		pane.CheckerProgram:   e.T("It judges an output where several are right, by the ICPC or the testlib convention."),
		pane.ValidatorProgram: e.T("It refuses inputs that the statement does not allow, by the ICPC or the testlib convention."),
	}
	programs := own.Programs.Own
	pages, shown := programs.Pages(), programs.Shown()
	move := func(_ app.Context, event app.Event) {
		if page, moved := tabAfterKey(pages, shown, event); moved {
			programs.Show(page)
			e.focusAfterRender("page-" + pageIDs[programs.Shown()])
		}
	}
	return app.Div().Body(
		app.Div().Class("tabs").Role("tablist").OnKeyDown(move, fresh()).Body(each(pages, func(_ int, page pane.Page) app.UI {
			isGiven := programs.Has(page) || page == pane.SamplesPage && len(own.Form.Statement().Filled().Samples) > 0
			tab := button("quiet", func() { programs.Show(page) }).ID("page-"+pageIDs[page]).Class(when(isGiven, "given")).
				Role("tab").Aria("selected", page == shown).Text(labels[page])
			if page != shown {
				tab.TabIndex(-1)
			}
			return tab
		})...),
		app.P().Class("small").Hidden(hints[shown] == "").Text(hints[shown]),
	)
}

// problemCommands has the place of a program's files while a form is on show.
func (e Env) problemCommands(own *workbench.OwnProblem) app.UI {
	start := func() {
		own.New()
		e.focusAfterRender("sample-input-0")
	}
	return app.Div().Class("problem-commands").Body(
		button("quiet", func() { e.page.Call(samplesFileID, "click") }).ID("open-samples").
			Title(e.T("Files NAME.in and NAME.out, an ICPC package as a zip, or JSON from Competitive Companion or CPH")).Body(labelled(folderIcon, e.T("Open samples"))...),
		button("", start).ID("new-problem").Body(labelled(plusIcon, e.T("New problem"))...),
	)
}

// A problemForm is those pages of the user's own problem that are no program.
type problemForm struct {
	app.Compo
	Env
	Own *workbench.OwnProblem

	// input is the board's text as it was typed, until the board changes by other means.
	input   string
	inputOf document.Revision
	// refused holds, by the field's id, a text that is no number of the right sort.
	refused map[string]string
}

func (f *problemForm) Render() app.UI {
	var page app.UI
	switch f.Own.Programs.Own.Shown() {
	case pane.ShapePage:
		page = f.shapePage()
	case pane.InputPage:
		page = f.inputPage()
	default:
		page = f.samplesPage()
	}
	return app.Div().Body(page)
}

func (f *problemForm) samplesPage() app.UI {
	s := f.Own.Form.Statement()
	samples := s.Samples
	if len(samples) == 0 {
		samples = []problem.Sample{{}}
	}
	intro := f.T("Paste the samples from the statement. The more there are, the better Gridwalk can tell what other inputs look like.")
	if s.ID == pane.ExampleID {
		intro = f.T("An example: print the length of a shortest way from S to G and its moves, or -1. Press Test, or paste a sample of your own problem over this one.")
	}
	add := func() {
		f.Own.Form.Set(func(s *problem.Statement) { s.Samples = append(slices.Clone(samples), problem.Sample{}) })
		f.focusAfterRender("sample-input-" + strconv.Itoa(len(samples)))
	}
	return app.Section().Class("stack").Body(
		app.P().Class("muted").Text(intro),
		app.Div().Class("stack").Body(each(samples, func(i int, sample problem.Sample) app.UI { return f.sample(i, sample, len(samples) > 1) })...),
		f.fault(len(s.Filled().Samples) > 0),
		app.Div().Class("row").Body(button("link", add).ID("add-sample").Hidden(len(samples) >= problem.MaxSamples).Body(labelled(plusIcon, f.T("Another sample"))...)),
	)
}

func (f *problemForm) sample(i int, sample problem.Sample, isOneOfMany bool) app.UI {
	number := strconv.Itoa(i)
	name := cmp.Or(sample.Name, f.T("sample {0}", i+1))
	// What is typed changes one text of the sample as it is by then, not as it was at the render.
	typed := func(change func(*problem.Sample, string)) func(string) {
		return func(text string) {
			var now problem.Sample
			if all := f.Own.Form.Statement().Samples; i < len(all) {
				now = all[i]
			}
			change(&now, text)
			f.Own.TypeSample(i, now)
		}
	}
	remove := func() {
		f.Own.Form.Set(func(s *problem.Statement) { s.Samples = slices.Delete(s.Samples, i, i+1) })
		f.focusAfterRender("add-sample")
	}
	return app.Div().Class("sample").Body(
		app.Div().Class("heading").Body(
			app.H3().Text(name),
			button("link", func() { f.Own.Form.ShowInput(sample.Input, true); f.showBoard() }).Hidden(strings.TrimSpace(sample.Input) == "").Text(f.T("Show on the board")),
			button("link", remove).Hidden(!isOneOfMany).Text(f.T("Remove")),
		),
		&area{
			Env: f.Env, ID: "sample-input-" + number, Label: f.T("{0}: {1}", name, f.T("Input")), Placeholder: f.T("Input"), Text: sample.Input,
			Typed: typed(func(s *problem.Sample, text string) { s.Input = text }),
		},
		&area{
			Env: f.Env, ID: "sample-output-" + number, Label: f.T("{0}: {1}", name, f.T("Output")), Placeholder: f.T("Output"), Text: sample.Output,
			Typed: typed(func(s *problem.Sample, text string) { s.Output = text }),
		},
	)
}

// fault says what keeps programs from being tested, and offers a shape to start from if none was found.
func (f *problemForm) fault(matters bool) app.UI {
	fault := f.Own.Form.Review().Fault
	if fault == nil || !matters {
		return app.Div().Hidden(true)
	}
	write := func() {
		f.Own.Form.Set(func(s *problem.Statement) { s.Shape, s.ByHand = fault.Start, true })
		f.Own.Programs.Own.Show(pane.ShapePage)
	}
	text := f.heading(fault.Message())
	if problem.IsSampleFile(fault.Source.Text) {
		text = f.Say(fault.Message())
	}
	return app.Div().ID("problem-fault").Class("warning").Role("status").Body(
		app.P().Text(text+"."),
		button("link", write).ID("write-shape").Hidden(fault.Start == "").Text(f.T("Write the shape by hand")),
	)
}

func (f *problemForm) inputPage() app.UI {
	own := f.Own
	input := own.Input()
	if revision := own.Puzzle.Editor.Revision(); revision != f.inputOf && !own.Form.Busy() {
		if f.inputOf = revision; !slices.Equal(strings.Fields(f.input), strings.Fields(string(input[:min(len(input), document.MaxTextBytes)]))) {
			f.input = string(input[:min(len(input), document.MaxTextBytes)])
		}
	}
	fits := len(input) <= document.MaxTextBytes
	hint := f.T("The input on the board, as the programs read it. The board follows the text, and the text follows the board.")
	if !fits {
		hint = f.T("This input is too large to show as text. Copy or download it.")
	}
	return app.Article().Class("stack").Body(
		app.P().Class("muted").Text(hint),
		app.Div().Hidden(!fits).Body(&area{Env: f.Env, ID: "problem-input", Label: f.T("Input"), Text: when(fits, f.input), Typed: func(text string) {
			f.input = text
			own.Form.TypeInput(text)
		}}),
		app.Div().Class("row").Body(
			button("link", func() { f.copy(string(own.Input()), func() bool { return true }) }).ID("copy-input").Disabled(len(input) == 0).Text(f.T("Copy")),
			button("link", own.Puzzle.Exporter.Input).ID("download-input").Disabled(len(input) == 0).Text(f.T("Download")),
		),
	)
}
