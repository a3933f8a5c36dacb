package text

import (
	"bytes"
	"strconv"

	"gridwalk/solver/puzzle"
)

// unreply takes off the "> " that e-mail and Markdown put before every line.
func (d *Document) unreply() {
	if d.Body.Trim().First() != '>' {
		return
	}
	plain := make([]byte, 0, d.Body.Len())
	for line := range d.Body.Lines() {
		content, quoted := bytes.CutPrefix(line.Bytes(), []byte(">"))
		if !quoted && !line.IsBlank() {
			return
		}
		plain = append(append(plain, bytes.TrimPrefix(content, []byte(" "))...), '\n')
	}
	d.Body = whole(plain)
}

// unfence narrows the body to the first Markdown code block, if there is one.
func (d *Document) unfence() {
	fence := "```"
	if bytes.IndexByte(d.Body.Bytes(), '`') < 0 {
		if fence = "~~~"; bytes.IndexByte(d.Body.Bytes(), '~') < 0 {
			return
		}
	} else if trimmed := d.Body.Trim(); trimmed.First() == '`' && trimmed.Skip(1).First() != '`' &&
		bytes.IndexByte(trimmed.Skip(1).Bytes(), '`') == trimmed.Len()-2 {
		fence = "`"
	}
	before, inside, found := d.Body.Cut(fence)
	if !found {
		return
	}
	inside = inside.skipRun(fence[0])
	if language, rest, found := inside.Cut("\n"); found && isLanguage(language.Trim()) {
		inside = rest
	}
	inside, after, closed := inside.Cut(fence)
	if !closed && inside.IsBlank() { // only the closing fence was copied
		d.Body = before
		return
	}
	d.Body = inside
	d.setTitle(before.firstLine())
	if _, _, another := after.Cut(fence); another {
		d.Note(puzzle.Msg("Only the first code block was read."))
	}
}

// isLanguage tells "json" or "c++" after a fence from data on the fence's line.
func isLanguage(s Span) bool {
	name := bytes.TrimRight(s.Bytes(), "+#3")
	for _, b := range name {
		if !IsLetter(b) {
			return false
		}
	}
	return len(bytes.Trim(name, markLetters)) > 0
}

// unquote replaces a body that is one string literal with \n in it by its value.
func (d *Document) unquote() {
	literal := d.Body.Trim()
	if literal.First() != '"' {
		return
	}
	if _, _, found := literal.Cut(`\n`); !found {
		return
	}
	if value, err := strconv.Unquote(string(literal.Bytes())); err == nil {
		if decoded, err := Decode([]byte(value)); err == nil {
			d.Body = decoded
		}
	}
}

// unwrapArray narrows NumPy's "array([…], dtype=int)" to its list.
func (d *Document) unwrapArray() {
	name, _, _ := d.Body.Trim().start().Cut("([")
	if !name.Is("", "array", "np.array") || name.Len() == d.Body.Trim().Len() {
		return
	}
	d.Body = d.Body.Trim().Skip(name.Len())
	if list, options, found := d.Body.Skip(1).Cut("dtype"); found && options.CountFields(3) < 3 {
		d.Body = list
	}
}
