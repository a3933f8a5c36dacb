package leaperview

import (
	"errors"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

const mapSide = 8

// Map implements scene.Mapper.
func (s *solution) Map(m scene.Moment) scene.Map {
	shown := s.shown(m)
	r, traced := reachOf(m.Trace)
	islands := puzzle.Msg("Islands")
	if traced {
		islands = puzzle.Msg("{0} {0|island|islands}", r.Islands)
	}
	table := scene.Map{
		Title: puzzle.Msg("Try any piece"), Axes: [2]string{"m", "n"},
		Text: shown.piece.String(), Prompt: puzzle.Msg("A name, Betza letters as WAD, or pairs as 5,8"),
		Views: []scene.MapView{
			{Label: islands, Pick: choice{piece: shown.piece}.pick(), Chosen: shown.start == nil},
			{Label: puzzle.Msg("Distances"), Pick: s.PickFrom(m, r.Roots[0]), Chosen: shown.start != nil},
		},
		Tip: puzzle.Msg("Drag the piece to another square, or press M at the cursor."),
	}
	for n := 1; n <= mapSide; n++ {
		table.Columns = append(table.Columns, n)
	}
	for short := range mapSide - 2 {
		row := scene.MapRow{Number: short, Entries: make([]scene.MapEntry, mapSide)}
		for n := max(short, 1); n <= mapSide; n++ {
			row.Entries[n-1] = s.entry(leaper.Leaper{M: short, N: n}, shown)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (s *solution) entry(l leaper.Leaper, shown choice) scene.MapEntry {
	_, works := s.rows[l]
	return scene.MapEntry{
		Numbers: []int{l.M, l.N}, Pick: choice{leaper.Piece{l}, shown.start}.pick(), Combined: shown.toggled(l),
		Name: l.Name(), Named: hasName(l), Working: works || s.squares == 1, Chosen: slices.Contains(shown.piece, l),
	}
}

// ParsePick implements scene.Mapper.
func (s *solution) ParsePick(m scene.Moment, text string) ([]int, puzzle.Message) {
	piece, err := leaper.ParsePiece(text)
	if refusal, refused := errors.AsType[*puzzle.Error](err); refused {
		return nil, refusal.Cause
	}
	return choice{piece, s.shown(m).start}.pick(), puzzle.Message{}
}

// Start implements scene.StartMover. The trace knows where the piece really stands,
// since its square may have been erased.
func (s *solution) Start(m scene.Moment) (grid.Point, bool) {
	r, traced := reachOf(m.Trace)
	return r.Roots[0], traced
}

// PickFrom implements scene.StartMover.
func (s *solution) PickFrom(m scene.Moment, start grid.Point) []int {
	return choice{s.shown(m).piece, &start}.pick()
}
