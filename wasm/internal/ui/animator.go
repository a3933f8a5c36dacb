package ui

import (
	"time"

	"gridwalk/wasm/internal/paint"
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
	*Session
	requested        bool
	caption, hovered string
	row              int
	panelUpdated     time.Duration
}

func (a *animator) request() {
	if !a.requested {
		a.requested = true
		a.page.NextFrame(a.frame)
	}
}

func (a *animator) frame(now time.Duration) {
	a.page.Paint(boardID, func(painter paint.Painter, size paint.Vec, density float64) {
		a.SetSurface(size, density)
		a.requested = false
		a.Tick(now)
		if picture := a.Picture(); picture != nil {
			picture.Draw(painter)
		}
	})
	playback := a.Playback()
	a.page.Paint(stripID, func(painter paint.Painter, size paint.Vec, _ float64) { drawStrip(painter, size, playback, a.Theme) })
	a.page.Set(scrubID, "value", playback.Time/float64(max(playback.Chapters, 1)))
	if caption := a.heading(playback.Caption); caption != a.caption {
		a.caption = caption
		a.page.Set(captionID, "textContent", caption)
		a.page.Set(scrubID, "ariaValueText", caption)
	}
	if hovered := a.heading(a.Hovered()); hovered != a.hovered {
		a.hovered = hovered
		a.page.Set(hoveredID, "textContent", hovered)
	}
	if playback.Row != a.row && now-a.panelUpdated >= panelInterval {
		a.row, a.panelUpdated = playback.Row, now
		a.OnChange()
	}
}

func drawStrip(painter paint.Painter, size paint.Vec, playback workbench.Playback, theme *paint.Theme) {
	const thumb = 7
	chapters := float64(max(playback.Chapters, 1))
	x := func(time float64) float64 { return thumb + (size.X-2*thumb)*time/chapters }
	var bars paint.Batch
	bar := func(from, to float64, color paint.Color) {
		if to > from {
			box := paint.Box{Min: paint.XY(from, size.Y/2-3), Max: paint.XY(to, size.Y/2+3)}
			bars.In(color).RoundRect(box, min(3, (to-from)/2))
		}
	}
	track := theme.Muted.Alpha(0.25)
	if playback.Chapters == 0 || playback.Chapters > min(maxSegments, int(size.X/8)) {
		bar(x(0), x(chapters), track)
		bar(x(float64(playback.From)), x(playback.Time), theme.Accent)
	} else {
		for i := range playback.Chapters {
			from, to := x(float64(i))+1, x(float64(i+1))-1
			if bar(from, to, track); i >= playback.From {
				bar(from, min(to, x(playback.Time)), theme.Hue(playback.Chapter(i).Hue))
			}
		}
	}
	if bars.Fill(painter); playback.Chapters > 0 {
		at := paint.XY(x(playback.Time), size.Y/2)
		painter.Fill(new(paint.Path).Circle(at, thumb), theme.Ink)
		painter.Fill(new(paint.Path).Circle(at, thumb-2.5), theme.Floor)
	}
}
