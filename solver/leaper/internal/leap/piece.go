package leap

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridwalk/solver/puzzle"
)

// The limits of a piece. No two squares are further apart than the longest leap.
const (
	maxPieceLeapers = 12
	longestLeap     = 2 * MaxCoordinate
)

// Piece is a compound: at each turn it may jump as any one of its leapers.
type Piece []Leaper

// betza has the letters of Betza's notation, in the order in which they are written.
const betza = "WFDNAHCZG"

var betzaLeapers = [len(betza)]Leaper{{0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}, {0, 3}, {1, 3}, {2, 3}, {3, 3}}

// Letters that stand for others: the king, and the older names of camel and zebra.
var betzaSynonyms = map[rune]string{'K': "WF", 'L': "C", 'J': "Z"}

var riders = map[rune]puzzle.Message{'R': puzzle.Msg("rook"), 'B': puzzle.Msg("bishop"), 'Q': puzzle.Msg("queen")}

// NewPiece returns the piece of some leapers, each given in either order. Its
// errors are of type *puzzle.Error.
func NewPiece(leapers ...Leaper) (Piece, error) {
	var piece Piece
	for _, l := range leapers {
		l = Leaper{M: min(l.M, l.N), N: max(l.M, l.N)}
		switch {
		case l.M < 0 || l.N > longestLeap:
			return nil, &puzzle.Error{Cause: leapTooLong()}
		case l.N == 0:
			return nil, &puzzle.Error{Cause: puzzle.Msg("(0, 0) does not move, so it is no leaper")}
		}
		piece = append(piece, l)
	}
	slices.SortFunc(piece, func(a, b Leaper) int { return cmp.Or(cmp.Compare(a.N, b.N), cmp.Compare(a.M, b.M)) })
	piece = slices.Compact(piece)
	if len(piece) == 0 || len(piece) > maxPieceLeapers {
		return nil, &puzzle.Error{Cause: puzzle.Msg("a piece has 1 to {0} leapers, written as letters such as WAD or as pairs such as 1,2", maxPieceLeapers)}
	}
	return piece, nil
}

func leapTooLong() puzzle.Message {
	return puzzle.Msg("a leap must be from 0 to {0}, the width of the largest board", longestLeap)
}

// String returns the piece as ParsePiece reads it: Betza letters, and then pairs.
func (p Piece) String() string {
	var text strings.Builder
	for _, l := range p {
		if i := slices.Index(betzaLeapers[:], l); i >= 0 {
			text.WriteByte(betza[i])
		} else {
			fmt.Fprintf(&text, "(%d,%d)", l.M, l.N)
		}
	}
	return text.String()
}

// Name returns the name of the piece's only leaper, or else its letters.
func (p Piece) Name() puzzle.Message {
	if len(p) == 1 {
		return p[0].Name()
	}
	return puzzle.Msg("piece {0}", p.String())
}

// ParsePiece reads names, Betza letters and pairs of numbers, as in "wizard", "WAD",
// "1,2 0,3" or "F(1,4)". It refuses riders and modifiers. Its errors are of type *puzzle.Error.
func ParsePiece(text string) (Piece, error) {
	var p pieceParser
	if err := p.parse([]rune(text)); err != nil {
		return nil, err
	}
	return NewPiece(p.leapers...)
}

func (p *pieceParser) parse(runes []rune) *puzzle.Error {
	for at := 0; at < len(runes); {
		length, problem := p.take(runes[at:])
		if !problem.IsZero() {
			return &puzzle.Error{Line: 1, Column: at + 1, Cause: problem}
		}
		at += length
	}
	if len(p.numbers) > 0 {
		return &puzzle.Error{Line: 1, Column: len(runes), Cause: p.lacksSecondNumber()}
	}
	return nil
}

type pieceParser struct {
	leapers []Leaper
	numbers []int // of a pair that is being read
	// joined says that this pair began just where the last one ended, as in (1,2)(1,2).
	joined bool
}

func (p *pieceParser) lacksSecondNumber() puzzle.Message {
	return puzzle.Msg("the leap {0} lacks its second number", p.numbers[0])
}

// take reads the letter, number or separator that the text starts with.
func (p *pieceParser) take(text []rune) (length int, problem puzzle.Message) {
	switch first := text[0]; {
	case isDigit(first):
		return p.takeNumber(text)
	case first == ')' && len(text) > 1 && isDigit(text[1]):
		return 0, refuseRider(string(text[:2]))
	case first == ')' && len(text) > 1 && text[1] == '(':
		p.joined = true
		return 2, puzzle.Message{}
	case unicode.IsSpace(first) || strings.ContainsRune("()[]{},;+-−×", first) || first == 'x' && len(p.numbers) == 1:
		return 1, puzzle.Message{} // a leap's sign means nothing, since it goes every way
	case len(p.numbers) > 0:
		return 0, p.lacksSecondNumber()
	}
	return p.takeWord(text)
}

// takeWord reads a name or else one letter. A Betza modifier stands before a capital,
// so a longer word that ends in a small letter is meant as a name.
func (p *pieceParser) takeWord(text []rune) (length int, problem puzzle.Message) {
	for length < len(text) && unicode.IsLetter(text[length]) {
		length++
	}
	word := string(text[:length])
	if l, named := LeaperNamed(word); named {
		p.leapers = append(p.leapers, l)
		return length, puzzle.Message{}
	}
	if letters, named := compounds[strings.ToLower(word)]; named {
		if refusal := p.parse([]rune(letters)); refusal != nil {
			return 0, refuseRider(word)
		}
		return length, puzzle.Message{}
	}
	if length > 1 && unicode.IsLower(text[length-1]) {
		return 0, puzzle.Msg("no piece is known as {0}. Type a name such as knight, or the capitals W, F, D, N, A, H, C, Z and G.", strconv.QuoteToGraphic(word))
	}
	return 1, p.takeLetter(text)
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func (p *pieceParser) takeNumber(text []rune) (length int, problem puzzle.Message) {
	for length < len(text) && isDigit(text[length]) {
		length++
	}
	number, err := strconv.Atoi(string(text[:length]))
	if err != nil {
		return 0, leapTooLong()
	}
	p.numbers = append(p.numbers, number)
	if len(p.numbers) < 2 {
		return length, puzzle.Message{}
	}
	l := Leaper{M: p.numbers[0], N: p.numbers[1]}
	if p.joined && len(p.leapers) > 0 && p.leapers[len(p.leapers)-1] == l {
		return 0, refuseRider(fmt.Sprintf("(%[1]d,%[2]d)(%[1]d,%[2]d)", l.M, l.N))
	}
	p.leapers, p.numbers, p.joined = append(p.leapers, l), nil, false
	return length, puzzle.Message{}
}

func (p *pieceParser) takeLetter(text []rune) (problem puzzle.Message) {
	letter := text[0]
	letters := cmp.Or(betzaSynonyms[letter], string(letter))
	known := strings.Contains(betza, letters)
	switch name, isRider := riders[letter]; {
	case isRider:
		return puzzle.Msg("{0} is the {1}, a rider: only leapers and their compounds can be tried", string(letter), name)
	case unicode.IsLower(letter):
		return puzzle.Msg("{0} is a modifier, and those cannot be tried. Leapers are the capitals W, F, D, N, A, H, C, Z and G.", string(letter))
	case !known:
		return puzzle.Msg("{0} is not one of the leapers W, F, D, N, A, H, C, Z and G", strconv.QuoteRuneToGraphic(letter))
	case len(text) > 1 && (text[1] == letter || isDigit(text[1])):
		return refuseRider(string(text[:2]))
	}
	for _, atom := range letters {
		p.leapers = append(p.leapers, betzaLeapers[strings.IndexRune(betza, atom)])
	}
	return puzzle.Message{}
}

func refuseRider(written string) puzzle.Message {
	return puzzle.Msg("{0} is a rider, which repeats its leap: only leapers and their compounds can be tried", written)
}
