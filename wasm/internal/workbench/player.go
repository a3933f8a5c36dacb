package workbench

import (
	"math"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/scene"
)

const (
	// A story that would take longer than this is played faster.
	maxPlaySeconds = 60
	// A frame that comes later than this, as in a hidden tab, skips nothing.
	maxFrameSeconds = 0.1
)

// Speeds lists the speeds on offer.
var Speeds = []float64{0.25, 0.5, 1, 2, 4}

// theEnd is a time past any story, whose length may not be known yet.
var theEnd = math.Inf(1)

// Player is the position in a story.
type Player struct {
	Playing bool
	time    float64
	// resting means at the end because of an edit, and due to be played again;
	// paused means that the user wants no such thing.
	resting, paused bool
	lastFrame       time.Duration
}

func (p *Player) rest() { *p = Player{time: theEnd, resting: !p.paused, paused: p.paused} }

func (p *Player) within(t scene.Timeline) float64 {
	return min(max(p.time, float64(t.From)), float64(t.To))
}

func (p *Player) advance(t scene.Timeline, seconds float64) {
	seconds *= max(t.Seconds/maxPlaySeconds, 1)
	for p.time = p.within(t); p.time < float64(t.To); {
		chapter := math.Floor(p.time)
		length := t.Chapter(int(chapter)).Seconds
		if left := (chapter + 1 - p.time) * length; seconds >= left {
			p.time, seconds = chapter+1, seconds-left
		} else {
			p.time += seconds / length
			return
		}
	}
	p.Playing = false
}

// step moves to the next beat in a direction, 1 or -1. Beats is asked for the
// number of them in a chapter.
func (p *Player) step(t scene.Timeline, direction float64, beats func(chapter int) int) {
	const slack = 1e-7
	at := p.within(t)
	chapter := math.Floor(at + direction*slack)
	if chapter < float64(t.From) || chapter >= float64(t.To) {
		p.time = at
		return
	}
	count := float64(beats(int(chapter)))
	beat := direction * (math.Floor(direction*(at-chapter)*count+slack*count) + 1)
	p.time = chapter + beat/count
}

// shownStory is the story on the canvas. A challenge shows it only to explain a verdict.
func (b *Bench) shownStory() scene.Story {
	if b.Hidden() && b.verdict() == nil {
		return nil
	}
	return b.Story
}

// Playback is the timeline at the present moment.
type Playback struct {
	scene.Timeline
	scene.Telling
	Moment scene.Moment
	Time   float64 // within the timeline
}

func (p Playback) singledOut() bool { return p.To-p.From < p.Chapters }

// Playback returns the timeline, which has no chapters if there is nothing to play.
func (b *Bench) Playback() Playback {
	story := b.shownStory()
	if story == nil {
		return Playback{Telling: scene.Telling{Row: -1}}
	}
	m, _ := b.moment()
	timeline := story.Timeline(m)
	return Playback{Timeline: timeline, Telling: story.Tell(m), Moment: m, Time: b.Player.within(timeline)}
}

// Tick moves the story on to a frame's time. It waits for a trace that is late,
// so that playing draws exactly what seeking would.
func (b *Bench) Tick(now time.Duration) {
	p := &b.Player
	story := b.shownStory()
	if !p.Playing || story == nil {
		p.lastFrame = 0
		return
	}
	m, complete := b.moment()
	if !complete {
		p.lastFrame = 0
		b.needTrace()
		return
	}
	if p.lastFrame != 0 {
		p.advance(story.Timeline(m), min((now-p.lastFrame).Seconds(), maxFrameSeconds)*b.Speed)
	}
	p.lastFrame = now
	b.needTrace()
	if p.Playing {
		b.OnRedraw()
	} else {
		b.OnChange()
	}
}

func (b *Bench) play() {
	from := b.Player.time
	if playback := b.Playback(); playback.Time >= float64(playback.To) || from == theEnd {
		from = float64(playback.From)
	}
	b.Player = Player{Playing: true, time: from}
	b.needTrace()
	b.changed()
}

// TogglePlay plays or pauses.
func (b *Bench) TogglePlay() {
	if b.Player.Playing {
		b.pauseAt(b.Player.time)
	} else if b.Playback().Chapters > 0 {
		b.play()
	}
}

func (b *Bench) pauseAt(time float64) {
	b.Player = Player{time: time, paused: true}
	b.needTrace()
	b.changed()
}

// Seek pauses at a time, in chapters. Leaving a singled-out chapter shows all again.
func (b *Bench) Seek(time float64) {
	if t := b.Playback(); t.singledOut() && (time < float64(t.From) || time > float64(t.To)) {
		b.Pick = nil
	}
	b.pauseAt(max(time, 0))
}

// Step pauses at the next beat, or chapter, in a direction: 1 or -1.
func (b *Bench) Step(direction float64, wholeChapter bool) {
	t := b.Playback()
	if wholeChapter && t.singledOut() {
		b.ChooseRow(t.Row + int(direction))
		return
	}
	b.Player.step(t.Timeline, direction, func(chapter int) int {
		if wholeChapter {
			return 1
		}
		return t.Chapter(chapter).Steps
	})
	b.pauseAt(b.Player.time)
}

// SetSpeed sets the speed of playing.
func (b *Bench) SetSpeed(speed float64) {
	b.Speed = speed
	b.OnChange()
}

// Choose jumps to a row's pick, or any other, and plays it. Nil shows all again.
func (b *Bench) Choose(pick []int) {
	b.Pick, b.Note = pick, 0
	if b.Player.rest(); pick != nil && !b.ReducedMotion {
		b.Player = Player{Playing: true}
	}
	b.Player.resting = false
	b.needTrace()
	b.revealFirst(b.Playback().Why.Cells)
	b.changed()
}

// ChooseRow chooses a row of the result, or the nearest that there is.
func (b *Bench) ChooseRow(i int) {
	if b.Story != nil && b.Story.Rows() > 0 && !b.Hidden() {
		b.Choose(b.Story.Row(min(max(i, 0), b.Story.Rows()-1)).Pick)
	}
}

// ToggleRow is ChooseRow, except that a row that is singled out shows all again.
func (b *Bench) ToggleRow(i int) {
	if t := b.Playback(); t.singledOut() && t.Row == i {
		b.Choose(nil)
	} else {
		b.ChooseRow(i)
	}
}

// ToggleNote highlights the cells of a note, from 1, or stops doing so.
func (b *Bench) ToggleNote(note int) {
	if b.Note == note {
		note = 0
	}
	b.Note = note
	b.revealFirst(b.notedCells())
	b.changed()
}

func (s *Sheet) notedCells() []grid.Point {
	if notes := s.Notes(); s.Note > 0 && s.Note <= len(notes) {
		return notes[s.Note-1].Cells
	}
	return nil
}
