package pane

import (
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/store/drafts/draftstest"
)

func firstRig(t *testing.T) *rig { return newRig(t, draftstest.NewProfile()) }

func (r *rig) expectVerdict(want judge.Verdict) {
	r.t.Helper()
	if got := r.state.Verdict(); got != want || r.sandbox.Running != 0 {
		r.t.Fatalf("the verdict is %q, not %q, with %d workers left: %+v", got, want, r.sandbox.Running, r.state.Result())
	}
}

func TestNothingRunsOrIsSavedUntilAsked(t *testing.T) {
	r := firstRig(t)
	if !strings.Contains(r.text, "Your turn") || len(r.profile.Records) > 0 || r.tester.BytesToDownload(program.CPP) != 7 {
		t.Errorf("%q, %v", r.text, r.profile.Records)
	}
	r.edit("right")
	r.state.Take(File{Data: []byte("right\r\nimport sys")})
	r.settle()
	if len(r.inputs) > 0 || r.text != "right\nimport sys" || r.state.Code.Current().Source.Language != program.Python {
		t.Errorf("%d runs of %q", len(r.inputs), r.text)
	}
}

func TestATestAskedForWhileAProgramLoadsIsOfThatProgram(t *testing.T) {
	r := firstRig(t)
	r.choose("right.py", "right")
	r.choose("always.js", "always")
	r.state.Code.SetLanguage(program.Python)
	r.state.Test()
	r.settle()
	r.expectVerdict(judge.Passed)
}

func TestAFailureIsDrawnAndTriedFirstAfterAnEdit(t *testing.T) {
	r := firstRig(t)
	r.choose("a.py", "always")
	r.expectVerdict(judge.Wrong)
	failing := r.drawn
	if failing.Attempt != "1" || r.state.Result().Repeated {
		t.Fatalf("%+v", failing)
	}
	r.edit("always # again")
	r.expectVerdict("")
	r.inputs, r.drawn, r.inUse = nil, nil, true
	r.events.Submitted()
	r.settle()
	r.expectVerdict(judge.Wrong)
	if r.inputs[0] != string(failing.Input) || !r.state.Result().Repeated || r.drawn != nil {
		t.Errorf("%q came first; drawn over the user's work: %v", r.inputs[0], r.drawn != nil)
	}

	r.edit("right")
	r.board, r.inputs = failing.Board, nil
	r.state.RunOnBoard()
	r.settle()
	r.expectVerdict(judge.Passed)
	if len(r.inputs) != 1 {
		t.Errorf("%d runs", len(r.inputs))
	}
}

func TestAVerdictStaysWithItsProgram(t *testing.T) {
	r := firstRig(t)
	r.choose("a.py", "nonsense")
	r.expectVerdict(judge.Compile)
	if len(r.remarks) != 1 || r.remarks[0].Line != 1 {
		t.Errorf("%+v", r.remarks)
	}
	r.state.Code.SetLanguage(program.JavaScript)
	r.settle()
	if r.state.Result() != nil || len(r.remarks) > 0 {
		t.Errorf("%+v", r.state.Result())
	}
}

func TestStoppingGivesNoVerdictEvenIfTheWorkerHangs(t *testing.T) {
	for _, stalled := range []bool{false, true} {
		r := firstRig(t)
		r.choose("a.py", "nonsense")
		r.edit("right")
		r.stalled = stalled
		r.state.Test()
		r.state.Trial.Stop()
		r.Advance(stopGrace)
		r.expectVerdict("")
		if r.state.Trial.Running() || r.state.Result().Outcome == nil {
			t.Errorf("%+v", r.state.Result())
		}
	}
}

func TestAFailedDownloadIsNoVerdict(t *testing.T) {
	r := firstRig(t)
	r.sandbox.FetchErr = &puzzle.Error{Cause: puzzle.Message{Text: "offline"}}
	r.choose("a.py", "right")
	r.expectVerdict("")
	if problem := r.state.Result().Problem.String(); problem != "offline" {
		t.Error(problem)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	r := firstRig(t)
	for _, text := range []string{"\xef\xbb\xbfalways\r\n", "\xff\xfea\x00l\x00w\x00a\x00y\x00s\x00\r\x00\n\x00"} {
		r.choose("A.PY", text)
		r.expectVerdict(judge.Wrong)
	}
	if source, _ := (File{Name: "a.py", Data: []byte("print(“x”)")}).source(firstRig(t)); source.Text != "print(“x”)" {
		t.Errorf("the source became %s", source.Text)
	}
	for name, text := range map[string]string{"Main.java": "class Main {}", "large.py": strings.Repeat("#", program.MaxSource+1), "binary.py": "\x7fELF\x02\x01\x01\x00\x00\x00\x00"} {
		if r.state.Take(File{Name: name, Data: []byte(text)}) || r.text != "always\n" {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestAFileReplacesOnlyItsOwnEarlierState(t *testing.T) {
	r := firstRig(t)
	r.choose("a.py", "one")
	r.choose("a.py", "two")
	r.edit("typed here")
	r.choose("a.py", "three")
	if len(r.profile.Records) != 2 || len(r.state.Code.Others()) != 1 {
		t.Fatalf("%v", r.profile.Records)
	}
	r.state.Code.Open(r.state.Code.Others()[0])
	r.settle()
	if r.text != "typed here" {
		t.Error(r.text)
	}
	r.choose("a.py", "three")
	if len(r.profile.Records) != 2 {
		t.Errorf("%v", r.profile.Records)
	}
}

func TestTwoTabsLoseNothingAndFullStorageIsNotCalledSaved(t *testing.T) {
	r := firstRig(t)
	r.edit("shared")
	other := newRig(t, r.profile)
	other.edit(other.text + " there")
	r.edit("shared here")
	third := newRig(t, r.profile)
	first := third.text
	third.state.Code.Open(third.state.Code.Others()[0])
	third.settle()
	if both := first + ", " + third.text; both != "shared here, shared there" && both != "shared there, shared here" {
		t.Error(both)
	}
	r.profile.Full = true
	r.edit("more")
	if status := r.state.Code.Current().Status(); status != drafts.Failed {
		t.Error(status)
	}
}

func TestAPasteStartsTheDownloadUnlessDataIsToBeSaved(t *testing.T) {
	const pasted = "import sys\nfor line in sys.stdin: print(len(line))\n"
	for savesData, want := range map[bool]bool{false: true, true: false} {
		r := newRig(t, draftstest.NewProfile())
		r.savesData = savesData
		if r.edit(r.text + "x"); r.sandbox.Fetched != nil {
			t.Errorf("a key fetched %q", r.sandbox.Fetched)
		}
		if r.edit(pasted); slices.Contains(r.sandbox.Fetched, "python") != want {
			t.Errorf("saving data is %v, and it fetched %q", savesData, r.sandbox.Fetched)
		}
	}
}

func TestAPythonFileIsShownInItsEncoding(t *testing.T) {
	r, saved := newRig(t, draftstest.NewProfile()), "# coding: cp1254\na\xf0\xfdr = 1\n"
	r.choose("a.py", saved)
	if got := r.state.Code.Current().Source.AsSaved(); string(got) != saved || !strings.Contains(r.text, "ağır") {
		t.Errorf("%q is shown as %q", got, r.text)
	}
	if r.edit(r.text + "\n"); r.state.Code.Current().Source.AsSaved() != nil {
		t.Error("the file's bytes outlast an edit")
	}
}

func TestAProgramThatClosedTheTabIsOutOfMemory(t *testing.T) {
	profile := draftstest.NewProfile()
	crashing := newRig(t, profile)
	crashing.stalled = true
	crashing.choose("hog.js", "hog")
	if next := newRig(t, profile, crashing.crashNote); next.state.Verdict() != judge.Memory || next.text != "hog" {
		t.Errorf("%q is %q", next.text, next.state.Verdict())
	}

	crashing = newRig(t, profile)
	var note string
	crashing.sandbox.Programs["hog"] = func(sandbox.Command) *sandbox.Result {
		crashing.tester.Update(crashing.state)
		note = crashing.crashNote
		return new(sandbox.Result)
	}
	if crashing.choose("a.js", "typo", "b.js", "hog", "c.js", "always"); crashing.crashNote != "" {
		t.Error("the note outlasts the marking")
	}
	var verdicts []judge.Verdict
	for _, p := range newRig(t, profile, note).state.Classes.Current().Pupils {
		verdicts = append(verdicts, p.Verdict())
	}
	if !slices.Equal(verdicts, []judge.Verdict{judge.Compile, judge.Memory, judge.Wrong}) {
		t.Errorf("the class is %q", verdicts)
	}
}
