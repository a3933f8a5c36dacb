package leaperview

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

const (
	roundSeconds = 0.9
	// The rounds are sped up if they would take longer than this in all.
	maxSeconds = 14
)

var knight = leaper.Leaper{M: 1, N: 2}

type solution struct {
	leapers  []leaper.Leaper
	rows     map[leaper.Leaper]int
	squares  int
	complete bool
	// labels has the board's parameters and none of its squares.
	labels leaper.Board
	blocks blockSquares
}

// Open implements scene.View.
func (View) Open(g *grid.Grid, result scene.Result) scene.Solution {
	s := &solution{leapers: rpc.Slice[leaper.Leaper](result.Solution[0]), squares: g.Count(), complete: result.Answer != nil}
	s.labels.Grid = grid.NewPlane().WithParams(g.Params())
	s.rows = make(map[leaper.Leaper]int, len(s.leapers))
	for i, l := range s.leapers {
		s.rows[l] = i
	}
	return s
}

func (s *solution) Extras() scene.Extras {
	return scene.Extras{Hints: s.hints, AnswerSoFar: s.answerSoFar, Mapper: s, StartMover: s}
}

func (s *solution) Headline() puzzle.Message {
	switch {
	case !s.complete:
		return puzzle.Msg("{0} {0|leaper|leapers} so far", len(s.leapers))
	case s.squares == 1:
		return puzzle.Msg("Every leaper works")
	case len(s.leapers) == 0:
		return puzzle.Msg("No leaper works")
	}
	return puzzle.Msg("{0} {0|leaper works|leapers work}", len(s.leapers))
}

func (s *solution) Rows() int { return len(s.leapers) }

// hasName reports whether Name gives more than the leaper's two numbers.
func hasName(l leaper.Leaper) bool { return len(l.Name().Args) == 0 }

func (s *solution) Row(i int) scene.Row {
	l := s.leapers[i]
	row := scene.Row{Label: l.Name(), Pick: []int{l.M, l.N}}
	if hasName(l) {
		row.Detail = puzzle.Msg("({0}, {1})", l.M, l.N)
	}
	return row
}

func (s *solution) answerSoFar() []byte {
	if s.complete {
		return nil
	}
	return leaper.Answer(s.leapers)
}

// shown returns the picked piece. Without a pick it is the familiar knight, unless
// that fails and another leaper works.
func (s *solution) shown(m scene.Moment) choice {
	if picked, ok := choiceOf(m.Pick); ok {
		return picked
	}
	if _, works := s.rows[knight]; works || len(s.leapers) == 0 {
		return choice{piece: leaper.Piece{knight}}
	}
	return choice{piece: s.leapers[:1]}
}

func (s *solution) Needs(m scene.Moment) []int { return s.shown(m).pick() }

func (r reach) chapters() int { return max(r.Rounds, 1) }

func (s *solution) Timeline(m scene.Moment) scene.Timeline {
	r, _ := reachOf(m.Trace)
	rounds := r.chapters()
	seconds := min(roundSeconds*float64(rounds), maxSeconds)
	return scene.Timeline{
		Chapters: rounds, To: rounds, Seconds: seconds,
		Chapter: func(int) scene.Chapter { return scene.Chapter{Seconds: seconds / float64(rounds), Steps: 1} },
	}
}

func (s *solution) Narrate(m scene.Moment) scene.Narration {
	shown := s.shown(m)
	narration := scene.Narration{Row: -1, Caption: shown.piece.Name()}
	if row, works := s.rows[shown.piece[0]]; works && len(shown.piece) == 1 {
		narration.Row = row
	}
	r, ok := reachOf(m.Trace)
	if !ok {
		return narration
	}
	round, _ := scene.Moment{Time: m.Time}.Chapter(r.chapters())
	narration.Caption, narration.Why = puzzle.Msg("Jump {0}\n{1}", min(round+1, r.Rounds), shown.piece.Name()), s.why(shown, r)
	return narration
}

func (s *solution) why(shown choice, r reach) puzzle.Message {
	switch {
	case len(r.squares) == 1:
		return puzzle.Msg("One square needs no jump.")
	case shown.start != nil:
		return puzzle.Msg("From {0} the {1} reaches {2} of the {3} squares, in at most {4} {4|jump|jumps}.",
			s.labels.SquareName(r.Roots[0]), shown.piece.Name(), r.Reached, len(r.squares), r.Farthest).About(r.Roots[0])
	case r.Islands > 1:
		return puzzle.Msg("For the {0} the board falls into {1} islands. No jumps lead from {2} to {3}.",
			shown.piece.Name(), r.Islands, s.labels.SquareName(r.Roots[0]), s.labels.SquareName(r.Roots[1])).About(r.Roots[0], r.Roots[1])
	case len(shown.piece) > 1:
		return puzzle.Msg("For the {0} the board is one island: the jumps drawn join all {1} squares.", shown.piece.Name(), len(r.squares))
	}
	return puzzle.Msg("The jumps drawn join all {0} squares. Pick an unlit leaper to see its islands.", len(r.squares))
}

func (s *solution) hints() []puzzle.Message {
	hints := []puzzle.Message{
		puzzle.Msg("If m + n is even, a leaper never changes colour. Are there squares of both colours?"),
		puzzle.Msg("Start from the loneliest square: a leaper that works must have a jump from there to another."),
	}
	if len(s.leapers) > 0 && s.leapers[0].N > 1 {
		hints = append(hints, puzzle.Msg("One that works has {0} as its larger number.", s.leapers[0].N))
	}
	return hints
}
