package text

import (
	"bytes"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// fromWide turns UTF-16 and UTF-32 into UTF-8, and leaves anything else alone.
func fromWide(input []byte) []byte {
	width, bigEndian := wideEncoding(input)
	if width == 0 {
		return input
	}
	unit := func() rune {
		var r rune
		for i, b := range input[:width] {
			if bigEndian {
				i = width - 1 - i
			}
			r |= rune(b) << (8 * i)
		}
		input = input[width:]
		return r
	}
	out := make([]byte, 0, len(input)/width)
	for len(input) >= width {
		r := unit()
		if utf16.IsSurrogate(r) && len(input) >= width {
			r = utf16.DecodeRune(r, unit())
		}
		out = utf8.AppendRune(out, r)
	}
	return out
}

// wideEncoding returns the bytes in a code unit, or 0 if they are single bytes.
func wideEncoding(input []byte) (width int, bigEndian bool) {
	switch head := input[:min(len(input), 1024)]; {
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")):
		return 4, false
	case bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")):
		return 4, true
	case bytes.HasPrefix(head, []byte("\xff\xfe")):
		return 2, false
	case bytes.HasPrefix(head, []byte("\xfe\xff")):
		return 2, true
	default:
		// With no byte-order mark, ASCII shows as a zero in every other byte.
		var zeros [2]int
		for i, b := range head {
			if b == 0 {
				zeros[i%2]++
			}
		}
		if many, few := max(zeros[0], zeros[1]), min(zeros[0], zeros[1]); many > len(head)/8 && few <= many/8 {
			return 2, zeros[0] > zeros[1]
		}
		return 0, false
	}
}

// guessCodePage picks the Windows code page of text that starts with a byte
// that is not UTF-8. Cyrillic words are all high bytes, Latin words mostly
// ASCII. The Turkish page has the letters of Western Europe too.
func guessCodePage(input []byte) func(byte) rune {
	high, ascii := 0, 0
	for _, b := range input[:min(len(input), 200)] {
		if b == '\n' || b == '\r' {
			break
		}
		if b >= 0xc0 {
			high++
		} else if IsLetter(b) {
			ascii++
		}
	}
	if high >= 3 && high > 2*ascii {
		return cyrillic
	}
	return turkish
}

// The two code pages are spelt out because golang.org/x/text would add 19 kB to
// each gzipped wasm program. A test holds them to that package's tables.

func cyrillic(b byte) rune {
	if b >= 0xc0 {
		return 'А' + rune(b-0xc0)
	}
	return runeAt("ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\ufffd™љ›њќћџ\u00a0ЎўЈ¤Ґ¦§Ё©Є«¬\u00ad®Ї°±Ііґµ¶·ё№є»јЅѕї", b-0x80)
}

func turkish(b byte) rune {
	if b < 0xa0 {
		return runeAt("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffd\ufffd\ufffd\ufffd‘’“”•–—˜™š›œ\ufffd\ufffdŸ", b-0x80)
	}
	if i := strings.IndexByte("\xd0\xdd\xde\xf0\xfd\xfe", b); i >= 0 {
		return runeAt("ĞİŞğış", byte(i))
	}
	return rune(b)
}

func runeAt(table string, index byte) rune {
	for _, r := range table {
		if index == 0 {
			return r
		}
		index--
	}
	return utf8.RuneError
}
