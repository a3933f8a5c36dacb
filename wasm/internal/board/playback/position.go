package playback

import (
	"math"

	"gridwalk/wasm/internal/render/scene"
)

// A solution that would take longer than this is played faster.
const maxPlaySeconds = 60

// A position is a time in a solution, in chapters. It may lie outside the timeline.
type position float64

// theEnd is past any solution, whose length may not be known yet.
var theEnd = position(math.Inf(1))

func (p position) within(t scene.Timeline) float64 {
	return min(max(float64(p), float64(t.From)), float64(t.To))
}

// after returns the position that some seconds of playing lead to.
func (p position) after(t scene.Timeline, seconds float64) position {
	seconds *= max(t.Seconds/maxPlaySeconds, 1)
	at := p.within(t)
	for at < float64(t.To) {
		chapter := math.Floor(at)
		length := t.Chapter(int(chapter)).Seconds
		left := (chapter + 1 - at) * length
		if seconds < left {
			return position(at + seconds/length)
		}
		at, seconds = chapter+1, seconds-left
	}
	return position(at)
}

// stepped returns the next stop in a direction, 1 or -1, where stops gives the
// number of them in a chapter.
func (p position) stepped(t scene.Timeline, direction float64, stops func(chapter int) int) position {
	const slack = 1e-7
	at := p.within(t)
	chapter := math.Floor(at + direction*slack)
	if chapter < float64(t.From) || chapter >= float64(t.To) {
		return position(at)
	}
	count := float64(stops(int(chapter)))
	stop := direction * (math.Floor(direction*(at-chapter)*count+slack*count) + 1)
	return position(chapter + stop/count)
}

// FrameTimes returns the times of frames, each shown for frameSeconds, that play a
// timeline to its end. If it is long they hurry, so as to last at most maxSeconds.
func FrameTimes(t scene.Timeline, frameSeconds, maxSeconds float64) (times []float64) {
	seconds := frameSeconds * max(min(t.Seconds, maxPlaySeconds)/maxSeconds, 1)
	for p := position(0); p.within(t) < float64(t.To); p = p.after(t, seconds) {
		times = append(times, p.within(t))
	}
	return append(times, float64(t.To))
}
