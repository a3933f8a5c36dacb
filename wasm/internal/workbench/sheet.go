package workbench

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/drafts"
	"gridwalk/wasm/internal/job"
	"gridwalk/wasm/internal/scene"
)

// Sheet is the state of one puzzle, which waits unchanged while another is on show.
type Sheet struct {
	View scene.View
	Spec *scene.Spec
	Info puzzle.Info
	Tool int
	// Editor is the Text tab, and Quiz the Check tab.
	Editor Editor
	Quiz   Quiz
	Player Player
	Outcome
	Pick []int
	// Note is the note whose cells are highlighted, from 1, or 0.
	Note int

	doc      *document // nil until something is opened
	history  history
	viewport viewport
	traces   []trace
	cursor   cursor
}

// A document is a board with its identity.
type document struct {
	sheet   *Sheet
	grid    *grid.Grid
	packed  []byte // nil when out of date; see pack
	title   puzzle.Message
	reading job.Reading
	writer  *drafts.Writer
	// hidden marks a challenge, which can be answered but not edited.
	hidden bool
	// Until it is saved, a document can be had again from its link or example.
	fragment string
	example  int // from 1
}

// pack does the work once for the draft and all the workers, since a million lone
// squares take most of a second.
func (d *document) pack() []byte {
	if d.packed == nil {
		d.packed = d.grid.Pack(nil)
	}
	return d.packed
}

// Grid returns the board, or nil before there is one.
func (s *Sheet) Grid() *grid.Grid {
	if s.doc == nil {
		return nil
	}
	return s.doc.grid
}

// Title returns the board's name, if it has one.
func (s *Sheet) Title() puzzle.Message {
	if s.doc == nil {
		return puzzle.Message{}
	}
	return s.doc.title
}

// Reading says how the board was read, if it was.
func (s *Sheet) Reading() job.Reading {
	if s.doc == nil {
		return job.Reading{}
	}
	return s.doc.reading
}

// Hidden reports whether the board is a challenge whose solution is not revealed.
func (s *Sheet) Hidden() bool { return s.doc != nil && s.doc.hidden }

// Editable reports whether there is a board that may be changed.
func (s *Sheet) Editable() bool { return s.doc != nil && !s.doc.hidden }

// LacksMarker reports whether the board waits for its marker to be placed.
func (s *Sheet) LacksMarker() bool {
	if s.doc == nil || s.Info.Marker == 0 {
		return false
	}
	_, found := s.doc.grid.Find(s.Info.Marker)
	return !found
}

// SizeOf describes how large a board is.
func SizeOf(g *grid.Grid) puzzle.Message {
	if g.Framed() {
		return puzzle.Msg("{0} × {1}", g.Bounds().Dy(), g.Bounds().Dx())
	}
	return puzzle.Msg("{0} {0|square|squares}", g.Count())
}

// bulk is roughly the number of cells that work on a board has to go through.
func bulk(g *grid.Grid) int {
	if g.Framed() {
		return len(g.Cells())
	}
	// A plane's cell is written as two numbers of up to eleven characters.
	return 13 * g.Count()
}

func (s *Sheet) request(op job.Op) job.Request {
	return job.Request{Op: op, Kind: s.Info.Name, Grid: s.doc.pack()}
}

// unpack opens a grid that a worker made, and so is sound.
func (s *Sheet) unpack(packed []byte) *grid.Grid {
	g, err := grid.Unpack(packed, s.Info.Limits)
	if err != nil {
		panic(err)
	}
	return g
}
