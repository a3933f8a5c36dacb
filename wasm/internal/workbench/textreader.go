package workbench

import (
	"cmp"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/platform/clock"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/notice"
)

const typingPause = 120 * time.Millisecond

// A textReader makes the board follow what is typed in the Text tab.
type textReader struct {
	navigator *Navigator
	opener    *Opener
	client    *rpc.Client
	clock     clock.Clock
	notices   *notice.Center

	typed  *document.Typed // the text that is being waited on or read
	rested bool            // typing has paused since
	call   *rpc.Call
}

func (r *textReader) update() {
	s := r.navigator.current
	typed := s.Text.Unread()
	if typed != r.typed {
		r.call.Cancel()
		r.typed, r.rested = typed, false
		if typed != nil {
			r.clock.After(typingPause, func() { r.rested = r.rested || r.typed == typed })
		}
	}
	// Clearing the text is the start of another puzzle, not a mistake.
	if !r.rested || typed.Read || typed.Blank() || r.call.Pending() || r.navigator.opening != nil {
		return
	}
	in := Input{Data: []byte(typed.Content)}
	r.call = calls.Read.Call(r.client, calls.Input{Kind: s.Puzzle.Info.Name, Data: in.Data}, func(opened calls.Opened, failure *rpc.Failure) {
		if failure == nil {
			r.accept(s, typed, opened)
			return
		}
		title := s.Document().Title()
		if typed.Another {
			title = puzzle.Message{Text: typed.Name}
		}
		r.refuse(s, typed, r.opener.refusal(s, in, typed.Content, title, failure))
	})
}

func (r *textReader) refuse(s *PuzzleState, typed *document.Typed, refusal *notice.Notice) {
	typed.Read, typed.Refusal = true, refusal
	refusal.While = func() bool { return s.Text.Unread() != nil && !s.Text.Unread().Blank() }
	r.notices.Raise(refusal)
}

func (r *textReader) accept(s *PuzzleState, typed *document.Typed, opened calls.Opened) {
	n, before := r.navigator, s.Document()
	switch {
	case opened.Fragment != "":
		s.Text.Discard()
		n.finishLink(n.begin(true), opened)
	case typed.Another || !before.Editable():
		g, title := s.Puzzle.Unpack(opened.Grid), puzzle.Message{Text: cmp.Or(opened.Extras.Title, typed.Name)}
		// Text of the same size is most likely this board, edited elsewhere and pasted back.
		if title.IsZero() && before != nil && before.Grid().Bounds() == g.Bounds() {
			title = before.Title()
		}
		d := n.newDocument(opened.Board, title)
		d.Reading = opened.Reading
		d.Save()
		s.Text.Accept(d)
		n.Open(d)
	default:
		s.Commands.replace(func(*grid.Grid) *grid.Grid { return s.Puzzle.Unpack(opened.Grid) })
		before.Reading = opened.Reading
		s.Text.Accept(before)
	}
}
