package stitchview

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

type solution struct {
	sewing       stitch.Sewing
	times        []stitchTime
	pieces       []stitch.Piece
	threadPieces []int32
	firstThreads []int32 // of each piece
	fewEnds      []grid.Point
	ends, loops  int
	seconds      float64
}

// Open implements scene.View.
func (View) Open(g *grid.Grid, result scene.Result) scene.Solution {
	s := &solution{
		sewing: stitch.Sewing{
			Cols:    g.Bounds().Dx(),
			Starts:  rpc.Slice[int32](result.Solution[startsSection]),
			Offsets: rpc.Slice[int32](result.Solution[offsetsSection]),
			Moves:   result.Solution[movesSection],
		},
		times:        rpc.Slice[stitchTime](result.Solution[timesSection]),
		pieces:       rpc.Slice[stitch.Piece](result.Solution[piecesSection]),
		threadPieces: rpc.Slice[int32](result.Solution[threadPiecesSection]),
	}
	s.firstThreads = make([]int32, len(s.pieces))
	for thread, piece := range slices.Backward(s.threadPieces) {
		s.firstThreads[piece] = int32(thread)
	}
	s.fewEnds = threadEnds(s.sewing)
	for _, piece := range s.pieces {
		s.ends += piece.Imbalance
		if piece.Imbalance == 0 {
			s.loops++
		}
	}
	for i := range s.Rows() {
		s.seconds += s.chapter(i).Seconds
	}
	return s
}

func (s *solution) Extras() scene.Extras {
	return scene.Extras{Hints: s.hints}
}

func (s *solution) Headline() puzzle.Message { return puzzle.Msg("{0} {0|thread|threads}", s.Rows()) }

func (s *solution) Rows() int { return s.sewing.Len() }

func (s *solution) stitches(thread int) int {
	return int(s.sewing.Offsets[thread+1] - s.sewing.Offsets[thread])
}

func (s *solution) Row(i int) scene.Row {
	start := s.sewing.Thread(i).Start
	return scene.Row{
		Label:    puzzle.Msg("From corner {0}, {1}", start.Y, start.X),
		Detail:   puzzle.Msg("{0} {0|stitch|stitches}", s.stitches(i)),
		Numbered: true,
		Pick:     []int{i},
	}
}

func (s *solution) Needs(scene.Moment) []int { return nil }

func (s *solution) chapter(i int) scene.Chapter {
	stitches := s.stitches(i)
	return scene.Chapter{Seconds: min(0.3+0.28*float64(stitches), 10), Steps: min(stitches, 200), Hue: i}
}

func (s *solution) Timeline(m scene.Moment) scene.Timeline {
	return scene.ChapterPerRow(m, s.Rows(), s.seconds, s.chapter)
}

func (s *solution) Narrate(m scene.Moment) scene.Narration {
	if s.Rows() == 0 {
		return scene.Narration{Row: -1, Why: puzzle.Msg("An empty cloth needs no thread.")}
	}
	i, _ := m.Chapter(s.Rows())
	narration := scene.Narration{Row: i, Caption: puzzle.Msg("Thread {0} of {1}", i+1, s.Rows()), Why: s.whyAll()}
	if m.PickedChapter(s.Rows()) >= 0 {
		narration.Why = whyPiece(s.pieces[s.threadPieces[i]]).About(s.sewing.Thread(i).Start)
	} else if m.Time >= float64(s.Rows()) {
		narration.Row = -1
	}
	return narration
}

func (s *solution) whyAll() puzzle.Message {
	ends := puzzle.Msg("At a ringed corner one side has more stitches than the other, so threads must end there. Where there is room, Σ counts the ends in a piece. The {0} ends make {1} {1|thread|threads}.", s.ends, s.ends/2)
	loops := puzzle.Msg("{0} {0|piece has|pieces have} no unbalanced corner. Such a piece is a closed loop, and takes one thread.", s.loops)
	switch {
	case s.loops == 0:
		return ends
	case s.ends == 0:
		return loops
	}
	return puzzle.Msg("{0} {1}", ends, loops)
}

func whyPiece(piece stitch.Piece) puzzle.Message {
	if piece.Imbalance == 0 {
		return puzzle.Msg("Every corner of this piece is balanced, so one closed thread sews it.")
	}
	return puzzle.Msg("The ringed corners of this piece force {0} thread ends, so it takes {1} {1|thread|threads}.", piece.Imbalance, piece.Imbalance/2)
}

func (s *solution) hints() []puzzle.Message {
	return []puzzle.Message{
		puzzle.Msg("A thread changes sides at every corner. So where one side has more stitches than the other, threads must end."),
		puzzle.Msg("Take each connected piece by itself. Add up those differences at its corners: a thread has two ends."),
		puzzle.Msg("A piece whose corners are all balanced is a closed loop, and still takes a thread."),
	}
}
