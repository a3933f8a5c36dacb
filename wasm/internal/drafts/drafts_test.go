package drafts

import (
	"encoding/json"
	"errors"
	"image"
	"maps"
	"os"
	"slices"
	"testing"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/drafts/draftstest"
	"gridwalk/wasm/internal/edit"
)

// A tab has a queue of its own, and shares its storage with other tabs.
type tab struct {
	*Shelf
	store   *draftstest.Store
	scratch draftstest.Scratch
	queue   []func()
	lastErr error
}

func openTab(records map[string]string, scratch draftstest.Scratch) *tab {
	t := &tab{scratch: scratch}
	t.store = &draftstest.Store{Records: records, Later: func(work func()) { t.queue = append(t.queue, work) }}
	t.Shelf = NewShelf(t.store, scratch, func(name string) (grid.Limits, bool) {
		kind, ok := solver.ByName(name)
		if !ok {
			return grid.Limits{}, false
		}
		return kind.Info().Limits, true
	}, func(err error) { t.lastErr = err })
	return t
}

func firstTab() *tab { return openTab(map[string]string{}, draftstest.Scratch{}) }

func (t *tab) another() *tab { return openTab(t.store.Records, t.scratch) }

func (t *tab) settle() {
	for ; len(t.queue) > 0; t.queue = t.queue[1:] {
		t.queue[0]()
	}
}

func (t *tab) list() (entries []Entry) {
	t.List(func(all []Entry) { entries = all })
	t.settle()
	return entries
}

func (t *tab) board(test *testing.T, e Entry) *grid.Grid {
	test.Helper()
	g, err := t.Open(e)
	if err != nil {
		test.Fatal(err)
	}
	return g
}

func wall(w *Writer, g *grid.Grid, x int) {
	stroke := edit.NewStroke(g, grid.Limits{}, 0)
	stroke.Dab(image.Pt(x, 1), edit.Brush{Mask: 1, Value: 1})
	w.Save("house", g.Pack(nil), stroke.Patch())
}

func striped(side int) *grid.Grid {
	g := grid.New(side, side)
	for i := 2 * side; i < side*side; i += 3 {
		g.Cells()[i] = 1
	}
	return g
}

func TestATabThatClosesAtAnyPointLosesNoStroke(t *testing.T) {
	for _, side := range []int{10, 1600} {
		for finished := range 4 {
			first, g := firstTab(), striped(side)
			w := first.New("thief")
			w.Save("house", g.Pack(nil), edit.Patch{})
			first.settle()
			for x := range 3 {
				wall(w, g, x)
			}
			for _, work := range first.queue[:finished] {
				work()
			}
			for _, note := range first.scratch {
				if len(note) > 1000 || first.AtRisk() {
					t.Fatalf("side %d: a note of %d bytes, at risk: %v", side, len(note), first.AtRisk())
				}
			}
			next := first.another()
			entries := next.list()
			if len(entries) != 1 || !next.board(t, entries[0]).Equal(g) || len(next.scratch) != 0 || len(next.store.Records) != 1 {
				t.Fatalf("side %d, %d writes finished: %d drafts, %d notes", side, finished, len(entries), len(next.scratch))
			}
		}
	}
}

func TestALargeBoardIsAtRiskUntilItIsFirstStored(t *testing.T) {
	tab := firstTab()
	tab.New("thief").Save("", striped(1600).Pack(nil), edit.Patch{})
	before := tab.AtRisk()
	if tab.settle(); !before || tab.AtRisk() {
		t.Fatalf("at risk before: %v, after: %v", before, tab.AtRisk())
	}
}

func TestTwoTabsKeepAVersionEach(t *testing.T) {
	first, mine := firstTab(), grid.New(5, 5)
	w := first.New("thief")
	wall(w, mine, 0)
	first.settle()
	second := first.another()
	entry := second.list()[0]
	other, theirs := second.Continue(entry), second.board(t, entry)
	for x := 1; x <= 2; x++ {
		wall(other, theirs, x+2)
		second.settle()
		wall(w, mine, x)
		first.settle()
	}
	entries := first.another().list()
	for writer, want := range map[*Writer]*grid.Grid{w: mine, other: theirs} {
		if found, ok := Find(entries, writer.Bookmark()); len(entries) != 2 || !ok || !first.board(t, found).Equal(want) {
			t.Fatalf("%d drafts; a tab's own version found: %v", len(entries), ok)
		}
	}
}

func TestFullStorageIsReportedAndKeepsWhatItHad(t *testing.T) {
	tab, g := firstTab(), grid.New(5, 5)
	w := tab.New("thief")
	wall(w, g, 0)
	tab.settle()
	before := maps.Clone(tab.store.Records)
	tab.store.Full = true
	wall(w, g, 1)
	if tab.settle(); !errors.Is(tab.lastErr, draftstest.ErrFull) || !maps.Equal(before, tab.store.Records) {
		t.Fatalf("reported %v", tab.lastErr)
	}
	tab.store.Full = false
	wall(w, g, 2)
	if entries := tab.list(); tab.lastErr != nil || len(entries) != 1 || !tab.board(t, entries[0]).Equal(g) {
		t.Fatalf("%d drafts, %v", len(entries), tab.lastErr)
	}
}

func TestUnreadableRecordsAreKeptThroughABackup(t *testing.T) {
	want := map[string]error{
		"not JSON": ErrDamaged,
		`{"version":1,"puzzle":"thief","board":"AQEBAA==","crc":1}`: ErrDamaged,
		`{"version":2,"board":{"other":"shape"}}`:                   ErrNewer,
	}
	tab := firstTab()
	for raw := range want {
		tab.store.Records[raw] = raw
	}
	restored := firstTab()
	if _, err := restored.Restore(Backup(tab.list()), nil); err != nil {
		t.Fatal(err)
	}
	entries := restored.list()
	for _, e := range entries {
		if !errors.Is(e.Err, want[e.raw]) {
			t.Errorf("%s: %v", e.raw, e.Err)
		}
	}
	if len(entries) != len(want) || len(tab.store.Records) != len(want) {
		t.Errorf("%d restored, %d kept", len(entries), len(tab.store.Records))
	}
}

func TestRestoreRefusesWhatItCannotRead(t *testing.T) {
	for file, want := range map[string]error{`{"format":"gridwalk-drafts","version":2}`: ErrNewer, `{"format":"gridwalk-drafts","version":1,"dra`: ErrDamaged} {
		if _, err := firstTab().Restore([]byte(file), nil); !errors.Is(err, want) {
			t.Errorf("%s: %v", file, err)
		}
	}
}

// The files in testdata were written by version 1, and must never be changed.
var frozen = map[string]string{
	"Ev":      "3 4\n1 1\n1 0 1 1\n1 0 0 0\n1 1 1 1\n",
	"Naxış":   "1 3\nX./\n\\.X\n",
	"far off": "[[-1000000000, 5], [1, 7], [2, 7]]\n",
}

func expectFrozen(t *testing.T, tab *tab) {
	got := map[string]string{}
	for _, e := range tab.list() {
		kind, _ := solver.ByName(e.Kind)
		got[e.Name] = string(kind.Write(tab.board(t, e)))
	}
	if !maps.Equal(got, frozen) {
		t.Fatalf("got %q", got)
	}
}

func TestVersion1StorageOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1-storage.json")
	var stored struct{ Records, Scratch map[string]string }
	if err := errors.Join(err, json.Unmarshal(data, &stored)); err != nil {
		t.Fatal(err)
	}
	expectFrozen(t, openTab(stored.Records, stored.Scratch))
}

func TestVersion1BackupRestoresOnlyOnce(t *testing.T) {
	data, err := os.ReadFile("testdata/v1-backup.json")
	if err != nil || !IsBackup(data) {
		t.Fatal("not a backup", err)
	}
	tab := firstTab()
	var added []int
	for range 2 {
		n, err := tab.Restore(data, tab.list())
		if err != nil {
			t.Fatal(err)
		}
		added = append(added, n)
	}
	if expectFrozen(t, tab); !slices.Equal(added, []int{3, 0}) {
		t.Fatalf("added %v", added)
	}
}
