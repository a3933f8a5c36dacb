// Package playback owns the position in a solution, what is chosen of it, and whether
// it is playing.
package playback

import (
	"time"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/solving"
	"gridwalk/wasm/internal/platform/clock"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/shell/settings"
)

const (
	// ReplayDelay is how long the whole result of an edit shows before it is played again.
	ReplayDelay = 1500 * time.Millisecond
	// A frame that comes later than this, as in a hidden tab, skips nothing.
	maxFrameSeconds = 0.1
)

// Player plays the solution of one editor's board.
type Player struct {
	// OnChoose is called after each Choose.
	OnChoose func()

	editor   *document.Editor
	solver   *solving.Solver
	tracer   *solving.Tracer
	settings *settings.Settings
	notices  *notice.Center
	clock    clock.Clock

	// standIn is played in place of the solution.
	standIn scene.Solution

	follows       document.Revision
	reducedMotion bool // as the settings last had it
	pick          []int
	at            position
	playing       bool
	lastFrame     time.Duration
	// paused says that the user has stopped the solution, and wants no replay after an edit.
	paused bool
	// replayDue is set by an edit, until the replay is scheduled.
	replayDue bool
	// moves counts the changes of position, any of which calls off a scheduled replay.
	moves int
}

// NewPlayer returns a player at the start.
func NewPlayer(editor *document.Editor, solver *solving.Solver, tracer *solving.Tracer, settings *settings.Settings, notices *notice.Center, clock clock.Clock) *Player {
	return &Player{OnChoose: func() {}, editor: editor, solver: solver, tracer: tracer, settings: settings, notices: notices, clock: clock}
}

// Solution returns the solution that may be shown, or nil. A challenge has none.
func (p *Player) Solution() scene.Solution {
	if p.editor.Document().Hidden() {
		return nil
	}
	if p.standIn != nil {
		return p.standIn
	}
	return p.solver.Outcome().Solution
}

// PlayInstead plays something else from its start or, for nil, shows the solution again. One that only
// takes the place of another, after an edit, is shown at its end like a new solution.
func (p *Player) PlayInstead(standIn scene.Solution, afterEdit bool) {
	p.standIn = standIn
	if standIn != nil && !afterEdit {
		p.Start(nil)
		return
	}
	p.ShowEnd()
	p.replayDue = afterEdit && !p.paused && !p.settings.ReducedMotion
}

// Playing reports whether the solution moves on with each frame, or will once it is there.
func (p *Player) Playing() bool { return p.playing }

// Pick returns the chosen part of the solution, or nil.
func (p *Player) Pick() []int { return p.pick }

func (p *Player) moveTo(at position, playing bool) {
	p.at, p.playing, p.lastFrame, p.replayDue = at, playing, 0, false
	p.moves++
	p.tracer.Retry()
}

// Start plays the part with the given pick, or the whole solution for nil. With
// reduced motion it shows its end, and so it does of a whole board that has a guide.
func (p *Player) Start(pick []int) {
	p.follows, p.pick = p.editor.Revision(), pick
	if p.settings.ReducedMotion || pick == nil && p.playsOnlyWhenAsked() {
		p.moveTo(theEnd, false)
		return
	}
	p.paused = false
	p.moveTo(0, true)
}

func (p *Player) playsOnlyWhenAsked() bool { return p.editor.Puzzle().Spec.Guide != nil }

// ShowEnd shows the whole solution at its end.
func (p *Player) ShowEnd() {
	p.pick = nil
	p.moveTo(theEnd, false)
}

// Update follows the board, and fetches the traces that the solution needs. No replay
// starts during a stroke.
func (p *Player) Update(drawing bool) {
	p.followBoard()
	if p.settings.ReducedMotion && !p.reducedMotion && p.playing {
		p.moveTo(theEnd, false)
	}
	p.reducedMotion = p.settings.ReducedMotion
	outcome := p.solver.Outcome()
	if p.Solution() == nil || outcome.Outdated {
		p.tracer.Want()
		return
	}
	p.fetchTraces()
	if drawing {
		p.moves++
	} else if p.replayDue && !outcome.Solving {
		p.scheduleReplay()
	}
}

func (p *Player) followBoard() {
	revision := p.editor.Revision()
	if revision.Document != p.follows.Document {
		p.Start(nil)
	} else if revision != p.follows {
		p.follows = revision
		// A row may mean something else after an edit, but a pick from a map does not.
		if scene.ExtrasOf(p.Solution()).Mapper == nil {
			p.pick = nil
		}
		p.moveTo(theEnd, false)
		p.replayDue = !p.paused && !p.settings.ReducedMotion && !p.playsOnlyWhenAsked()
	}
}

func (p *Player) scheduleReplay() {
	p.replayDue = false
	moves := p.moves
	p.clock.After(ReplayDelay, func() {
		if p.moves == moves {
			p.moveTo(0, true)
		}
	})
}

// fetchTraces asks for the trace of the present moment and, while playing, the next.
func (p *Player) fetchTraces() {
	solution := p.Solution()
	now, _ := p.moment()
	next := now
	if p.playing {
		next.Time++
	}
	p.tracer.Want(solution.Needs(now), solution.Needs(next))
	if cause := p.tracer.Failure(); p.playing && !cause.IsZero() {
		p.playing = false
		p.notices.Raise(&notice.Notice{Message: cause, While: func() bool { return !p.tracer.Failure().IsZero() }})
	}
}

// moment returns the present moment of the solution, and whether its trace is there.
func (p *Player) moment() (m scene.Moment, complete bool) {
	m = scene.Moment{Pick: p.pick, Time: float64(p.at)}
	m.Trace, complete = p.tracer.Get(p.Solution().Needs(m))
	return m, complete
}

// Moment returns the present moment, with its trace if that has come.
func (p *Player) Moment() scene.Moment {
	if p.Solution() == nil {
		return scene.Moment{}
	}
	m, _ := p.moment()
	return m
}

// Tick moves the solution on to a frame's time. It waits for a trace that is late,
// so that playing draws exactly what seeking would.
func (p *Player) Tick(now time.Duration) {
	last, solution := p.lastFrame, p.Solution()
	p.lastFrame = 0
	if !p.playing || solution == nil {
		return
	}
	m, complete := p.moment()
	if !complete {
		return
	}
	p.lastFrame = now
	if last != 0 {
		timeline := solution.Timeline(m)
		p.at = p.at.after(timeline, min((now-last).Seconds(), maxFrameSeconds)*p.settings.Speed)
		p.playing = float64(p.at) < float64(timeline.To)
	}
}

// Moving reports whether the next frame will differ from this one.
func (p *Player) Moving() bool { return p.playing && p.lastFrame != 0 }
