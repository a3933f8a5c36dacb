package workbench

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/export"
	"gridwalk/wasm/internal/workbench/picker"
)

func (r *rig) openDrafts() []*picker.DraftCard {
	r.Dialogs.Show(DraftsDialog)
	r.wait(0)
	return r.Dialogs.Drafts.Cards()
}

func (r *rig) expectDrafts(want ...string) {
	r.t.Helper()
	r.wait(0)
	var names []string
	for _, card := range r.openDrafts() {
		names = append(names, card.Card.Name.String())
	}
	slices.Sort(names)
	if !slices.Equal(names, want) {
		r.t.Fatalf("the drafts are %q, want %q", names, want)
	}
}

func (r *rig) open(name, text string) {
	r.Opener.Open(Input{Name: name, Data: []byte(text)})
	r.wait(0)
}

func TestDraftsStayInPlaceWhileRenamedDuplicatedAndDeleted(t *testing.T) {
	r := with(t, "thief", sample)
	r.paste("Hall\n" + hall)
	r = r.reload()
	cards, list := slices.Clone(r.openDrafts()), r.Dialogs.Drafts
	list.Rename(cards[1], "second")
	list.ToggleDeleted(cards[1]) // before the store has heard of the name
	list.Duplicate(cards[0])
	r.wait(0)
	list.ToggleDeleted(cards[0])
	list.ToggleDeleted(cards[1])
	r.expectDrafts(cards[0].Card.Name.String()+" (copy)", "second")
}

func TestEachTabKeepsItsVersionThroughReloadAndBack(t *testing.T) {
	first := with(t, "thief", hall)
	first.drag(canvas.LeftButton, first.at(2, 2))
	second := first.anotherTab(HistoryEntry{})
	second.drag(canvas.LeftButton, second.at(4, 2))
	mine, theirs := first.grid(), second.grid()
	first = first.reload()
	back := first.here()
	if !first.grid().Equal(mine) || mine.Equal(theirs) {
		t.Fatal("a reload shows the other tab's version")
	}
	for _, card := range first.openDrafts() {
		if !card.Shows(first.Current().Document()) {
			first.Dialogs.Drafts.WithDocument(card, first.Navigator.Open)
		}
	}
	first.wait(0)
	if !first.grid().Equal(theirs) {
		t.Fatal("the other tab's version is not in the list")
	}
	first.goTo(back)
	if !first.grid().Equal(mine) {
		t.Fatal("Back shows the other tab's version")
	}
}

func TestAnOutdatedListSaysSo(t *testing.T) {
	drawing := with(t, "thief", sample)
	drawing.open("hall.txt", hall)
	listing := drawing.anotherTab(HistoryEntry{Fragment: "stitch"})
	cards := listing.openDrafts()
	card, deleted := cards[0], cards[1]
	if deleted.Card.Name.String() == "hall" {
		card, deleted = deleted, card // both may have been saved in one millisecond
	}
	listing.Dialogs.Drafts.ToggleDeleted(deleted)
	listing.wait(0)
	drawing.drag(canvas.LeftButton, drawing.at(2, 2))
	listing.Dialogs.Drafts.ToggleDeleted(card)
	listing.wait(0)
	listing.expectAlert("nothing was done")
	if fresh := listing.Dialogs.Drafts.Cards(); card.Deleted() || len(fresh) != 2 || fresh[0] != deleted || fresh[1] == card {
		t.Fatal("the list was not brought up to date, or has lost an undo")
	}
}

func TestAFileOpenedTwiceIsOneDraftUntilItIsEdited(t *testing.T) {
	r := start(t, "thief")
	r.open("ev.txt", hall)
	r.Dialogs.Drafts.Rename(r.openDrafts()[0], "home")
	r.wait(0)
	r = r.reload()
	r.open("ev.txt", hall)
	r.expectDrafts("home")
	r.Dialogs.Close()
	r.drag(canvas.LeftButton, r.at(2, 2))
	r.open("ev.txt", hall)
	r.expectBoard(hallBoard)
	r.expectDrafts("ev", "home")
}

func TestRestoreSaysWhatItDid(t *testing.T) {
	source := with(t, "thief", sample)
	source.Backups.BackUp()
	source.wait(0)
	r, backup := start(t, "thief"), string(source.downloads["gridwalk-drafts.json"])
	r.profile.Full = true
	r.open("b.json", backup)
	r.expectAlert("nothing was restored")
	r.profile.Full = false
	for _, want := range []string{"Restored 1 draft.", "All the drafts of this backup are here already."} {
		r.open("b.json", backup)
		if got := r.Notices.Toast().Message.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if SizeLimit([]byte(backup)) != drafts.MaxBackup || SizeLimit([]byte(sample)) != 64<<20 || !r.Backups.MayBeCleared() {
		t.Error("a backup has a puzzle's limit, or storage that is not persistent passes for safe")
	}
}

func TestSilentStorageLeavesAWorkingAppAndTheDraftComesLate(t *testing.T) {
	before := with(t, "thief", sample)
	before.profile.Silent = true
	r := before.reload()
	r.wait(5 * time.Second)
	if r.Current().Answer() == nil || !r.Repository.Unavailable() || r.here() != before.here() {
		t.Fatalf("no example, no warning, or the history has lost the draft: %+v", r.here())
	}
	r.openDrafts()
	if r.Dialogs.Drafts.Loading() {
		t.Fatal("the list waits for ever")
	}
	r.profile.Silent = false
	r.wait(time.Minute)
	if len(r.Dialogs.Drafts.Cards()) != 1 {
		t.Fatal("the open list stays empty")
	}
	r.Dialogs.Close()
	r.wait(0)
	r.expectAnswer("2\n0 1\n1 3\n")
}

func TestAnAnswerTypedBeforeTheFirstBoardIsKept(t *testing.T) {
	before := with(t, "stitch", "1 1\nX\nX")
	before.profile.Silent = true
	r := before.reload()
	if r.Current().Document() != nil {
		t.Fatal("the board has not waited for storage")
	}
	r.Current().Quiz.Type("7")
	r.wait(5 * time.Second)
	if got := r.Current().Quiz.Answer(); got != "7" || r.Current().Document() == nil {
		t.Errorf("the answer is %q", got)
	}
}

func TestALongListReadsOnlyTheDraftsOnShow(t *testing.T) {
	r := start(t, "stitch")
	for i := range 100 {
		r.open(fmt.Sprint(i, ".txt"), "1 1\nX\nX")
	}
	all := 0
	for _, text := range r.profile.Records {
		all += len(text)
	}
	r.profile.BytesRead = 0
	r = r.reload()
	cards := r.openDrafts()
	if r.profile.BytesRead > all/4 || len(cards)+r.Dialogs.Drafts.Remaining() != 100 || cards[len(cards)-1].Card.Thumbnail == "" {
		t.Fatalf("%d of %d bytes read for %d cards", r.profile.BytesRead, all, len(cards))
	}
}

func TestTextBeingMendedOutlastsAReload(t *testing.T) {
	const broken = sample + "1 7"
	link := with(t, "thief", sample).link(export.ShareOptions{})
	for name, r := range map[string]*rig{"draft": with(t, "thief", sample), "example": start(t, "thief"), "link": start(t, link)} {
		r.Current().Text.Type(broken, false)
		r.wait(0)
		r = r.reload()
		r.wait(time.Second)
		if r.text() != broken || r.Panel.Tab() != TextTab || r.Current().Text.Unread().Refusal == nil {
			t.Fatalf("%s: the text is %q", name, r.text())
		}
		r.goTo(HistoryEntry{Fragment: "stitch"})
		r = r.reload()
		r.goTo(HistoryEntry{Fragment: "thief"})
		if r.text() != broken && r.Current().Text.SetAside() != broken {
			t.Fatalf("%s: the text is lost after a change of puzzle", name)
		}
	}
}

func TestVersion1OfATabsMemoryOpens(t *testing.T) {
	r := start(t, "stitch")
	r.session["text:thief"] = `{"version":1,"board":"example thief 1","typed":"1 7","another":true,"name":"ev","setAside":"?"}`
	r.session["answer:example thief 1"] = `{"version":1,"answer":"0","hints":1,"revealed":true}`
	r.goTo(HistoryEntry{Fragment: "thief"})
	if s := r.Current(); r.text() != "1 7" || s.Text.Unread().Name != "ev" || s.Text.SetAside() != "?" || s.Quiz.Answer() != "0" {
		t.Fatalf("the text is %q, and the answer %q", r.text(), s.Quiz.Answer())
	}
}

func TestTwoVersionsThatOneTabWroteAreToldApart(t *testing.T) {
	writer := with(t, "thief", hall)
	reader := writer.anotherTab(HistoryEntry{})
	writer.drag(canvas.LeftButton, writer.at(2, 2))
	older, newer := reader.grid(), writer.grid()
	reader = reader.reload()
	if !reader.grid().Equal(older) {
		t.Error("a reload shows the other tab's version")
	}
	back := reader.here()
	for _, card := range reader.openDrafts() {
		if !card.Shows(reader.Current().Document()) {
			reader.Dialogs.Drafts.WithDocument(card, reader.Navigator.Open)
		}
	}
	reader.wait(0)
	forward := reader.here()
	reader.goTo(back)
	wentBack := reader.grid().Equal(older)
	reader.goTo(forward)
	if !wentBack || !reader.grid().Equal(newer) {
		t.Error("Back or Forward shows the wrong version")
	}
}
