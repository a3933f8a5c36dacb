package workbench

import (
	"cmp"
	"strings"

	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/picker"
)

// HistoryEntry is an entry of the browser's history.
type HistoryEntry struct {
	Fragment string `json:"-"`
	Draft    string `json:"draft"`             // a bookmark
	Example  int    `json:"example,omitempty"` // from 1
}

// Navigator says which board is on show, and keeps the address bar in step.
type Navigator struct {
	states     []*PuzzleState
	history    History
	client     *rpc.Client
	repository *drafts.Repository
	documents  *picker.Documents
	dialogs    *Dialogs
	panel      *Panel
	notices    *notice.Center

	current *PuzzleState
	opening *opening // the board on its way, if any
	visited HistoryEntry
	push    bool // the board on show needs a history entry of its own
	// needsBoard is set while the puzzle on show is to be given a board if it lacks one.
	needsBoard bool
	fallback   *fallback
}

// An opening is one request for a board. A newer one makes it void.
type opening struct {
	call *rpc.Call
	// push says that the board gets a history entry of its own.
	push bool
	// shown, if set, is called with the board once it is on show.
	shown func(*document.Document)
}

// States returns all the puzzles, in the order of their tabs.
func (n *Navigator) States() []*PuzzleState { return n.states }

func (n *Navigator) stateOf(kind string) *PuzzleState {
	for _, s := range n.states {
		if s.Puzzle.Info.Name == kind {
			return s
		}
	}
	return nil
}

// begin starts on a board that the user has asked for.
func (n *Navigator) begin(push bool) *opening {
	n.cancel()
	n.notices.Clear()
	n.opening, n.fallback, n.needsBoard = &opening{push: push}, nil, true
	return n.opening
}

func (n *Navigator) cancel() {
	if n.opening != nil {
		n.opening.call.Cancel()
		n.opening = nil
	}
}

// fail ends an opening with an error.
func (n *Navigator) fail(refusal *notice.Notice) {
	n.opening = nil
	n.notices.Raise(refusal)
}

// turnTo shows a puzzle, and ends all that was under way for the board before.
func (n *Navigator) turnTo(s *PuzzleState) {
	// A dialog that was opened before there was any board is not about one.
	if n.current.Document() != nil || n.opening.push {
		n.dialogs.Close()
	}
	n.current.suspend()
	n.current = s
	n.notices.Announce(puzzle.Message{})
}

// finish ends an opening with its document, unless it is void. The document before
// stays a draft and an undo away.
func (n *Navigator) finish(o *opening, d *document.Document) {
	if n.opening != o {
		return
	}
	s := n.stateOf(d.Puzzle.Info.Name)
	n.push = n.push || o.push && d != n.current.Document()
	n.turnTo(s)
	n.opening = nil
	s.Editor.Show(d)
	n.documents.Remember(d)
	s.update()
	if d.Hidden() {
		n.panel.Show(CheckTab)
	}
	if o.shown != nil {
		o.shown(d)
	}
}

// Open shows a document that is at hand.
func (n *Navigator) Open(d *document.Document) { n.finish(n.begin(true), d) }

// newDocument makes a document of a board from a worker. It is not saved yet.
func (n *Navigator) newDocument(board calls.Board, title puzzle.Message) *document.Document {
	p := n.stateOf(board.Kind).Puzzle
	return document.New(p, drafts.Board{Grid: p.Unpack(board.Grid), Packed: board.Grid}, title, n.repository.NewWriter(board.Kind))
}

// Navigate shows an entry that the browser has gone to: at the start, by Back or
// Forward, or by a change of the fragment.
func (n *Navigator) Navigate(entry HistoryEntry) {
	o := n.begin(false)
	n.visited = entry
	known := n.documents.InMemory(func(w *drafts.Writer) bool { return w.Bookmark() == entry.Draft })
	named := n.stateOf(strings.ToLower(entry.Fragment))
	switch {
	case known != nil:
		n.finish(o, known)
	case named == nil && entry.Fragment != "":
		n.followLink(o, entry.Fragment)
	case named != nil && named.Document() != nil && entry.Draft == "":
		n.finish(o, named.Document())
	default:
		s := cmp.Or(named, n.states[0])
		if s.Document() == nil {
			n.turnTo(s) // at once, so that a file opened meanwhile goes to this puzzle
		}
		n.resume(o, s, entry)
	}
}

func (n *Navigator) followLink(o *opening, fragment string) {
	o.call = calls.ReadLink.Call(n.client, calls.Input{Data: []byte(fragment)}, func(opened calls.Opened, failure *rpc.Failure) {
		switch {
		case failure == nil:
			n.finishLink(o, opened)
		case failure.Crashed || link.Is("#"+fragment):
			n.fail(&notice.Notice{Message: failure.Cause})
		default:
			const longest = 40
			n.fail(&notice.Notice{Message: puzzle.Msg("the address ends in “#{0}”, which is neither a puzzle nor a link to one", fragment[:min(len(fragment), longest)])})
		}
	})
}

func (n *Navigator) finishLink(o *opening, opened calls.Opened) {
	extras := opened.Extras
	d := n.newDocument(opened.Board, puzzle.Message{Text: extras.Title})
	d.Origin.Fragment = opened.Fragment
	d.SetHidden(extras.Challenge)
	n.panel.Show(ResultTab)
	n.unlessFollowed(o, d, func(o *opening) { n.showLink(o, d, extras) })
}

func (n *Navigator) showLink(o *opening, d *document.Document, extras calls.Extras) {
	n.finish(o, d)
	if !extras.Challenge {
		n.current.Player.Start(extras.Pick)
	}
	if extras.Answer != "" {
		n.panel.Show(CheckTab)
		// What has been typed since the link was opened outlasts a reload.
		n.current.Quiz.Give(cmp.Or(n.current.Quiz.Answer(), extras.Answer))
	}
	if quiz := n.current.Quiz; extras.Cause != "" && quiz.Answer() == extras.Answer {
		if quiz.Blame(extras.Cause); extras.Answer == "" {
			n.notices.TellWhile(func() bool { return n.current.Document() == d }, puzzle.Message{Text: extras.Cause})
		}
	}
}

// OpenExample opens an example of the puzzle on show.
func (n *Navigator) OpenExample(i int) { n.loadExample(n.begin(true), n.current, i, nil) }

// loadExample calls shown, if that is set, once the example is on show.
func (n *Navigator) loadExample(o *opening, s *PuzzleState, i int, shown func()) {
	o.call = s.Puzzle.LoadExample(n.client, i, func(example calls.Opened, failure *rpc.Failure) {
		if failure != nil {
			n.needsBoard = false // another try would only fail again
			n.fail(&notice.Notice{Message: failure.Cause})
			return
		}
		d := n.newDocument(example.Board, s.Puzzle.Spec.Examples[i].Name)
		d.Origin.Example = i + 1
		n.finish(o, d)
		if shown != nil {
			shown()
		}
	})
}

// update gives the puzzle a board if it lacks one, and the board its history entry.
func (n *Navigator) update() {
	if n.opening != nil || n.keepsFallback() {
		return
	}
	d := n.current.Document()
	if d == nil {
		if n.needsBoard {
			n.opening = new(opening)
			n.resume(n.opening, n.current, HistoryEntry{Fragment: n.current.Puzzle.Info.Name})
		}
		return
	}
	entry := HistoryEntry{Fragment: cmp.Or(d.Origin.Fragment, d.Puzzle.Info.Name), Draft: d.Draft().Bookmark(), Example: d.Origin.Example}
	if entry != n.visited {
		n.history.Visit(entry, n.push)
	}
	n.visited, n.push = entry, false
}
