package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

var placeholder = regexp.MustCompile(`\{(\d+)(\|[^}]*)?\}`)

// formatsInSource finds the first argument of every call of Msg or T that the app can reach.
func formatsInSource(t *testing.T) map[string]bool {
	formats, positions := map[string]bool{}, token.NewFileSet()
	visit := func(node ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return true
		}
		if callee, ok := call.Fun.(*ast.SelectorExpr); !ok || callee.Sel.Name != "Msg" && callee.Sel.Name != "T" {
			return true
		}
		if literal, ok := call.Args[0].(*ast.BasicLit); ok {
			format, _ := strconv.Unquote(literal.Value)
			// A format with no words, such as "{0} × {1}", needs no translation.
			if strings.ContainsFunc(format, unicode.IsLetter) {
				formats[format] = true
			}
		} else if !call.Ellipsis.IsValid() {
			t.Errorf("%s: the format is not a string literal", positions.Position(call.Pos()))
		}
		return true
	}
	for _, top := range []string{"../../../solver", "../../../wasm"} {
		err := filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.Name() == "cmd" || entry.Name() == "testdata":
				return fs.SkipDir
			case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
				return nil
			}
			file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(file, visit)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return formats
}

func argumentsOf(format string) []string {
	var numbers []string
	for _, match := range placeholder.FindAllStringSubmatch(format, -1) {
		numbers = append(numbers, match[1])
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func TestEveryMessageIsTranslatedAndNoOther(t *testing.T) {
	formats := formatsInSource(t)
	for _, language := range Languages[1:] {
		catalog := language.Catalog()
		for _, format := range slices.Sorted(maps.Keys(formats)) {
			if translation := catalog[format]; translation == "" {
				t.Errorf("%s lacks: %s", language.Code, format)
			} else if !slices.Equal(argumentsOf(translation), argumentsOf(format)) {
				t.Errorf("%s has other arguments than %q: %s", language.Code, format, translation)
			}
		}
		for format := range catalog {
			if !formats[format] {
				t.Errorf("%s translates the unused: %s", language.Code, format)
			}
		}
		if paragraphs := strings.Count(strings.TrimSpace(translations), "\n\n") + 1; paragraphs != len(catalog) {
			t.Errorf("%d paragraphs give %d messages: one is repeated or lacks a line", paragraphs, len(catalog))
		}
	}
}

func TestChooseTakesTheFirstKnownLanguage(t *testing.T) {
	for wanted, code := range map[string]string{"ru-RU az-Latn-AZ tr": "az", "TR-tr en": "tr", "de": "en", "": "en"} {
		if got := Choose(strings.Fields(wanted)).Code; got != code {
			t.Errorf("%q chose %s, want %s", wanted, got, code)
		}
	}
}

func TestCapitalize(t *testing.T) {
	for _, c := range [][3]string{{"en", "island", "Island"}, {"tr", "ilk", "İlk"}, {"az", "ışıq", "Işıq"}, {"en", "x 3, y 4", "x 3, y 4"}, {"en", "a board", "A board"}, {"en", "", ""}} {
		if got := Choose(c[:1]).Capitalize(c[1]); got != c[2] {
			t.Errorf("%s: %q became %q, want %q", c[0], c[1], got, c[2])
		}
	}
}
