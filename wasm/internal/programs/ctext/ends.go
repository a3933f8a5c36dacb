package ctext

import "strings"

// AllowEnds rewrites each &v[i] so that it only works out an address. Programs write
// &v[n] for the end of a range, which a check of bounds would take for a mistake.
func AllowEnds(text string, isC bool) string {
	open, between, closing := "__gridwalk_address(", ", (", "), 0)"
	if isC {
		open, between, closing = "(", " + (", "))"
	}
	var edits []Edit
	tokens := Scan(text)
	for i, t := range tokens {
		before := tokens.At(i - 1).Text
		isPrefix := before == "return" || len(before) == 1 && strings.Contains("(,={?:-<", before)
		if t.Text != "&" || !isPrefix {
			continue
		}
		if from, to := tokens.lastSubscript(i + 1); to > from+1 {
			edits = append(edits, Edit{t.At, t.End(), open}, Edit{tokens[from].At, tokens[from].End(), between}, Edit{tokens[to].At, tokens[to].End(), closing})
		}
	}
	return Apply(text, edits)
}

// lastSubscript returns the brackets that end an expression such as a.b[1][2], or zeros.
func (ts Tokens) lastSubscript(i int) (from, to int) {
	for expectsName := true; ; {
		switch {
		case expectsName && ts.At(i).IsName():
			i, expectsName = i+1, false
		case expectsName, ts.At(i).Text == "(":
			return 0, 0
		case ts.At(i).Text == "[" && ts.Closing(i) > 0:
			from, to = i, ts.Closing(i)
			i = to + 1
		case ts.At(i).Text == ".":
			i, expectsName = i+1, true
		case ts.Match(i, "-", ">"):
			i, expectsName = i+2, true
		case to == i-1:
			return from, to
		default:
			return 0, 0
		}
	}
}
