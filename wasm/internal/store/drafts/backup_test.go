package drafts_test

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"slices"
	"testing"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/store/drafts/draftstest"
)

func TestABackupHoldsUnsavedBoards(t *testing.T) {
	for _, silent := range []bool{false, true} {
		tab := firstTab(t)
		house := tab.create(grid.New(5, 5))
		tab.settle()
		tab.profile.Full, tab.profile.JournalFull, tab.profile.Silent = true, true, silent
		house.wall(1)
		elsewhere := firstTab(t)
		if _, err := elsewhere.restore(tab.backup(drafts.MaxBackup)[0]); err != nil {
			t.Fatal(err)
		}
		elsewhere.expect(house.grid)
	}
}

func TestNoBackupFileIsPastTheLimit(t *testing.T) {
	const limit = 2000
	tab, elsewhere := firstTab(t), firstTab(t)
	var boards []*grid.Grid
	for side := 30; side < 45; side++ {
		boards = append(boards, tab.create(striped(side)).grid)
	}
	for _, file := range tab.backup(limit) {
		if _, err := elsewhere.restore(file); err != nil || len(file) > limit {
			t.Fatalf("%d bytes: %v", len(file), err)
		}
	}
	elsewhere.expect(boards...)
}

func TestRestoreAddsOnlyWhatIsMissingAndSaysWhenItCannot(t *testing.T) {
	tab := firstTab(t)
	house := tab.create(grid.New(5, 5))
	file, backedUp := tab.backup(drafts.MaxBackup)[0], house.grid.Clone()
	house.Rename("renamed", house.grid.Pack(nil))
	if added, err := tab.restore(file); added != 0 || err != nil {
		t.Fatalf("after a rename: %d added, %v", added, err)
	}
	house.wall(1)
	tab.settle()
	tab.profile.Full = true
	if added, err := tab.restore(file); added != 0 || !errors.Is(err, draftstest.ErrFull) {
		t.Fatalf("with full storage: %d added, %v", added, err)
	}
	tab.profile.Full = false
	if added, err := tab.restore(file); added != 1 || err != nil {
		t.Fatalf("after an edit: %d added, %v", added, err)
	}
	tab.expect(house.grid, backedUp)
}

func TestUnreadableRecordsAreKeptThroughABackup(t *testing.T) {
	want := map[string]error{
		"not JSON": drafts.ErrDamaged,
		`{"version":1,"puzzle":"thief","board":"AQEBAA==","crc":1}`: drafts.ErrDamaged,
		`{"version":2,"board":{"other":"shape"}}`:                   drafts.ErrNewer,
	}
	tab, restored := firstTab(t), firstTab(t)
	for text := range want {
		tab.profile.Records[text] = text
	}
	for range 2 {
		if _, err := restored.restore(tab.backup(drafts.MaxBackup)[0]); err != nil {
			t.Fatal(err)
		}
	}
	entries := restored.list()
	for _, e := range entries {
		if text := restored.profile.Records[e.Key]; e.Err == nil || !errors.Is(e.Err, want[text]) {
			t.Errorf("%s: %v", text, e.Err)
		}
	}
	if len(entries) != len(want) || len(tab.profile.Records) != len(want) {
		t.Errorf("%d restored, %d kept", len(entries), len(tab.profile.Records))
	}
}

func TestRestoreRefusesWhatItCannotRead(t *testing.T) {
	for file, want := range map[string]error{
		`{"format":"gridwalk-drafts","version":2,"drafts":7}`: drafts.ErrNewer,
		`{"format":"gridwalk-drafts","version":1,"dra`:        drafts.ErrDamaged,
	} {
		if _, err := firstTab(t).restore([]byte(file)); !errors.Is(err, want) {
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
		got[e.Name] = string(kind.Write(tab.open(e).grid))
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
	profile := draftstest.NewProfile()
	profile.Records, profile.Journal = stored.Records, stored.Scratch
	expectFrozen(t, openTab(t, profile))
}

func TestVersion1BackupRestoresOnlyOnce(t *testing.T) {
	data, err := os.ReadFile("testdata/v1-backup.json")
	if err != nil || !drafts.IsBackup(data) {
		t.Fatal("not a backup", err)
	}
	tab := firstTab(t)
	var added []int
	for range 2 {
		n, err := tab.restore(data)
		if err != nil {
			t.Fatal(err)
		}
		added = append(added, n)
	}
	expectFrozen(t, tab)
	if !slices.Equal(added, []int{3, 0}) {
		t.Fatalf("added %v", added)
	}
}
