// Package class is the pupils of a class and their marks, as the command and the page
// both hold them. Package handin finds the pupils in what a coach has been sent, and
// package report writes to each.
//
// The page stores these types as JSON, so their fields' names are a released format.
package class

import (
	"bytes"
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// Pupil is one row of a class.
type Pupil struct {
	Name string // no two of a class have the same
	// Path is the file that is run or, if there is none, what was handed in.
	Path string
	// Loose says that only the name of a file has given the pupil a name.
	Loose  bool `json:",omitempty"`
	Source source.Program
	// Executable reads a program that has no source.
	Executable func() ([]byte, error) `json:"-"`
	// Lack says why there is nothing to run. It can follow "because".
	Lack puzzle.Message `json:",omitzero"`
	// Notes tell how the program was chosen.
	Notes  []puzzle.Message `json:",omitempty"`
	Result *Result          `json:",omitempty"` // nil until the pupil is marked
}

// Result is a pupil's mark.
type Result struct {
	Verdict       judge.Verdict
	Passed, Total int
	Usage         judge.Usage
	Notes         []puzzle.Message `json:",omitempty"`
	Compiler      string           `json:",omitempty"` // what it said, if it refused
	Remarks       []Remark         `json:",omitempty"`
	Mistake       *Mistake         `json:",omitempty"`
}

// Remark marks a line of a file, counted from 1.
type Remark struct {
	File string
	Line int
	Text string `json:",omitempty"`
}

// Mistake is the smallest failure that was found, with its texts cut to what a page can show.
type Mistake struct {
	Test    int `json:",omitempty"` // its number in the pack, before it was shrunk
	Size    grid.Point
	Minimal bool
	// WrongAnswer says that the summary tells what is wrong, but not that it is.
	WrongAnswer                   bool
	Summary, Cause                puzzle.Message
	Details                       []puzzle.Message `json:",omitempty"`
	Input, Output, Answer, Stderr string
	// Fragment is that of its link, unless that is too long.
	Fragment string    `json:",omitempty"`
	Pictures []Picture `json:",omitempty"`
}

// Picture is a board, or one side of it.
type Picture struct {
	Title puzzle.Message `json:",omitzero"`
	SVG   string
	// Partial says that the board is too large to be shown whole.
	Partial bool `json:",omitempty"`
	// Roles are those of its paths.
	Roles []puzzle.Role `json:",omitempty"`
}

// Sentence is the summary as it stands alone, with no verdict beside it.
func (m *Mistake) Sentence() puzzle.Message {
	if m.WrongAnswer {
		return puzzle.Msg("Wrong answer. {0}", m.Summary)
	}
	return m.Summary
}

// Verdict is judge.Error for a pupil who has yet to be marked.
func (p *Pupil) Verdict() judge.Verdict {
	if p.Result == nil {
		return judge.Error
	}
	return p.Result.Verdict
}

// AllNotes returns what there is to say besides the mistake.
func (p *Pupil) AllNotes() []puzzle.Message {
	if p.Result == nil {
		return append([]puzzle.Message{puzzle.Msg("It is still waiting to be marked.")}, p.Notes...)
	}
	return slices.Concat(p.Result.Notes, p.Notes)
}

// NotTested is the result of a program that could not be run. The reason can follow "because".
func NotTested(reason puzzle.Message, total int) *Result {
	return &Result{Verdict: judge.Error, Total: total, Notes: []puzzle.Message{puzzle.Msg("It was not tested, because {0}.", reason)}}
}

// ResultOf keeps of a mark what a table and a report show.
func ResultOf(ctx context.Context, mark judge.Mark) *Result {
	r := &Result{Verdict: mark.Verdict, Passed: mark.Passed, Total: mark.Total, Usage: mark.Usage, Notes: mark.Notes}
	if mark.Failure != nil {
		r.Mistake = mistakeOf(ctx, mark.Failure)
		r.Mistake.Test = mark.Test
	}
	return r
}

// longestLink is as much as anyone would copy out of a terminal or a spreadsheet.
const longestLink = 8000

func mistakeOf(ctx context.Context, f *judge.Failure) *Mistake {
	m := &Mistake{
		Size: f.Size, Minimal: f.Minimal, WrongAnswer: f.Flaw == judge.WrongAnswer,
		Summary: f.Summary, Cause: f.Cause, Details: slices.Concat(f.Details, f.Caveats),
		Input: Shown(f.Input), Output: Shown(f.Run.Output), Answer: Shown(f.Answer), Stderr: Shown(f.Run.Stderr),
	}
	if fragment := f.Link(); len(fragment) <= longestLink {
		m.Fragment = fragment
	}
	var output []byte
	if f.Flaw != judge.NoFlaw {
		output = f.Run.Output
	}
	for _, d := range f.On.Diagrams(context.WithoutCancel(ctx), output) {
		picture := Picture{Title: d.Title, SVG: d.SVG(), Partial: d.Window() != d.Frame}
		for _, path := range d.Paths {
			if !slices.Contains(picture.Roles, path.Role) {
				picture.Roles = append(picture.Roles, path.Role)
			}
		}
		m.Pictures = append(m.Pictures, picture)
	}
	return m
}

// Shown cuts a text to what a page can show.
func Shown(text []byte) string {
	const longest = 6 << 10
	if len(text) > longest {
		text = append(text[:longest:longest], "…"...)
	}
	return string(bytes.ToValidUTF8(text, []byte("\ufffd")))
}
