package solver

import (
	"gridwalk/solver/internal/text"
	"gridwalk/solver/link"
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
	reading, err := kind.Read(input)
	// Asking the other puzzles as well would make refusing a huge input slow.
	const largestExplained = 10 << 20
	if err == nil && reading.Distinct || err != nil && len(input) > largestExplained {
		return reading, err
	}
	for _, other := range Kinds() {
		if other.Info().Name == kind.Info().Name {
			continue
		}
		if theirs, err := other.Read(input); err == nil && theirs.Distinct {
			return puzzle.Reading{}, belongsTo(other)
		}
	}
	return reading, err
}

// ReadLink opens a link to any of the puzzles: see link.Decode.
func ReadLink(pasted string) (link.Link, error) { return link.Decode(pasted, Kinds()...) }

// asLink returns input as text if it starts like a link. Looking at the start
// alone saves decoding a large puzzle twice.
func asLink(input []byte) (string, bool) {
	const start = 4096
	head, err := text.Decode(input[:min(len(input), start)])
	if err != nil || !link.Is(string(head.Bytes())) {
		return "", false
	}
	all, err := text.Decode(input)
	pasted := string(all.Bytes())
	return pasted, err == nil && link.Is(pasted)
}

func readLinkTo(kind puzzle.Kind, pasted string) (puzzle.Reading, error) {
	l, err := ReadLink(pasted)
	if err != nil {
		return puzzle.Reading{}, err
	}
	if other, _ := ByName(l.Kind); l.Kind != kind.Info().Name {
		return puzzle.Reading{}, belongsTo(other)
	}
	return puzzle.Reading{Grid: l.Grid, Form: puzzle.Msg("link"), Title: l.Title, Distinct: true}, nil
}

func belongsTo(kind puzzle.Kind) error {
	info := kind.Info()
	return &puzzle.Error{Cause: puzzle.Msg("this is input for another puzzle: {0}", info.Title), OtherKind: info.Name}
}
