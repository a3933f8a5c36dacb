package scene

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/rpc"
)

// Solution is a solved puzzle, ready to be listed, explained and played.
type Solution interface {
	Headline() puzzle.Message
	// Rows is the length of the list of legs, threads or leapers.
	Rows() int
	Row(i int) Row
	// Needs returns the query for the trace that the moment needs, or nil.
	Needs(m Moment) []int
	Timeline(m Moment) Timeline
	Narrate(m Moment) Narration
	// Draw paints one pane. While a newer solution is on its way, the frame's grid
	// may differ from the one that was solved in its cells, but not in its frame.
	Draw(f *Frame)
	Extras() Extras
}

// Moment is a point in a solution.
type Moment struct {
	// Pick is the chosen row, or nil. It may come from a link, so a solution must
	// ignore one that makes no sense.
	Pick []int
	// Time counts chapters: 2.5 is halfway through the third.
	Time  float64
	Trace rpc.Parcel // nil until it has arrived
	// Progress is set while someone follows a Guide. Pick and Time then mean nothing.
	Progress *Progress
}

// PickedChapter returns the chapter that Pick chooses, in a solution that has a
// chapter for each row, or -1.
func (m Moment) PickedChapter(chapters int) int {
	if len(m.Pick) == 1 && m.Pick[0] >= 0 && m.Pick[0] < chapters {
		return m.Pick[0]
	}
	return -1
}

// Chapter splits Time into a chapter and how much of it has passed. The end of
// the solution, or of a picked chapter, is that chapter with passed = 1.
func (m Moment) Chapter(chapters int) (index int, passed float64) {
	index = m.PickedChapter(chapters)
	if index < 0 {
		index = max(int(min(m.Time, float64(chapters-1))), 0)
	}
	return index, Ramp(m.Time, float64(index), float64(index+1))
}

// Ramp rises from 0 to 1 as t goes from start to end.
func Ramp(t, start, end float64) float64 {
	if t >= end {
		return 1
	}
	return max((t-start)/(end-start), 0)
}

// Row is one line of the result list.
type Row struct {
	Label, Detail puzzle.Message
	Numbered      bool // shown with its number, in that number's hue
	Swatch        Swatch
	Pick          []int
}

// Timeline divides a solution into chapters.
type Timeline struct {
	Chapters int
	Chapter  func(i int) Chapter
	// From and To bound the chapters that play, and Seconds is their natural
	// length in all.
	From, To int
	Seconds  float64
}

// Chapter is one leg, one thread or one round of jumps.
type Chapter struct {
	Seconds float64
	Steps   int // how many presses of "step" cross it
	Hue     int
	Color   paint.Color // in place of the hue, if it is set
}

// ChapterPerRow returns the timeline of a solution whose rows are its chapters,
// which take the given seconds in all.
func ChapterPerRow(m Moment, chapters int, seconds float64, chapter func(int) Chapter) Timeline {
	if picked := m.PickedChapter(chapters); picked >= 0 {
		return Timeline{Chapters: chapters, Chapter: chapter, From: picked, To: picked + 1, Seconds: chapter(picked).Seconds}
	}
	return Timeline{Chapters: chapters, Chapter: chapter, To: chapters, Seconds: seconds}
}

// Narration is what the page says at a moment.
type Narration struct {
	Row     int // the row being played, or -1
	Caption puzzle.Message
	Why     puzzle.Message // its cells are where to look
}
