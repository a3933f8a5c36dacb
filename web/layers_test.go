package web_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func within(dir string, trees ...string) bool {
	for _, tree := range trees {
		if strings.HasPrefix(dir+"/", tree+"/") {
			return true
		}
	}
	return false
}

func brokenRule(dir, imported string) string {
	ours, isOurs := strings.CutPrefix(imported, "gridwalk/")
	// The compiler keeps a puzzle's internal packages to that puzzle.
	onePuzzle := slices.Contains([]string{"solver/thief", "solver/stitch", "solver/chart", "solver/leaper"}, ours) || path.Dir(ours) == "wasm/internal/render/views"
	switch {
	case imported == "syscall/js":
		return "browser calls go through safejs"
	case strings.HasSuffix(imported, "/safejs") && dir != "wasm/internal/platform/browser":
		return "only browser imports safejs"
	case strings.Contains(imported, "/go-app/") && dir != "wasm/internal/ui":
		return "only ui imports go-app"
	case ours == "wasm/internal/platform/browser" && !within(dir, "wasm/app", "wasm/judge", "wasm/charting"):
		return "only the programs import browser"
	case within(dir, "solver") && isOurs && !within(ours, "solver"):
		return "solver stands alone"
	case !mayImportPart(dir, ours):
		return "a part of the app imports only the parts before it"
	case dir == "wasm/internal/rpc" && isOurs && !within(ours, "solver/puzzle", "wasm/internal/platform/clock"):
		return "the transport knows no call"
	case onePuzzle && dir != "solver" && dir != "wasm/internal/render/views" && path.Base(dir) != path.Base(ours)+"view" && !within(dir, puzzleOf(ours), "solver/internal/bench", "wasm/internal/rpc/servecharts"):
		return "shared code knows no puzzle, apart from the two lists"
	}
	return ""
}

// puzzleOf leads from a solver's part to the solver.
func puzzleOf(dir string) string {
	face, _, _ := strings.Cut(dir, "/internal/")
	if !within(dir, "solver") {
		return dir
	}
	return face
}

// isOwnCommand allows a puzzle with flags of its own one file of the command line.
func isOwnCommand(file, imported string) bool {
	return file == "solver/cmd/gridwalk/"+strings.TrimPrefix(imported, "gridwalk/solver/")+".go"
}

// parts lists the packages of wasm/internal that own state, each after all that it may import.
var parts = []string{
	"store", "shell/notice", "workbench/task",
	"board/document", "board/statement", "board/solving", "board/playback", "board/quiz", "board/canvas", "board/follow",
	"workbench/picker", "workbench/export", "workbench/charting", "programs/pane", "workbench", "ui",
}

func mayImportPart(dir, imported string) bool {
	rank := func(path string) int {
		return slices.IndexFunc(parts, func(part string) bool { return within(path, "wasm/internal/"+part) })
	}
	if within(dir, "wasm/internal/render", "wasm/internal/board/edit", "wasm/internal/rpc", "wasm/internal/programs/worker", "wasm/internal/programs/judging") {
		return rank(imported) < 0 // workers use these, and have no such state
	}
	return rank(dir) < 0 || rank(imported) <= rank(dir)
}

func TestImportRules(t *testing.T) {
	checkout, files := os.DirFS(".."), 0
	err := fs.WalkDir(checkout, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "node_modules"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rule := brokenRule(path.Dir(name), imported); rule != "" && !isOwnCommand(name, imported) {
				t.Errorf("%s imports %s, but %s", name, imported, rule)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("%d files read: %v", files, err)
	}
}
