package leaper

import (
	"context"
	"io"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/leaper/internal/search"
	"gridwalk/solver/puzzle"
)

// Notes tells if the board is a single square, where the answer is a convention.
func Notes(b leap.Board) []puzzle.Message {
	if b.Count() != 1 {
		return nil
	}
	return []puzzle.Message{
		puzzle.Msg("On one square every leaper works; (0, 1) stands for them all.").About(b.Bounds().Min),
	}
}

func (kind) Solve(ctx context.Context, g *grid.Grid, options puzzle.Options) (puzzle.Solution, error) {
	s := solution{board: leap.Board{Grid: g}, one: options.One}
	var err error
	if options.One {
		var first leap.Leaper
		var ok bool
		first, ok, err = search.First(ctx, s.board)
		if ok {
			s.leapers = []leap.Leaper{first}
		}
	} else {
		s.leapers, err = search.All(ctx, s.board, func(_ []leap.Leaper, done, total int) {
			if options.Progress != nil {
				options.Progress(done, total)
			}
		})
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

type solution struct {
	board   leap.Board
	leapers []leap.Leaper
	one     bool
}

func (s solution) Answer() []byte {
	if !s.one {
		return leap.Answer(s.leapers)
	}
	var first leap.Leaper // "0 0" says that there is none
	if len(s.leapers) > 0 {
		first = s.leapers[0]
	}
	return []byte(strconv.Itoa(first.M) + " " + strconv.Itoa(first.N) + "\n")
}

func (s solution) Notes() []puzzle.Message { return Notes(s.board) }

func (s solution) WriteJSON(w io.Writer) error {
	_, err := w.Write(append(leap.AppendLeapers([]byte(`{"leapers":`), s.leapers), "}\n"...))
	return err
}
