package workbench

import (
	"cmp"
	"slices"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/drafts"
	"gridwalk/wasm/internal/edit"
	"gridwalk/wasm/internal/job"
)

// Back and Forward find this many documents in memory, and older ones in the store.
const maxRecent = 12

// Place is an entry of the browser's history.
type Place struct {
	Fragment string `json:"-"`
	Draft    string `json:"draft"`
	Example  int    `json:"example,omitempty"` // from 1
	// Typed is text of the Text tab that could not be read, kept here through a reload.
	Typed string `json:"typed,omitempty"`
}

func (b *Bench) place() Place {
	return Place{Fragment: cmp.Or(b.doc.fragment, b.Info.Name), Draft: b.doc.writer.Bookmark(), Example: b.doc.example, Typed: b.Editor.unsaved()}
}

func (b *Bench) newDocument(s *Sheet, g *grid.Grid, title puzzle.Message) *document {
	return &document{sheet: s, grid: g, title: title, writer: b.shelf.New(s.Info.Name)}
}

// receive makes a document of a board from a worker.
func (b *Bench) receive(s *Sheet, packed []byte, title puzzle.Message) *document {
	doc := b.newDocument(s, s.unpack(packed), title)
	doc.packed = packed
	return doc
}

// turnTo shows a sheet, and ends all that was under way for the board before.
func (b *Bench) turnTo(s *Sheet) {
	b.abandonStroke()
	b.CloseDialog()
	for _, lane := range []*job.Lane{b.reading, b.solving, b.tracing} {
		lane.Cancel()
	}
	b.Sheet, b.Alert, b.awaitingInput, b.Announcement = s, nil, nil, puzzle.Message{}
	b.changed()
}

// open shows another document. The one before stays a draft and an undo away.
func (b *Bench) open(doc *document, push bool) {
	b.turnTo(doc.sheet)
	if s := doc.sheet; s.doc != nil && s.doc != doc {
		s.history.record(step{other: s.doc})
	}
	b.present(doc)
	b.host.Visit(b.place(), push)
}

// openAndKeep opens a board that could not be had again, and so saves it at once.
func (b *Bench) openAndKeep(doc *document) {
	b.save(doc, edit.Patch{})
	b.open(doc, true)
}

func (b *Bench) present(doc *document) {
	b.recent = append(slices.DeleteFunc(b.recent, func(d *document) bool { return d == doc }), doc)
	b.recent = slices.Delete(b.recent, 0, max(len(b.recent)-maxRecent, 0))
	if b.doc != doc {
		b.doc, b.Outcome, b.Pick, b.Quiz, b.cursor = doc, Outcome{}, nil, Quiz{Revision: b.Quiz.Revision + 1}, cursor{}
		b.Editor.follow()
		b.viewport = viewport{fitted: true}
		b.Player.rest()
		if !b.ReducedMotion {
			b.Player = Player{Playing: true}
		}
	} else if b.Editor.Unread {
		b.Type(b.Editor.text, false) // it may have been left before it could be read
	}
	if doc.hidden {
		b.Tab = CheckTab
	}
	b.arrange()
	b.solve()
}

func (b *Bench) save(doc *document, patch edit.Patch) {
	doc.fragment, doc.example = "", 0
	doc.writer.Save(b.Say(doc.title), doc.pack(), patch)
}

// Navigate shows a place that the browser has gone to: at the start, by Back or
// Forward, or by a change of the fragment.
func (b *Bench) Navigate(place Place) {
	for _, doc := range slices.Backward(b.recent) {
		if doc.writer.Owns(place.Draft) {
			b.open(doc, false)
			return
		}
	}
	named := b.sheetOf(strings.ToLower(place.Fragment))
	if named == nil && place.Fragment != "" {
		b.followLink(place.Fragment)
		return
	}
	if named != nil && named.doc != nil && place.Draft == "" {
		b.open(named.doc, false)
		return
	}
	s := cmp.Or(named, b.Sheets[0])
	if s.doc == nil {
		s.Editor.SetAside = place.Typed
		b.turnTo(s) // at once, so that a file opened meanwhile goes to this puzzle
	}
	b.resume(s, place, func() {})
}

// resume opens the draft or example of a place, or else the newest draft, or
// else the first example.
func (b *Bench) resume(s *Sheet, place Place, then func()) {
	sheet, doc := b.Sheet, b.doc
	b.shelf.List(func(entries []drafts.Entry) {
		if b.Sheet != sheet || b.doc != doc || b.awaitingInput != nil {
			return // the user was quicker
		}
		if entry, ok := drafts.Find(entries, place.Draft); ok {
			entries = []drafts.Entry{entry}
		} else if place.Example > 0 && place.Example <= len(s.Spec.Examples) {
			b.openExample(s, place.Example-1, false, then)
			return
		}
		b.reportUnreadable(entries)
		for _, entry := range entries {
			if place.Fragment != "" && entry.Kind != s.Info.Name {
				continue
			}
			if doc := b.documentOf(entry); doc != nil {
				b.open(doc, false)
				then()
				return
			}
		}
		b.openExample(s, 0, false, then)
	})
}

func (b *Bench) followLink(fragment string) {
	b.stopReading()
	b.reading.Run(job.Request{Op: job.ReadLink, Kind: b.Info.Name, Input: []byte(fragment)}, func(reply job.Reply) {
		if reply.Failure == nil {
			b.openLink(reply, false)
			return
		}
		complain := func() { b.Fail(reply.Failure.Cause) }
		if complain(); b.doc == nil {
			b.resume(b.Sheet, Place{}, complain)
		} else {
			b.host.Visit(b.place(), false)
		}
	})
}

func (b *Bench) openLink(reply job.Reply, push bool) {
	extras := reply.Extras
	s := b.sheetOf(extras.Kind)
	doc := b.receive(s, reply.Grid, puzzle.Message{Text: extras.Title})
	doc.fragment, doc.hidden = string(reply.Data), extras.Challenge
	b.Tab = ResultTab
	b.open(doc, push)
	if !doc.hidden {
		b.Pick = extras.Pick
	}
	if extras.Answer != "" {
		b.Tab = CheckTab
		b.Quiz.set(extras.Answer)
		b.Check()
	}
}

// loadExample makes an example's board.
func (b *Bench) loadExample(lane *job.Lane, s *Sheet, i int, loaded func(*grid.Grid)) {
	example := s.Spec.Examples[i]
	request := job.Request{Op: job.Read, Kind: s.Info.Name, Input: []byte(example.Text)}
	if example.Text == "" {
		request.Op, request.Recipe = job.Generate, example.Recipe
	}
	lane.Run(request, func(reply job.Reply) {
		if reply.Failure != nil {
			b.Fail(reply.Failure.Cause)
			return
		}
		loaded(s.unpack(reply.Grid))
	})
}

func (b *Bench) openExample(s *Sheet, i int, push bool, then func()) {
	b.loadExample(b.reading, s, i, func(g *grid.Grid) {
		doc := b.newDocument(s, g, s.Spec.Examples[i].Name)
		doc.example = i + 1
		b.open(doc, push)
		then()
	})
}

// OpenExample opens an example of the puzzle on show.
func (b *Bench) OpenExample(i int) { b.openExample(b.Sheet, i, true, func() {}) }

// Generate opens a generated board.
func (b *Bench) Generate(recipe puzzle.Recipe) {
	s := b.Sheet
	b.startTask(puzzle.Msg("Generating…"))
	b.exporting.Run(job.Request{Op: job.Generate, Kind: s.Info.Name, Recipe: recipe}, func(reply job.Reply) {
		if !b.finishTask(reply) {
			return
		}
		title := puzzle.Message{Text: recipe.Style}
		for _, style := range s.Info.Styles {
			if style.Name == recipe.Style {
				title = style.Title
			}
		}
		b.openAndKeep(b.receive(s, reply.Grid, puzzle.Msg("{0}, seed {1}", title, recipe.Seed)))
	})
}
