package pane

import (
	"errors"
	"slices"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// Draft is one program, which is saved once it has been edited or opened from a file.
type Draft struct {
	Name   string // of its file, if it came from one
	Source program.Source

	writer *drafts.Writer
	// helpers are the other files of a pupil's program. Only its class keeps them.
	helpers program.Helpers
	// asOpened says that a file still has the same text, as far as is known.
	asOpened bool
	// pasted is the language of what was last pasted into it, if that was a program.
	pasted program.Language
	// tested says that it has been in a test since it was brought.
	tested bool
}

// Status says whether the program is safe.
func (d *Draft) Status() drafts.Status { return d.writer.Status() }

// LanguageOf returns the language of a saved program.
func LanguageOf(e drafts.Entry) program.Language {
	_, language := drafts.ProgramKind(e.Kind)
	return language
}

// Code is the programs of one puzzle: the one on show, and those that are saved.
type Code struct {
	puzzle     string
	repository *drafts.Repository
	notices    *notice.Center

	current *Draft
	saved   []drafts.Entry
	// request numbers what has been asked for, so that a late answer to an older request is dropped.
	request int
	// lastLoad is the last request that had to wait for storage.
	lastLoad int
}

// Current returns the program on show, or nil until one has been loaded.
func (c *Code) Current() *Draft { return c.current }

// Others returns the puzzle's other saved programs, newest first.
func (c *Code) Others() []drafts.Entry {
	return slices.DeleteFunc(slices.Clone(c.saved), func(e drafts.Entry) bool { return c.current != nil && e.Key == c.current.writer.Key() })
}

// resume loads the newest program, the first time that it is called.
func (c *Code) resume() {
	if c.request == 0 {
		c.openNewest("")
	}
}

// SetLanguage shows the newest program in a language, or else its starter.
func (c *Code) SetLanguage(l program.Language) { c.openNewest(l) }

// isLoading reports whether the program on show is about to be replaced.
func (c *Code) isLoading() bool { return c.lastLoad == c.request }

func (c *Code) beginLoad() (request int) {
	c.request++
	c.lastLoad = c.request
	return c.request
}

// openNewest takes "" for any language.
func (c *Code) openNewest(l program.Language) {
	request := c.beginLoad()
	c.list(func() {
		i := slices.IndexFunc(c.saved, func(e drafts.Entry) bool { return l == "" || LanguageOf(e) == l })
		switch {
		case c.request != request:
		case i >= 0:
			c.Open(c.saved[i])
		case l == "":
			c.Start(program.FirstLanguage(c.puzzle))
		default:
			c.Start(l)
		}
	})
}

// Refresh looks again at what is saved, which other tabs and backups add to.
func (c *Code) Refresh() { c.list(func() {}) }

func (c *Code) list(done func()) {
	c.repository.Programs.List(func(entries []drafts.Entry, _ error) {
		c.saved = slices.DeleteFunc(entries, func(e drafts.Entry) bool {
			name, _ := drafts.ProgramKind(e.Kind)
			return name != c.puzzle
		})
		done()
	})
}

// Start shows the starter of a language, as a new program.
func (c *Code) Start(l program.Language) {
	starter, _ := program.Starter(c.puzzle, l)
	c.showUnsaved("", starter)
}

func (c *Code) showUnsaved(name string, source program.Source) {
	c.show(&Draft{Name: name, Source: source, writer: c.repository.NewWriter(c.puzzle)})
}

func (c *Code) show(d *Draft) {
	c.request++
	c.current = d
	c.Refresh()
}

// Open shows a saved program.
func (c *Code) Open(e drafts.Entry) {
	request := c.beginLoad()
	c.repository.Programs.Open(e, func(writer *drafts.Writer, source program.Source, err error) {
		switch {
		case c.request != request:
		case err == nil:
			c.show(&Draft{Name: e.Name, Source: source, writer: writer})
		case errors.Is(err, drafts.ErrGone):
			c.openNewest(LanguageOf(e)) // another tab has gone on with it
		default:
			c.request++
			c.notices.Fail(puzzle.Msg("the browser's storage does not answer, so the saved program could not be opened"))
			if c.current == nil {
				c.Start(LanguageOf(e))
			}
		}
	})
}

// Edit takes the new text of the program on show.
func (c *Code) Edit(text string) {
	d := c.current
	c.request++
	if l, recognized := program.Recognize(text); recognized && insertedLength(d.Source.Text, text) >= shortestPaste {
		d.pasted = l
	}
	d.Source.Text, d.Source.Saved, d.asOpened = text, "", false
	c.save(d)
}

// No key adds this many bytes at once.
const shortestPaste = 40

func insertedLength(before, after string) int {
	for before != "" && after != "" && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for before != "" && after != "" && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return len(after)
}

func (c *Code) save(d *Draft) {
	before := d.writer.Key()
	c.saved = slices.DeleteFunc(c.saved, func(e drafts.Entry) bool { return e.Key == before })
	c.repository.Programs.Save(d.writer, c.puzzle, d.Name, d.Source)
}

// followText changes the language if the text is plainly in another, as after a paste.
func (c *Code) followText() {
	l, recognized := program.Recognize(c.current.Source.Text)
	now := c.current.Source.Language
	isOfFamily := func(l program.Language) bool { return l == program.C || l == program.CPP }
	// Only its name tells a file of C from one of C++ that does without the library.
	if recognized && l != now && !c.current.asOpened && (c.current.Name == "" || !isOfFamily(l) || !isOfFamily(now)) {
		changed := *c.current
		changed.Name, changed.Source.Language = "", l
		c.save(&changed)
		c.show(&changed)
	}
	c.current.Source.MayBeCPP = c.current.Source.Language == program.C && c.current.Name == ""
}

// take shows and saves the text of a file or a paste. It replaces only an earlier
// state of the same file, so nothing that was typed here is lost.
func (c *Code) take(name string, source program.Source) {
	d := &Draft{Name: name, Source: source, writer: c.repository.NewWriter(c.puzzle), asOpened: name != ""}
	if name == "" {
		d.pasted = source.Language
	}
	old := c.current
	if old != nil && old.Name == name && (old.asOpened || old.Source == source) {
		d.writer = old.writer
	}
	c.save(d)
	c.show(d)
	c.dropCopies(d)
}

// dropCopies removes older drafts of the same name and text, so that choosing a
// file again after a reload does not pile them up.
func (c *Code) dropCopies(d *Draft) {
	c.list(func() {
		own := d.writer.Entry()
		for _, e := range c.saved {
			if e.ID != own.ID && e.Name == own.Name && e.Kind == own.Kind && e.CRC == own.CRC && d.Status() == drafts.Saved {
				c.repository.Delete(e, func(*drafts.Deletion, error) { c.Refresh() })
			}
		}
	})
}

// Delete deletes the program on show, and offers to bring it back.
func (c *Code) Delete() {
	d := c.current
	c.repository.Delete(d.writer.Entry(), func(_ *drafts.Deletion, err error) {
		if err != nil {
			c.notices.Fail(puzzle.Msg("the browser's storage is full or does not answer, so nothing was done"))
			return
		}
		c.openNewest(d.Source.Language)
		c.notices.Tell(puzzle.Msg("The program is deleted."), notice.Offer{Label: puzzle.Msg("Undo"), Take: func() {
			c.save(d)
			c.show(d)
		}})
	})
}
