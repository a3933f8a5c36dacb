// Package lang translates messages, by their English formats.
package lang

import (
	_ "embed" // for the translations
	"strings"
	"unicode"
	"unicode/utf8"
)

// translations holds a paragraph for each message: a line for each of
// Languages, in order. The translations are model-made.
//
//go:embed translations.txt
var translations string

// Language is one of the languages that the app speaks.
type Language struct {
	Code, Name string
	line       int
	cases      unicode.SpecialCase
}

// Languages lists them, English first.
var Languages = []Language{
	{Code: "en", Name: "English"},
	{Code: "tr", Name: "Türkçe", line: 1, cases: unicode.TurkishCase},
	{Code: "az", Name: "Azərbaycanca", line: 2, cases: unicode.AzeriCase},
}

// Choose returns the first of the wanted languages, given as tags like "tr-TR",
// that the app speaks, or else English.
func Choose(wanted []string) Language {
	for _, tag := range wanted {
		code, _, _ := strings.Cut(strings.ToLower(tag), "-")
		for _, l := range Languages {
			if l.Code == code {
				return l
			}
		}
	}
	return Languages[0]
}

// Catalog maps English formats to the language's own.
func (l Language) Catalog() map[string]string {
	catalog := map[string]string{}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(translations, "\r", "")), "\n\n") {
		if lines := strings.Split(paragraph, "\n"); len(lines) == len(Languages) {
			catalog[lines[0]] = lines[l.line]
		}
	}
	return catalog
}

// Capitalize raises the first letter of a word, minding the Turkish dotted i.
// A lone letter, such as the axis x, is a symbol and stays.
func (l Language) Capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if second, _ := utf8.DecodeRuneInString(text[size:]); !unicode.IsLetter(second) && text[:size] != "a" {
		return text
	}
	return string(l.cases.ToUpper(first)) + text[size:]
}
