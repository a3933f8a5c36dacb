package pane

import (
	"encoding/json"
	"hash/crc32"
	"slices"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
)

const crashNoteVersion = 1

// A crashNote says what was running. A browser sets JavaScript no limit on memory, and
// closes the tab when that runs out, so the verdict has to wait for the next start.
type crashNote struct {
	Version  int
	Puzzle   string
	Checksum uint32 // of the source
	// Class is the ID of the class that was being marked, if one was, and Pupil whose turn it was.
	Class, Pupil string `json:",omitempty"`
}

// crashNotes leaves a note while JavaScript runs, and acts on those that crashed tabs have left.
type crashNotes struct {
	host  Host
	asked bool
	known bool // whether any tab has crashed
	left  []crashNote
	noted *run
}

func (n *crashNotes) update(s *State) {
	if !n.asked {
		n.asked = true
		n.host.TakeCrashNotes(n.read)
	}
	n.left = slices.DeleteFunc(n.left, s.recover)
	running, note := s.runningJavaScript()
	if running == n.noted {
		return
	}
	n.noted = running
	if running == nil {
		_ = n.host.SetCrashNote("") // taking it back needs no room
	} else {
		_ = n.host.SetCrashNote(note.String()) // without storage there is no next start to tell
	}
}

func (n *crashNotes) read(texts []string) {
	n.known = true
	for _, text := range texts {
		var note crashNote
		if json.Unmarshal([]byte(text), &note) == nil && note.Version == crashNoteVersion {
			n.left = append(n.left, note)
		}
	}
}

func (note crashNote) String() string {
	text, _ := json.Marshal(note) // it is plain data
	return string(text)
}

func checksumOf(source program.Source) uint32 { return crc32.ChecksumIEEE([]byte(source.Text)) }

// runningJavaScript returns nil if none is.
func (s *State) runningJavaScript() (*run, crashNote) {
	note := crashNote{Version: crashNoteVersion, Puzzle: s.Trial.puzzle}
	switch c := s.Classes.Current(); {
	case c != nil && c.Running() && c.Next().Source.Language == program.JavaScript:
		note.Class, note.Pupil = c.writer.Entry().ID, c.Next().Name
		return c.run, note
	case s.Trial.Running() && s.tested.Source.Language == program.JavaScript:
		note.Checksum = checksumOf(s.tested.Source)
		return s.Trial.run, note
	}
	return nil, note
}

// recover gives its verdict to the program that a note is about, and reports whether it could.
func (s *State) recover(note crashNote) bool {
	outcome := &worker.Outcome{Verdict: judge.Memory, Warnings: []puzzle.Message{
		puzzle.Msg("The tab closed while this program ran. A browser does that when JavaScript takes more memory than there is."),
	}}
	switch d := s.Code.Current(); {
	case note.Puzzle != s.Trial.puzzle || s.Trial.Running():
		return false
	case note.Class != "":
		c := s.Classes.Current()
		if c == nil || c.writer.Entry().ID != note.Class {
			return false
		}
		if i := slices.IndexFunc(c.Pupils, func(p *Pupil) bool { return p.Name == note.Pupil }); i >= 0 {
			c.Pupils[i].setResult(&class.Result{Verdict: judge.Memory, Total: c.total(), Notes: outcome.Warnings}, nil)
			c.save()
		}
	case d != nil && checksumOf(d.Source) == note.Checksum:
		s.tested = d
		s.Trial.finish(&Result{Source: d.Source, Outcome: outcome})
	default:
		return false
	}
	return true
}
