package sandbox

import (
	"bytes"
	"strconv"
	"strings"

	"gridwalk/wasm/internal/programs/program"
)

func containsAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

// numbersAfter returns the numbers above 0 that follow a prefix, wherever the text has it.
func numbersAfter(text, prefix string) []int {
	var numbers []int
	for _, rest := range strings.Split(text, prefix)[1:] {
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
		if n, err := strconv.Atoi(digits); err == nil && n > 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// firstNumberAfter returns 0 if there is none.
func firstNumberAfter(text, prefix string) int { return append(numbersAfter(text, prefix), 0)[0] }

// between returns the text from the first start to the next end, or "".
func between(text, start, end string) string {
	_, rest, _ := strings.Cut(text, start)
	inside, _, _ := strings.Cut(rest, end)
	return inside
}

// brief cuts a program's own words down to what fits in a sentence.
func brief(text string) string {
	const longest = 200
	if len(text) > longest {
		text = text[:longest] + "…"
	}
	return strings.ToValidUTF8(strings.TrimRight(text, ". \n"), "")
}

func remarkAt(line int, text string) []program.Remark {
	if line == 0 {
		return nil
	}
	return []program.Remark{{Line: line, Text: text}}
}

func lastLine(text []byte) string {
	text = bytes.TrimSpace(text)
	return string(text[bytes.LastIndexByte(text, '\n')+1:])
}
