// Package link puts a whole puzzle into a URL fragment, and gets it back.
// docs/formats.md describes the format.
package link

import (
	"errors"
	"hash/crc32"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// Link is a puzzle and how to show it.
type Link struct {
	Kind string // the puzzle's Info.Name
	Grid *grid.Grid
	// Title comes back cut to 200 characters, with control characters replaced.
	Title string
	// Pick is the chosen leg or thread (one number) or leaper (two). Only the
	// first 16 numbers are kept.
	Pick []int
	// Challenge hides the answer.
	Challenge bool
	// Answer is someone's answer in the judge's format, to be checked on opening.
	Answer string
	// Cause says what is likely wrong with the program that fails on the grid.
	Cause string
}

// A link is "gw1-KIND-", the payload and a checksum. Every version keeps the
// prefix and the checksum, so that a newer link can be told from a damaged one.
const (
	prefix      = "gw"
	version     = "1"
	checkLength = 6
)

// Encode returns the fragment, without its '#'. It holds only ASCII letters,
// digits and two hyphens.
func Encode(l Link) string {
	return withChecksum(appendBase62([]byte(prefix+version+"-"+l.Kind+"-"), pack(l)))
}

// withChecksum adds the checksum. It covers the characters rather than the bytes
// they stand for, so CRC-32 catches every change to up to four neighbouring
// ones.
func withChecksum(content []byte) string {
	return string(appendDigits(content, uint64(crc32.ChecksumIEEE(content)), checkLength))
}

// Decode finds the link in pasted, as Is does, and checks it against the limits
// of its puzzle, which must be one of kinds. Its errors are of type *puzzle.Error.
func Decode(pasted string, kinds ...puzzle.Kind) (Link, error) {
	content, ok := findVerified(pasted)
	if !ok {
		return Link{}, damaged()
	}
	head, rest, _ := strings.Cut(content, "-")
	name, digits, _ := strings.Cut(rest, "-")
	if head != prefix+version {
		return Link{}, tooNew()
	}
	for _, kind := range kinds {
		if kind.Info().Name == name {
			return decodePayload(digits, kind)
		}
	}
	return Link{}, tooNew()
}

// findVerified returns the link in pasted without its checksum, if that is right.
func findVerified(pasted string) (string, bool) {
	_, first, below := locate(pasted)
	for _, fragment := range []string{first, unwrapped(first, below)} {
		end := len(fragment) - checkLength
		if end > 0 && strings.HasPrefix(fragment, prefix) && withChecksum([]byte(fragment[:end])) == fragment {
			return fragment[:end], true
		}
	}
	return "", false
}

func decodePayload(digits string, kind puzzle.Kind) (Link, error) {
	info := kind.Info()
	payload, ok := decodeBase62(digits)
	if !ok {
		return Link{}, damaged()
	}
	l, packedGrid, err := unpack(payload)
	if err != nil {
		return Link{}, err
	}
	l.Kind = info.Name
	if _, hasJudge := kind.(puzzle.Contest); !hasJudge { // it has no answer to hide or to check
		l.Challenge, l.Answer = false, ""
	}
	l.Grid, err = grid.Unpack(packedGrid, info.Limits)
	switch {
	case errors.Is(err, grid.ErrTooLarge):
		return Link{}, pastLimits(info.Limits)
	case err != nil || !markerStandsAlone(l.Grid, info.Marker):
		return Link{}, damaged()
	}
	if validator, ok := kind.(puzzle.Validator); ok {
		if err := validator.Validate(l.Grid); err != nil {
			return Link{}, err
		}
	}
	return l, nil
}

func markerStandsAlone(g *grid.Grid, marker byte) bool {
	if marker == 0 {
		return true
	}
	seen := false
	for _, cell := range g.Cells() {
		if cell&marker != 0 {
			if seen || cell != marker {
				return false
			}
			seen = true
		}
	}
	return true
}

func damaged() error {
	return &puzzle.Error{Cause: puzzle.Msg("this link is damaged: part of it is missing or was changed")}
}

func tooNew() error {
	return &puzzle.Error{Cause: puzzle.Msg("this link was made by a newer version of Gridwalk")}
}

func pastLimits(limits grid.Limits) error {
	if limits.Side > 0 {
		return &puzzle.Error{Cause: text.PastSideLimit(limits.Side)}
	}
	return &puzzle.Error{Cause: puzzle.Msg("the board is past the limit of {0} squares with coordinates within ±{1}", limits.Cells, limits.Reach)}
}
