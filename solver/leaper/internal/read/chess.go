package read

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

// Chess notations count files from x = 1, and put the highest rank at y = 1, so
// that rank 1 is drawn at the bottom.

func isAlgebraic(field text.Span) bool {
	b := field.Bytes()
	return len(b) >= 2 && text.IsLetter(b[0]) && field.Skip(1).LeadingDigits().Len() == len(b)-1
}

func (r *boardReader) readAlgebraic(body text.Span) error {
	r.distinct = true
	top, fields := 0, body
	for field, ok := fields.NextField(); ok; field, ok = fields.NextField() {
		if !isAlgebraic(field) {
			return field.Refuse(puzzle.Msg("{0} is not a chess square such as e4", field.Quote()))
		}
		rank, _ := field.Skip(1).Int()
		if rank > leap.MaxCoordinate {
			return field.Refuse(tooFar())
		}
		top = max(top, rank)
	}
	r.topRank = top
	for field, ok := body.NextField(); ok; field, ok = body.NextField() {
		rank, _ := field.Skip(1).Int()
		if err := r.add(grid.Point{X: int(field.First()|0x20-'a') + 1, Y: top + 1 - rank}, field); err != nil {
			return err
		}
	}
	return nil
}
