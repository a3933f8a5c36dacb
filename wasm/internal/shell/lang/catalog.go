package lang

import (
	_ "embed"
	"encoding/json"
	"strings"
)

// compiledPO is the PO files as "make translations" compiles them, since a parser
// of PO would add a regexp compiler to every visitor's download. Each line is JSON:
// first the languages, then for each message its format and its translations.
//
//go:embed po/compiled.jsonl
var compiledPO string

// decode panics, because the file is part of the program and the tests read all of it.
func decode[T any](line string) (value T) {
	if err := json.Unmarshal([]byte(line), &value); err != nil {
		panic(err)
	}
	return value
}

// Catalog maps English formats to the language's own. It leaves out those that
// are untranslated or marked fuzzy, so that they show in English.
func (l Language) Catalog() map[string]string {
	catalog := map[string]string{}
	if l.column == 0 {
		return catalog
	}
	_, messages, _ := strings.Cut(compiledPO, "\n")
	for line := range strings.Lines(messages) {
		if row := decode[[]string](line); row[l.column] != "" {
			catalog[row[0]] = row[l.column]
		}
	}
	return catalog
}

// translatedLanguages reads only the first line, to keep start-up quick.
func translatedLanguages() []Language {
	first, _, _ := strings.Cut(compiledPO, "\n")
	languages := decode[[]Language](first)
	for i := range languages {
		languages[i].column = i + 1
	}
	return languages
}
