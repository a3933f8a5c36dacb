package workbench

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/store/drafts/draftstest"
)

func (r *rig) backUp() string {
	r.Backups.BackUp()
	r.wait(0)
	return string(r.downloads["gridwalk-drafts.json"])
}

func restore(t *testing.T, backup string) *rig {
	r := start(t, "thief")
	r.paste(backup)
	r.goTo(HistoryEntry{Fragment: "chart"})
	return r
}

func frozen(t *testing.T, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func frozenProfile(t *testing.T, name string) *draftstest.Profile {
	profile := draftstest.NewProfile()
	if err := json.Unmarshal([]byte(frozen(t, name)), profile); err != nil {
		t.Fatal(err)
	}
	return profile
}

func TestProgressThatCannotBeSavedSaysSoAndIsSavedLater(t *testing.T) {
	r := following(t, oxs(flag))
	r.profile.Full, r.profile.JournalFull = true, true
	r.press("ArrowRight ArrowRight")
	if r.expectStep(0, 2); !r.Current().Follower.Unsaved() || !r.Repository.AtRisk() {
		t.Error("the failure is not told")
	}
	r.profile.Full = false
	r.wait(time.Minute)
	r.reload().expectStep(0, 2)
}

func TestAStepOutlastsAClosedTabAndAKilledBrowser(t *testing.T) {
	r := following(t, oxs(flag))
	r.Current().Follower.Next()
	r = r.reload() // before the database has answered
	r.expectStep(0, 1)
	r.press("ArrowRight")
	clear(r.profile.ProgressJournal) // localStorage is written late
	r.reload().expectStep(0, 2)
}

func TestAStaleTabAndAnOldBackupTakeNothingAwayAndBringNothingBack(t *testing.T) {
	r := following(t, oxs(flag))
	stale := r.anotherTab(r.here())
	r.press("ArrowRight ArrowRight ArrowRight")
	backup := r.backUp()
	stale.press("ArrowRight")
	r = r.reload()
	r.expectStep(0, 3)
	r.drag(canvas.LeftButton, r.at(1, 1))
	r.paste(backup)
	r.expectSewn("XXX X.X XXX ...")

	elsewhere := restore(t, backup)
	elsewhere.paste(r.backUp())
	elsewhere.expectSewn("XXX X.X XXX ...")
}

func TestTheLinkOrFileOfABegunChartLeadsBackToItsDraft(t *testing.T) {
	r := following(t, oxs(flag))
	r.press("ArrowRight Escape")
	r.Dialogs.Show(ShareDialog)
	r.wait(time.Second)
	link := HistoryEntry{Fragment: r.Dialogs.Share.Fragment()}
	r.Dialogs.Close()
	second := r.anotherTab(link)
	second.expectSewn("XXX ... ... ...")
	second.tab.Close()
	r.Current().Commands.Adjust("carry", 2)
	r.wait(0)
	again := r.anotherTab(link)
	again.expectSewn("XXX ... ... ...")
	again.paste(oxs(flag))
	if again.expectSewn("XXX ... ... ..."); len(r.profile.Records) != 1 {
		t.Errorf("there are %d drafts", len(r.profile.Records))
	}
}

func TestTheAppOpensOnTheChartThatWasLastStitched(t *testing.T) {
	r := following(t, oxs(flag))
	r.anotherTab(HistoryEntry{Fragment: "chart"}).paste(oxs("12"))
	r.press("ArrowRight")
	r.anotherTab(HistoryEntry{}).expectStep(0, 1)
}

func TestProgressGoesWithItsDraftIntoACopyAndTheBin(t *testing.T) {
	r := following(t, oxs(flag))
	r.press("ArrowRight ArrowRight Escape")
	r.Dialogs.Show(DraftsDialog)
	r.wait(time.Second)
	list := r.Dialogs.Drafts
	for _, stored := range []bool{false, true} {
		list.ToggleDeleted(list.Cards()[0])
		if r.wait(0); len(r.profile.Progress) > 0 != stored {
			t.Errorf("stored: %v", r.profile.Progress)
		}
	}
	list.Duplicate(list.Cards()[0])
	r.wait(0)
	r = r.reload()
	r.Dialogs.Show(DraftsDialog)
	r.wait(time.Second)
	var shares []scene.Share
	for _, card := range r.Dialogs.Drafts.Cards() {
		shares = append(shares, card.Share)
	}
	if want := (scene.Share{Done: 12, Total: 24}); !slices.Equal(shares, []scene.Share{want, want}) {
		t.Errorf("the cards show %v", shares)
	}
}

// legsOfSteps returns the keys of the legs in so many instructions of each colour's plan.
func (r *rig) legsOfSteps(steps map[int]int) (keys []uint64) {
	c := r.chart()
	plan, err := c.Plan(r.t.Context(), nil)
	if err != nil {
		r.t.Fatal(err)
	}
	for _, part := range plan.Parts {
		var firsts []int
		for thread := range part.Len() {
			for first := range part.Instructions(thread, nil) {
				firsts = append(firsts, first)
			}
		}
		for leg := range append(firsts, len(part.Legs))[steps[part.Colour]] {
			keys = append(keys, part.Key(leg, c.Orientation))
		}
	}
	slices.Sort(keys)
	return keys
}

// The samples are never edited: see docs/formats.md.
func TestVersion1PlacesBecomeTheSameStitches(t *testing.T) {
	profile := frozenProfile(t, "storage-chart-v1.json")
	merged := restore(t, frozen(t, "backup-chart-v1-earlier.json"))
	merged.paste(frozen(t, "backup-chart-v1-later.json"))
	for _, c := range []struct {
		r     *rig
		row   int
		steps map[int]int
	}{
		{restore(t, frozen(t, "backup-chart-v1.json")), 3, map[int]int{1: 2, 2: 2, 3: 2, 4: 5, 5: 2, 6: 2, 7: 2}},
		{startWith(t, HistoryEntry{}, profile, fakeSession{}), 2, map[int]int{1: 9, 3: 5}},
		{merged.reload(), 2, map[int]int{1: 9, 3: 5}},
	} {
		c.r.expectStep(c.row, 5)
		want := c.r.legsOfSteps(c.steps)
		c.r.Current().Commands.Adjust("carry", 2)
		c.r.wait(0)
		if got := c.r.reload().Current().Follower.DoneKeys(); !slices.Equal(got, want) {
			t.Errorf("%s: %d legs are done, want %d", c.r.title(), len(got), len(want))
		}
	}
}

func TestTheOriginalFileOfAVersion1DraftIsOfferedItsProgress(t *testing.T) {
	old := startWith(t, HistoryEntry{}, frozenProfile(t, "storage-chart-v1.json"), fakeSession{})
	whole := old.chart()
	whole.Stitches = []chart.Stitch{{Colour: 1, To: chart.Hole(grid.Point{X: 2})}}
	r := startWith(t, HistoryEntry{Fragment: "thief"}, frozenProfile(t, "storage-chart-v1.json"), fakeSession{})
	r.paste(string(whole.OXS("")))
	r.alert().Offers[0].Take()
	r.wait(0)
	r.Notices.Toast().Offers[0].Take()
	if r = r.reload(); len(r.chart().Stitches) != 1 || !slices.Equal(r.Current().Follower.DoneKeys(), old.Current().Follower.DoneKeys()) {
		t.Errorf("%q is sewn, want %q", r.sewn(), old.sewn())
	}
}

// The samples have a turned chart, a mark that was taken back, and a step that is only in its note.
func TestVersion2ProgressOpens(t *testing.T) {
	for _, r := range []*rig{
		restore(t, frozen(t, "backup-chart-v2.json")),
		startWith(t, HistoryEntry{}, frozenProfile(t, "storage-chart-v2.json"), fakeSession{}),
	} {
		r.expectStep(0, 1)
		r.expectSewn("...X .XXX ...X")
		if parts := r.Current().Follower.Checklist().Parts(); parts[2].Share != (scene.Share{Done: 2, Total: 2}) {
			t.Errorf("the backstitch is %+v", parts[2])
		}
	}
}

// A stitcher does things at random in two tabs, and remembers what each press did to the marks on show.
type stitcher struct {
	random  *rand.Rand
	tabs    [2]*rig
	done    map[uint64]bool
	backups []string
}

func (s *stitcher) anyCell(r *rig) (x, y int) {
	return s.random.IntN(r.chart().Size().X), s.random.IntN(r.chart().Size().Y)
}

func (s *stitcher) mark(r *rig) {
	f := r.Current().Follower
	if !f.Active() {
		f.Start(-1)
	}
	r.wait(0)
	if !f.Active() {
		return
	}
	before := f.DoneKeys()
	switch s.random.IntN(9) {
	case 0:
		f.Back()
	case 1:
		f.Choose(s.random.IntN(3))
	case 2:
		f.SetMarking(true)
		r.drag(canvas.LeftButton, r.at(s.anyCell(r)), r.at(s.anyCell(r)))
		f.SetMarking(false)
	case 3:
		r.drag(canvas.LeftButton, r.at(s.anyCell(r)))
	case 4:
		f.Seek(s.random.IntN(5))
	default:
		f.Next()
	}
	after := f.DoneKeys()
	for _, key := range slices.Concat(before, after) {
		if now := slices.Contains(after, key); now != slices.Contains(before, key) {
			s.done[key] = now
		}
	}
}

func (s *stitcher) edit(r *rig) {
	if r.Current().Follower.Active() {
		r.Current().Follower.Stop()
	}
	r.Current().Document().SetEditing(true)
	r.wait(0)
	switch commands := r.Current().Commands; s.random.IntN(6) {
	case 0:
		commands.Move([]edit.Motion{edit.TurnRight, edit.FlipAcross, edit.FlipDown}[s.random.IntN(3)])
	case 1:
		commands.Resize(grid.Point{X: 4 + s.random.IntN(3), Y: 4 + s.random.IntN(3)})
	case 2:
		commands.Adjust([]string{"carry", "count", "length"}[s.random.IntN(3)], float64(10+s.random.IntN(10)))
	case 3:
		commands.Undo()
	default:
		r.drag([]canvas.Button{canvas.LeftButton, canvas.RightButton}[s.random.IntN(2)], r.at(s.anyCell(r)))
	}
}

func (s *stitcher) act() {
	tab := s.random.IntN(2)
	r := s.tabs[tab]
	switch s.random.IntN(12) {
	case 0, 1:
		s.edit(r)
	case 2:
		s.backups = append(s.backups, r.backUp())
	case 3:
		r.paste(s.backups[s.random.IntN(len(s.backups))])
		r.Dialogs.Close()
	case 4:
		r.Repository.Refresh()
	default:
		s.mark(r)
	}
	if s.random.IntN(8) == 0 {
		for range s.random.IntN(4) {
			r.Step() // the tab closes with a write under way
		}
		s.tabs[tab] = r.reload()
	}
	s.tabs[tab].wait(0)
}

func TestWhateverAStitcherDoesNoMarkIsLost(t *testing.T) {
	for seed := range uint64(8) {
		r := following(t, oxs("11211 1.221 11111 22.12 12121"))
		s := &stitcher{random: rand.New(rand.NewPCG(seed, 22)), tabs: [2]*rig{r, r.anotherTab(r.here())}, done: map[uint64]bool{}, backups: []string{r.backUp()}}
		for step := range 400 {
			if s.act(); step%20 != 19 {
				continue
			}
			want := slices.DeleteFunc(slices.Sorted(maps.Keys(s.done)), func(key uint64) bool { return !s.done[key] })
			fresh := r.anotherTab(HistoryEntry{Fragment: "chart"})
			for name, other := range map[string]*rig{"a new tab": fresh, "a backup": restore(t, fresh.backUp())} {
				if got := other.Current().Follower.DoneKeys(); !slices.Equal(got, want) {
					t.Fatalf("seed %d, step %d: %s has %x done, want %x", seed, step, name, got, want)
				}
			}
			fresh.tab.Close()
		}
	}
}
