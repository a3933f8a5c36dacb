package pane

import (
	"errors"
	"slices"
	"strings"

	"gridwalk/solver/judge/class"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// Classes is the classes of one puzzle: the one at hand, and those that are saved.
type Classes struct {
	// puzzle is followed by a problem's ID, as in the kinds of programs.
	puzzle     string
	own        *Own
	judge      judgeClient
	repository *drafts.Repository
	notices    *notice.Center

	current   *Class
	shown     bool
	saved     []drafts.Entry
	gathering *rpc.Call
	// request numbers what has been asked for, so that a late answer to an older request is dropped.
	request int
	// editorChosen says that the editor must keep its place when the newest class has been loaded.
	editorChosen bool
}

func (c *Classes) kind() string { return drafts.PlainName(c.puzzle) }

// Current returns the class at hand, or nil.
func (c *Classes) Current() *Class { return c.current }

// Shown reports whether a class has the editor's place.
func (c *Classes) Shown() bool { return c.shown && (c.current != nil || c.Gathering()) }

// Show gives the class at hand the editor's place.
func (c *Classes) Show() { c.shown = true }

// Hide gives the editor its place back. Marking goes on.
func (c *Classes) Hide() { c.shown, c.editorChosen = false, true }

// Gathering reports whether the pupils of a new class are being looked for.
func (c *Classes) Gathering() bool { return c.gathering.Pending() }

// Others returns the puzzle's other saved classes, newest first.
func (c *Classes) Others() []drafts.Entry {
	return slices.DeleteFunc(slices.Clone(c.saved), func(e drafts.Entry) bool { return c.current != nil && e.ID == c.current.writer.Entry().ID })
}

// Refresh looks again at what is saved, which other tabs and backups add to.
func (c *Classes) Refresh() { c.list(func() {}) }

func (c *Classes) list(done func()) {
	c.repository.Classes.List(func(entries []drafts.Entry, _ error) {
		c.saved = slices.DeleteFunc(entries, func(e drafts.Entry) bool { return e.Kind != drafts.ClassKind(c.puzzle) })
		done()
	})
}

// resume loads the newest class, the first time that it is called. It is shown if it is
// unfinished, or if no program was saved after it.
func (c *Classes) resume(code *Code) {
	if c.request == 0 {
		c.openNewest(func(e drafts.Entry) {
			c.shown = !c.editorChosen && (c.current.Next() != nil || len(code.saved) == 0 || code.saved[0].Updated < e.Updated)
		})
	}
}

func (c *Classes) openNewest(opened func(drafts.Entry)) {
	c.request++
	request := c.request
	c.list(func() {
		if c.request == request && len(c.saved) > 0 {
			c.open(c.saved[0], opened)
		}
	})
}

// Open makes a saved class the one at hand.
func (c *Classes) Open(e drafts.Entry) { c.open(e, func(drafts.Entry) {}) }

func (c *Classes) open(e drafts.Entry, opened func(drafts.Entry)) {
	c.request++
	request := c.request
	c.repository.Classes.Open(e, func(writer *drafts.Writer, content []byte, err error) {
		loaded := &Class{Name: e.Name, owner: c, writer: writer}
		if err == nil {
			loaded.classHead, loaded.Pupils, err = decodeClass(content)
		}
		switch {
		case c.request != request:
		case err == nil:
			c.take(loaded)
			opened(e)
		case errors.Is(err, drafts.ErrGone):
			c.openNewest(opened) // another tab has gone on with it
		default:
			c.notices.Raise(&notice.Notice{Source: e.Name, Message: puzzle.Msg("the saved class could not be opened. It has been kept")})
		}
	})
}

func (c *Classes) take(next *Class) {
	if c.current != nil {
		c.current.stop()
	}
	c.request++
	c.current = next
	c.Refresh()
}

// gather makes a new class of what has been handed in.
func (c *Classes) gather(files []File) {
	var handed worker.Handed
	for _, f := range files {
		handed.Files = append(handed.Files, class.File{Path: f.Name, Size: max(f.Size, int64(len(f.Data))), Modified: f.Modified})
		handed.Contents = append(handed.Contents, f.Data)
	}
	name, wasShown := nameOf(files), c.Shown()
	c.request++
	c.shown = true
	c.notices.Dismiss()
	c.judge.host.Interrupt()
	c.gathering = worker.Gather.Call(c.judge.client, handed, func(found worker.Gathered, failure *rpc.Failure) {
		if failure != nil {
			c.shown = wasShown
			c.notices.Raise(&notice.Notice{Source: name, Message: reasonOf(failure)})
			return
		}
		gathered := &Class{classHead: classHead{LeftOut: found.LeftOut}, Name: name, owner: c, writer: c.repository.NewWriter(c.puzzle)}
		for _, p := range found.Pupils {
			gathered.Pupils = append(gathered.Pupils, &Pupil{Pupil: *p})
		}
		c.take(gathered)
		gathered.Resume()
	})
}

// nameOf calls a class after its zip or folder, or else after its first file.
func nameOf(files []File) string {
	name, _, _ := strings.Cut(files[0].Name, "/")
	if slices.ContainsFunc(files, func(f File) bool { return !strings.HasPrefix(f.Name+"/", name+"/") }) {
		return name + ", …"
	}
	return name
}

// Delete deletes the class at hand, and offers to bring it back.
func (c *Classes) Delete() {
	deleted := c.current
	deleted.stop()
	c.current = nil
	back := func() {
		c.take(deleted)
		c.Show()
	}
	c.repository.Delete(deleted.writer.Entry(), func(_ *drafts.Deletion, err error) {
		if err != nil {
			back()
			c.notices.Fail(puzzle.Msg("the browser's storage is full or does not answer, so nothing was done"))
			return
		}
		c.openNewest(func(drafts.Entry) {})
		c.notices.Tell(puzzle.Msg("The class is deleted."), notice.Offer{Label: puzzle.Msg("Undo"), Take: func() {
			deleted.save()
			back()
		}})
	})
}
