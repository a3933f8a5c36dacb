package picker

import (
	"errors"
	"slices"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/store/drafts"
)

// This file has what can be done to a card of the List.

// explain says why a card could not be used.
func (l *List) explain(card *DraftCard, err error) {
	switch {
	case errors.Is(err, drafts.ErrGone):
		if l.open {
			l.Open()
		}
		l.notices.Fail(puzzle.Msg("another tab has changed or deleted that draft, so nothing was done. The list is up to date now."))
	case drafts.IsUnreadable(err):
		card.markUnreadable(err)
	default:
		l.notices.Fail(puzzle.Msg("the browser's storage is full or does not answer, so nothing was done"))
	}
}

// change runs a card's changes one after the other, since each gives it a new record.
func (c *DraftCard) change(do func(finish func())) {
	c.changes = append(c.changes, do)
	if len(c.changes) == 1 {
		c.runChange()
	}
}

func (c *DraftCard) runChange() {
	c.changes[0](func() {
		c.changes = c.changes[1:]
		if len(c.changes) > 0 {
			c.runChange()
		}
	})
}

// WithDocument calls do with a card's document, or else says why there is none.
func (l *List) WithDocument(card *DraftCard, do func(*document.Document)) {
	card.change(func(finish func()) {
		if card.Deleted() {
			finish()
			return
		}
		l.documents.Load(card.entry, func(d *document.Document, err error) {
			if err == nil {
				do(d)
			} else {
				l.explain(card, err)
			}
			finish()
		})
	})
}

// Rename names a card's draft.
func (l *List) Rename(card *DraftCard, name string) {
	l.WithDocument(card, func(d *document.Document) {
		d.Rename(name)
		card.entry = d.Draft().Entry()
		card.Card.Name = l.nameOf(card.entry)
	})
}

// Duplicate stores a copy of a card's draft, and lists it next.
func (l *List) Duplicate(card *DraftCard) {
	l.WithDocument(card, func(d *document.Document) {
		writer := l.repository.NewWriter(card.entry.Kind)
		writer.Save(puzzle.Msg("{0} (copy)", card.Card.Name), d.Packed().Grid, edit.Patch{})
		d.Draft().Progress().CopyTo(writer.Progress())
		if i := slices.Index(l.cards, card); i >= 0 {
			l.cards = slices.Insert(l.cards, i+1, l.cardOf(writer.Entry()))
			l.illustrateNext()
		}
	})
}

// ToggleDeleted deletes a card's draft, or brings it back. A board on show stays
// there, and is saved again if it is edited.
func (l *List) ToggleDeleted(card *DraftCard) {
	card.change(func(finish func()) {
		if card.Deleted() {
			l.repository.Undelete(card.deletion)
			card.deletion = nil
			finish()
			return
		}
		l.repository.Delete(card.entry, func(deletion *drafts.Deletion, err error) {
			card.deletion = deletion
			if err != nil {
				l.explain(card, err)
			}
			finish()
		})
	})
}
