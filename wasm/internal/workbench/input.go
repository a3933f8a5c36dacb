package workbench

import (
	"bytes"
	"path"
	"strings"
	"time"
	"unicode/utf8"

	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/drafts"
	"gridwalk/wasm/internal/job"
)

// Reading that takes longer than this says so.
const slowReading = 500 * time.Millisecond

// Input is a file or a paste.
type Input struct {
	Name string // of the file, if it is one
	Data []byte
	// TooLarge is set, in place of Data, for a file past puzzle.MaxInput.
	TooLarge bool
}

// Open reads a file or a paste into the puzzle on show, as a new draft.
func (b *Bench) Open(in Input) {
	switch {
	case in.TooLarge:
		b.alert(&Notice{Source: in.Name, Message: puzzle.Msg("the file is larger than the limit of {0} MiB", puzzle.MaxInput>>20)})
	case drafts.IsBackup(in.Data):
		b.restore(in)
	default:
		b.CloseDialog()
		b.read(b.Sheet, in)
	}
}

// Receive takes what was pasted or dropped outside any field. On the Check tab
// that is an answer, since a list of leapers would pass for a board.
func (b *Bench) Receive(in Input) {
	if b.Tab != CheckTab || b.Dialog != NoDialog || in.TooLarge || !utf8.Valid(in.Data) || drafts.IsBackup(in.Data) || link.Is(string(in.Data)) {
		b.Open(in)
		return
	}
	b.GiveAnswer(string(in.Data))
	b.Tell(puzzle.Msg("Taken as your answer."), Offer{puzzle.Msg("Open it as a puzzle"), func() {
		b.toast, b.Tab = nil, ResultTab
		b.Open(in)
	}})
}

func (b *Bench) read(s *Sheet, in Input) {
	waiting := new(Notice)
	b.awaitingInput = waiting
	b.host.After(slowReading, func() {
		*waiting = Notice{Message: puzzle.Msg("Reading…"), Offers: []Offer{{puzzle.Msg("Cancel"), b.stopReading}}}
		b.OnChange()
	})
	b.reading.Run(job.Request{Op: job.Read, Kind: s.Info.Name, Input: in.Data}, func(reply job.Reply) {
		b.awaitingInput = nil
		if reply.Failure == nil {
			b.accept(reply, in)
			return
		}
		notice := b.refusal(s, in, reply)
		if len(in.Data) <= MaxEditorBytes && utf8.Valid(in.Data) && notice.Line > 0 && b.Editable() {
			notice.Offers = append(notice.Offers, Offer{puzzle.Msg("Fix it in the Text tab"), func() { b.showText(string(in.Data)) }})
		}
		if b.alert(notice); b.doc == nil {
			b.resume(s, Place{Fragment: s.Info.Name}, func() { b.alert(notice) })
		}
	})
}

func (b *Bench) stopReading() {
	b.reading.Cancel()
	b.awaitingInput = nil
	b.OnChange()
}

func (b *Bench) accept(reply job.Reply, in Input) {
	if reply.Reading.IsLink {
		b.openLink(reply, true)
		return
	}
	s, title := b.sheetOf(reply.Extras.Kind), reply.Extras.Title
	if title == "" {
		title = strings.TrimSuffix(in.Name, path.Ext(in.Name))
	}
	doc := b.receive(s, reply.Grid, puzzle.Message{Text: title})
	doc.reading = reply.Reading
	b.openAndKeep(doc)
}

// refusal explains why input was not read, and offers the ways to go on.
func (b *Bench) refusal(s *Sheet, in Input, reply job.Reply) *Notice {
	notice := failureNotice(reply.Failure, in)
	for i, label := range reply.Failure.Offers {
		notice.Offers = append(notice.Offers, Offer{label, func() {
			b.Editor.Unread = false
			b.openAndKeep(b.receive(s, reply.Sections[i], puzzle.Message{}))
		}})
	}
	if other := b.sheetOf(reply.Failure.OtherKind); other != nil {
		notice.Offers = append(notice.Offers, Offer{puzzle.Msg("Open it in {0}", other.Info.Title), func() { b.read(other, in) }})
	}
	return notice
}

func failureNotice(f *job.Failure, in Input) *Notice {
	return &Notice{Message: f.Cause, Source: in.Name, Line: f.Line, Column: f.Column, Excerpt: excerpt(in.Data, f.Line, f.Column)}
}

// excerpt returns the text around a place, if that is plain text.
func excerpt(data []byte, line, column int) [3]string {
	const reach = 28
	for text := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		if line--; line != 0 {
			continue
		}
		text = bytes.TrimRight(text, "\r\n")
		if !utf8.Valid(text) || bytes.ContainsAny(text, "\x00\r") {
			break
		}
		for ; column > reach && len(text) > 0; column-- {
			_, width := utf8.DecodeRune(text)
			text = text[width:]
		}
		runes := append([]rune(string(text[:min(len(text), 12*reach)])), ' ')
		at := min(max(column-1, 0), len(runes)-1)
		return [3]string{string(runes[:at]), string(runes[at]), string(runes[at+1 : min(at+reach, len(runes))])}
	}
	return [3]string{}
}
