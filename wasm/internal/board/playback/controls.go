package playback

import "gridwalk/wasm/internal/render/scene"

// State is the timeline at the present moment. It has no chapters if there is
// nothing to play.
type State struct {
	Timeline  scene.Timeline
	Narration scene.Narration
	Moment    scene.Moment
	Time      float64 // within the timeline
}

func (s State) singledOut() bool { return s.Timeline.To-s.Timeline.From < s.Timeline.Chapters }

// State returns the timeline at the present moment.
func (p *Player) State() State {
	solution := p.Solution()
	if solution == nil {
		return State{Narration: scene.Narration{Row: -1}}
	}
	m, _ := p.moment()
	timeline := solution.Timeline(m)
	return State{Timeline: timeline, Narration: solution.Narrate(m), Moment: m, Time: p.at.within(timeline)}
}

func (p *Player) pauseAt(at position) {
	p.moveTo(at, false)
	p.paused = true
}

// Pause stops the solution where it is.
func (p *Player) Pause() { p.pauseAt(p.at) }

// TogglePlay plays or pauses. At the end it plays from the start.
func (p *Player) TogglePlay() {
	state, from := p.State(), p.at
	switch {
	case p.playing:
		p.Pause()
		return
	case state.Timeline.Chapters == 0:
		return
	case state.Time >= float64(state.Timeline.To):
		from = position(state.Timeline.From)
	}
	p.paused = false
	p.moveTo(from, true)
}

// Seek pauses at a time, in chapters. Leaving a singled-out chapter shows all again.
func (p *Player) Seek(time float64) {
	if s := p.State(); s.singledOut() && (time < float64(s.Timeline.From) || time > float64(s.Timeline.To)) {
		p.pick = nil
	}
	p.pauseAt(position(max(time, 0)))
}

// Step pauses at the next step, or chapter, in a direction: 1 or -1.
func (p *Player) Step(direction float64, wholeChapter bool) {
	s := p.State()
	if wholeChapter && s.singledOut() {
		p.ChooseRow(s.Narration.Row + int(direction))
		return
	}
	p.pauseAt(p.at.stepped(s.Timeline, direction, func(chapter int) int {
		if wholeChapter {
			return 1
		}
		return s.Timeline.Chapter(chapter).Steps
	}))
}

// Choose plays a row's pick, or any other. Nil shows all again.
func (p *Player) Choose(pick []int) {
	if pick == nil {
		p.ShowEnd()
	} else {
		p.Start(pick)
	}
	p.OnChoose()
}

// ChooseRow chooses a row of the result, or the nearest that there is.
func (p *Player) ChooseRow(i int) {
	if solution := p.Solution(); solution != nil && solution.Rows() > 0 {
		p.Choose(solution.Row(min(max(i, 0), solution.Rows()-1)).Pick)
	}
}

// ToggleRow is ChooseRow, except that choosing the chosen row again shows all.
func (p *Player) ToggleRow(i int) {
	if p.pick != nil && p.State().Narration.Row == i {
		p.Choose(nil)
		return
	}
	p.ChooseRow(i)
}
