package figures_test

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"gridwalk/solver"
	"gridwalk/solver/problem"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/programs/watch/watchview"
)

func filesOf(name string) map[string]string {
	files := map[string]string{}
	for _, file := range must(txtar.ParseFile(name)).Files {
		files[file.Name] = string(file.Data)
	}
	return files
}

func firstShown(run *recording.Run) string {
	if main := watchview.New(run).Main(); main >= 0 {
		return run.Figures[main].Name
	}
	return "nothing"
}

func TestTheFirstVariableIsMostlyTheOneThatSomeoneWouldPick(t *testing.T) {
	boards := map[string]string{
		"thief":  string(solver.Contests()[0].Write(house)),
		"stitch": "3 5\nX/...\n.\\X..\n..\\./\n\\X...\n..X.\\\n./\\..\n",
		"leaper": "[[1,1],[2,3],[3,1],[4,4],[5,2],[3,5],[1,4],[6,4]]",
	}
	labels, agreed, all := filesOf("testdata/first.txtar"), 0, 0
	for _, kind := range solver.Contests() {
		name := kind.Info().Name
		sources := filesOf("../../../../../solver/judge/builtin/testdata/" + name + ".txtar")
		for line := range strings.Lines(labels[name]) {
			file, want, _ := strings.Cut(strings.TrimSpace(line), " ")
			run := watchOn(t, kind, sourceOf(txtar.File{Name: file, Data: []byte(sources["right/"+file])}), must(kind.Read([]byte(boards[name]))).Grid)
			if t.Logf("%s/%s: %s for %s, of %q %s", name, file, firstShown(run), want, namesOf(run), run.End); firstShown(run) == want {
				agreed++
			}
			all++
		}
	}
	if t.Logf("%d of %d", agreed, all); 5*agreed < 4*all || all == 0 {
		t.Error("that is less than four in five")
	}
}

// BenchmarkFirstVariable does the same for programs by others. CONDEFECTS is the folder of a clone.
func BenchmarkFirstVariable(b *testing.B) {
	clone := os.Getenv("CONDEFECTS")
	if clone == "" {
		b.Fatal("set CONDEFECTS to a clone of github.com/appmlk/ConDefects")
	}
	files := filesOf("testdata/first.txtar")
	for b.Loop() {
		agreed, all := 0, 0
		for name, input := range files {
			task := path.Dir(name)
			if path.Base(name) != "input" {
				continue
			}
			statement := problem.Statement{Samples: []problem.Sample{{Input: input}}}
			statement.Infer()
			g, board := statement.Grid(input), recording.Board{}
			if tables := problem.Open(g).Tables; len(tables) > 0 {
				board.Area = tables[0].Area
			}
			for line := range strings.Lines(files[task+"/labels"]) {
				number, want, _ := strings.Cut(strings.TrimSpace(line), " ")
				text := must(os.ReadFile(filepath.Join(clone, "Code", task, "Python", number, "faultyVersion.py")))
				run := watch(b, sandbox.Spec{Source: program.Source{Language: program.Python, Text: string(text)}}, []byte(input), board, g)
				if all++; firstShown(run) == want {
					agreed++
				} else {
					fmt.Printf("%s/%s on %v: %s for %s, of %q %s\n", task, number, board.Area.Size(), firstShown(run), want, namesOf(run), run.End)
				}
			}
		}
		b.ReportMetric(float64(agreed), "agreed")
		b.ReportMetric(float64(all), "programs")
	}
	b.ReportMetric(0, "ns/op")
}
