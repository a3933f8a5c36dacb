package drafts_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/store/drafts"
)

// programs returns the thief's programs, newest first.
func (b *tab) programs() (sources []program.Source) {
	b.Programs.List(func(entries []drafts.Entry, _ error) {
		for _, e := range entries {
			if name, _ := drafts.ProgramKind(e.Kind); name != "thief" {
				continue
			}
			b.Programs.Open(e, func(_ *drafts.Writer, source program.Source, err error) {
				if err != nil {
					b.t.Fatal(err)
				}
				sources = append(sources, source)
			})
		}
	})
	b.settle()
	return sources
}

func TestVersion1ProgramsAreRestored(t *testing.T) {
	file, err := os.ReadFile("testdata/v1-backup-programs.json")
	if err != nil {
		t.Fatal(err)
	}
	tab := firstTab(t)
	if added, err := tab.restore(file); added != 2 || err != nil {
		t.Fatal(added, err)
	}
	want := []program.Source{{Language: program.Python, Text: "print('çıkış')\n"}, {Language: program.CPP}}
	if got := tab.reload().programs(); !slices.Equal(got, want) {
		t.Errorf("%+v", got)
	}
}

func TestProgramsStayApartFromBoards(t *testing.T) {
	tab := firstTab(t)
	house := tab.create(grid.New(5, 5))
	tab.Programs.Save(tab.NewWriter("thief"), "thief", "", program.Source{Language: program.JavaScript, Text: "1"})
	tab.Programs.Save(tab.NewWriter("stitch"), "stitch", "", program.Source{Language: program.JavaScript, Text: "2"})
	tab.expect(house.grid)
	if got := tab.programs(); len(got) != 1 || got[0].Text != "1" {
		t.Errorf("%+v", got)
	}
	var file struct {
		Version          int
		Drafts, Programs []drafts.Draft
	}
	if err := json.Unmarshal(tab.backup(drafts.MaxBackup)[0], &file); err != nil || file.Version != 1 || len(file.Drafts) != 1 || len(file.Programs) != 2 {
		t.Errorf("%+v, %v", file, err)
	}
}

func TestAProgramSurvivesClosingTheTabAtOnceOrElseWarns(t *testing.T) {
	tab := firstTab(t)
	writer, source := tab.NewWriter("thief"), program.Source{Language: program.Python, Text: "pass"}
	tab.Programs.Save(writer, "thief", "", source)
	if got := tab.reload().programs(); !slices.Equal(got, []program.Source{source}) {
		t.Errorf("%+v", got)
	}

	tab = firstTab(t)
	writer = tab.NewWriter("thief")
	tab.Programs.Save(writer, "thief", "", source)
	tab.settle()
	source.Text = strings.Repeat("#", 1<<20)
	tab.Programs.Save(writer, "thief", "", source)
	if !tab.AtRisk() {
		t.Error("a program that is too large for the journal counts as safe")
	}
}

func TestAProgramOfANewerVersionIsKeptAndListed(t *testing.T) {
	tab := firstTab(t)
	tab.Programs.Save(tab.NewWriter("thief"), "thief", "", program.Source{Language: "rs", Text: "fn main() {}"})
	tab.settle()
	tab = tab.reload()
	if entries := tab.list(); len(entries) != 1 || !drafts.IsUnreadable(entries[0].Err) || len(tab.programs()) != 0 {
		t.Errorf("%+v", entries)
	}
}
