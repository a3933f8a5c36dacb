package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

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
	for _, top := range []string{"../../../../solver", "../../../../wasm"} {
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
