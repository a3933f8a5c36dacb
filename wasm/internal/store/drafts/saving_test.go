package drafts_test

import (
	"errors"
	"maps"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/store/drafts"
)

func TestATabThatClosesAtAnyPointLosesNoStroke(t *testing.T) {
	for _, side := range []int{10, 1600} {
		for steps := range 8 {
			first := firstTab(t)
			house := first.create(striped(side))
			first.settle()
			for x := range 3 {
				house.wall(x)
				for range steps / 2 * (x % 2) {
					first.clock.Step()
				}
			}
			for range steps {
				first.clock.Step()
			}
			for _, note := range first.profile.Journal {
				if len(note) > 1000 || first.AtRisk() {
					t.Fatalf("side %d: a note of %d bytes, at risk: %v", side, len(note), first.AtRisk())
				}
			}
			first.reload().expect(house.grid)
			if notes, records := len(first.profile.Journal), len(first.profile.Records); notes != 0 || records != 1 {
				t.Fatalf("side %d, %d steps: %d records, %d notes", side, steps, records, notes)
			}
		}
	}
}

func TestALargeBoardIsAtRiskUntilItIsFirstStored(t *testing.T) {
	tab := firstTab(t)
	tab.create(striped(1600))
	before := tab.AtRisk()
	tab.settle()
	if !before || tab.AtRisk() {
		t.Fatalf("at risk before: %v, after: %v", before, tab.AtRisk())
	}
}

func TestABoardIsAtRiskOnceAnotherTabHasDeletedItsNote(t *testing.T) {
	first := firstTab(t)
	first.profile.Full = true
	house := first.create(grid.New(5, 5))
	first.settle()
	before := first.AtRisk()
	second := first.another()
	second.Delete(second.list()[0], func(*drafts.Deletion, error) {})
	second.settle()
	if before || !first.AtRisk() || house.Status() != drafts.Failed {
		t.Fatalf("at risk before: %v, after: %v, status %v", before, first.AtRisk(), house.Status())
	}
}

func TestATabKeepsItsVersionWhenAnotherGoesOnFromIt(t *testing.T) {
	first := firstTab(t)
	mine := first.create(grid.New(5, 5))
	first.settle()
	second := first.another()
	theirs := second.open(second.list()[0])
	theirs.wall(3)
	second.settle()
	reloaded := first.reload()
	reloaded.expect(mine.grid, theirs.grid)
	for _, b := range []board{mine, theirs} {
		if found, ok := reloaded.Find(reloaded.list(), b.Bookmark()); !ok || !reloaded.peek(found).Equal(b.grid) {
			t.Fatalf("a bookmark finds another version; found: %v", ok)
		}
	}
}

func TestADraftOfAClosedTabIsReplacedAndNotCopied(t *testing.T) {
	first := firstTab(t)
	bookmark := first.create(grid.New(5, 5)).Bookmark()
	first.settle()
	next := first.reload()
	house := next.open(next.list()[0])
	house.wall(1)
	next.expect(house.grid)
	if _, ok := next.Find(next.list(), bookmark); !ok {
		t.Fatal("an older bookmark finds nothing")
	}
}

func TestTheNoteOfAnOpenTabIsLeftToIt(t *testing.T) {
	first := firstTab(t)
	house, second := first.create(grid.New(5, 5)), first.another()
	var listed []drafts.Entry
	second.Boards.List(func(entries []drafts.Entry, _ error) { listed = entries })
	house.wall(1)
	first.settle()
	second.settle()
	if len(listed) != 1 || len(first.profile.Records) != 1 {
		t.Fatalf("an outdated save came back: %d listed, %d stored", len(listed), len(first.profile.Records))
	}
}

func TestANoteThatRebuildsAnotherBoardReplacesNothing(t *testing.T) {
	first := firstTab(t)
	house := first.create(striped(1600))
	first.settle()
	stored := house.grid.Clone()
	house.grid.Cells()[0] = 1 // a change that the patch does not have
	house.wall(1)
	next := first.reload()
	entries := next.list()
	for _, e := range entries {
		if e.Err == nil && !next.peek(e).Equal(stored) {
			t.Fatal("a board that was never drawn is listed")
		}
	}
	if len(entries) != 2 || (entries[0].Err == nil) == (entries[1].Err == nil) {
		t.Fatalf("want the stored board and the unreadable note, got %+v", entries)
	}
}

func TestAFailedSaveKeepsItsWarningUntilItIsStored(t *testing.T) {
	tab := firstTab(t)
	house := tab.create(grid.New(5, 5))
	tab.settle()
	before := maps.Clone(tab.profile.Records)
	tab.profile.Full = true
	house.wall(1)
	tab.settle()
	if house.Status() != drafts.Failed || !maps.Equal(before, tab.profile.Records) || !tab.IsUnsaved(tab.list()[0]) {
		t.Fatalf("status %v", house.Status())
	}
	tab.profile.Full = false
	other := tab.create(grid.New(3, 3))
	tab.settle()
	if other.Status() != drafts.Saved || house.Status() != drafts.Failed || tab.Unsaved() != 1 {
		t.Fatal("another board's save cleared the warning")
	}
	tab.clock.Advance(time.Minute)
	if tab.Unsaved() != 0 || len(tab.profile.Journal) != 0 {
		t.Fatal("the save was not tried again")
	}
	tab.reload().expect(house.grid, other.grid)
}

func TestWithFullStorageReloadsNeitherLoseNorCopyABoard(t *testing.T) {
	tab := firstTab(t)
	tab.profile.Full = true
	house := tab.create(grid.New(5, 5))
	for x := range 3 {
		tab = tab.reload()
		house = tab.open(tab.list()[0])
		house.wall(x)
		tab.expect(house.grid)
	}
	tab.profile.Full = false
	tab.reload().expect(house.grid)
}

func TestSilentStorageIsGivenUpOnAndTriedAgain(t *testing.T) {
	tab := firstTab(t)
	tab.profile.Silent = true
	house := tab.create(grid.New(5, 5))
	var err error
	tab.Boards.List(func(_ []drafts.Entry, failure error) { err = failure })
	tab.clock.Advance(5 * time.Second)
	if !errors.Is(err, drafts.ErrNoAnswer) || house.Status() != drafts.Failed || !tab.Unavailable() {
		t.Fatalf("%v, status %v", err, house.Status())
	}
	tab.profile.Silent = false
	tab.clock.Advance(time.Minute)
	if house.Status() != drafts.Saved || tab.Unavailable() {
		t.Fatalf("status %v", house.Status())
	}
}

func TestDeletingTellsTheTruth(t *testing.T) {
	first := firstTab(t)
	house := first.create(grid.New(5, 5))
	first.settle()
	second := first.another()
	remove := func(e drafts.Entry) (deletion *drafts.Deletion, err error) {
		second.Delete(e, func(d *drafts.Deletion, failure error) { deletion, err = d, failure })
		second.settle()
		return deletion, err
	}
	outdated := second.list()[0]
	house.wall(1)
	first.settle()
	if _, err := remove(outdated); !errors.Is(err, drafts.ErrGone) {
		t.Fatalf("deleting from an outdated list: %v", err)
	}
	deletion, _ := remove(second.list()[0])
	first.expect()
	if house.Status() != drafts.Deleted {
		t.Fatalf("the tab that shows it has status %v", house.Status())
	}
	second.Undelete(deletion)
	second.settle()
	first.expect(house.grid)
	if house.Status() != drafts.Saved {
		t.Fatalf("status %v after undoing", house.Status())
	}
}

func TestListingReadsNoBoardTwice(t *testing.T) {
	tab := firstTab(t)
	tab.create(striped(1600))
	tab.settle()
	if len(tab.reload().list()) != 1 || tab.profile.BytesRead != 0 {
		t.Fatalf("%d bytes were read", tab.profile.BytesRead)
	}
	clear(tab.profile.Index) // as the first release left it
	tab.reload().list()
	once := tab.profile.BytesRead
	if len(tab.reload().list()) != 1 || once == 0 || tab.profile.BytesRead != once {
		t.Fatalf("%d bytes were read, and then %d", once, tab.profile.BytesRead-once)
	}
}

func TestANameThatTheAppGaveStaysTranslatable(t *testing.T) {
	tab := firstTab(t)
	tab.NewWriter("thief").Save(puzzle.Msg("A tie"), grid.New(2, 2).Pack(nil), edit.Patch{})
	e := tab.reload().list()[0]
	if got := e.Title().Translate(map[string]string{"A tie": "Eşitlik"}); got != "Eşitlik" || e.Name != "A tie" {
		t.Errorf("%q, named %q", got, e.Name)
	}
	for range 9 {
		e.Phrase = puzzle.Message{Format: strings.Repeat("{0}", 9), Args: []puzzle.Message{e.Phrase}}
	}
	if got := e.Title().String(); got != "A tie" {
		t.Errorf("a forged phrase gives %d bytes", len(got))
	}
}
