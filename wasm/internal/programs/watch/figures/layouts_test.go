package figures_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"gridwalk/solver/grid"
	"gridwalk/solver/judge/builtin"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/programs/sandbox/sandboxtest"
	"gridwalk/wasm/internal/programs/watch/figures"
	"gridwalk/wasm/internal/programs/watch/recording"
)

var shared struct {
	sync.Once
	builder *sandbox.Builder
}

func realBuilder(t testing.TB) *sandbox.Builder {
	host := sandboxtest.Node(t)
	shared.Do(func() { shared.builder = sandbox.NewBuilder(host) })
	return shared.builder
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sourceOf(file txtar.File) program.Source {
	return program.Source{Language: program.Language(path.Ext(file.Name)[1:]), Text: string(file.Data)}
}

func watch(t testing.TB, spec sandbox.Spec, input []byte, board recording.Board, g *grid.Grid) *recording.Run {
	t.Helper()
	built, err := realBuilder(t).BuildWatched(t.Context(), spec)
	if err != nil {
		t.Fatalf("%#v", err)
	}
	defer built.Close()
	run := must(built.Record(t.Context(), input, board))
	run.Figures = figures.Find(run, spec.Source.Text, g)
	return run
}

func watchOn(t testing.TB, kind puzzle.Contest, source program.Source, g *grid.Grid) *recording.Run {
	t.Helper()
	board := recording.Board{Area: g.Bounds(), Plane: !g.Framed(), Corners: kind.Info().Name == "stitch"}
	return watch(t, sandbox.Spec{Source: source, Terms: builtin.Problem(kind).Terms()}, kind.Write(g), board, g)
}

var house = must(thief.Read([]byte("#.#####\n#...#.#\n#.#S..#\n#...#..\n#######\n"))).Grid

func namesOf(run *recording.Run) (names []string) {
	for _, f := range run.Figures {
		names = append(names, f.Name)
	}
	return names
}

func figureNamed(t *testing.T, run *recording.Run, name string, step int) recording.Figure {
	t.Helper()
	i := slices.IndexFunc(run.Figures, func(f recording.Figure) bool {
		function := run.Variables[f.Variable].Function
		return f.Name == name && (f.Role != recording.Cursor || function == int(run.Steps[step].Function))
	})
	if i < 0 {
		t.Fatalf("%s is not among %q", name, namesOf(run))
	}
	return run.Figures[i]
}

// drawn lists a figure's last values in reading order, layer by layer, with a dot for none.
func drawn(run *recording.Run, f recording.Figure, step int) string {
	size, v := run.Board.Area.Size(), run.Variables[f.Variable]
	values := slices.Repeat([]string{"."}, size.X*size.Y*max(f.Layers, 1))
	for i, key := range v.Keys {
		cell, layer := f.Cell(key)
		if value := v.At(i, step).Value; cell.In(run.Board.Area) && layer < max(f.Layers, 1) && !run.Blank(f.Scale, value) {
			values[(layer*size.Y+cell.Y)*size.X+cell.X] = strings.Replace(run.Text(value), "True", "1", 1)
		}
	}
	return strings.Join(values, " ")
}

func TestRecordedTablesAreThoseThatProgramsPrint(t *testing.T) {
	for _, file := range must(txtar.ParseFile("testdata/layouts.txtar")).Files {
		t.Run(file.Name, func(t *testing.T) {
			run := watchOn(t, thief.Kind, sourceOf(file), house)
			plain := must(realBuilder(t).Build(t.Context(), sandbox.Spec{Source: sourceOf(file)}))
			defer plain.Close()
			if unwatched := must(plain.Run(t.Context(), thief.Kind.Write(house), time.Minute)); string(unwatched.Output) != string(run.Output) || !run.End.IsZero() {
				t.Errorf("%s\nWatched it prints\n%s\nand unwatched\n%s%s", run.End, run.Output, unwatched.Output, unwatched.Stderr)
			}
			printed := 0
			for line := range strings.Lines(string(run.Output)) {
				name, want, _ := strings.Cut(strings.TrimSpace(line), ": ")
				printed += len(line)
				// A line is held against the figure as it is when the line has been printed.
				at := run.Prints[slices.IndexFunc(run.Prints, func(p recording.Print) bool { return p.Length >= printed })].Step
				f := figureNamed(t, run, name, at)
				got := drawn(run, f, at)
				if f.Role == recording.Cursor {
					cell, _ := run.CursorAt(f, at)
					got = fmt.Sprint(cell.Y, cell.X)
				}
				if got != want {
					t.Errorf("%s is drawn as\n%s, and printed as\n%s\n%+v", name, got, want, f)
				}
			}
			if printed == 0 {
				t.Error("it prints nothing")
			}
		})
	}
}
