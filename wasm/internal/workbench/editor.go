package workbench

import (
	"strings"
	"time"

	"gridwalk/wasm/internal/job"
)

const (
	// MaxEditorBytes is the most text that a textarea takes without lagging.
	MaxEditorBytes = 100_000
	typingPause    = 120 * time.Millisecond
)

// Editor is the Text tab: the board as text, kept in step both ways.
type Editor struct {
	// Revision changes when the text does by other means than typing.
	Revision int
	// Unread says that the typed text is not the board's, and Error why, once
	// that is known.
	Unread bool
	Error  *Notice
	// SetAside is unread text that a change of the board replaced.
	SetAside string

	text    string
	current bool // text has been made
	another bool // the text is not meant as a change to the board
	edits   int
}

// follow lets the text follow a board that was changed by other means.
func (e *Editor) follow() {
	*e = Editor{Revision: e.Revision + 1, SetAside: e.unsaved(), edits: e.edits + 1}
}

// unsaved returns typed text that no draft holds.
func (e *Editor) unsaved() string {
	if e.Unread && strings.TrimSpace(e.text) != "" {
		return e.text
	}
	return e.SetAside
}

// Text returns the Text tab's text, unless the board is too large for it.
func (s *Sheet) Text() (string, bool) {
	if !s.Editor.current {
		if s.doc == nil || 2*bulk(s.doc.grid) > MaxEditorBytes {
			return "", false
		}
		text := s.PuzzleText()
		if s.Spec.Reflow != nil {
			text = s.Spec.Reflow(text)
		}
		s.Editor.text, s.Editor.current = string(text), true
	}
	return s.Editor.text, true
}

// PuzzleText returns the board in the judge's format.
func (s *Sheet) PuzzleText() []byte { return s.View.Kind().Write(s.doc.grid) }

// Type takes the Text tab's new text. A paste, or typing over most of the text,
// is most likely another puzzle and starts a new draft; other typing changes the board.
func (b *Bench) Type(text string, pasted bool) {
	s, e := b.Sheet, &b.Editor
	e.another = e.another || pasted || len(text) < len(e.text)/2
	e.text, e.current, e.Unread = text, true, true
	e.edits++
	edits := e.edits
	outdated := func() bool { return b.Sheet != s || e.edits != edits }
	b.host.After(typingPause, func() {
		if outdated() {
			return
		}
		if strings.TrimSpace(text) == "" {
			// Clearing the text is the start of another puzzle, not a mistake.
			e.Error = nil
			b.Dismiss()
			return
		}
		in := Input{Data: []byte(text)}
		b.stopReading()
		b.reading.Run(job.Request{Op: job.Read, Kind: s.Info.Name, Input: in.Data}, func(reply job.Reply) {
			if !outdated() {
				b.takeTyped(in, reply)
			}
		})
	})
	b.OnChange()
}

func (b *Bench) takeTyped(in Input, reply job.Reply) {
	if reply.Failure != nil {
		b.Editor.Error = b.refusal(b.Sheet, in, reply)
		if b.alert(b.Editor.Error); b.doc != nil {
			b.host.Visit(b.place(), false)
		}
		return
	}
	b.Editor.Unread, b.Alert = false, nil
	typed := b.Editor
	if reply.Reading.IsLink {
		b.Editor.follow()
		b.accept(reply, in)
		return
	}
	if typed.another || !b.Editable() {
		b.accept(reply, in)
	} else {
		b.replace(b.unpack(reply.Grid))
		b.doc.reading = reply.Reading
	}
	// The text stays as it was typed, cursor and all.
	typed.Error, typed.another = nil, false
	b.Editor = typed
	b.host.Visit(b.place(), false)
	b.OnChange()
}

func (b *Bench) showText(text string) {
	b.Editor.follow()
	b.Tab = TextTab
	b.Type(text, true)
}

// RestoreText brings back the text that was set aside.
func (b *Bench) RestoreText() {
	text := b.Editor.SetAside
	b.Editor.SetAside = ""
	b.showText(text)
}
