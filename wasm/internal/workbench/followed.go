package workbench

import (
	"bytes"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/follow"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// unlessFollowed shows a board that has just been read, except that the link or the file of a board
// that someone is following leads back to their draft.
func (n *Navigator) unlessFollowed(o *opening, fresh *document.Document, show func(*opening)) {
	if fresh.Puzzle.Spec.Guide == nil {
		show(o)
		return
	}
	n.repository.Boards.List(func(entries []drafts.Entry, _ error) {
		if n.opening != o {
			return
		}
		same, alike := follow.Recognize(n.repository, entries, fresh)
		if alike != nil {
			o.shown = func(d *document.Document) { n.offerProgress(*alike, d) }
		}
		if same == nil {
			show(o)
			return
		}
		n.documents.Load(*same, func(known *document.Document, err error) {
			if err != nil {
				show(o)
				return
			}
			if bytes.Equal(known.Packed().Grid, fresh.Packed().Grid) {
				known.Reading = fresh.Reading
			} else {
				o.shown = func(*document.Document) {
					asItCame := notice.Offer{Label: puzzle.Msg("Open it as it came"), Take: func() { show(n.begin(true)) }}
					n.tellAbout(known, puzzle.Msg("This is your draft of it, with your changes and your progress."), asItCame)
				}
			}
			n.finish(o, known)
		})
	})
}

// offerProgress is for another file of the same crosses, such as a corrected one.
func (n *Navigator) offerProgress(from drafts.Entry, to *document.Document) {
	stored := to.Draft().Progress()
	bring := notice.Offer{Label: puzzle.Msg("Bring my progress here"), Take: func() {
		if to.Draft().Status() == drafts.NoDraft {
			to.Save()
		}
		n.repository.Progress(from.ID).CopyTo(stored)
		n.notices.Clear()
	}}
	if len(stored.Record.Marks) == 0 {
		n.tellAbout(to, puzzle.Msg("You have begun the same crosses in “{0}”.", from.Title()), bring)
	}
}

func (n *Navigator) tellAbout(d *document.Document, m puzzle.Message, offer notice.Offer) {
	n.notices.Tell(m, offer).While = func() bool { return n.current.Document() == d }
}
