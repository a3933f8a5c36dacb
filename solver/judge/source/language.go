package source

import (
	"path"
	"slices"
	"strings"
)

// Language is the usual ending of a language's files. Stored drafts hold it.
type Language string

// The languages.
const (
	CPP        Language = "cpp"
	C          Language = "c"
	Python     Language = "py"
	Java       Language = "java"
	Go         Language = "go"
	JavaScript Language = "js"
)

// Languages lists them all.
var Languages = []Language{CPP, C, Python, Java, Go, JavaScript}

var languages = map[Language]struct {
	name       string
	extensions []string
}{
	CPP:        {"C++", []string{".cpp", ".cc", ".cxx", ".c++"}},
	C:          {"C", []string{".c"}},
	Python:     {"Python", []string{".py"}},
	Java:       {"Java", []string{".java"}},
	Go:         {"Go", []string{".go"}},
	JavaScript: {"JavaScript", []string{".js", ".mjs", ".cjs"}},
}

var headerExtensions = []string{".h", ".hpp", ".hh", ".hxx", ".inc", ".inl", ".tpp"}

// Name is what people call the language. It is empty for a strange one.
func (l Language) Name() string { return languages[l].name }

// Extensions lists the endings of the language's files, the usual one first.
func (l Language) Extensions() []string { return languages[l].extensions }

// LanguageOf returns the language of a file's name.
func LanguageOf(name string) (Language, bool) {
	if path.Ext(name) == ".C" {
		return CPP, true // as compilers take it
	}
	for _, l := range Languages {
		if slices.Contains(l.Extensions(), strings.ToLower(path.Ext(name))) {
			return l, true
		}
	}
	return "", false
}

// Is reports whether a file's name is that of a source file in any language.
func Is(name string) bool {
	_, known := LanguageOf(name)
	return known
}

// IsHeader reports whether a file's name is that of a header of C or C++.
func IsHeader(name string) bool {
	return slices.Contains(headerExtensions, strings.ToLower(path.Ext(name)))
}

// UsualExtensions has one for each language, for messages.
func UsualExtensions() string {
	var usual []string
	for _, l := range Languages {
		usual = append(usual, l.Extensions()[0])
	}
	return strings.Join(usual, ", ")
}
