package program

import (
	"slices"
	"strings"

	"gridwalk/wasm/internal/programs/ctext"
)

// signs are texts that only one language's programs have.
var signs = map[Language][]string{
	CPP:        {"#include", "using namespace "},
	Python:     {"import sys", "\ndef ", " in range(", "input().split(", "sys.stdin", "json.loads(", "\nprint("},
	JavaScript: {"require(", "console.log(", "process.stdin", "process.stdout"},
}

// Recognize returns the language of a text that has the signs of one, and of no other.
func Recognize(text string) (Language, bool) {
	var found []Language
	for _, l := range Languages {
		if slices.ContainsFunc(signs[l], func(sign string) bool { return strings.Contains(text, sign) }) {
			found = append(found, l)
		}
	}
	switch {
	case len(found) != 1:
		return "", false
	case found[0] == CPP && looksLikeC(text):
		return C, true
	}
	return found[0], true
}

// looksLikeC is true of a text that has only C's headers, and does not use the C++ library.
func looksLikeC(text string) bool {
	isOfCPP := func(header string) bool { return !strings.HasSuffix(header, ".h") || strings.Contains(header, "++") }
	tokens := ctext.Scan(text)
	return !slices.ContainsFunc(ctext.Includes(text), isOfCPP) && !tokens.Contain("using", "namespace") && !tokens.Contain(":", ":")
}

// Coding returns the encoding that one of a Python file's first two lines names, or "".
func Coding(file []byte) string {
	lines := strings.SplitN(string(file), "\n", 3)
	for _, line := range lines[:min(len(lines), 2)] {
		_, rest, _ := strings.Cut(strings.Replace(line, "coding=", "coding:", 1), "coding:")
		if names := strings.Fields(strings.ReplaceAll(rest, ";", " ")); len(names) > 0 && strings.HasPrefix(strings.TrimSpace(line), "#") {
			return names[0]
		}
	}
	return ""
}
