package workbench

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/export"
	"gridwalk/wasm/internal/job"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

const (
	plainText = "text/plain;charset=utf-8"

	gifFrameDelay = 8 // hundredths of a second
	gifFinalDelay = 200
	maxGIFSeconds = 12
)

var (
	stillSize = paint.XY(1200, 1100)
	gifSize   = paint.XY(720, 560)
)

// fileName makes a safe name from the board's title.
func (b *Bench) fileName(ending string) string {
	words := strings.FieldsFunc(b.Say(b.doc.title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), 50)]), b.Info.Name) + ending
}

// PuzzleFile is the name under which the puzzle is downloaded.
func (b *Bench) PuzzleFile() string { return cmp.Or(b.Info.InputFile, b.fileName(".in")) }

// AnswerFile is the name under which the answer is downloaded.
func (b *Bench) AnswerFile() string { return cmp.Or(b.Info.OutputFile, b.fileName(".out")) }

// ShownAnswer is the judge-format answer, unless there is none or it is hidden.
func (b *Bench) ShownAnswer() []byte {
	if b.Hidden() {
		return nil
	}
	return b.Answer
}

// DownloadPuzzle downloads the board in the judge's format.
func (b *Bench) DownloadPuzzle() { b.host.Download(b.PuzzleFile(), plainText, b.PuzzleText()) }

// DownloadAnswer downloads the answer in the judge's format.
func (b *Bench) DownloadAnswer() { b.host.Download(b.AnswerFile(), plainText, b.ShownAnswer()) }

// framedPicture is the canvas's picture, with the whole board in a frame of its own.
func (b *Bench) framedPicture(most paint.Vec, density float64) *scene.Picture {
	p := b.Picture()
	p.Layout, p.Density, p.Marks.Cursor = scene.Snug(b.Spec, p.Grid, most), density, nil
	p.Camera = p.Layout.Fit(p.Grid)
	return p
}

// DownloadPNG downloads the present moment as a bitmap.
func (b *Bench) DownloadPNG() {
	p := b.framedPicture(stillSize, 2)
	surface := b.host.NewSurface(p.Layout.Size, p.Density)
	p.Draw(surface)
	b.host.Download(b.fileName(".png"), "image/png", surface.PNG())
}

// DownloadSVG downloads the present moment as a drawing.
func (b *Bench) DownloadSVG() {
	p := b.framedPicture(stillSize, 1)
	svg := paint.NewSVG(p.Layout.Size, cmp.Or(b.Say(b.doc.title), b.Say(b.Info.Title)), func(bitmap *paint.Bitmap) []byte {
		size := paint.XY(float64(bitmap.Width), float64(bitmap.Height))
		surface := b.host.NewSurface(size, 1)
		surface.Image(bitmap, paint.Box{Max: size})
		return surface.PNG()
	})
	p.Draw(svg)
	b.host.Download(b.fileName(".svg"), "image/svg+xml", svg.Finish())
}

// DownloadTestPack downloads a zip of numbered tests.
func (b *Bench) DownloadTestPack(seed uint64) {
	name := b.Info.Name
	b.startTask(puzzle.Msg("Making the test pack…"))
	b.exporting.Run(job.Request{Op: job.TestPack, Kind: name, Recipe: puzzle.Recipe{Seed: seed}}, func(reply job.Reply) {
		if b.finishTask(reply) {
			b.host.Download(name+"-tests.zip", "application/zip", reply.Data)
		}
	})
}

// A filming draws an animation a frame at a time, leaving the page free between.
type filming struct {
	bench   *Bench
	task    *Task
	picture *scene.Picture
	times   []float64
	query   []int // of the picture's trace
	surface Surface
	pixels  paint.Bitmap
	gif     export.GIF
}

// DownloadGIF downloads what Play would show, hurried if it is long.
func (b *Bench) DownloadGIF() {
	b.startTask(puzzle.Msg("Drawing the animation…"))
	f := &filming{bench: b, task: b.Task, picture: b.framedPicture(gifSize, 1)}
	f.surface = b.host.NewSurface(f.picture.Layout.Size, 1)
	f.withTrace(func() {
		timeline := f.picture.Story.Timeline(f.picture.Moment)
		frameSeconds := gifFrameDelay / 100.0 * max(min(timeline.Seconds, maxPlaySeconds)/maxGIFSeconds, 1)
		for player := (Player{Playing: true}); player.Playing; player.advance(timeline, frameSeconds) {
			f.times = append(f.times, player.within(timeline))
		}
		f.times = append(f.times, float64(timeline.To))
		f.task.Total = len(f.times)
		f.next()
	})
}

func (f *filming) withTrace(then func()) {
	b, moment := f.bench, &f.picture.Moment
	query := f.picture.Story.Needs(*moment)
	if query == nil {
		f.query, moment.Trace = nil, nil
	}
	if slices.Equal(query, f.query) {
		then()
		return
	}
	request := b.request(job.Trace)
	request.Query = query
	b.exporting.Run(request, func(reply job.Reply) {
		if reply.Failure != nil {
			b.finishTask(reply)
			return
		}
		f.query, moment.Trace = query, reply.Sections
		then()
	})
}

func (f *filming) next() {
	b := f.bench
	if b.Task != f.task {
		return
	}
	f.picture.Moment.Time = f.times[f.task.Done]
	f.withTrace(func() {
		f.picture.Draw(f.surface)
		f.surface.Pixels(&f.pixels)
		if f.task.Done++; f.task.Done < f.task.Total {
			f.gif.Add(&f.pixels, gifFrameDelay)
			b.host.After(0, f.next)
		} else {
			f.gif.Add(&f.pixels, gifFinalDelay)
			f.finish()
		}
		b.OnChange()
	})
}

func (f *filming) finish() {
	b := f.bench
	b.Task = nil
	if file, err := f.gif.Finish(); err != nil {
		b.Fail(puzzle.Message{Text: err.Error()})
	} else {
		b.host.Download(b.fileName(".gif"), "image/gif", file)
	}
}
