package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gridwalk/wasm/internal/programs/ctext"
)

// standardize rewrites two habits that GCC allows and Clang does not, where the
// errors show them. Every line keeps its number.
func (errs compileErrors) standardize(file, source string) string {
	lines := strings.Split(source, "\n")
	for _, e := range slices.Backward(errs) {
		if e.inLibrary || e.file != file || e.line < 1 || e.line > len(lines) || e.column < 1 || e.column > len(lines[e.line-1]) {
			continue
		}
		before, rest := lines[e.line-1][:e.column-1], lines[e.line-1][e.column-1:]
		switch {
		case strings.Contains(e.message, "a type specifier is required") && strings.HasPrefix(rest, "main"):
			lines[e.line-1] = before + "signed " + rest
		case strings.Contains(e.message, "variable-sized object may not be initialized"):
			// The error points at the array's first length.
			upToName := strings.TrimRightFunc(strings.TrimRight(before, "[ "), func(r rune) bool { return r < utf8.RuneSelf && ctext.IsNameByte(byte(r)) })
			lines[e.line-1] = upToName + zeroByMemset((before + rest)[len(upToName):])
		}
	}
	return strings.Join(lines, "\n")
}

// zeroByMemset rewrites the "a[n] = {0}" that a text starts with as
// "a[n], *a_zeroed = memset(a, 0, sizeof a)". It leaves any other values alone.
func zeroByMemset(text string) string {
	declarator, initializer, braced := strings.Cut(text, "{")
	name, _, _ := strings.Cut(declarator, "[")
	afterZeros := strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(initializer, "{ "), "false"), "0. ")
	if !braced || !strings.HasPrefix(afterZeros, "}") {
		return text
	}
	zeroing := fmt.Sprintf(", *%[1]s_zeroed = (decltype(%[1]s_zeroed))__builtin_memset(%[1]s, 0, sizeof %[1]s)", strings.TrimSpace(name))
	return strings.TrimRight(declarator, "= ") + zeroing + strings.TrimLeft(afterZeros, "} ")
}

// mendFormats makes the formats of printf and scanf fit the widths of their integers, as
// Clang's warnings suggest. On a judge every integer is passed in 64 bits, so a wrong
// width goes unnoticed; here it would shift all the arguments after it.
func mendFormats(file, source, output string) string {
	lines, scans := strings.SplitAfter(source, "\n"), false
	edits := map[int][]ctext.Edit{}
	for said := range strings.Lines(output) {
		if strings.Contains(said, ": warning: ") {
			scans = strings.HasSuffix(between(said, "'", "'"), "*") || strings.Contains(said, "*')")
		}
		var line, lastLine, from, to int
		var named, mended string
		_, err := fmt.Sscanf(said, "fix-it:%q:{%d:%d-%d:%d}:%q", &named, &line, &from, &lastLine, &to, &mended)
		if err != nil || strings.TrimPrefix(named, "./") != file || line != lastLine || line < 1 || line > len(lines) || from < 1 || to <= from || to > len(lines[line-1]) {
			continue
		}
		old := lines[line-1][from-1 : to-1]
		// Reading an int into half of a long long does the same everywhere.
		if isIntegerFormat(old) && isIntegerFormat(mended) && (!scans || strings.ContainsAny(old, "lztj")) {
			edits[line-1] = append(edits[line-1], ctext.Edit{From: from - 1, To: to - 2, Text: mended[:len(mended)-1]})
		}
	}
	for i, list := range edits {
		lines[i] = ctext.Apply(lines[i], list)
	}
	return strings.Join(lines, "")
}

func isIntegerFormat(format string) bool {
	return strings.HasPrefix(format, "%") && strings.Contains("diuxXo", format[len(format)-1:]) && !strings.ContainsAny(format, "hI")
}
