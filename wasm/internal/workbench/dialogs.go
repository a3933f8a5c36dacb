package workbench

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/job"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// Dialog is a window over the page.
type Dialog int

// The dialogs.
const (
	NoDialog Dialog = iota
	MenuDialog
	BoardDialog
	GoToDialog
	ExamplesDialog
	GenerateDialog
	DraftsDialog
	ExportDialog
	ShareDialog
	HelpDialog
)

// Show opens a dialog.
func (b *Bench) Show(dialog Dialog) {
	if b.doc == nil {
		return
	}
	b.abandonStroke()
	b.CloseDialog()
	b.Dialog, b.Alert = dialog, nil
	switch dialog {
	case ExamplesDialog:
		b.Examples = nil
		for _, example := range b.Spec.Examples {
			b.Examples = append(b.Examples, Card{Name: example.Name, Detail: example.Lesson})
		}
		b.illustrateExample(0)
	case DraftsDialog:
		b.listDrafts()
	case ShareDialog:
		b.SetShare(ShareOptions{Title: b.Say(b.doc.title), WithPick: b.Pick != nil, Challenge: b.doc.hidden})
	}
	b.OnChange()
}

// CloseDialog closes the dialog, if there is one, and cancels its work.
func (b *Bench) CloseDialog() {
	if b.Dialog != NoDialog {
		b.CancelTask()
		b.Dialog, b.Alert = NoDialog, nil
	}
}

// Task is the work that a dialog is doing.
type Task struct {
	Label       puzzle.Message
	Done, Total int // Total is 0 if it is not known
}

func (b *Bench) startTask(label puzzle.Message) {
	b.CancelTask()
	b.Task, b.Alert = &Task{Label: label}, nil
}

// CancelTask stops the dialog's work.
func (b *Bench) CancelTask() {
	b.exporting.Cancel()
	b.Task = nil
	b.OnChange()
}

// finishTask takes a reply to the task, and reports whether it is the wanted result.
func (b *Bench) finishTask(reply job.Reply) bool {
	defer b.OnChange()
	if reply.Partial {
		b.Task.Done, b.Task.Total = reply.Result.Done, reply.Result.Total
		return false
	}
	if b.Task = nil; reply.Failure != nil {
		b.Fail(reply.Failure.Cause)
	}
	return reply.Failure == nil
}

// Card is an example or a draft in a list.
type Card struct {
	Name, Detail puzzle.Message
	Thumbnail    []byte // a PNG file, or nil until it is drawn
}

var thumbnailSize = paint.XY(200, 124)

func (b *Bench) thumbnail(s *Sheet, g *grid.Grid) []byte {
	const density = 2
	layout, surface := scene.Arrange(s.Spec, g, thumbnailSize, 0, true), b.host.NewSurface(thumbnailSize, density)
	picture := scene.Picture{View: s.View, Grid: g, Layout: layout, Camera: layout.Fit(g), Theme: b.Theme, Density: density}
	picture.Draw(surface)
	return surface.PNG()
}

func (b *Bench) illustrateExample(i int) {
	if i < len(b.Examples) {
		b.loadExample(b.exporting, b.Sheet, i, func(g *grid.Grid) {
			b.Examples[i].Thumbnail = b.thumbnail(b.Sheet, g)
			b.illustrateExample(i + 1)
			b.OnChange()
		})
	}
}

// ShareOptions is what a link carries besides the board.
type ShareOptions struct {
	Title                           string
	WithPick, WithAnswer, Challenge bool
}

// Share is the link that the Share dialog offers.
type Share struct {
	ShareOptions
	Fragment string // empty while it is being made
}

// SetShare makes the link with the given options.
func (b *Bench) SetShare(options ShareOptions) {
	b.Share = Share{ShareOptions: options}
	request := b.request(job.Link)
	request.Extras = job.Extras{Title: options.Title, Challenge: options.Challenge}
	if options.WithPick && !options.Challenge {
		request.Extras.Pick = b.Pick
	}
	if options.WithAnswer && !options.Challenge {
		request.Extras.Answer = b.Quiz.Answer
	}
	b.exporting.Run(request, func(reply job.Reply) {
		if b.finishTask(reply) {
			b.Share.Fragment = string(reply.Data)
		}
	})
	b.OnChange()
}
