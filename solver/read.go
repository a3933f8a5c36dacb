package solver

import (
	"errors"
	"unicode/utf8"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/link"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
)

// Read reads whatever a user brings to a puzzle: any of its forms, or a link.
// Its errors are of type *puzzle.Error, with OtherKind set if the input is
// plainly meant for another puzzle.
func Read(kind puzzle.Kind, input []byte) (puzzle.Reading, error) {
	if len(input) > puzzle.MaxInput {
		return puzzle.Reading{}, text.TooLarge()
	}
	if pasted, ok := asLink(input); ok {
		return readLinkTo(kind, pasted)
	}
	if owner, ok := ownerOfFormat(kind, input); ok {
		if owner.Info().Name != kind.Info().Name {
			return puzzle.Reading{}, belongsTo(owner)
		}
		return kind.Read(input)
	}
	reading, err := kind.Read(input)
	// Trying the other puzzles' readers too would make refusing a huge input slow.
	const largestExplained = 10 << 20
	if err == nil && reading.Distinct || err != nil && len(input) > largestExplained {
		return reading, err
	}
	for _, other := range Kinds() {
		if other.Info().Name == kind.Info().Name {
			continue
		}
		theirs, theirErr := other.Read(input)
		// A picture that both can read, such as one with a start mark, fits both.
		if theirErr == nil && theirs.Distinct && !sharesLayout(theirs.Form, reading.Form) {
			return puzzle.Reading{}, insteadOf(err, other, theirs)
		}
	}
	return reading, err
}

func sharesLayout(a, b puzzle.Form) bool { return a.Layout == b.Layout && a.Layout != puzzle.OwnLayout }

// DecodeText returns the text of a file as the readers see it: in UTF-8, with
// \n for every line end, and with plain spaces, digits, signs and quotes. The
// Line and Column of a reader's error count this text's lines and characters.
// Its errors are of type *puzzle.Error.
func DecodeText(input []byte) (string, error) {
	decoded, err := text.Decode(input)
	return string(decoded.Bytes()), err
}

// ReadLink opens a link to any of the puzzles: see link.Decode.
func ReadLink(pasted string) (link.Link, error) {
	return link.Decode(pasted, append(AllKinds(), problem.Kind)...)
}

// asLink returns input as text if it starts like a link. Looking at the start
// alone saves decoding a large puzzle twice.
func asLink(input []byte) (string, bool) {
	const headLength = 4096
	end := min(len(input), headLength)
	// UTF-8 that is cut inside a character would be taken for another encoding.
	for end < min(len(input), headLength+utf8.UTFMax) && !utf8.RuneStart(input[end]) {
		end++
	}
	head, err := DecodeText(input[:end])
	if err != nil || !link.Is(head) {
		return "", false
	}
	pasted, err := DecodeText(input)
	return pasted, err == nil && link.Is(pasted)
}

func readLinkTo(kind puzzle.Kind, pasted string) (puzzle.Reading, error) {
	l, err := ReadLink(pasted)
	if err != nil {
		return puzzle.Reading{}, err
	}
	if other, isPuzzle := ByName(l.Kind); l.Kind != kind.Info().Name {
		if !isPuzzle {
			other = problem.Kind
		}
		return puzzle.Reading{}, belongsTo(other)
	}
	return puzzle.Reading{Grid: l.Grid, Form: puzzle.OwnForm(puzzle.Msg("link")), Title: l.Title, Distinct: true}, nil
}

// insteadOf returns the refusal that replaces err when another puzzle has read the
// input. A single S makes a picture or a matrix a house, and may be a slip, so err's place stays.
func insteadOf(err error, other puzzle.Kind, theirs puzzle.Reading) error {
	refusal := belongsTo(other)
	if own, ok := errors.AsType[*puzzle.Error](err); ok && theirs.Form.Layout != puzzle.OwnLayout {
		refusal.Line, refusal.Column = own.Line, own.Column
	}
	return refusal
}

func belongsTo(kind puzzle.Kind) *puzzle.Error {
	info := kind.Info()
	return &puzzle.Error{Cause: puzzle.Msg("this is input for another puzzle: {0}", info.Title), OtherKind: info.Name}
}
