package pane

import (
	"context"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/wasm/internal/platform/clock/clocktest"
	"gridwalk/wasm/internal/programs/judging"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/programs/sandbox/sandboxtest"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/store/drafts/draftstest"
)

// A rig is a tab with the cross-stitch state open. It is its own host, editor and
// canvas, and runs the real worker's code on programs that are Go functions.
type rig struct {
	clocktest.Clock
	t       *testing.T
	profile *draftstest.Profile
	sandbox *sandboxtest.Host
	notices *notice.Center
	tester  *Tester
	state   *State

	interrupt func()
	inputs    []string // all that programs were given
	downloads map[string]string

	events  EditorEvents
	text    string
	remarks []program.Remark

	board   []byte
	drawn   *worker.Sample
	inUse   bool
	stalled bool // the worker does not answer

	savesData bool
	crashNote string
	crashed   []string // the notes that other tabs have left
}

func newRig(t *testing.T, profile *draftstest.Profile, crashed ...string) *rig {
	r := &rig{crashed: crashed, t: t, profile: profile, interrupt: func() {}, downloads: map[string]string{}}
	r.sandbox = &sandboxtest.Host{Programs: map[string]sandboxtest.Program{
		"right":  r.answering(func(answer []byte) []byte { return answer }),
		"always": r.answering(func([]byte) []byte { return []byte("1") }),
	}}
	limits := func(name string) (grid.Limits, bool) { return stitch.Kind.Info().Limits, name == "stitch" }
	r.notices = notice.NewCenter(r)
	r.tester = New(r, drafts.NewRepository(profile.NewTab(r).Storage(), r, limits, func() {}), r.notices)
	r.state = r.tester.NewState("stitch", r)
	r.settle()
	return r
}

func (r *rig) answering(change func(rightAnswer []byte) []byte) sandboxtest.Program {
	return func(c sandbox.Command) *sandbox.Result {
		r.inputs = append(r.inputs, string(c.Stdin))
		reading, err := stitch.Kind.Read(c.Stdin)
		if err != nil {
			r.t.Fatal(err)
		}
		solution, err := stitch.Kind.Solve(r.t.Context(), reading.Grid, puzzle.Options{})
		if err != nil {
			r.t.Fatal(err)
		}
		return &sandbox.Result{Stdout: change(solution.Answer())}
	}
}

// settle does all that is due, with the updates that the workbench would make.
func (r *rig) settle() {
	for range 4 {
		r.tester.Update(r.state)
		r.Advance(0)
	}
}

func (r *rig) choose(namesAndTexts ...string) {
	var files []File
	for i := 0; i < len(namesAndTexts); i += 2 {
		files = append(files, File{Name: namesAndTexts[i], Data: []byte(namesAndTexts[i+1])})
	}
	r.state.Open(files)
	r.settle()
}

func (r *rig) edit(text string) {
	r.text = text
	r.events.Edited(text)
	r.settle()
}

type inlineWorker struct {
	rig     *rig
	server  *judging.Server
	receive func([]byte)
}

func (w inlineWorker) Post(message []byte) {
	ctx, cancel := context.WithCancel(w.rig.t.Context())
	w.rig.interrupt = cancel
	if !w.rig.stalled {
		w.rig.After(0, func() { w.server.Serve(ctx, message, w.receive) })
	}
}

func (inlineWorker) Stop() {}

func (r *rig) StartWorker(receive func([]byte), _ func(string)) rpc.Worker {
	r.After(0, func() { receive(nil) })
	return inlineWorker{r, judging.NewServer(r.sandbox), receive}
}

func (r *rig) Interrupt()                                 { r.interrupt() }
func (r *rig) Availability() Availability                 { return Available }
func (r *rig) Address() string                            { return "https://example.org/" }
func (r *rig) Download(name, _ string, data []byte)       { r.downloads[name] = string(data) }
func (r *rig) BytesToDownload(_ []string, done func(int)) { r.After(0, func() { done(7) }) }

func (r *rig) LoadEditor(events EditorEvents, _ func(int, int), done func(Editor, puzzle.Message)) {
	r.events = events
	r.After(0, func() { done(r, puzzle.Message{}) })
}

func (r *rig) Open(source program.Source)    { r.text, r.remarks = source.Text, nil }
func (r *rig) Mark(remarks []program.Remark) { r.remarks = remarks }
func (r *rig) GoTo(int)                      {}
func (r *rig) SetLabel(string)               {}
func (r *rig) ShowRunning(int)               {}
func (r *rig) Dim([]int)                     {}

func (r *rig) CanRun() bool                      { return r.board != nil }
func (r *rig) Packed() []byte                    { return r.board }
func (r *rig) ShowFailure(sample *worker.Sample) { r.drawn = sample }
func (r *rig) HideMistake()                      {}
func (r *rig) InUse() bool                       { return r.inUse }

func (*rig) Cores() int { return 1 }

func (r *rig) SavesData() bool { return r.savesData }

func (*rig) DecodeAs(encoding string, file []byte) (string, bool) {
	text, err := charmap.Windows1254.NewDecoder().Bytes(file)
	return string(text), err == nil && encoding == "cp1254"
}

func (r *rig) SetCrashNote(note string) error {
	r.crashNote = note
	return nil
}

func (r *rig) TakeCrashNotes(done func([]string)) { r.After(0, func() { done(r.crashed) }) }
