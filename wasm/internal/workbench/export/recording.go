package export

import (
	"slices"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/playback"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/workbench/task"
)

// An animation's lengths, in hundredths of a second. The last frame counts towards the whole.
const (
	frameDelay     = 8
	lastFrameDelay = 200
	maxGIFLength   = 1200
)

var gifSize = paint.XY(720, 560)

// A recording draws an animation a frame at a time, leaving the page free between.
type recording struct {
	browser Browser
	task    *task.Task
	name    string
	board   calls.Board
	picture *scene.Picture
	times   []float64
	query   []int // of the picture's trace
	surface paint.Surface
	pixels  paint.Bitmap
	gif     GIF
}

// HasAnimation reports whether there is a finished solution to record.
func (e *Exporter) HasAnimation() bool {
	p := e.source.Picture()
	return (e.HasAnswer() || p != nil && scene.ExtrasOf(p.Solution).StandsAlone && !e.source.Outdated()) && p.Solution.Timeline(p.Moment).Chapters > 0
}

// GIF downloads what Play would show, hurried if it is long.
func (e *Exporter) GIF() {
	r := &recording{
		browser: e.browser, task: e.tasks.Start(puzzle.Msg("Drawing the animation…")),
		name: e.FileName(".gif"), board: e.source.Document().Packed(), picture: e.framedPicture(gifSize, 1),
	}
	if abridged := r.picture.Solution.Extras().Abridged; abridged != nil {
		r.picture.Solution = abridged(r.picture.Moment)
	}
	r.surface = e.browser.NewSurface(r.picture.Layout.Size, 1)
	r.picture.Moment.Time = 0
	r.withTrace(func() {
		r.times = frameTimes(r.picture.Solution.Timeline(r.picture.Moment))
		r.task.Total = len(r.times)
		r.drawNext()
	})
}

// frameTimes leaves room for the last frame, and for one more that rounding may add.
func frameTimes(timeline scene.Timeline) []float64 {
	return playback.FrameTimes(timeline, frameDelay/100.0, (maxGIFLength-lastFrameDelay-frameDelay)/100.0)
}

func (r *recording) withTrace(then func()) {
	moment := &r.picture.Moment
	query := r.picture.Solution.Needs(*moment)
	if query == nil {
		r.query, moment.Trace = nil, nil
	}
	if slices.Equal(query, r.query) {
		then()
		return
	}
	task.Call(r.task, calls.Trace, calls.TraceRequest{Board: r.board, Query: query}, nil, func(trace calls.Sections) {
		r.query, moment.Trace = query, trace.Parcel
		then()
	})
}

func (r *recording) drawNext() {
	if !r.task.Running() {
		return
	}
	r.picture.Moment.Time = r.times[r.task.Done]
	r.withTrace(func() {
		r.picture.Draw(r.surface)
		r.surface.Pixels(&r.pixels)
		r.task.Done++
		if r.task.Done == r.task.Total {
			r.gif.Add(&r.pixels, lastFrameDelay)
			r.finish()
			return
		}
		r.gif.Add(&r.pixels, frameDelay)
		r.browser.After(0, r.drawNext)
	})
}

func (r *recording) finish() {
	file, err := r.gif.Finish()
	if err != nil {
		r.task.Fail(puzzle.Message{Text: err.Error()})
		return
	}
	r.task.Finish()
	r.browser.Download(r.name, "image/gif", file)
}
