package pane

import (
	"bytes"
	"slices"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/rpc"
)

// This many earlier failures are tried before any new input.
const mostEarlierFailures = 8

// Purpose says what a program was tested on.
type Purpose int

// The purposes.
const (
	Search   Purpose = iota // inputs of every size
	OneBoard                // the board on show
	Pack                    // the test pack, as one of a class
)

// Result is how a test has ended.
type Result struct {
	Purpose Purpose
	Source  program.Source
	// Own is what the user's own problem was, if the test was on that.
	Own *worker.Own
	// Outcome is nil if Problem says why there is none.
	Outcome *worker.Outcome
	Problem puzzle.Message
	// Repeated says that the failure is one that an earlier test found.
	Repeated bool
}

// Trial tests the programs of one puzzle, and remembers where they have failed.
type Trial struct {
	puzzle string
	judge  judgeClient
	ended  func(*Result)
	// own is nil unless the puzzle is the user's own problem.
	own *Own

	helpers program.Helpers // of the program that is tested
	run     *run
	purpose Purpose // of the run
	result  *Result
	earlier [][]byte // packed boards, the newest first
}

// Running reports whether a test is under way.
func (t *Trial) Running() bool { return t.run.running() }

// Searching reports whether that is a whole test, and not the run of one board.
func (t *Trial) Searching() bool { return t.Running() && t.purpose == Search }

// Progress says how far the test under way is.
func (t *Trial) Progress() worker.Progress { return t.run.progress }

// Result returns the end of the last test, or nil.
func (t *Trial) Result() *Result { return t.result }

func (t *Trial) search(source program.Source) { t.start(Search, worker.Stress, source, t.earlier) }

func (t *Trial) try(source program.Source, board []byte) {
	t.start(OneBoard, worker.Try, source, [][]byte{board})
}

func (t *Trial) start(purpose Purpose, method rpc.Method[worker.Request, worker.Reply], source program.Source, boards [][]byte) {
	request := worker.Request{Kind: t.puzzle, Source: source, Helpers: t.helpers, Boards: boards, Own: t.own.request(purpose)}
	if purpose != OneBoard || t.own == nil {
		t.result = nil // but from stroke to stroke the report must not flicker
	}
	t.purpose = purpose
	t.run = t.judge.start(method, request, func(outcome *worker.Outcome, problem puzzle.Message) {
		t.finish(&Result{Purpose: purpose, Source: source, Own: request.Own, Outcome: outcome, Problem: problem})
	})
}

func (t *Trial) finish(result *Result) {
	t.result = result
	// A board of the user's own may break the statement's promises.
	if result.Outcome != nil && result.Outcome.Sample != nil && result.Purpose != OneBoard {
		board := result.Outcome.Sample.Board
		others := slices.DeleteFunc(slices.Clone(t.earlier), func(other []byte) bool { return bytes.Equal(other, board) })
		result.Repeated = len(others) < len(t.earlier)
		t.earlier = slices.Insert(others, 0, board)[:min(len(others)+1, mostEarlierFailures)]
	}
	t.ended(result)
}

// Stop ends the test under way with what it has found so far.
func (t *Trial) Stop() {
	t.judge.stop(t.run, func() { t.finish(&Result{Outcome: new(worker.Outcome)}) })
}

// forget drops the test under way and the result, when another program comes.
func (t *Trial) forget() {
	if t.Running() {
		t.judge.host.Interrupt()
		t.run.call.Cancel()
	}
	t.result = nil
}
