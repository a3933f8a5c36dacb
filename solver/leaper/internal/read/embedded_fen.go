package read

import (
	"bytes"
	"errors"
	"net/url"
	"slices"
	"strings"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// readEmbeddedFEN looks for a FEN inside a command, a settings file, source code
// or an address, once the input has been refused as anything else. A refusal
// below the FEN stands: that FEN is only part of a title.
func readEmbeddedFEN(all text.Span, refusal error) (puzzle.Reading, error) {
	const longest = 1 << 18
	refused, ok := errors.AsType[*puzzle.Error](refusal)
	if !ok || all.Len() > longest {
		return puzzle.Reading{}, refusal
	}
	var positions []text.Span
	for line := range all.Lines() {
		if position, ok := findFEN(line); ok {
			positions = append(positions, position)
		}
	}
	if len(positions) == 0 {
		return puzzle.Reading{}, refusal
	}
	position := positions[0]
	line, _ := position.Position()
	switch {
	case refused.Line > line:
		return puzzle.Reading{}, refusal
	case len(positions) > 1:
		return puzzle.Reading{}, positions[1].Refuse(puzzle.Msg("a second FEN starts here: give one puzzle at a time"))
	}
	r := newBoardReader(text.Bare(position))
	r.doc.Note(puzzle.Msg("Only the FEN that starts with {0} in line {1} was read.", position.Quote(), line))
	return r.finish(fenForm(), r.readFEN(position))
}

// findFEN returns a line from where its FEN starts: after a name that ends in
// "fen", in an address, or wherever it is plainly one.
func findFEN(line text.Span) (position text.Span, ok bool) {
	if _, address, found := line.Cut("://"); found || isBareAddress(line.Trim()) {
		if !found {
			address = line.Trim()
		}
		return findFENInAddress(address)
	}
	named := false
	for rest := line; rest.Len() > 0; {
		word := leadingPlacement(rest)
		if word.Len() == 0 {
			rest = rest.Skip(1)
			continue
		}
		if named && looksLikeRanks(word) || isPlainlyFEN(word, rest.After(word)) {
			return rest, true
		}
		named = word.Len() >= 3 && word.Skip(word.Len()-3).Is("fen")
		rest = rest.After(word)
	}
	return line, false
}

// isBareAddress spots lichess.org/editor/…, which has no scheme.
func isBareAddress(s text.Span) bool {
	host, _, found := s.Cut("/")
	name, _, dotted := host.Cut(".")
	return found && dotted && name.Len() > 1 && text.IsLetter(name.First()) && host.CountFields(2) == 1
}

// looksLikeRanks tells a placement from an ordinary word.
func looksLikeRanks(word text.Span) bool {
	return bytes.ContainsAny(word.Bytes(), "/*0123456789") || hasBothKings(word)
}

func hasBothKings(word text.Span) bool {
	return bytes.IndexByte(word.Bytes(), 'k') >= 0 && bytes.IndexByte(word.Bytes(), 'K') >= 0
}

// isPlainlyFEN wants three equally wide ranks, the side to move and the next field,
// or nothing but one rank with both kings.
func isPlainlyFEN(placement, rest text.Span) bool {
	first, others, _ := placement.Cut("/")
	second, others, _ := others.Cut("/")
	third, _, _ := others.Cut("/")
	if width := rankWidth(first); width > 1 && rankWidth(second) == width && rankWidth(third) == width {
		return bytes.ContainsAny(placement.Bytes(), "0123456789kK")
	}
	rest = afterPocket(rest)
	side, _ := rest.NextField()
	castling := rest.FirstField()
	if side.Len() == 0 || castling.Len() == 0 {
		return second.Len() == 0 && hasBothKings(placement) && (side.Len() == 0 || side.Is("w", "b"))
	}
	return side.Is("w", "b") && len(bytes.Trim(castling.Bytes(), "KQkq-")) == 0
}

// findFENInAddress reads the fen parameter, or else the end of the path.
func findFENInAddress(address text.Span) (position text.Span, ok bool) {
	address = address.Head(len(bytes.TrimRight(address.Bytes(), ")>\"' ")))
	_, path, _ := address.Cut("/")
	unescape := url.PathUnescape
	_, value, named := address.Cut("fen=")
	if named {
		value, _, _ = value.Cut("&")
		unescape = url.QueryUnescape
	} else {
		value, _, _ = path.Cut("?")
	}
	value, _, _ = value.Cut("#")
	plain, err := unescape(string(value.Bytes()))
	if err != nil || strings.Contains(plain, "\n") {
		return address, false
	}
	position = value.Rewritten(strings.ReplaceAll(plain, "_", " "))
	if named {
		return position, looksLikeRanks(leadingPlacement(position))
	}
	position = withoutPathWords(position)
	placement := leadingPlacement(position)
	const chessRanks = 8
	return position, isPlainlyFEN(placement, position.After(placement)) || bytes.Count(placement.Bytes(), []byte("/"))+1 >= chessRanks
}

// withoutPathWords passes over "analysis/standard/", though those are as wide as
// ranks. A word has a vowel, and letters that the rest of the path has no pieces for.
func withoutPathWords(path text.Span) text.Span {
	for {
		segment, rest, more := leadingPlacement(path).Cut("/")
		parts := strings.Split(strings.ToLower(string(rest.Bytes())), "/")
		pieces := "pnbrqk" + strings.Join(parts[len(parts)/3:], "")
		isStrange := func(b byte) bool { return text.IsLetter(b) && strings.IndexByte(pieces, b|0x20) < 0 }
		if !more || !bytes.ContainsAny(segment.Bytes(), "aeiouy") || !slices.ContainsFunc(segment.Bytes(), isStrange) {
			return path
		}
		path = path.From(rest)
	}
}
