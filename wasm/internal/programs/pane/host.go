// Package pane owns "Test my program": the source being edited, the tests of it,
// and the marks of a class. The work itself is done by package worker.
package pane

import (
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/rpc"
)

// Host is what testing needs of a browser. Its workers have a sandbox.
type Host interface {
	rpc.Host
	// Interrupt asks the newest worker to reply with what it has.
	Interrupt()
	Availability() Availability
	// BytesToDownload adds up those of the named parts that are not stored yet.
	BytesToDownload(parts []string, done func(bytes int))
	// LoadEditor puts an editor into the element with EditorID, or says why it cannot.
	LoadEditor(events EditorEvents, progress func(done, total int), done func(Editor, puzzle.Message))
	// SavesData reports whether the browser asks for nothing to be downloaded ahead of need.
	SavesData() bool
	// DecodeAs returns the text of a file in the named encoding, if the browser knows that.
	DecodeAs(encoding string, file []byte) (string, bool)
	// SetCrashNote keeps a note that outlasts this tab only if it crashes. "" takes it back.
	SetCrashNote(note string) error
	// TakeCrashNotes hands over those of the tabs that have crashed.
	TakeCrashNotes(done func(notes []string))
	Address() string
	Download(name, mimeType string, data []byte)
}

// Availability says whether this copy of the app can test programs.
type Availability int

// The availabilities.
const (
	Available Availability = iota
	NotInSingleFile
	NotBuilt // the site was built without npm
)

// EditorID is the id of the element that holds the editor.
const EditorID = "program-editor"

// Editor is a code editor in the page.
type Editor interface {
	// Open replaces the text, which is no edit.
	Open(source program.Source)
	Mark(remarks []program.Remark)
	GoTo(line int)
	SetLabel(label string)
	// ShowRunning marks one line, or none for 0.
	ShowRunning(line int)
	Dim(lines []int)
}

// EditorEvents is what an editor tells of.
type EditorEvents struct {
	Edited    func(text string)
	Submitted func()
	// LineNumberPressed is called with the line, counted from 1.
	LineNumberPressed func(line int)
}

// A worker that was asked to stop gets this long to tell what it has found.
const stopGrace = 2 * time.Second

// A judgeClient runs one call at a time for all that the tester does, since a second
// compiler would double the memory. A new call ends the one before.
type judgeClient struct {
	host   Host
	client *rpc.Client
}

func newJudgeClient(host Host) judgeClient {
	client := rpc.NewClient(host)
	client.Grace = stopGrace // a new worker would have to start its compiler again
	return judgeClient{host, client}
}

// A run is a call, and how far it is. A nil run is over.
type run struct {
	call     *rpc.Call
	progress worker.Progress
	stopping bool
}

func (r *run) running() bool { return r != nil && r.call.Pending() }

// start calls done with an outcome, or else with why there is none.
func (j judgeClient) start(method rpc.Method[worker.Request, worker.Reply], request worker.Request, done func(*worker.Outcome, puzzle.Message)) *run {
	return j.call(method, request, func(outcome *worker.Outcome, failure *rpc.Failure) { done(outcome, reasonOf(failure)) })
}

func (j judgeClient) call(method rpc.Method[worker.Request, worker.Reply], request worker.Request, done func(*worker.Outcome, *rpc.Failure)) *run {
	j.host.Interrupt() // a worker that gives way in time keeps its compiler
	r := new(run)
	r.call = method.CallWithProgress(j.client, request, func(reply worker.Reply) { r.progress = reply.Progress }, func(reply worker.Reply, failure *rpc.Failure) {
		done(reply.Outcome, failure)
	})
	return r
}

func reasonOf(failure *rpc.Failure) puzzle.Message {
	switch {
	case failure == nil:
		return puzzle.Message{}
	case failure.Crashed:
		return puzzle.Msg("the test could not go on ({0}). Reload the page and try again", failure.Cause.Args[0])
	}
	return failure.Cause
}

// stop ends a run soon. If its worker does not answer, it calls gaveUp in place of the run's done.
func (j judgeClient) stop(r *run, gaveUp func()) {
	if !r.running() || r.stopping {
		return
	}
	r.stopping = true
	j.host.Interrupt()
	j.host.After(stopGrace, func() {
		if r.running() {
			j.client.Close()
			gaveUp()
		}
	})
}
