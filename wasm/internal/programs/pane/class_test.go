package pane

import (
	"archive/zip"
	"io/fs"
	"os"
	"strings"
	"testing"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/store/drafts"
)

func (r *rig) expectClass(want string) {
	r.t.Helper()
	var rows []string
	for _, p := range r.state.Classes.Current().Pupils {
		if p.Result == nil {
			rows = append(rows, p.Name+" waits")
		} else {
			rows = append(rows, p.Name+" "+string(p.Verdict()))
		}
	}
	if got := strings.Join(rows, ", "); got != want || !r.state.Classes.Shown() {
		r.t.Errorf("the class is %q, not %q; shown: %v", got, want, r.state.Classes.Shown())
	}
}

func TestAClassIsMarkedWhateverOneProgramDoes(t *testing.T) {
	r := firstRig(t)
	r.choose("b.py", "right", "=a.py", "always", "C.py", "nonsense", "d.java", "")
	class := r.state.Classes.Current()
	class.DownloadCSV(nil)
	lines := strings.Split(r.downloads["stitch-marks.csv"], "\n")
	for i, want := range []string{"program,verdict,", "'=a.py,wrong,", "b.py,passed,54,54,", "C.py,compile,0,54,", "d.java,error,0,54,"} {
		if !strings.HasPrefix(lines[i], want) {
			t.Errorf("%q does not start with %q", lines[i], want)
		}
	}
	if !strings.Contains(lines[1], "https://example.org/#gw") || !strings.Contains(lines[3], `C.py"", line 1: SyntaxError`) {
		t.Error(lines)
	}

	class.DownloadReports("en", nil)
	r.settle()
	file := r.downloads["stitch-reports.zip"]
	reports, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil || len(reports.File) != 5 {
		t.Fatal(err, file)
	}
	if page, _ := fs.ReadFile(reports, "C.html"); !strings.Contains(string(page), `<li class="marked">nonsense`) {
		t.Errorf("%s", page)
	}

	r = newRig(t, r.profile)
	r.expectClass("=a wrong, b passed, C compile, d error")
	r.state.Inspect(r.state.Classes.Current().Pupils[0])
	r.settle()
	r.expectVerdict(judge.Wrong)
	if r.text != "always" || r.drawn == nil || r.drawn.Attempt != "1" || len(r.profile.Records) != 1 || len(r.inputs) > 0 {
		t.Errorf("%q, %v", r.text, r.profile.Records)
	}
}

// during does something once, while the program "halting" is being marked.
func (r *rig) during(do func()) {
	right := r.sandbox.Programs["right"]
	r.sandbox.Programs["halting"] = func(c sandbox.Command) *sandbox.Result {
		r.sandbox.Programs["halting"] = right
		if first := do; first != nil {
			do = nil
			first()
		}
		return right(c)
	}
}

func TestAPausedClassSaysWhoIsWaitingAndStaysPaused(t *testing.T) {
	r := firstRig(t)
	r.during(func() { r.state.Classes.Current().Pause() })
	r.choose("k/ada/main.py", "always", "k/bob/main.py", "halting", "k/cy/main.py", "always")
	r = newRig(t, r.profile)
	r.expectClass("ada wrong, bob waits, cy waits")
	r.state.Classes.Current().DownloadCSV(nil)
	if csv := r.downloads["stitch-marks.csv"]; strings.Count(csv, "still waiting") != 2 {
		t.Error(csv)
	}
	r.during(nil)
	r.state.Classes.Current().Resume()
	r.settle()
	r.expectClass("ada wrong, bob passed, cy wrong")
}

func TestAFailedDownloadAccusesNobodyAndAReloadGoesOn(t *testing.T) {
	r := firstRig(t)
	r.sandbox.FetchErr = &puzzle.Error{Cause: puzzle.Message{Text: "offline"}}
	r.choose("a.py", "always", "b.py", "right")
	r.expectClass("a waits, b waits")
	if r.state.Classes.Current().Problem.IsZero() {
		t.Error("it does not say why")
	}
	newRig(t, r.profile).expectClass("a wrong, b passed")
}

func TestClassesAreKeptUntilTheyAreDeleted(t *testing.T) {
	r := firstRig(t)
	r.choose("one/a.py", "always", "one/b.py", "typo")
	r.choose("two/c.py", "always", "two/d.py", "typo")
	r.choose("damaged.zip", "PK")
	if r.expectClass("c wrong, d compile"); r.notices.Alert() == nil {
		t.Error("nothing is said of the zip")
	}
	r.state.Classes.Delete()
	r.settle()
	r.expectClass("a wrong, b compile")
	r.notices.Toast().Offers[0].Take()
	r.settle()
	r = newRig(t, r.profile)
	r.expectClass("c wrong, d compile")
	r.state.Classes.Open(r.state.Classes.Others()[0])
	r.settle()
	r.expectClass("a wrong, b compile")
}

// People have such classes, so they must open for ever. Never regenerate the file.
func TestVersion1ClassesOpen(t *testing.T) {
	r := firstRig(t)
	backup, err := os.ReadFile("testdata/v1-backup-class.json")
	if err != nil {
		t.Fatal(err)
	}
	r.tester.repository.Archive.Restore(backup, func(_ drafts.Restored, err error) {
		if err != nil {
			t.Fatal(err)
		}
	})
	r.settle()
	r = newRig(t, r.profile)
	r.expectClass("Ada wrong, Bob compile, Cy error, Di waits")
	pupils := r.state.Classes.Current().Pupils
	r.state.Inspect(pupils[0])
	r.settle()
	if m := pupils[0].Result.Mistake; r.text != "always" || r.drawn.Attempt != "1" || len(r.drawn.Board) == 0 || len(m.Pictures) != 2 || m.Summary.IsZero() ||
		pupils[0].Result.Total != 54 || pupils[1].Result.Remarks[0].Line != 1 || !strings.Contains(pupils[2].Lack.String(), "essay.pdf") {
		t.Errorf("%+v", pupils)
	}
}
