package drafts_test

import (
	"encoding/base64"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/store/drafts/draftstest"
)

// A crowd is several tabs on one profile, each doing a little at a time.
//
// Every stroke walls a cell that no other stroke does. So a board holds another's
// work if it has all its walls, and is that very board if it has no others.
type crowd struct {
	t       *testing.T
	random  *rand.Rand
	profile *draftstest.Profile
	users   []*user
	strokes int
	backups [][]byte
	// safe has the boards that have been shown without a warning. Deleting on purpose
	// takes out the deleted board and those that it grew from.
	safe []*grid.Grid
}

type user struct {
	tab   *tab
	shown *board
	// listed may be out of date, as an open list is.
	listed  []drafts.Entry
	deleted *drafts.Deletion
}

const crowdSteps = 300

var crowdSeeds = flag.Uint64("seeds", 100, "how many seeds the test of several tabs tries")

func holds(board, work *grid.Grid) bool {
	for cell := range work.All() {
		if board.At(cell) == 0 {
			return false
		}
	}
	return true
}

func (c *crowd) markSafe(g *grid.Grid) {
	if !slices.ContainsFunc(c.safe, g.Equal) {
		c.safe = append(c.safe, g.Clone())
	}
}

func (c *crowd) draw(u *user) {
	if u.shown == nil || c.random.IntN(8) == 0 {
		u.shown = &board{u.tab.NewWriter("thief"), grid.New(crowdSteps, 2)}
	}
	u.shown.wall(c.strokes)
	c.strokes++
}

func (c *crowd) withListed(u *user, do func(drafts.Entry)) {
	if len(u.listed) > 0 {
		do(u.listed[c.random.IntN(len(u.listed))])
	}
}

func (c *crowd) open(u *user, e drafts.Entry) {
	u.shown = nil
	u.tab.Boards.Open(e, func(w *drafts.Writer, found drafts.Board, err error) {
		if err == nil && u.shown == nil {
			u.shown = &board{w, found.Grid}
		}
	})
}

// remove runs to its end, so that the model knows what was deleted on purpose.
func (c *crowd) remove(u *user, e drafts.Entry) {
	c.settle()
	g := u.tab.peek(e)
	u.tab.Delete(e, func(deletion *drafts.Deletion, err error) {
		if err == nil {
			u.deleted = deletion
			c.safe = slices.DeleteFunc(c.safe, func(work *grid.Grid) bool { return holds(g, work) })
		}
	})
	c.settle()
	for _, other := range c.users {
		other.tab.Refresh() // as when a tab gets the focus
	}
	c.settle()
}

// reload ends a tab wherever it is, which is also what a crash does.
func (c *crowd) reload(u *user) {
	if u.shown != nil && !u.tab.AtRisk() && u.shown.Status() != drafts.Deleted {
		c.markSafe(u.shown.grid) // the browser did not ask before closing
	}
	*u = user{tab: u.tab.reload()}
	u.tab.Boards.List(func(entries []drafts.Entry, _ error) {
		u.listed = entries
		if u.shown == nil {
			c.withListed(u, func(e drafts.Entry) { c.open(u, e) })
		}
	})
}

func (c *crowd) act(u *user) {
	switch roll := c.random.IntN(20); {
	case roll < 7:
		c.draw(u)
	case roll < 9:
		u.tab.Boards.List(func(entries []drafts.Entry, _ error) { u.listed = entries })
	case roll < 11:
		c.withListed(u, func(e drafts.Entry) { c.open(u, e) })
	case roll < 13:
		c.reload(u)
	case roll == 13 && u.shown != nil:
		u.shown.Rename(fmt.Sprint("name ", c.strokes), u.shown.grid.Pack(nil))
	case roll == 14:
		c.withListed(u, func(e drafts.Entry) { c.remove(u, e) })
	case roll == 15 && u.deleted != nil:
		u.tab.Undelete(u.deleted)
		u.deleted = nil
	case roll == 16:
		u.tab.Archive.Backup(drafts.MaxBackup, func(files [][]byte, _ error) { c.backups = append(c.backups, files...) })
	case roll == 17 && len(c.backups) > 0:
		u.tab.Archive.Restore(c.backups[c.random.IntN(len(c.backups))], func(drafts.Restored, error) {})
	case roll > 17:
		c.profile.Full, c.profile.JournalFull = c.random.IntN(3) == 0, c.random.IntN(4) == 0
	}
}

func (c *crowd) settle() {
	for busy := true; busy; {
		busy = false
		for _, u := range c.users {
			busy = u.tab.clock.Step() || busy
		}
	}
}

func (c *crowd) isStored(g *grid.Grid) bool {
	board := base64.StdEncoding.EncodeToString(g.Pack(nil))
	for _, text := range c.profile.Records {
		if strings.Contains(text, `"`+board+`"`) {
			return true
		}
	}
	return false
}

// checkShown checks that "saved" is true of the very board that each tab shows. A
// board that is not saved must, once all is quiet, have a warning.
func (c *crowd) checkShown(quiet bool) {
	for _, u := range c.users {
		if u.shown == nil {
			continue
		}
		switch status := u.shown.Status(); {
		case status == drafts.Saved && !c.isStored(u.shown.grid):
			c.t.Fatal("a board is shown as saved, but is not stored")
		case status == drafts.Saved:
			c.markSafe(u.shown.grid)
		case quiet && status != drafts.Deleted && (status != drafts.Failed || u.tab.Unsaved() == 0):
			c.t.Fatalf("an unsaved board has status %v and no warning", status)
		}
	}
}

func (c *crowd) checkNothingIsMissing() {
	for _, u := range c.users {
		c.reload(u)
		u.tab.access.Close()
	}
	c.profile.Full = false
	last := openTab(c.t, c.profile)
	last.list() // finishes the notes, of which one may replace another
	var boards []*grid.Grid
	for _, e := range last.list() {
		boards = append(boards, last.open(e).grid)
	}
	for _, work := range c.safe {
		if !slices.ContainsFunc(boards, func(g *grid.Grid) bool { return holds(g, work) }) {
			c.t.Fatal("a board that was shown as saved is missing")
		}
	}
	if len(c.profile.Journal) > 0 {
		c.t.Fatalf("%d notes are left", len(c.profile.Journal))
	}
}

func TestWhateverSeveralTabsDoSavedIsTrue(t *testing.T) {
	for seed := range *crowdSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			c := &crowd{t: t, random: rand.New(rand.NewPCG(seed, 10)), profile: draftstest.NewProfile()}
			for range 3 {
				c.users = append(c.users, &user{tab: openTab(t, c.profile)})
			}
			for step := range crowdSteps {
				c.act(c.users[c.random.IntN(len(c.users))])
				for range c.random.IntN(16) {
					c.users[c.random.IntN(len(c.users))].tab.clock.Step()
				}
				c.checkShown(false)
				if step%20 == 19 {
					for _, u := range c.users {
						u.tab.clock.Now += 3 * time.Second
					}
					c.settle()
					c.checkShown(true)
				}
			}
			c.checkNothingIsMissing()
		})
	}
}
