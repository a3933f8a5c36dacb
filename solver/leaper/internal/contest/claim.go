package contest

import (
	"bytes"
	"strconv"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

// A claim is someone's answer, read but not yet checked.
type claim struct {
	leapers []leap.Leaper
	isList  bool // it means to be complete: [[1, 2]] does, and [1, 2] does not
	// notALeaper quotes an answer that stands for "none" only by naming no leaper.
	notALeaper string
}

// readClaim also takes what the statement allows beyond plain numbers: anything
// but digits between m and n, and for "none" anything that is not a leaper.
// A leaper's name is that leaper.
func readClaim(output []byte) (claim, error) {
	c, refusal := readPairs(output)
	if refusal == nil {
		return c, nil
	}
	all, err := text.Decode(output)
	if err != nil {
		return claim{}, err
	}
	if l, named := leap.LeaperNamed(string(bytes.TrimSpace(all.Bytes()))); named {
		return claim{leapers: []leap.Leaper{l}}, nil
	}
	switch numbers := numbersAmongText(all.Bytes(), 3); {
	case len(numbers) > 2:
		return claim{}, refusal
	case len(numbers) < 2 || min(numbers[0], numbers[1]) < 0:
		return claim{notALeaper: all.Trim().Quote()}, nil
	case max(numbers[0], numbers[1]) > 2*leap.MaxCoordinate:
		return claim{}, refusal
	case max(numbers[0], numbers[1]) == 0:
		return claim{}, nil
	default:
		return claim{leapers: []leap.Leaper{{M: min(numbers[0], numbers[1]), N: max(numbers[0], numbers[1])}}}, nil
	}
}

// numbersAmongText returns the first runs of digits. A dash is a sign, unless it
// comes straight after a number, as in 2-1.
func numbersAmongText(s []byte, limit int) []int {
	var numbers []int
	for i := 0; i < len(s) && len(numbers) < limit; i++ {
		if !text.IsDigit(s[i]) {
			continue
		}
		start := i
		if i > 0 && s[i-1] == '-' && (i == 1 || !text.IsDigit(s[i-2])) {
			start--
		}
		for i < len(s) && text.IsDigit(s[i]) {
			i++
		}
		n, _ := strconv.Atoi(string(s[start:i])) // out of range, it is the nearest int
		numbers = append(numbers, n)
	}
	return numbers
}

// readPairs reads an answer that is nothing but numbers.
func readPairs(output []byte) (claim, error) {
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
		switch l := (leap.Leaper{M: min(numbers[i], numbers[i+1]), N: max(numbers[i], numbers[i+1])}); {
		case l.M < 0 || l.N > 2*leap.MaxCoordinate:
			return claim{}, answer.RefuseNumber(i, puzzle.Msg("a leaper's numbers are from 0 to {0}; for no leaper, write 0 0", 2*leap.MaxCoordinate))
		case l.N > 0:
			c.leapers = append(c.leapers, l)
		case len(numbers) > 2:
			return claim{}, answer.RefuseNumber(i, puzzle.Msg("0 0 means that no leaper works, so it cannot be one of a list"))
		}
	}
	return c, nil
}
