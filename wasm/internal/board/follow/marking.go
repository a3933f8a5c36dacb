package follow

import (
	"slices"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/progress"
)

// A marking is a change of marks that was made by hand, with what it takes to undo it.
type marking struct {
	keys []uint64
	done bool
	// part and start are those of the plan before it.
	part  int
	start progress.Start
	// seekFrom is the step at which the slider started, if that made it, and otherwise negative.
	seekFrom int
}

// Marking reports whether a drag marks, where otherwise only a tap does.
func (f *Follower) Marking() bool { return f.marking && f.Active() }

// SetMarking begins or ends that.
func (f *Follower) SetMarking(marking bool) { f.marking = marking }

// mark sets things as done or not. The plan then begins near from, unless it still fits.
func (f *Follower) mark(keys []uint64, done bool, from []float64) {
	if len(keys) == 0 {
		return
	}
	slices.Sort(keys)
	keys = slices.Compact(keys)
	if last := len(f.history) - 1; last >= 0 && f.history[last].done != done && slices.Equal(f.history[last].keys, keys) {
		f.Undo() // a second tap takes back a stray one, plan and all
		return
	}
	part, now := f.Part().Key, f.stored().Now()
	before := f.stored().Record.Starts[part]
	if _, _, planned := f.Position(); planned {
		before = f.route.start
	}
	f.history = append(f.history, marking{keys, done, part, before, -1})
	f.store(progress.Record{Marks: progress.NewMarks(keys, done, now)})
	if _, _, fits := f.Position(); !fits {
		f.restart(part, progress.Start{Since: now, From: from})
	}
	if done {
		f.notices.Announce(puzzle.Msg("Marked as done."))
	} else {
		f.notices.Announce(puzzle.Msg("Marked as not done."))
	}
}

func (f *Follower) restart(part int, start progress.Start) {
	start.At = f.stored().Now()
	f.store(progress.Record{Starts: map[int]progress.Start{part: start}})
	f.route.call.Cancel()
	f.route = route{}
}

// MarkAll marks the whole part at hand as done, or as not done.
func (f *Follower) MarkAll(done bool) {
	list := f.Checklist()
	f.mark(slices.DeleteFunc(list.Keys(f.Row()), func(key uint64) bool { return list.Done(key) == done }), done, nil)
}

// Seek marks the plan as done up to a step. A run of seeks is undone as one.
func (f *Follower) Seek(step int) {
	from, steps, planned := f.Position()
	step = min(max(step, 0), steps)
	if !planned || step == from {
		return
	}
	r := &f.route
	if last := len(f.history) - 1; last >= 0 && f.history[last].seekFrom >= 0 && f.history[last].part == r.part && f.history[last].start.SamePlan(r.start) {
		from, f.history = min(f.history[last].seekFrom, steps), f.history[:last]
	}
	f.history = append(f.history, marking{r.keysBetween(from, step), step > from, r.part, r.start, from})
	f.goTo(step)
}

// CanUndo reports whether anything has been marked by hand since the last step.
func (f *Follower) CanUndo() bool { return len(f.history) > 0 }

// Undo takes back the last marking, and goes back to the plan before it.
func (f *Follower) Undo() {
	if !f.CanUndo() {
		return
	}
	last := f.history[len(f.history)-1]
	f.history, f.place.Part = f.history[:len(f.history)-1], last.part
	f.store(progress.Record{Marks: progress.NewMarks(last.keys, !last.done, f.stored().Now())})
	f.restart(last.part, last.start)
}

// BeginMarking starts a tap or a drag that marks the part at hand. What is thin may be
// missed by so many cells.
func (f *Follower) BeginMarking(at paint.Vec, reach float64) canvas.Trail {
	t := &markingTrail{follower: f, reach: reach, first: at, last: at}
	t.Extend(at)
	return t
}

// A markingTrail shows its marks as it goes, and stores them at its end. The first thing
// that it touches decides whether it marks or unmarks.
type markingTrail struct {
	follower      *Follower
	reach         float64
	first, last   paint.Vec
	touched, done bool
	keys          []uint64
}

func (t *markingTrail) Extend(at paint.Vec) {
	list := t.follower.Checklist()
	keys := list.Touched(t.follower.Row(), t.last, at, t.reach)
	if len(keys) > 0 && !t.touched {
		// A thing may have several keys, which lie in one place.
		_, place, _ := list.Find(keys[0])
		t.touched, t.done = true, slices.ContainsFunc(keys, func(key uint64) bool {
			_, at, _ := list.Find(key)
			return at == place && !list.Done(key)
		})
	}
	// Setting one key may seem to set another, so all are chosen before any is set.
	keys = slices.DeleteFunc(keys, func(key uint64) bool { return list.Done(key) == t.done })
	for _, key := range keys {
		list.Set(key, t.done)
	}
	t.keys = append(t.keys, keys...)
	t.last = at
}

func (t *markingTrail) Abandon() {
	for _, key := range t.keys {
		t.follower.Checklist().Set(key, !t.done)
	}
}

func (t *markingTrail) Shown() []paint.Vec { return nil }

func (t *markingTrail) End() {
	t.Abandon()
	if t.touched {
		t.follower.mark(t.keys, t.done, []float64{t.last.X, t.last.Y})
	} else if t.first == t.last {
		t.follower.nameWhatIsAt(t.last, t.reach)
	}
}

// nameWhatIsAt answers a tap on something of another part, and offers to go there.
func (f *Follower) nameWhatIsAt(at paint.Vec, reach float64) {
	list, d := f.Checklist(), f.document
	for row := range slices.Backward(list.Parts()) {
		if keys := list.Touched(row, at, at, reach); len(keys) > 0 {
			row, _, _ = list.Find(keys[0])
			part, before := list.Parts()[row], f.place.At
			offer := notice.Offer{Label: puzzle.Msg("Choose it"), Take: func() { f.Choose(row) }}
			f.notices.Tell(part.Label, offer).While = func() bool { return f.document == d && f.place.At == before }
			return
		}
	}
}
