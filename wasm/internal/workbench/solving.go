package workbench

import (
	"slices"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/job"
	"gridwalk/wasm/internal/scene"
	"gridwalk/wasm/internal/wire"
)

// After an edit the whole result shows this long before it is played again.
const replayDelay = 1500 * time.Millisecond

// Outcome is what is known of the board's solution.
type Outcome struct {
	// Story may still be that of the board before the last edit, while Solving.
	Story scene.Story
	// Answer is in the judge's format, and always that of the board on show.
	Answer  []byte
	notes   []puzzle.Message
	Problem puzzle.Message // why there is no solution
	Solving bool
	// Done and Total tell the progress of a slow solve, if Total is not 0.
	Done, Total int
	Stopped     bool
}

type trace struct {
	query  []int
	parcel wire.Parcel
	asked  bool // and not yet answered
}

// Notes returns what the reader and then the solver had to say.
func (s *Sheet) Notes() []puzzle.Message { return slices.Concat(s.Reading().Notes, s.notes) }

// SolveAgain starts over after Stop or a crash.
func (b *Bench) SolveAgain() { b.solve() }

func (b *Bench) solve() {
	s := b.Sheet
	b.tracing.Cancel()
	s.Answer, s.Solving, s.Stopped, s.Total, s.traces = nil, true, false, 0, nil
	b.solving.Run(s.request(job.Solve), func(reply job.Reply) {
		if f := reply.Failure; f != nil {
			s.Outcome = Outcome{Problem: f.Cause, Stopped: f.Crashed}
			if b.Announcement = f.Cause; f.Crashed {
				b.Fail(f.Cause)
			}
		} else {
			b.takeResult(reply.Solution(), reply.Partial)
		}
		b.changed()
	})
	b.changed()
}

func (b *Bench) takeResult(result scene.Result, partial bool) {
	b.Outcome = Outcome{
		Story: b.View.Open(b.doc.grid, result), Answer: result.Answer, notes: result.Notes,
		Solving: partial, Done: result.Done, Total: result.Total,
	}
	if b.gesture.stroke != nil {
		return
	}
	b.needTrace()
	if partial || b.Hidden() {
		return
	}
	b.Announcement = b.Story.Headline()
	if story := b.Story; b.Player.resting && !b.ReducedMotion {
		b.host.After(replayDelay, func() {
			if b.Story == story && !b.Solving && b.Player.resting && b.gesture.stroke == nil {
				b.play()
			}
		})
	}
}

// Stop gives up a slow solve, and keeps what it has found.
func (b *Bench) Stop() {
	b.solving.Cancel()
	if b.Total == 0 {
		b.Outcome = Outcome{} // any story is an older board's
	}
	b.Solving, b.Stopped = false, true
	b.changed()
}

func (s *Sheet) traceFor(query []int) *trace {
	for i := range s.traces {
		if slices.Equal(s.traces[i].query, query) {
			return &s.traces[i]
		}
	}
	return nil
}

// moment returns the present moment of the story, and whether its trace is there.
func (s *Sheet) moment() (m scene.Moment, complete bool) {
	m = scene.Moment{Pick: s.Pick, Time: s.Player.time}
	query := s.Story.Needs(m)
	if t := s.traceFor(query); t != nil && !t.asked {
		m.Trace = t.parcel
		return m, true
	}
	return m, query == nil
}

// needTrace asks for the trace of the present moment or, while playing, the next.
// A trace can take 64 MB, so no others are kept.
func (b *Bench) needTrace() {
	s := b.Sheet
	if b.shownStory() == nil || s.Solving && s.Total == 0 {
		return
	}
	m, complete := s.moment()
	inUse := s.Story.Needs(m)
	if complete && s.Player.Playing {
		m.Time++
	}
	query := s.Story.Needs(m)
	if query == nil || s.traceFor(query) != nil {
		return
	}
	s.traces = slices.DeleteFunc(s.traces, func(t trace) bool { return t.asked || !slices.Equal(t.query, inUse) })
	s.traces = append(s.traces, trace{query: query, asked: true})
	request := s.request(job.Trace)
	request.Query = query
	b.tracing.Run(request, func(reply job.Reply) {
		if reply.Failure != nil {
			s.Player.Playing = false
			b.Fail(reply.Failure.Cause)
			return
		}
		*s.traceFor(query) = trace{query: query, parcel: reply.Sections}
		b.changed()
	})
}
