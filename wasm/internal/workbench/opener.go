package workbench

import (
	"cmp"
	"path"
	"strings"
	"time"

	"gridwalk/solver"
	"gridwalk/solver/link"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/platform/clock"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/picker"
)

const (
	// Reading that takes longer than this says so.
	slowReading = 500 * time.Millisecond
	// The page decodes no more than this by itself, to quote a line of it.
	maxQuotedBytes = 8 << 20
)

// Input is a file or a paste.
type Input struct {
	Name string // of the file, if it is one
	Data []byte
	// Limit is set, in place of Data, to the size that a file is past. See SizeLimit.
	Limit int
}

// SizeLimit returns the size in bytes of the largest file that is read, of those
// that start with head.
func SizeLimit(head []byte) int {
	if drafts.IsBackup(head) {
		return drafts.MaxBackup
	}
	return puzzle.MaxInput
}

func (in Input) title() string { return strings.TrimSuffix(in.Name, path.Ext(in.Name)) }

// Opener takes the files and pastes that the user brings.
type Opener struct {
	navigator *Navigator
	client    *rpc.Client
	clock     clock.Clock
	documents *picker.Documents
	backups   *picker.Backups
	dialogs   *Dialogs
	panel     *Panel
	notices   *notice.Center
	programs  *Programs
}

// Open reads a file or a paste into the puzzle on show, as a new draft.
func (op *Opener) Open(in Input) {
	switch {
	case problem.IsFile(in.Name, in.Data) && !drafts.IsBackup(in.Data):
		op.programs.Own.open([]pane.File{{Name: cmp.Or(in.Name, "pasted.json"), Data: in.Data}})
	case op.programs.wants(in):
		op.programs.take(in)
	case in.Limit > 0:
		op.refuseSize(in)
	case drafts.IsBackup(in.Data):
		op.backups.Restore(in.Name, in.Data, func() { op.dialogs.Show(DraftsDialog) })
	default:
		op.dialogs.Close()
		op.read(op.navigator.current, in)
	}
}

func (op *Opener) refuseSize(in Input) {
	op.notices.Raise(&notice.Notice{Source: in.Name, Message: puzzle.Msg("the file is larger than the limit of {0} MiB", in.Limit>>20)})
}

// OpenAnswer checks a file as the user's own answer.
func (op *Opener) OpenAnswer(in Input) {
	answer, err := solver.DecodeText(in.Data)
	switch {
	case in.Limit > 0:
		op.refuseSize(in)
	case err != nil:
		op.notices.Raise(&notice.Notice{Source: in.Name, Message: puzzle.Msg("an answer must be a text file")})
	default:
		op.navigator.current.Quiz.Give(answer)
	}
}

// Receive takes what was pasted or dropped outside any field. On the Check tab
// that is an answer, since a list of leapers would pass for a board.
func (op *Opener) Receive(in Input) {
	if op.panel.Tab() != CheckTab || op.dialogs.Shown() != NoDialog || in.Limit > 0 || drafts.IsBackup(in.Data) {
		op.Open(in)
		return
	}
	answer, err := solver.DecodeText(in.Data)
	if err != nil || link.Is(answer) {
		op.Open(in)
		return
	}
	quiz := op.navigator.current.Quiz
	before := quiz.Answer()
	asPuzzle := notice.Offer{Label: puzzle.Msg("Open it as a puzzle"), Take: func() {
		quiz.Type(before)
		op.panel.Show(ResultTab)
		op.Open(in)
	}}
	quiz.Give(answer, asPuzzle)
	op.notices.Tell(puzzle.Msg("Taken as your answer."), asPuzzle).While = func() bool {
		return op.panel.Tab() == CheckTab && quiz.Answer() == answer
	}
}

func (op *Opener) read(s *PuzzleState, in Input) {
	n := op.navigator
	o := n.begin(true)
	op.clock.After(slowReading, func() {
		if n.opening == o {
			op.notices.TellWhile(func() bool { return n.opening == o }, puzzle.Msg("Reading…"), notice.Offer{Label: puzzle.Msg("Cancel"), Take: n.cancel})
		}
	})
	if s.previews(in) {
		op.preview(s, o, in)
		return
	}
	o.call = calls.Read.Call(op.client, calls.Input{Kind: s.Puzzle.Info.Name, Data: in.Data}, func(opened calls.Opened, failure *rpc.Failure) {
		switch {
		case failure != nil:
			n.fail(op.fileRefusal(s, in, failure))
		case opened.Fragment != "":
			n.finishLink(o, opened)
		default:
			d := n.newDocument(opened.Board, puzzle.Message{Text: cmp.Or(opened.Extras.Title, in.title())})
			d.Reading = opened.Reading
			if own := op.programs.Own; s == own.Puzzle {
				o.shown = own.startOver
			}
			op.keep(o, d)
		}
	})
}

// keep saves and shows a board that could not be had again.
func (op *Opener) keep(o *opening, d *document.Document) {
	op.navigator.unlessFollowed(o, d, func(o *opening) {
		op.documents.Keep(d, func(kept *document.Document) { op.navigator.finish(o, kept) })
	})
}

// fileRefusal is a refusal that also offers to mend the input as text.
func (op *Opener) fileRefusal(s *PuzzleState, in Input, failure *rpc.Failure) *notice.Notice {
	text := ""
	if len(in.Data) <= maxQuotedBytes {
		text, _ = solver.DecodeText(in.Data) // a picture has none
	}
	refusal := op.refusal(s, in, text, puzzle.Message{Text: in.title()}, failure)
	if s == op.navigator.current && s.Puzzle.Spec.Input == nil && strings.TrimSpace(text) != "" && len(text) <= document.MaxTextBytes && !link.Is(text) {
		refusal.Offers = append(refusal.Offers, notice.Offer{Label: puzzle.Msg("Fix it in the Text tab"), Take: func() {
			s.Text.Put(document.Typed{Content: text, Another: true, Name: in.title()})
			op.panel.ShowText(failure.Line, failure.Column)
		}})
	}
	return refusal
}

// refusal explains why input was not read, and offers the ways to go on, to a board
// with the given title. It stands until the user has gone on with the board.
func (op *Opener) refusal(s *PuzzleState, in Input, text string, title puzzle.Message, failure *rpc.Failure) *notice.Notice {
	n, refusal := op.navigator, notice.Refusal(failure, in.Name, text)
	before := n.current.Editor.Revision()
	refusal.While = func() bool { return before.Document == nil || before == n.current.Editor.Revision() }
	offer := func(label puzzle.Message, take func()) {
		refusal.Offers = append(refusal.Offers, notice.Offer{Label: label, Take: func() {
			if typed := s.Text.Unread(); typed != nil && typed.Content == text {
				s.Text.Discard()
			}
			take()
		}})
	}
	for _, completion := range failure.Offers {
		offer(completion.Label, func() {
			board := calls.Board{Kind: s.Puzzle.Info.Name, Grid: completion.Grid}
			op.keep(n.begin(true), n.newDocument(board, title))
		})
	}
	if other := n.stateOf(failure.OtherKind); other != nil {
		offer(puzzle.Msg("Open it in {0}", other.Puzzle.Info.Title), func() { op.read(other, in) })
	}
	return refusal
}
