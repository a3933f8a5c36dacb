package lang

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chai2010/gettext-go/po"
)

const compiledFile = "po/compiled.jsonl"

func poFiles() []string {
	files, _ := filepath.Glob("po/*.po") // the pattern is sound
	return files
}

func readFile(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func parse(t *testing.T, name, source string) *po.File {
	file, err := po.Load([]byte(source))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return file
}

// headerOf returns the first paragraph of a PO file, with no line end after it.
func headerOf(source string) string {
	header, _, _ := strings.Cut(strings.TrimSpace(source), "\n\n")
	return header
}

// compile returns what compiledPO should hold.
func compile(t *testing.T, formats []string) string {
	var languages []Language
	var catalogs []map[string]string
	for _, name := range poFiles() {
		file, catalog := parse(t, name, readFile(t, name)), map[string]string{}
		for _, entry := range file.Messages {
			if !entry.GetFuzzy() {
				catalog[entry.MsgId] = entry.MsgStr
			}
		}
		catalogs = append(catalogs, catalog)
		languages = append(languages, Language{
			Code: strings.ReplaceAll(file.MimeHeader.Language, "_", "-"), // gettext's pt_BR is the web's pt-BR
			Name: file.MimeHeader.UnknowFields["X-Language-Name"],
		})
	}
	lines := []any{languages}
	for _, format := range formats {
		row := []string{format}
		for _, catalog := range catalogs {
			row = append(row, catalog[format])
		}
		lines = append(lines, row)
	}
	var out strings.Builder
	for _, line := range lines {
		if err := json.NewEncoder(&out).Encode(line); err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

func checkCompiled(t *testing.T, formats []string) {
	want := compile(t, formats)
	if *update {
		if err := os.WriteFile(compiledFile, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if readFile(t, compiledFile) != want {
		t.Errorf("%s is out of date: run `make translations`", compiledFile)
	}
}
