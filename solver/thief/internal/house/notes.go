package house

import (
	"strconv"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// What the contest promises of its houses.
const (
	PromisedMinSide  = 3
	PromisedMaxSide  = 1000
	PromisedMaxExits = 30
)

// Limits on the detail of the notes. Anything beyond them is only counted.
const (
	maxTieNotes         = 3
	maxCellsNamed       = 4
	maxCellsHighlighted = 256
)

// Notes tells where a house breaks a promise of the contest, and what rule was
// applied there. There are at most ten, and none if every promise is kept.
func Notes(h House, r Route) []puzzle.Message {
	notes := tieNotes(r)
	if n := len(r.Unreachable); n > 0 {
		notes = append(notes, about(r.Unreachable,
			puzzle.Msg("{0} {0|exit is|exits are} out of reach and not counted: {1}.", n, nameCells(r.Unreachable))))
	}
	if h.IsExit(r.Start) {
		notes = append(notes,
			puzzle.Msg("The thief starts on the exit {0}, so it comes first.", nameCells([]grid.Point{r.Start})).About(r.Start))
	}
	exits := h.Exits()
	if touching := touchingExits(h, exits); len(touching) > 0 {
		notes = append(notes, about(touching,
			puzzle.Msg("The contest promises that no exits are adjacent, but these are: {0}.", nameCells(touching))))
	}
	if len(exits) == 0 || len(exits) > PromisedMaxExits {
		notes = append(notes, about(exits,
			puzzle.Msg("The contest promises 1 to {0} exits, but this house has {1}.", PromisedMaxExits, len(exits))))
	}
	if size := h.Bounds().Size(); min(size.X, size.Y) < PromisedMinSide || max(size.X, size.Y) > PromisedMaxSide {
		notes = append(notes, puzzle.Msg("The contest promises {0} to {1} rows and columns, but this house is {2} × {3}.",
			PromisedMinSide, PromisedMaxSide, size.Y, size.X))
	}
	return notes
}

func tieNotes(r Route) []puzzle.Message {
	var notes []puzzle.Message
	var furtherTies []grid.Point
	for _, leg := range r.Legs {
		switch winner := []grid.Point{leg.Exit}; {
		case len(leg.Rivals) == 0:
		case len(notes) == maxTieNotes:
			furtherTies = append(furtherTies, leg.Exit)
		default:
			notes = append(notes, about(append(winner, leg.Rivals...), puzzle.Msg(
				"Exit {0} ties with {1} at {2} {2|step|steps}; the smaller row wins, then the smaller column.",
				nameCells(winner), nameCells(leg.Rivals), leg.Steps)))
		}
	}
	if len(furtherTies) > 0 {
		notes = append(notes, about(furtherTies,
			puzzle.Msg("{0} more {0|exit wins|exits win} a tie: {1}.", len(furtherTies), nameCells(furtherTies))))
	}
	return notes
}

// touchingExits returns the exits that share a side with another.
func touchingExits(h House, exits []grid.Point) []grid.Point {
	var touching []grid.Point
	across, down := grid.Point{X: 1}, grid.Point{Y: 1}
	for _, p := range exits {
		if h.IsExit(p.Add(across)) || h.IsExit(p.Sub(across)) || h.IsExit(p.Add(down)) || h.IsExit(p.Sub(down)) {
			touching = append(touching, p)
		}
	}
	return touching
}

func about(cells []grid.Point, note puzzle.Message) puzzle.Message {
	return note.About(cells[:min(len(cells), maxCellsHighlighted)]...)
}

// nameCells lists the first few cells as (row, column).
func nameCells(cells []grid.Point) string {
	var names []string
	for _, p := range cells[:min(len(cells), maxCellsNamed)] {
		names = append(names, "("+strconv.Itoa(p.Y)+", "+strconv.Itoa(p.X)+")")
	}
	if len(cells) > maxCellsNamed {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}
