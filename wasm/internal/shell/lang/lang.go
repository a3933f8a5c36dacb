// Package lang translates messages, by their English formats.
//
// Each language but English is one gettext file in po/. Its header gives the
// language's code (Language) and its name for itself (X-Language-Name).
package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Language is one of the languages that the app speaks.
type Language struct {
	Code, Name string
	column     int // in a row of compiledPO; 0 for English
}

// Languages lists them, English first.
var Languages = append([]Language{{Code: "en", Name: "English"}}, translatedLanguages()...)

// Choose returns the first of the wanted languages, given as tags like "tr-TR",
// that the app speaks, or else English.
func Choose(wanted []string) Language {
	for _, tag := range wanted {
		withoutRegion, _, _ := strings.Cut(tag, "-")
		for _, code := range []string{tag, withoutRegion} {
			for _, l := range Languages {
				if strings.EqualFold(l.Code, code) {
					return l
				}
			}
		}
	}
	return Languages[0]
}

// Capitalize raises the first letter of a word, minding the Turkish dotted i.
// A lone letter, such as the axis x, is a symbol and stays.
func (l Language) Capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	if !unicode.IsLetter(second) && text[:size] != "a" {
		return text
	}
	return string(l.specialCase().ToUpper(first)) + text[size:]
}

// specialCase covers both languages for which Go's unicode package has one.
func (l Language) specialCase() unicode.SpecialCase {
	switch code, _, _ := strings.Cut(l.Code, "-"); code {
	case "tr":
		return unicode.TurkishCase
	case "az":
		return unicode.AzeriCase
	}
	return nil
}
