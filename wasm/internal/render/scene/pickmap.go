package scene

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Mapper is a solution that can show picks besides its rows.
type Mapper interface {
	Map(m Moment) Map
	// ParsePick reads a pick that was typed in place of the moment's, or says why it cannot.
	ParsePick(m Moment, text string) ([]int, puzzle.Message)
}

// Map is a table of picks, of which some are rows of the result.
type Map struct {
	Title   puzzle.Message
	Axes    [2]string
	Columns []int
	Rows    []MapRow
	// Text is the pick on show as ParsePick reads it, and Prompt says what may be typed.
	Text   string
	Prompt puzzle.Message
	// Views are the ways to show that pick, and Tip says how to use the chosen one.
	Views []MapView
	Tip   puzzle.Message
}

// MapRow is one row of a Map, with an entry for each column.
type MapRow struct {
	Number  int
	Entries []MapEntry
}

// MapEntry is one pick. It is a gap in the table if Numbers is nil.
type MapEntry struct {
	Numbers []int
	// Pick shows the entry alone. Combined adds it to what is on show, or takes it
	// out, and is nil if that cannot be done.
	Pick, Combined []int
	Name           puzzle.Message
	Named          bool // it has a name of its own
	Working        bool
	Chosen         bool
}

// MapView is one way to show a pick, which is itself a pick.
type MapView struct {
	Label  puzzle.Message
	Pick   []int
	Chosen bool
}

// StartMover is a solution that can be played from any cell.
type StartMover interface {
	// Start returns the cell that a moment is played from, if the user may move it.
	Start(m Moment) (grid.Point, bool)
	// PickFrom returns the moment's pick, played from another cell.
	PickFrom(m Moment, start grid.Point) []int
}
