package read

import (
	"bytes"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

func isImaginaryUnit(b byte) bool { return b|0x20 == 'i' || b|0x20 == 'j' }

// hasImaginary looks for an i or a j that is not part of a word.
func hasImaginary(body []byte) bool {
	for i, b := range body {
		if isImaginaryUnit(b) && (i == 0 || !text.IsLetter(body[i-1])) && (i+1 == len(body) || !text.IsLetter(body[i+1])) {
			return true
		}
	}
	return false
}

// readComplex reads Gaussian integers: 3+1j, 3 - 2i, 3 + 2*I, 3, -i.
func (r *boardReader) readComplex(body text.Span) error {
	reals, others := 0, 0
	for body.CountFields(1) > 0 {
		at := body.FirstField()
		p, imaginary, err := nextTerm(&body)
		if err == nil && !imaginary && continuesNumber(body) {
			var second grid.Point
			second, imaginary, err = nextTerm(&body)
			if err == nil && !imaginary {
				err = notComplex(at)
			}
			p = p.Add(second)
		}
		if err != nil {
			return err
		}
		if b := body.First(); b != 0 && !text.IsSeparator(b) && !text.IsCloser(b) {
			return notComplex(at)
		}
		// A stray i in a list of pairs, or a mistyped plus, leaves real numbers.
		if imaginary {
			others++
		} else {
			if reals == 0 {
				r.doc.Note(puzzle.Msg("The numbers were read as complex ones, so {0} is the square ({1}, 0).", at.Quote(), p.X))
			}
			reals++
		}
		r.distinct = others >= reals
		if err := r.add(p, at); err != nil {
			return err
		}
	}
	return nil
}

// continuesNumber tells "3-1j" and "3 - 1j" from the two numbers of "3 -1j".
func continuesNumber(rest text.Span) bool {
	spaced := bytes.TrimLeft(rest.Bytes(), " ")
	if len(spaced) == 0 || spaced[0] != '+' && spaced[0] != '-' {
		return false
	}
	return len(spaced) == rest.Len() || spaced[0] == '+' || bytes.HasPrefix(spaced[1:], []byte(" "))
}

// nextTerm takes one real or imaginary term, with its sign.
func nextTerm(rest *text.Span) (p grid.Point, imaginary bool, err error) {
	at := rest.FirstField()
	s := rest.From(at)
	sign := 1
	if b := s.First(); b == '+' || b == '-' {
		s = s.Skip(1).Trim()
		if b == '-' {
			sign = -1
		}
	}
	digits := s.Head(s.Len() - len(bytes.TrimLeft(s.Bytes(), "0123456789.")))
	s = s.Skip(digits.Len())
	n := 1
	if digits.Len() > 0 {
		n, err = digits.Int()
		if err != nil {
			return p, false, err
		}
		// Mathematica prints "2 I", and other programs "2*I".
		if next := s.Bytes(); len(next) > 1 && (next[0] == '*' && isImaginaryUnit(next[1]) || next[0] == ' ' && next[1] == 'I') {
			s = s.Skip(1)
		}
	}
	switch {
	case isImaginaryUnit(s.First()):
		*rest = s.Skip(1)
		return grid.Point{Y: sign * n}, true, nil
	case digits.Len() == 0:
		return p, false, notComplex(at)
	}
	*rest = s
	return grid.Point{X: sign * n}, false, nil
}

func notComplex(at text.Span) error {
	return at.Refuse(puzzle.Msg("{0} is not a complex number such as 3+2i", at.Quote()))
}
