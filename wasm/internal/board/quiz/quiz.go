// Package quiz owns the Check tab: someone's own answer, its verdict, and the hints
// of a challenge.
package quiz

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/solving"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/shell/settings"
)

// Progress is how far someone has come with one board.
type Progress struct {
	Answer   string `json:"answer,omitempty"`
	Hints    int    `json:"hints,omitempty"`
	Revealed bool   `json:"revealed,omitempty"`
}

// Memory keeps progress through a reload, by the identity of the board.
type Memory interface {
	Progress(board string) Progress
	SetProgress(board string, progress Progress)
}

// Quiz is the answer to one editor's board.
type Quiz struct {
	editor   *document.Editor
	solver   *solving.Solver
	checker  *solving.Checker
	notices  *notice.Center
	memory   Memory
	settings *settings.Settings
	judged   func(*puzzle.Verdict)

	follows      *document.Document
	progress     Progress
	replacements int
	// past and future hold the answers before the clicks since the last typing, and those undone.
	past, future []string
	// failed is the board and the answer of a program's failure, and cause is why it may have failed.
	failed solving.Question
	cause  string
}

// New returns a quiz that calls judged with each verdict.
func New(editor *document.Editor, solver *solving.Solver, client *rpc.Client, notices *notice.Center, settings *settings.Settings, memory Memory, judged func(*puzzle.Verdict)) *Quiz {
	return &Quiz{editor: editor, solver: solver, checker: solving.NewChecker(client), notices: notices, settings: settings, memory: memory, judged: judged}
}

// Update follows the board, and goes on with any check.
func (q *Quiz) Update() {
	d := q.editor.Document()
	if d == nil {
		return
	}
	if d != q.follows {
		progress := q.memory.Progress(d.Identity())
		if q.follows == nil { // what was typed while the first board was loading is meant for it
			progress.Answer = cmp.Or(q.progress.Answer, progress.Answer)
		}
		q.follows, q.progress, q.past, q.future = d, progress, nil, nil
		q.replacements++
	}
	if q.progress.Revealed {
		d.SetHidden(false)
	}
	q.memory.SetProgress(d.Identity(), q.progress)
	q.checker.Update(q.question())
}

// Suspend drops the work under way. The next Update starts it again.
func (q *Quiz) Suspend() { q.checker.Suspend() }

func (q *Quiz) question() solving.Question {
	answer := q.settings.InEnglish(q.progress.Answer, q.editor.Puzzle().Spec.Names)
	return solving.Question{Revision: q.editor.Revision(), Answer: answer, Hidden: q.editor.Document().Hidden()}
}

// Answer returns the text of the answer.
func (q *Quiz) Answer() string { return q.progress.Answer }

// Replacements counts the changes of the answer by other means than typing.
func (q *Quiz) Replacements() int { return q.replacements }

// Type takes the answer's new text.
func (q *Quiz) Type(answer string) { q.progress.Answer, q.past, q.future = answer, nil, nil }

func (q *Quiz) replace(answer string) {
	if q.editor.Document().Hidden() && answer != q.progress.Answer {
		q.past, q.future = append(q.past, q.progress.Answer), nil
	}
	q.progress.Answer = answer
	q.replacements++
}

// Give replaces the answer, and checks it. The offers go with the error, if it cannot be read.
func (q *Quiz) Give(answer string, offers ...notice.Offer) {
	q.replace(answer)
	q.check(offers)
}

// Blame says that a program fails on the board with the answer as it is now. The cause may be empty.
func (q *Quiz) Blame(cause string) { q.failed, q.cause = q.question(), cause }

// Cause returns what Blame was told, and whether that is about this very board and answer.
func (q *Quiz) Cause() (string, bool) {
	if q.editor.Document() == nil || q.failed != q.question() {
		return "", false
	}
	return q.cause, true
}

// Guess answers with a pick from the solution's map.
func (q *Quiz) Guess(pick []int) { q.Give(strings.Trim(fmt.Sprint(pick), "[]")) }

// Cells returns the cells that the answer names, where it is given by clicking them.
func (q *Quiz) Cells() []grid.Point {
	read := q.editor.Puzzle().Spec.Quiz.Cells
	if read == nil || len(q.progress.Answer) > document.MaxTextBytes {
		return nil
	}
	cells, _ := read(q.progress.Answer)
	return cells
}

// ToggleCell adds a cell to the answer, or takes it out with all that follow it.
func (q *Quiz) ToggleCell(cell grid.Point) {
	rules := q.editor.Puzzle().Spec.Quiz
	cells, understood := rules.Cells(q.progress.Answer)
	switch i := slices.Index(cells, cell); {
	case !understood:
		q.complain(&notice.Notice{Message: puzzle.Msg("finish or clear the answer that you have typed, and then click")})
	case i >= 0:
		q.replace(rules.Spell(cells[:i]))
	default:
		q.replace(rules.Spell(append(cells, cell)))
	}
}

// complain shows an error for as long as the answer and the board stay as they are.
func (q *Quiz) complain(n *notice.Notice) {
	question := q.question()
	n.While = func() bool { return q.question() == question }
	q.notices.Raise(n)
}

// Check starts judging the answer.
func (q *Quiz) Check() { q.check(nil) }

func (q *Quiz) check(offers []notice.Offer) {
	if q.editor.Document() == nil {
		return
	}
	q.notices.Dismiss()
	q.checker.Ask(q.question(), func(verdict *puzzle.Verdict, failure *rpc.Failure) {
		if failure != nil {
			refusal := notice.Refusal(failure, "", q.progress.Answer)
			refusal.Offers = offers
			q.complain(refusal)
			return
		}
		q.notices.Announce(verdict.Summary)
		q.judged(verdict)
	})
}

// StopChecking gives up a slow check.
func (q *Quiz) StopChecking() { q.checker.Forget() }

// Checking reports whether a verdict is awaited.
func (q *Quiz) Checking() bool { return q.checker.Checking(q.question()) }

// Verdict returns the verdict on this very answer and board, or nil.
func (q *Quiz) Verdict() *puzzle.Verdict { return q.checker.Verdict(q.question()) }

// Hints returns the hints that have been asked for, and whether there are more.
func (q *Quiz) Hints() (given []puzzle.Message, more bool) {
	outcome := q.solver.Outcome()
	hints := scene.ExtrasOf(outcome.Solution).Hints
	if hints == nil || outcome.Answer == nil || !q.editor.Document().Hidden() {
		return nil, false
	}
	all := hints()
	return all[:min(q.progress.Hints, len(all))], q.progress.Hints < len(all)
}

// NextHint asks for one more hint, and returns it.
func (q *Quiz) NextHint() puzzle.Message {
	if _, more := q.Hints(); !more {
		return puzzle.Message{}
	}
	q.progress.Hints++
	given, _ := q.Hints()
	q.notices.Announce(given[len(given)-1])
	return given[len(given)-1]
}

// Reveal ends a challenge.
func (q *Quiz) Reveal() {
	q.progress.Revealed = true
	q.editor.Document().SetHidden(false)
}
