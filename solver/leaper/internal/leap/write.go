package leap

import "strconv"

// Write returns the squares as a list of [x, y] pairs, in reading order.
func Write(b Board) []byte {
	out := append(make([]byte, 0, 12*b.Count()+3), '[')
	for p := range b.All() {
		if len(out) > 1 {
			out = append(out, ", "...)
		}
		out = strconv.AppendInt(append(out, '['), int64(p.X), 10)
		out = strconv.AppendInt(append(out, ", "...), int64(p.Y), 10)
		out = append(out, ']')
	}
	return append(out, "]\n"...)
}

// Answer returns leapers as the list "[[m, n], …]", with a final newline.
func Answer(leapers []Leaper) []byte { return append(AppendLeapers(nil, leapers), '\n') }

func AppendLeapers(out []byte, leapers []Leaper) []byte {
	out = append(out, '[')
	for i, l := range leapers {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = strconv.AppendInt(append(out, '['), int64(l.M), 10)
		out = append(strconv.AppendInt(append(out, ", "...), int64(l.N), 10), ']')
	}
	return append(out, ']')
}
