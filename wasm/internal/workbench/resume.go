package workbench

import (
	"errors"
	"slices"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// A fallback is an example that is on show only because the drafts could not be read.
// It gets no history entry, so that a reload still asks for the draft.
type fallback struct {
	revision document.Revision
	wanted   HistoryEntry
}

// resume opens the draft or example of a history entry, or else the newest draft,
// or else the first example.
func (n *Navigator) resume(o *opening, s *PuzzleState, wanted HistoryEntry) {
	n.repository.Boards.List(func(entries []drafts.Entry, _ error) {
		if n.opening != o {
			return
		}
		bookmarked, found := n.repository.Find(entries, wanted.Draft)
		if !found && wanted.Example > 0 && wanted.Example <= len(s.Puzzle.Spec.Examples) {
			n.loadExample(o, s, wanted.Example-1, nil)
			return
		}
		if !found && slices.ContainsFunc(entries, func(e drafts.Entry) bool { return e.Err != nil }) {
			n.reportUnreadable()
		}
		candidates := slices.DeleteFunc(entries, func(e drafts.Entry) bool {
			return e.Err != nil || wanted.Fragment != "" && e.Kind != s.Puzzle.Info.Name
		})
		if found {
			candidates = slices.Insert(candidates, 0, bookmarked)
		}
		n.openFirst(o, s, wanted, candidates)
	})
}

// openFirst opens the first of the drafts that can be read.
func (n *Navigator) openFirst(o *opening, s *PuzzleState, wanted HistoryEntry, candidates []drafts.Entry) {
	if len(candidates) == 0 {
		n.openDefault(o, s, wanted)
		return
	}
	n.documents.Load(candidates[0], func(d *document.Document, err error) {
		switch {
		case n.opening != o:
		case err == nil:
			n.finish(o, d)
		case errors.Is(err, drafts.ErrGone):
			n.resume(o, s, wanted)
		case drafts.IsUnreadable(err):
			n.reportUnreadable()
			n.openFirst(o, s, wanted, candidates[1:])
		default:
			n.openDefault(o, s, wanted)
		}
	})
}

func (n *Navigator) openDefault(o *opening, s *PuzzleState, wanted HistoryEntry) {
	if n.fallback != nil {
		n.opening = nil // the example is on show already
		if !n.repository.Unavailable() {
			n.fallback = nil
		}
		return
	}
	unavailable := n.repository.Unavailable()
	n.loadExample(o, s, 0, func() {
		if unavailable {
			n.fallback = &fallback{revision: s.Editor.Revision(), wanted: wanted}
		}
	})
}

// keepsFallback reports whether an untouched fallback is on show. Once the drafts can
// be read, it asks again for the one that was wanted.
func (n *Navigator) keepsFallback() bool {
	if n.fallback == nil || n.fallback.revision != n.current.Editor.Revision() {
		n.fallback = nil
		return false
	}
	if !n.repository.Unavailable() && n.dialogs.Shown() == NoDialog && n.current.Text.Unread() == nil {
		n.opening = new(opening)
		n.resume(n.opening, n.current, n.fallback.wanted)
	}
	return true
}

func (n *Navigator) reportUnreadable() {
	n.notices.Tell(puzzle.Msg("A draft could not be read. It has been kept."),
		notice.Offer{Label: puzzle.Msg("Drafts"), Take: func() { n.dialogs.Show(DraftsDialog) }})
}
