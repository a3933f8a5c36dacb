package workbench

import (
	"errors"
	"slices"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/drafts"
	"gridwalk/wasm/internal/edit"
)

// DraftCard is a stored draft in the list. While the list is open no card moves,
// or a click meant for one could land on another.
type DraftCard struct {
	Card
	drafts.Entry
	Current bool // it is the board on show
	Deleted bool // it stays in the list, to be brought back
}

func (b *Bench) listDrafts() {
	b.Drafts = nil
	b.shelf.List(func(entries []drafts.Entry) {
		b.Drafts = make([]DraftCard, len(entries))
		for i, entry := range entries {
			b.Drafts[i] = DraftCard{Entry: entry, Current: b.doc != nil && entry.Key == b.doc.writer.Key()}
		}
		b.illustrateDrafts()
	})
}

// illustrateDrafts fills in one card at a time, so that a long list never blocks the page.
func (b *Bench) illustrateDrafts() {
	defer b.OnChange()
	i := slices.IndexFunc(b.Drafts, func(c DraftCard) bool { return c.Detail.IsZero() })
	if i < 0 || b.Dialog != DraftsDialog {
		return
	}
	card := &b.Drafts[i]
	g, err := b.shelf.Open(card.Entry)
	if card.Err = err; err != nil {
		card.Card = Card{Name: puzzle.Msg("Unreadable draft"), Detail: whyUnreadable(err)}
	} else {
		s, when := b.sheetOf(card.Kind), time.UnixMilli(card.Updated).Format("2006-01-02 15:04")
		card.Card = Card{Name: s.Info.Title, Detail: puzzle.Msg("{0} · {1}", SizeOf(g), when), Thumbnail: b.thumbnail(s, g)}
		if card.Draft.Name != "" {
			card.Name = puzzle.Message{Text: card.Draft.Name}
		}
	}
	b.host.After(0, b.illustrateDrafts)
}

func whyUnreadable(err error) puzzle.Message {
	if errors.Is(err, drafts.ErrNewer) {
		return puzzle.Msg("It comes from a newer version of Gridwalk.")
	}
	return puzzle.Msg("It is damaged.")
}

func (b *Bench) reportUnreadable(entries []drafts.Entry) {
	if slices.ContainsFunc(entries, func(e drafts.Entry) bool { return e.Err != nil }) {
		b.Tell(puzzle.Msg("A draft could not be read. It has been kept."), Offer{puzzle.Msg("Drafts"), func() { b.Show(DraftsDialog) }})
	}
}

// inMemory returns the document that is stored under a key, if it is at hand.
func (b *Bench) inMemory(key string) *document {
	all := slices.Clone(b.recent)
	for _, s := range b.Sheets {
		all = append(all, s.doc)
		for _, step := range slices.Concat(s.history.past, s.history.future) {
			all = append(all, step.other)
		}
	}
	for _, doc := range all {
		if doc != nil && doc.writer.Key() == key {
			return doc
		}
	}
	return nil
}

// documentOf returns an entry's document, or nil if it cannot be read.
func (b *Bench) documentOf(entry drafts.Entry) *document {
	if doc := b.inMemory(entry.Key); doc != nil {
		return doc
	}
	g, err := b.shelf.Open(entry)
	if err != nil {
		return nil
	}
	return &document{sheet: b.sheetOf(entry.Kind), grid: g, packed: entry.Board, title: puzzle.Message{Text: entry.Name}, writer: b.shelf.Continue(entry)}
}

// listed returns the document of a card, or nil if it has none that can be used.
func (b *Bench) listed(i int) *document {
	if i >= len(b.Drafts) || b.Drafts[i].Deleted {
		return nil
	}
	return b.documentOf(b.Drafts[i].Entry)
}

// OpenDraft opens the i-th draft.
func (b *Bench) OpenDraft(i int) {
	if doc := b.listed(i); doc != nil {
		b.open(doc, doc != b.doc)
	}
}

// RenameDraft names the i-th draft.
func (b *Bench) RenameDraft(i int, name string) {
	if doc := b.listed(i); doc != nil {
		doc.title = puzzle.Message{Text: name}
		b.Drafts[i] = DraftCard{Entry: doc.writer.Rename(name, doc.pack()), Current: doc == b.doc}
		b.host.Visit(b.place(), false)
		b.illustrateDrafts()
	}
}

// DuplicateDraft stores a copy of the i-th draft, and lists it next.
func (b *Bench) DuplicateDraft(i int) {
	if doc := b.listed(i); doc != nil {
		entry := b.shelf.New(doc.sheet.Info.Name).Save(b.Say(puzzle.Msg("{0} (copy)", b.Drafts[i].Name)), doc.pack(), edit.Patch{})
		b.Drafts = slices.Insert(b.Drafts, i+1, DraftCard{Entry: entry})
		b.illustrateDrafts()
	}
}

// ToggleDeleted deletes the i-th draft, or brings it back. A board on show stays
// there, and is saved again if it is edited.
func (b *Bench) ToggleDeleted(i int) {
	if i >= len(b.Drafts) {
		return
	}
	card := &b.Drafts[i]
	if card.Deleted = !card.Deleted; card.Deleted {
		b.shelf.Delete(card.Entry)
	} else {
		b.shelf.Undelete(card.Entry)
	}
	b.OnChange()
}

// BackUp downloads all the drafts as one file.
func (b *Bench) BackUp() {
	b.shelf.List(func(entries []drafts.Entry) {
		b.host.Download("gridwalk-drafts.json", "application/json", drafts.Backup(entries))
	})
}

// restore adds the drafts of a backup file.
func (b *Bench) restore(in Input) {
	b.shelf.List(func(entries []drafts.Entry) {
		added, err := b.shelf.Restore(in.Data, entries)
		if err != nil {
			b.alert(&Notice{Source: in.Name, Message: puzzle.Msg("this backup cannot be restored. {0}", whyUnreadable(err))})
			return
		}
		b.Show(DraftsDialog)
		b.Tell(puzzle.Msg("Restored {0} {0|draft|drafts}.", added))
	})
}
