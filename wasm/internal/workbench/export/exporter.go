// Package export owns what leaves the app: files, the recording of a GIF, and share links.
package export

import (
	"cmp"
	"strings"
	"unicode"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/platform/clock"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/shell/settings"
	"gridwalk/wasm/internal/workbench/task"
)

// Safari on iOS adds ".txt" to the name of anything that calls itself text.
const anyFile = "application/octet-stream"

var stillSize = paint.XY(1200, 1100)

// Browser is what exporting needs of a browser.
type Browser interface {
	clock.Clock
	paint.SurfaceMaker
	Download(name, mimeType string, data []byte)
}

// Source is a puzzle as it is on show.
type Source interface {
	Document() *document.Document
	// Answer returns the judge-format answer, or nil if there is none or it is hidden.
	Answer() []byte
	Picture() *scene.Picture
	DoneKeys() []uint64
	// Outdated reports whether the picture's solution is that of the board before an edit.
	Outdated() bool
}

// Exporter downloads one puzzle's board as files.
type Exporter struct {
	source   Source
	browser  Browser
	tasks    *task.Runner
	settings *settings.Settings
}

// NewExporter returns the exporter of a source, which must have a board when it is used.
func NewExporter(source Source, browser Browser, tasks *task.Runner, settings *settings.Settings) *Exporter {
	return &Exporter{source: source, browser: browser, tasks: tasks, settings: settings}
}

func (e *Exporter) info() puzzle.Info { return e.source.Document().Puzzle.Info }

// FileName makes a safe name from the board's title.
func (e *Exporter) FileName(ending string) string {
	title := e.settings.Say(e.source.Document().Title())
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), 50)]), e.info().Name) + ending
}

// PuzzleFile is the name under which the puzzle is downloaded.
func (e *Exporter) PuzzleFile() string {
	if format := e.source.Document().Puzzle.Spec.Format; format != nil {
		return e.FileName(format.Ending)
	}
	return cmp.Or(e.info().InputFile, e.FileName(".in"))
}

// AnswerFile is the name under which the answer is downloaded.
func (e *Exporter) AnswerFile() string { return cmp.Or(e.info().OutputFile, e.FileName(".out")) }

// HasPuzzle reports whether the board makes a file that can be opened again, which
// a plane without squares does not.
func (e *Exporter) HasPuzzle() bool {
	d := e.source.Document()
	return d != nil && (d.Grid().Framed() || d.Grid().Count() > 0)
}

// HasAnswer reports whether there is an answer to download.
func (e *Exporter) HasAnswer() bool { return e.source.Answer() != nil }

// Puzzle downloads the board in its puzzle's format, or else the judge's.
func (e *Exporter) Puzzle() {
	d := e.source.Document()
	if format := d.Puzzle.Spec.Format; format != nil {
		e.PuzzleText(format.Write(d.Grid(), e.settings.Say(d.Title()), e.source.DoneKeys()))
		return
	}
	e.PuzzleText(d.Text())
}

// ReportFile is the name under which one of a solution's documents is downloaded.
func (e *Exporter) ReportFile(file scene.File) string { return e.FileName("-" + file.Name + ".txt") }

// Report downloads one of a solution's documents, in the language of the page.
func (e *Exporter) Report(file scene.File) {
	e.browser.Download(e.ReportFile(file), anyFile, file.Write(e.settings.Catalog))
}

// PuzzleText downloads a text under the puzzle's name.
func (e *Exporter) PuzzleText(text []byte) { e.browser.Download(e.PuzzleFile(), anyFile, text) }

// Input downloads the board as a program reads it.
func (e *Exporter) Input() {
	e.browser.Download(e.FileName(".in"), anyFile, e.source.Document().Text())
}

// Answer downloads the answer in the judge's format.
func (e *Exporter) Answer() { e.browser.Download(e.AnswerFile(), anyFile, e.source.Answer()) }

// answerSoFar returns what a search that has not ended has found, or nil.
func (e *Exporter) answerSoFar() []byte {
	if e.source.Outdated() {
		return nil
	}
	if soFar := scene.ExtrasOf(e.source.Picture().Solution).AnswerSoFar; soFar != nil {
		return soFar()
	}
	return nil
}

// HasAnswerSoFar reports whether there is part of an answer to download.
func (e *Exporter) HasAnswerSoFar() bool { return e.answerSoFar() != nil }

// AnswerSoFarFile is named so that it cannot pass for the whole answer.
func (e *Exporter) AnswerSoFarFile() string { return e.FileName("-so-far.out") }

// AnswerSoFar downloads what a search that has not ended has found.
func (e *Exporter) AnswerSoFar() { e.browser.Download(e.AnswerSoFarFile(), anyFile, e.answerSoFar()) }

// framedPicture is the canvas's picture, with the whole board in a frame of its own.
func (e *Exporter) framedPicture(most paint.Vec, density float64) *scene.Picture {
	p := e.source.Picture()
	p.Layout, p.Density, p.Marks.Cursor = scene.Snug(p.View.Spec(), p.Grid, most), density, nil
	p.Camera = p.Layout.Fit(p.Grid)
	if e.source.Outdated() {
		p.Solution = nil // a file would keep the old solution over the new board for good
	}
	return p
}

// PNG downloads the present moment as a bitmap.
func (e *Exporter) PNG() {
	p := e.framedPicture(stillSize, 2)
	surface := e.browser.NewSurface(p.Layout.Size, p.Density)
	p.Draw(surface)
	e.browser.Download(e.FileName(".png"), "image/png", surface.PNG())
}

// SVG downloads the present moment as a drawing.
func (e *Exporter) SVG() {
	p := e.framedPicture(stillSize, 1)
	title := cmp.Or(e.settings.Say(e.source.Document().Title()), e.settings.Say(e.info().Title))
	svg := paint.NewSVG(p.Layout.Size, title, func(bitmap *paint.Bitmap) []byte {
		size := paint.XY(float64(bitmap.Width), float64(bitmap.Height))
		surface := e.browser.NewSurface(size, 1)
		surface.Image(bitmap, paint.Box{Max: size})
		return surface.PNG()
	})
	p.Draw(svg)
	e.browser.Download(e.FileName(".svg"), "image/svg+xml", svg.Finish())
}
