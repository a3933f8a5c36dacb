package follow

import (
	"sort"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/store/progress"
)

// A route is the plan of the part at hand, and the step that the marks have reached in it.
type route struct {
	revision document.Revision
	part     int
	start    progress.Start
	// tried is the time of the stored start that was tried last, or negative.
	tried progress.Time

	call *rpc.Call
	// inSolution says that the plan is to come with the board's solution.
	inSolution bool

	failure puzzle.Message
	steps   scene.Steps // nil until it has come
	step    int
	// version is that of the marks which step was found from.
	version int
}

// updateRoute keeps a plan for as long as it fits the marks. Then it tries the stored start, which
// another tab or a tap may have set, and last plans afresh for what is left.
func (f *Follower) updateRoute() {
	r, stored, part := &f.route, f.stored(), f.Part().Key
	if r.revision != f.document.Revision() || r.part != part {
		r.call.Cancel()
		*r = route{revision: f.document.Revision(), part: part, tried: -1}
	}
	if r.inSolution {
		f.takeFromSolution()
	}
	// Until the first release's counts are marks, any step would be the wrong one.
	if r.call.Pending() || r.inSolution || !r.failure.IsZero() || len(stored.Unread(f.document.Draft().Entry().CRC)) > 0 {
		return
	}
	switch start := stored.Record.Starts[part]; {
	case r.steps != nil && (r.version == stored.Version() || f.findStep()):
	case start.At != r.tried:
		r.tried = start.At
		f.plan(start)
	case r.steps == nil: // the call was cancelled
		f.plan(r.start)
	default:
		f.plan(progress.Start{Since: stored.Latest(), From: f.lastDone()})
	}
}

func (f *Follower) plan(start progress.Start) {
	r, d := &f.route, f.document
	r.start, r.steps = start, nil
	done := f.stored().Record.Marks.DoneBy(start.Since, f.Checklist().Given())
	request := calls.PartRequest{Board: d.Packed(), Part: r.part, From: start.From, Done: rpc.Bytes(done)}
	r.call = calls.PlanPart.Call(f.client, request, func(plan calls.Sections, failure *rpc.Failure) {
		if failure != nil {
			r.failure = failure.Cause
			return
		}
		if r.revision != f.editor.Revision() {
			return
		}
		if r.inSolution = len(plan.Parcel) == 0; !r.inSolution {
			f.take(f.guide().Steps(d.Grid(), plan.Parcel))
		}
	})
}

func (f *Follower) takeFromSolution() {
	switch outcome := f.solver.Outcome(); {
	case outcome.Solving:
	case outcome.Solution == nil:
		f.route.failure = puzzle.Msg("Stopped")
	default:
		f.route.inSolution = false
		f.take(outcome.Solution.Extras().Steps(f.Row()))
	}
}

func (f *Follower) take(steps scene.Steps) {
	f.route.steps, f.route.version, f.route.failure = steps, -1, puzzle.Message{}
	if f.findStep() && !f.marking {
		f.announce()
	}
}

// findStep reports whether the plan fits the marks: its first steps are done, and
// the others are exactly what is left.
func (f *Follower) findStep() bool {
	r, list, part := &f.route, f.Checklist(), f.Part()
	things := r.steps.First(r.steps.Len())
	done := things - (part.Total - part.Done)
	step := sort.Search(r.steps.Len(), func(i int) bool { return r.steps.First(i) >= done })
	if r.steps.First(step) != done {
		return false
	}
	for place := range things {
		if list.Done(r.steps.Key(place)) != (place < done) {
			return false
		}
	}
	r.step, r.version = step, f.stored().Version()
	return true
}

// lastDone returns x and y of what was done last in the part at hand, if anything was.
func (f *Follower) lastDone() (where []float64) {
	list, row, latest := f.Checklist(), f.Row(), progress.Time(0)
	for _, mark := range f.stored().Record.Marks {
		if !mark.Done() || mark.At() < latest {
			continue
		}
		if in, at, found := list.Find(mark.Key); found && in == row {
			where, latest = append(where[:0], at.X, at.Y), mark.At()
		}
	}
	return where
}

// Position returns the steps that are done of the plan at hand, and all its steps, if it is there.
func (f *Follower) Position() (done, steps int, planned bool) {
	r := &f.route
	if !f.Active() || r.steps == nil || r.revision != f.document.Revision() || r.part != f.Part().Key {
		return 0, 0, false
	}
	if r.version != f.stored().Version() && !f.findStep() {
		return 0, 0, false
	}
	return r.step, r.steps.Len(), true
}

// Step returns the step at hand, unless its part is finished or its plan is on the way.
func (f *Follower) Step() (scene.Step, bool) {
	if done, steps, _ := f.Position(); done < steps {
		return f.route.steps.Step(done), true
	}
	return scene.Step{}, false
}

// Failure says why there is no plan, if that is so.
func (f *Follower) Failure() puzzle.Message { return f.route.failure }

// Retry asks again for a plan that has failed.
func (f *Follower) Retry() {
	if f.route.failure = (puzzle.Message{}); f.route.inSolution {
		f.solver.Retry()
	}
}

// keysBetween returns the things from one step up to another, whichever comes first.
func (r *route) keysBetween(a, b int) (keys []uint64) {
	for place := r.steps.First(min(a, b)); place < r.steps.First(max(a, b)); place++ {
		keys = append(keys, r.steps.Key(place))
	}
	return keys
}

// goTo marks the plan as done up to a step, and no further.
func (f *Follower) goTo(step int) {
	r, stored := &f.route, f.stored()
	now := stored.Now()
	change := progress.Record{Marks: progress.NewMarks(r.keysBetween(r.step, step), step > r.step, now)}
	// A plan is stored only once it is followed, or two tabs would keep replanning each other's.
	if !r.start.SamePlan(stored.Record.Starts[r.part]) {
		r.start.At, r.tried = now, now
		change.Starts = map[int]progress.Start{r.part: r.start}
	}
	f.store(change)
	r.step, r.version = step, stored.Version()
	f.announce()
}

// Next marks the step at hand as done. From the end of a part it goes on to another.
func (f *Follower) Next() {
	if !f.Active() {
		return
	}
	if done, steps, _ := f.Position(); done < steps {
		f.history = nil
		f.goTo(done + 1)
	} else if row, unfinished := f.NextRow(); unfinished && f.Part().Finished() {
		f.Choose(row)
	}
}

// Back takes back one step. From the start of a plan it goes to the part before.
func (f *Follower) Back() {
	if done, _, planned := f.Position(); done > 0 {
		f.history = nil
		f.goTo(done - 1)
	} else if planned {
		f.Choose(f.Row() - 1)
	}
}
