package thiefview

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

const (
	// With more legs than this each passes too quickly for a wave to be seen, so
	// only a picked leg gets one.
	maxWaves = 120
	// A leg's wave and its walk each take this many animation steps at most.
	// Shutting the door takes two.
	maxAnimationSteps = 30
)

type solution struct {
	route
	start       grid.Point
	unreachable []grid.Point
	seconds     float64
	waveless    bool
	waveLayer   revealLayer[uint32]
	legLayer    revealLayer[uint16]
}

// Open implements scene.View.
func (View) Open(g *grid.Grid, result scene.Result) scene.Solution {
	s := &solution{unreachable: rpc.Slice[grid.Point](result.Solution[unreachableSection])}
	s.start, _ = thief.House{Grid: g}.Start()
	s.route = newRoute(g.Bounds().Size(), s.start, rpc.Slice[leg](result.Solution[legsSection]), result.Solution[movesSection])
	for i := range s.legs {
		s.seconds += s.chapter(i).Seconds
	}
	return s
}

func (s *solution) Extras() scene.Extras {
	return scene.Extras{Hints: s.hints, MarkerAt: s.markerAt, Abridged: s.abridged}
}

func (s *solution) Headline() puzzle.Message {
	if len(s.legs) == 0 {
		return puzzle.Msg("No way out")
	}
	return puzzle.Msg("{0} {0|exit|exits}, {1} {1|step|steps}", len(s.legs), len(s.moves))
}

func (s *solution) Rows() int { return len(s.legs) }

func (s *solution) Row(i int) scene.Row {
	l := s.legs[i]
	row := scene.Row{Label: spec.CellName(l.Exit), Detail: puzzle.Msg("{0} {0|step|steps}", l.Steps), Numbered: true, Pick: []int{i}}
	if l.Rivals > 0 {
		row.Detail = puzzle.Msg("tie, {0}", row.Detail)
	}
	return row
}

func (l leg) animationSteps() int { return min(l.Steps, maxAnimationSteps) }

// phases returns the progress, from 0 to 1, of the wave, the walk and the door.
func (l leg) phases(passed float64) (wave, walk, closed float64) {
	n := float64(l.animationSteps())
	step := passed * (2*n + 2)
	return scene.Ramp(step, 0, n), scene.Ramp(step, n, 2*n), scene.Ramp(step, 2*n, 2*n+2)
}

func (s *solution) chapter(i int) scene.Chapter {
	n := s.legs[i].animationSteps()
	return scene.Chapter{Seconds: 0.7 + 0.13*float64(n), Steps: 2*n + 2, Hue: i}
}

func (s *solution) Timeline(m scene.Moment) scene.Timeline {
	return scene.ChapterPerRow(m, len(s.legs), s.seconds, s.chapter)
}

// finished reports whether the moment shows the whole route, after the last leg.
func (s *solution) finished(m scene.Moment) bool {
	return m.PickedChapter(len(s.legs)) < 0 && m.Time >= float64(len(s.legs))
}

func (s *solution) Needs(m scene.Moment) []int {
	if s.finished(m) || (s.waveless || len(s.legs) > maxWaves && m.PickedChapter(len(s.legs)) < 0) {
		return nil
	}
	i, _ := m.Chapter(len(s.legs))
	return []int{s.legs[i].From.X, s.legs[i].From.Y}
}

// Each wave is a search of the whole house.
func (s *solution) abridged(m scene.Moment) scene.Solution {
	const maxSearchedCells = 32 << 20
	timeline, abridged := s.Timeline(m), *s
	abridged.waveless = (timeline.To-timeline.From)*s.size.X*s.size.Y > maxSearchedCells
	return &abridged
}

// distances are unsigned, so that the -1 of a wall is beyond any wave.
func distances(m scene.Moment) []uint32 {
	if m.Trace == nil {
		return nil
	}
	return rpc.Slice[uint32](m.Trace[0])
}

func (s *solution) Narrate(m scene.Moment) scene.Narration {
	if len(s.legs) == 0 {
		return scene.Narration{Row: -1, Why: puzzle.Msg("The thief cannot reach any floor cell on the border.")}
	}
	i, _ := m.Chapter(len(s.legs))
	narration := scene.Narration{Row: i, Caption: puzzle.Msg("Exit {0} of {1}", i+1, len(s.legs))}
	if s.finished(m) {
		narration.Row = -1
	}
	if field := distances(m); field != nil {
		narration.Why = s.why(i, field)
	} else {
		narration.Why = puzzle.Msg("Each leg ends at the nearest exit still open. Choose one to compare it with the runner-up.")
	}
	if narration.Row >= 0 {
		narration.Why = narration.Why.About(s.legs[i].From, s.legs[i].Exit)
	}
	return narration
}

func (s *solution) why(i int, field []uint32) puzzle.Message {
	var runnerUp grid.Point
	nearest := -1
	for _, later := range s.legs[i+1:] {
		if steps := int(field[s.index(later.Exit)]); nearest < 0 || steps < nearest {
			runnerUp, nearest = later.Exit, steps
		}
	}
	switch steps := s.legs[i].Steps; nearest {
	case -1:
		return puzzle.Msg("This exit is {0} {0|step|steps} away, and it is the last one in reach.", steps)
	case steps:
		return puzzle.Msg("This exit is {0} {0|step|steps} away, and so is the one at {1}. The smaller row wins a tie, then the smaller column.", steps, spec.CellName(runnerUp))
	default:
		return puzzle.Msg("This exit is {0} {0|step|steps} away. The next nearest, at {1}, is {2}.", steps, spec.CellName(runnerUp), nearest)
	}
}

func (s *solution) hints() []puzzle.Message {
	hints := []puzzle.Message{
		puzzle.Msg("Count steps around the walls, and each time from the exit that has just shut, not from the start."),
		puzzle.Msg("An exit that he cannot walk to does not count. If he can reach none, the answer is 0."),
	}
	if len(s.legs) > 0 {
		hints = append(hints, puzzle.Msg("The first exit is {0} {0|step|steps} away.", s.legs[0].Steps))
	}
	// With fewer exits, the first would give the rest away.
	if len(s.legs) > 2 {
		hints = append(hints, puzzle.Msg("He goes first to the ringed exit, at {0}.", spec.CellName(s.legs[0].Exit)).About(s.legs[0].Exit))
	}
	return hints
}
