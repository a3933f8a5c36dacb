package workbench

import (
	"cmp"
	"slices"
	"strings"

	"gridwalk/solver/judge/source"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/statement"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/workbench/picker"
)

// OwnProblem joins the form of the user's own problem to its board, its programs and the files that they bring.
type OwnProblem struct {
	Form     *statement.Form
	Puzzle   *PuzzleState
	Programs *pane.State
	Previews picker.Previews

	board     *inputBoard
	navigator *Navigator
	opener    *Opener
	client    *rpc.Client

	// reading counts the choices of samples that the browser has yet to hand over.
	reading int
	// waiting takes the programs that came while it was open which problem they are for.
	waiting []func()
}

func (o *OwnProblem) isShown() bool { return o.navigator.current == o.Puzzle }

// New starts a problem with the given samples, or with an empty one.
func (o *OwnProblem) New(samples ...problem.Sample) {
	s := problem.Statement{ID: statement.NewID()}
	d := o.navigator.newDocument(calls.Board{Kind: o.Puzzle.Puzzle.Info.Name, Grid: s.Grid("").Pack(nil)}, puzzle.Message{})
	d.Save()
	o.navigator.Open(d)
	o.startOver(d)
	o.Form.Type(func(s *problem.Statement) { s.Samples = samples })
}

func (o *OwnProblem) startOver(*document.Document) {
	o.Form.Update(false)
	o.Programs.Own.StartOver()
	o.Programs.Own.Show(pane.SamplesPage)
}

// TypeSample changes a sample, or adds one after the last. Typing over most of the example's starts a problem of one's own.
func (o *OwnProblem) TypeSample(i int, sample problem.Sample) {
	s := o.Form.Statement()
	if s.ID == pane.ExampleID && i < len(s.Samples) && document.IsMostlyGone(s.Samples[i].Input, sample.Input) {
		o.New(problem.Sample{Input: sample.Input})
		return
	}
	o.Form.Type(func(s *problem.Statement) {
		if i == len(s.Samples) {
			s.Samples = append(s.Samples, sample)
		}
		s.Samples[i] = sample
	})
}

// ExpectSamples holds programs back while a problem's files are being read. It returns what opens those.
func (o *OwnProblem) ExpectSamples() (open func([]pane.File)) {
	o.reading++
	o.Programs.Expect()
	return func(files []pane.File) {
		if o.reading--; len(files) > 0 {
			o.open(files)
		}
	}
}

// ExpectProgram is the same for the program of a page. The user's own is tested again if it came from a file.
func (o *OwnProblem) ExpectProgram(page pane.Page) (open func([]pane.File)) {
	take := o.Programs.Own.Expect(page)
	return func(files []pane.File) { o.whenSettled(func() { take(files) }) }
}

func (o *OwnProblem) whenSettled(do func()) { o.waiting = append(o.waiting, do) }

// holds reports whether files are a problem, and not programs. Mere samples count only where they are expected.
func (o *OwnProblem) holds(files []pane.File) bool {
	samples, sources := 0, 0
	for _, file := range files {
		switch {
		case problem.IsFile(file.Name, file.Data) && len(files) == 1, strings.Contains(file.Name, "data/sample/"):
			return true
		case problem.IsSampleFile(file.Name):
			samples++
		case source.Is(file.Name):
			sources++
		}
	}
	return o.isShown() && samples > 0 && sources <= 1
}

func (o *OwnProblem) open(files []pane.File) {
	var request calls.ProblemFiles
	var leftOut []puzzle.Message
	for _, file := range files {
		if file.Size <= int64(len(file.Data)) && !strings.HasSuffix(file.Name, "/") {
			request.Names, request.Contents = append(request.Names, file.Name), append(request.Contents, file.Data)
		} else if problem.IsSampleFile(file.Name) || len(files) == 1 {
			leftOut = append(leftOut, puzzle.Msg("{0} is too large, and is left out.", file.Name))
		}
	}
	n := o.navigator
	opening := n.begin(true)
	opening.call = calls.ReadProblem.Call(o.client, request, func(read calls.OwnProblem, failure *rpc.Failure) {
		if failure != nil {
			o.waiting = nil // they were meant for that problem
			o.Programs.Own.ExpectNothing()
			n.fail(&notice.Notice{Message: slices.Concat(leftOut, []puzzle.Message{failure.Cause})[0]})
			return
		}
		d := n.newDocument(read.Board, puzzle.Message{Text: cmp.Or(read.Extras.Title, folderOf(files))})
		d.Reading.Notes = append(read.Reading.Notes, leftOut...)
		opening.shown = func(d *document.Document) {
			o.startOver(d)
			o.takePrograms(read, files)
		}
		o.opener.keep(opening, d)
	})
}

// folderOf returns the name of the folder or the zip that files came in, or "".
func folderOf(files []pane.File) string {
	if name := files[0].Name; pane.HoldsFiles(name) {
		top, _, _ := strings.Cut(name, "/")
		return strings.TrimSuffix(top, ".zip")
	}
	return ""
}

// takePrograms takes those of a package, or else the one that lay beside the samples.
func (o *OwnProblem) takePrograms(read calls.OwnProblem, files []pane.File) {
	own := o.Programs.Own
	for page, file := range map[pane.Page]*source.File{pane.TrustedProgram: read.Accepted, pane.CheckerProgram: read.Checker, pane.ValidatorProgram: read.Validator} {
		if file != nil {
			own.Take(page, pane.File{Name: file.Name, Data: file.Data})
		}
	}
	sources := slices.DeleteFunc(slices.Clone(files), func(file pane.File) bool { return !source.Is(file.Name) })
	if len(sources) == 1 && read.Accepted == nil {
		own.Take(pane.YourProgram, sources[0])
	}
	own.Show(pane.SamplesPage)
	own.TestIfBrought()
}

// Notes tells what is amiss with the input on the board, and what was left out of the problem's files.
func (o *OwnProblem) Notes() []puzzle.Message {
	if o.Puzzle.Document() == nil {
		return nil
	}
	return slices.Concat(o.Puzzle.Solver.Outcome().Notes, o.Puzzle.Document().Reading.Notes)
}

// Input returns the text of the input on the board.
func (o *OwnProblem) Input() []byte { return o.board.Packed() }

// updateForm comes before the board's parts, which follow what it does to the document.
func (o *OwnProblem) updateForm() {
	o.Form.Update(o.Puzzle.Canvas.Drawing.InHand())
	if review := o.Form.Review(); o.Programs.Own.Shown() == pane.ShapePage {
		o.Previews.Update(o.Puzzle.Puzzle, review.Shape, review.Previews)
	}
	if o.reading == 0 && o.navigator.opening == nil && o.Puzzle.Document() != nil {
		waiting := o.waiting
		o.waiting = nil
		for _, do := range waiting {
			do()
		}
	}
}

// updateOutputs hands the board's solution what the programs have printed for it, and plays that when it is new.
func (o *OwnProblem) updateOutputs() {
	s := o.Puzzle
	show := scene.ExtrasOf(s.Solver.Outcome().Solution).ShowOutputs
	if show == nil || s.Outdated() || s.Canvas.Drawing.InHand() {
		return
	}
	var outputs scene.Outputs
	if run := o.Programs.Own.RunOnShow(); run != nil {
		outputs = scene.Outputs{Yours: run.Outputs[0], Right: run.Outputs[1], Failed: run.Failed()}
	}
	if changed := show(outputs); changed && outputs != (scene.Outputs{}) && o.board.isFailure() {
		s.Player.Start(nil)
	}
}
