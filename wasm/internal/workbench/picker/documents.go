package picker

import (
	"bytes"
	"hash/crc32"
	"slices"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/store/drafts"
)

// Back and Forward find this many documents in memory, and older ones in the store.
const maxRecent = 12

// Documents finds the document of a draft, so that no draft has two in one tab.
type Documents struct {
	repository *drafts.Repository
	puzzles    document.Puzzles
	editors    []*document.Editor
	recent     []*document.Document
}

// NewDocuments returns a finder that also looks among what the editors hold.
func NewDocuments(repository *drafts.Repository, puzzles document.Puzzles, editors []*document.Editor) *Documents {
	return &Documents{repository: repository, puzzles: puzzles, editors: editors}
}

// Remember keeps a document at hand for a while.
func (all *Documents) Remember(d *document.Document) {
	all.recent = append(slices.DeleteFunc(all.recent, func(other *document.Document) bool { return other == d }), d)
	all.recent = slices.Delete(all.recent, 0, max(len(all.recent)-maxRecent, 0))
}

// InMemory returns the document at hand whose draft is the wanted one, or nil.
func (all *Documents) InMemory(wanted func(*drafts.Writer) bool) *document.Document {
	candidates := slices.Clone(all.recent)
	for _, editor := range all.editors {
		candidates = slices.AppendSeq(candidates, editor.Documents())
	}
	for _, d := range candidates {
		if wanted(d.Draft()) {
			return d
		}
	}
	return nil
}

// Load gives an entry's document.
func (all *Documents) Load(entry drafts.Entry, done func(*document.Document, error)) {
	if d := all.InMemory(func(w *drafts.Writer) bool { return w.Key() == entry.Key }); d != nil {
		done(d, nil)
		return
	}
	all.repository.Boards.Open(entry, func(writer *drafts.Writer, board drafts.Board, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		d := all.InMemory(func(w *drafts.Writer) bool { return w == writer })
		if d == nil {
			d = document.New(all.puzzles.Named(entry.Kind), board, entry.Title(), writer)
		}
		done(d, nil)
	})
}

// Keep saves a new document and gives it back or, if the same file has been opened
// before and not changed since, gives that draft's document.
func (all *Documents) Keep(fresh *document.Document, done func(*document.Document)) {
	board, name := fresh.Packed(), fresh.Title().String()
	crc := crc32.ChecksumIEEE(board.Grid)
	keepFresh := func() {
		fresh.Save()
		done(fresh)
	}
	all.repository.Boards.List(func(entries []drafts.Entry, _ error) {
		i := slices.IndexFunc(entries, func(e drafts.Entry) bool {
			return e.Err == nil && e.Kind == board.Kind && e.CRC == crc && e.WasNamed(name)
		})
		if i < 0 {
			keepFresh()
			return
		}
		all.Load(entries[i], func(known *document.Document, err error) {
			if err != nil || !bytes.Equal(known.Packed().Grid, board.Grid) {
				keepFresh()
				return
			}
			known.Reading = fresh.Reading
			done(known)
		})
	})
}
