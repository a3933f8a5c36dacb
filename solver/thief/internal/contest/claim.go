package contest

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// A claim is someone's answer, read but not yet checked.
type claim struct {
	exits   []grid.Point
	count   int
	counted bool // the count came first, as it must
}

func readClaim(output []byte) (claim, error) {
	answer, err := text.ReadAnswer(output)
	if err != nil {
		return claim{}, err
	}
	var c claim
	numbers, rest := answer.Numbers, answer.Span
	firstLine, _ := rest.NextFilledLine()
	switch fields, odd := firstLine.CountFields(3), len(numbers)%2 == 1; {
	case fields == 1 && !odd:
		return claim{}, answer.RefuseNumber(len(numbers)-1, puzzle.Msg("this row has no column after it"))
	case fields != 2 && odd:
		c.count, c.counted, numbers = numbers[0], true, numbers[1:]
	}
	for ; len(numbers) >= 2; numbers = numbers[2:] { // one left over is a count that came last
		c.exits = append(c.exits, grid.Point{X: numbers[1], Y: numbers[0]})
	}
	return c, nil
}
