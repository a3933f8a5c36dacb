package text

import "gridwalk/solver/puzzle"

// Answer is a program's output: numbers, however they are separated or bracketed.
type Answer struct {
	Span
	Numbers []int
}

// ReadAnswer is stricter than Open. It skips no words, because a line of
// debugging output may be the reason why an online judge rejects the answer.
func ReadAnswer(output []byte) (Answer, error) {
	all, err := Decode(output)
	if err != nil {
		return Answer{}, err
	}
	if all.IsBlank() {
		return Answer{}, all.Refuse(puzzle.Msg("the answer is empty"))
	}
	answer, rest := Answer{Span: all}, all
	for field, ok := rest.NextField(); ok; field, ok = rest.NextField() {
		n, err := field.Int()
		if err != nil {
			return Answer{}, err
		}
		if max(n, -n) == Huge {
			return Answer{}, field.Refuse(puzzle.Msg("{0} has too many digits to be right", field.Quote()))
		}
		answer.Numbers = append(answer.Numbers, n)
	}
	return answer, CheckBrackets(all)
}

// RefuseNumber returns an error that points at Numbers[i].
func (a Answer) RefuseNumber(i int, cause puzzle.Message) *puzzle.Error {
	for range i {
		a.NextField()
	}
	return a.FirstField().Refuse(cause)
}
