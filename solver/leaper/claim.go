package leaper

import (
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// A claim is someone's answer, read but not yet checked.
type claim struct {
	leapers []Leaper
	isList  bool // it means to be complete: [[1, 2]] does, and [1, 2] does not
}

func readClaim(output []byte) (claim, error) {
	answer, err := text.ReadAnswer(output)
	if err != nil {
		return claim{}, err
	}
	numbers, rest := answer.Numbers, answer.Span
	rest.NextToken()
	c := claim{isList: len(numbers) > 2 || rest.IsBracketed()}
	for i := 0; i < len(numbers); i += 2 {
		if i+1 == len(numbers) {
			return claim{}, answer.RefuseNumber(i, puzzle.Msg("a leaper is two numbers, but this one is alone"))
		}
		switch l := (Leaper{min(numbers[i], numbers[i+1]), max(numbers[i], numbers[i+1])}); {
		case l.M < 0 || l.N > 2*MaxCoordinate:
			return claim{}, answer.RefuseNumber(i, puzzle.Msg("a leaper's numbers are from 0 to {0}; for no leaper, write 0 0", 2*MaxCoordinate))
		case l.N > 0:
			c.leapers = append(c.leapers, l)
		case len(numbers) > 2:
			return claim{}, answer.RefuseNumber(i, puzzle.Msg("0 0 means that no leaper works, so it cannot be one of a list"))
		}
	}
	return c, nil
}
