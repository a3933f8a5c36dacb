package picker

import (
	"errors"
	"slices"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/follow"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// The list grows by this many cards as it is scrolled, so that its length costs nothing.
const cardsPerPage = 18

// DraftCard is a draft in the list.
type DraftCard struct {
	Card Card
	// Unreadable says that the draft can only be deleted or backed up.
	Unreadable bool

	// Share is how much is done of a board that has a guide.
	Share scene.Share

	entry drafts.Entry
	// counted is the version of the progress that Share was last to be counted from.
	counted     int
	deletion    *drafts.Deletion
	illustrated bool
	changes     []func(finish func())
}

// Deleted reports whether the draft is deleted. Its card stays, to bring it back.
func (c *DraftCard) Deleted() bool { return c.deletion != nil }

// Shows reports whether the card is that of a document.
func (c *DraftCard) Shows(d *document.Document) bool {
	return d != nil && c.entry.Key == d.Draft().Key()
}

// List is the list of drafts. While it is open no card moves, or a click meant for
// one could land on another.
type List struct {
	repository  *drafts.Repository
	documents   *Documents
	puzzles     document.Puzzles
	illustrator Illustrator
	notices     *notice.Center

	open, loading, illustrating bool
	incomplete                  bool // the storage failed while the cards were listed
	cards                       []*DraftCard
	unlisted                    []drafts.Entry // those that have no card yet
}

// NewList returns a list that is closed.
func NewList(repository *drafts.Repository, documents *Documents, puzzles document.Puzzles, illustrator Illustrator, notices *notice.Center) *List {
	return &List{repository: repository, documents: documents, puzzles: puzzles, illustrator: illustrator, notices: notices}
}

// Cards returns the cards so far.
func (l *List) Cards() []*DraftCard { return l.cards }

// Loading reports whether the drafts are still being looked up.
func (l *List) Loading() bool { return l.loading }

// Remaining counts the drafts that ShowMore has yet to add.
func (l *List) Remaining() int { return len(l.unlisted) }

// Open lists the drafts afresh.
func (l *List) Open() {
	l.open, l.loading = true, true
	l.repository.Boards.List(func(entries []drafts.Entry, err error) {
		if l.open {
			// The cards of deleted drafts stay, since they are the only way back.
			l.cards = slices.DeleteFunc(l.cards, func(c *DraftCard) bool { return !c.Deleted() })
			l.loading, l.incomplete, l.unlisted = false, err != nil, entries
			l.ShowMore()
		}
	})
}

// Update lists the drafts again once storage that had failed is back, and follows their progress.
func (l *List) Update() {
	if l.open && l.incomplete && !l.loading && !l.repository.Unavailable() {
		l.Open()
	}
	for _, card := range l.cards {
		if version := l.repository.Progress(card.entry.ID).Version(); card.Share.Total > 0 && card.counted != version {
			card.counted = version
			l.repository.Boards.Peek(card.entry, func(board drafts.Board, err error) {
				if err == nil {
					l.count(card, board.Grid)
				}
			})
		}
	}
}

func (l *List) count(card *DraftCard, g *grid.Grid) {
	if guide := l.puzzles.Named(card.entry.Kind).Spec.Guide; guide != nil {
		stored := l.repository.Progress(card.entry.ID)
		card.Share, card.counted = scene.ShareOf(follow.NewChecklist(guide, g, stored.Record.Marks)), stored.Version()
	}
}

// Unsaved reports whether the store has refused a card's draft so far.
func (l *List) Unsaved(card *DraftCard) bool { return l.repository.IsUnsaved(card.entry) }

// Close drops the cards, and with them the chance to undo a deletion.
func (l *List) Close() { l.open, l.loading, l.cards, l.unlisted = false, false, nil, nil }

// ShowMore adds the next cards.
func (l *List) ShowMore() {
	count := min(cardsPerPage, len(l.unlisted))
	for _, entry := range l.unlisted[:count] {
		l.cards = append(l.cards, l.cardOf(entry))
	}
	l.unlisted = l.unlisted[count:]
	l.illustrateNext()
}

func (l *List) cardOf(entry drafts.Entry) *DraftCard {
	card := &DraftCard{entry: entry}
	if entry.Err != nil {
		card.markUnreadable(entry.Err)
		return card
	}
	card.Card = Card{Name: l.nameOf(entry), Detail: puzzle.Message{Text: time.UnixMilli(l.repository.LastUsed(entry)).Format("2006-01-02 15:04")}}
	return card
}

func (l *List) nameOf(entry drafts.Entry) puzzle.Message {
	if entry.Name == "" {
		return l.puzzles.Named(entry.Kind).Info.Title
	}
	return entry.Title()
}

func (c *DraftCard) markUnreadable(err error) {
	c.Card = Card{Name: puzzle.Msg("Unreadable draft"), Detail: whyUnreadable(err)}
	c.Unreadable, c.illustrated = true, true
}

func whyUnreadable(err error) puzzle.Message {
	if errors.Is(err, drafts.ErrNewer) {
		return puzzle.Msg("It comes from a newer version of Gridwalk.")
	}
	return puzzle.Msg("It is damaged.")
}

// illustrateNext draws one card at a time, so that large boards never block the page for long.
func (l *List) illustrateNext() {
	i := slices.IndexFunc(l.cards, func(c *DraftCard) bool { return !c.illustrated })
	if i < 0 || l.illustrating {
		return
	}
	card := l.cards[i]
	l.illustrating, card.illustrated = true, true
	l.repository.Boards.Peek(card.entry, func(board drafts.Board, err error) {
		l.illustrating = false
		if err == nil && l.open {
			card.Card.Detail = puzzle.Msg("{0} · {1}", l.puzzles.Named(card.entry.Kind).SizeOf(board.Grid), card.Card.Detail)
			card.Card.Thumbnail = l.illustrator.thumbnail(l.puzzles.Named(card.entry.Kind), board.Grid)
			l.count(card, board.Grid)
		} else if drafts.IsUnreadable(err) {
			card.markUnreadable(err)
		}
		l.illustrateNext()
	})
}
