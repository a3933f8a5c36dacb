package drafts_test

import (
	"image"
	"testing"
	"time"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/platform/clock/clocktest"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/store/drafts/draftstest"
)

// A tab has a clock of its own, and shares a profile with other tabs.
type tab struct {
	*drafts.Repository
	t       *testing.T
	profile *draftstest.Profile
	access  *draftstest.Tab
	clock   clocktest.Clock
}

func limits(name string) (grid.Limits, bool) {
	kind, ok := solver.ByName(name)
	if !ok {
		return grid.Limits{}, false
	}
	return kind.Info().Limits, true
}

func openTab(t *testing.T, profile *draftstest.Profile) *tab {
	b := &tab{t: t, profile: profile}
	b.access = profile.NewTab(&b.clock)
	b.Repository = drafts.NewRepository(b.access.Storage(), &b.clock, limits, func() {})
	return b
}

func firstTab(t *testing.T) *tab { return openTab(t, draftstest.NewProfile()) }

func (b *tab) another() *tab { return openTab(b.t, b.profile) }

// reload ends the tab wherever it is, and opens another.
func (b *tab) reload() *tab {
	b.access.Close()
	return b.another()
}

func (b *tab) settle() { b.clock.Advance(0) }

func (b *tab) list() (entries []drafts.Entry) {
	b.Boards.List(func(all []drafts.Entry, _ error) { entries = all })
	b.settle()
	return entries
}

// A board is a draft that a tab has open.
type board struct {
	*drafts.Writer
	grid *grid.Grid
}

func (b *tab) open(e drafts.Entry) (opened board) {
	b.t.Helper()
	b.Boards.Open(e, func(w *drafts.Writer, found drafts.Board, err error) {
		if err != nil {
			b.t.Fatal(err)
		}
		opened = board{w, found.Grid}
	})
	b.settle()
	return opened
}

func (b *tab) peek(e drafts.Entry) (g *grid.Grid) {
	b.Boards.Peek(e, func(found drafts.Board, _ error) { g = found.Grid })
	b.settle()
	return g
}

// expect checks that the list holds just these boards.
func (b *tab) expect(want ...*grid.Grid) {
	b.t.Helper()
	entries, found := b.list(), 0
	for _, g := range want {
		for _, e := range entries {
			if listed := b.peek(e); listed != nil && listed.Equal(g) {
				found++
				break
			}
		}
	}
	if len(entries) != len(want) || found != len(want) {
		b.t.Fatalf("%d drafts, with %d of the %d wanted boards", len(entries), found, len(want))
	}
}

func (b *tab) create(g *grid.Grid) board {
	created := board{b.NewWriter("thief"), g}
	created.Save(puzzle.Message{Text: "house"}, g.Pack(nil), edit.Patch{})
	return created
}

func (b board) wall(x int) {
	stroke := edit.NewStroke(b.grid, grid.Limits{}, 0)
	stroke.Dab(image.Pt(x, 1), edit.Brush{Mask: 1, Value: 1})
	b.Save(b.Entry().Title(), b.grid.Pack(nil), stroke.Patch())
}

func (b *tab) backup(maxBytes int) (files [][]byte) {
	b.Archive.Backup(maxBytes, func(written [][]byte, _ error) { files = written })
	b.clock.Advance(time.Minute)
	return files
}

func (b *tab) restore(file []byte) (added int, err error) {
	b.Archive.Restore(file, func(count drafts.Restored, failure error) { added, err = count.Added, failure })
	b.settle()
	return added, err
}

// striped returns a house that, from a side of 1600, is too large for the journal.
func striped(side int) *grid.Grid {
	g := grid.New(side, side)
	for i := 2 * side; i < side*side; i += 3 {
		g.Cells()[i] = 1
	}
	return g
}
