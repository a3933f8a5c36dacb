package notice

import (
	"strings"

	"gridwalk/wasm/internal/rpc"
)

// Refusal returns the notice for input that a worker could not read. The text is
// that of the input, or "" if it has none that can be shown.
func Refusal(f *rpc.Failure, source, text string) *Notice {
	return &Notice{Message: f.Cause, Source: source, Line: f.Line, Column: f.Column, Excerpt: excerpt(text, f.Line, f.Column)}
}

// excerpt returns the text around a place.
func excerpt(text string, line, column int) [3]string {
	const reach = 28
	number := 0
	for content := range strings.Lines(text) {
		number++
		if number != line {
			continue
		}
		var before, after []rune
		position := 0
		for _, r := range strings.TrimRight(content, "\r\n") + " " {
			position++
			if position >= column+reach {
				break
			} else if position >= column {
				after = append(after, r)
			} else if position > column-reach {
				before = append(before, r)
			}
		}
		if len(after) == 0 {
			after = []rune{' '}
		}
		return [3]string{string(before), string(after[0]), string(after[1:])}
	}
	return [3]string{}
}
