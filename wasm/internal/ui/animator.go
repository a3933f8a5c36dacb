package ui

import (
	"time"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/playback"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench"
)

const (
	// While playing, the list and the explanation follow at most this often.
	panelInterval = 250 * time.Millisecond
	// With more chapters than this the timeline is one bar.
	maxSegments = 60
)

// An animator draws frames, and only when asked. What changes with every frame
// is written straight to the page, since go-app would render everything again.
type animator struct {
	Env
	bench *workbench.Workbench

	requested        bool
	caption, hovered string
	row, watchedStep int
	panelUpdated     time.Duration
}

func (a *animator) request() {
	if !a.requested {
		a.requested = true
		a.page.NextFrame(a.frame)
	}
}

func (a *animator) frame(now time.Duration) {
	state := a.bench.Current()
	a.page.Paint(boardID, func(painter paint.Painter, size paint.Vec, density float64) {
		a.requested = false
		a.bench.Tick(now, canvas.Surface{Size: size, Density: density})
		if picture := state.Picture(); picture != nil {
			picture.Draw(painter)
		}
	})
	position := state.Player.State()
	a.page.Paint(stripID, func(painter paint.Painter, size paint.Vec, _ float64) {
		drawStrip(painter, size, position, a.bench.Settings.Theme)
	})
	a.page.Set(scrubID, "value", position.Time/float64(max(position.Timeline.Chapters, 1)))
	if caption := a.heading(position.Narration.Caption); caption != a.caption {
		a.caption = caption
		a.page.Set(captionID, "textContent", caption)
		a.page.Set(scrubID, "ariaValueText", caption)
	}
	if hovered := a.heading(state.Canvas.Cursor.CellName()); hovered != a.hovered {
		a.hovered = hovered
		a.page.Set(hoveredID, "textContent", hovered)
	}
	row, step := position.Narration.Row, a.bench.Programs.Watching().Step()
	if (row != a.row || step != a.watchedStep) && now-a.panelUpdated >= panelInterval {
		a.row, a.watchedStep, a.panelUpdated = row, step, now
		a.bench.OnChange()
	}
}

func drawStrip(painter paint.Painter, size paint.Vec, position playback.State, theme *paint.Theme) {
	const thumb = 7
	chapters := float64(max(position.Timeline.Chapters, 1))
	x := func(time float64) float64 { return thumb + (size.X-2*thumb)*time/chapters }
	var bars paint.Batch
	bar := func(from, to float64, color paint.Color) {
		if to > from {
			box := paint.Box{Min: paint.XY(from, size.Y/2-3), Max: paint.XY(to, size.Y/2+3)}
			bars.In(color).RoundRect(box, min(3, (to-from)/2))
		}
	}
	track := theme.Muted.Alpha(0.25)
	if position.Timeline.Chapters == 0 || position.Timeline.Chapters > min(maxSegments, int(size.X/8)) {
		bar(x(0), x(chapters), track)
		bar(x(float64(position.Timeline.From)), x(position.Time), theme.Accent)
	} else {
		for i := range position.Timeline.Chapters {
			from, to := x(float64(i))+1, x(float64(i+1))-1
			bar(from, to, track)
			if i >= position.Timeline.From {
				bar(from, min(to, x(position.Time)), chapterColor(position.Timeline.Chapter(i), theme))
			}
		}
	}
	bars.Fill(painter)
	if position.Timeline.Chapters > 0 {
		at := paint.XY(x(position.Time), size.Y/2)
		painter.Fill(new(paint.Path).Circle(at, thumb), theme.Ink)
		painter.Fill(new(paint.Path).Circle(at, thumb-2.5), theme.Floor)
	}
}

// chapterColor greys a board's own colour the more, the more it is like the ground, so that white and
// black show in both themes.
func chapterColor(chapter scene.Chapter, theme *paint.Theme) paint.Color {
	switch {
	case chapter.Color == 0:
		return theme.Hue(chapter.Hue)
	case scene.Swatch{Color: chapter.Color}.Ink() == scene.Swatch{Color: theme.Floor}.Ink():
		return chapter.Color.Mix(theme.Muted, 0.42)
	}
	return chapter.Color.Mix(theme.Muted, 0.1)
}
