package pane

import (
	"cmp"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/watch/watchview"
)

// EditorSlot loads the one editor when it is first needed, and keeps it in step
// with the state on show.
type EditorSlot struct {
	// Done and Total count the bytes of the download.
	Done, Total int
	// Problem says why the editor could not be loaded.
	Problem puzzle.Message
	// OnLineNumber is called when one is pressed.
	OnLineNumber func(line int)

	host   Host
	editor Editor
	asked  bool
	state  *State
	shown  *Draft
	marked *Result
	label  string
	// watched is the recording whose lines are marked, and running the line that it has got to.
	watched *watchview.View
	running int
}

// Ready reports whether the editor shows a program.
func (slot *EditorSlot) Ready() bool { return slot.shown != nil }

// Retry loads the editor again, after a problem.
func (slot *EditorSlot) Retry() { slot.asked, slot.Problem = false, puzzle.Message{} }

// GoTo puts the caret on a line.
func (slot *EditorSlot) GoTo(line int) {
	if slot.Ready() {
		slot.editor.GoTo(line)
	}
}

// SetLabel names the editor for screen readers.
func (slot *EditorSlot) SetLabel(label string) {
	if slot.Ready() && slot.label != label {
		slot.label = label
		slot.editor.SetLabel(label)
	}
}

func (slot *EditorSlot) update(s *State) {
	slot.state = s
	if !slot.asked {
		slot.load()
	}
	if slot.editor == nil {
		return
	}
	code := cmp.Or(s.Editing(), s.Code)
	if d := code.Current(); d != slot.shown {
		slot.shown, slot.marked, slot.watched, slot.running = d, nil, nil, 0
		if d != nil {
			slot.editor.Open(d.Source)
		}
	}
	result := s.Result()
	if s.Outdated() && result != slot.marked || code != s.Code {
		result = nil // its lines may have moved
	}
	if result != slot.marked {
		slot.marked = result
		slot.editor.Mark(remarksOf(result))
	}
}

func (slot *EditorSlot) load() {
	slot.asked = true
	events := EditorEvents{
		Edited: func(text string) {
			if code := slot.state.Editing(); slot.Ready() && code != nil && code.Current() == slot.shown {
				code.Edit(text)
			}
		},
		Submitted:         func() { slot.state.Test() },
		LineNumberPressed: slot.OnLineNumber,
	}
	slot.host.LoadEditor(events, func(done, total int) { slot.Done, slot.Total = done, total }, func(editor Editor, problem puzzle.Message) {
		slot.editor, slot.Problem = editor, problem
	})
}

func remarksOf(result *Result) []program.Remark {
	if result == nil || result.Outcome == nil {
		return nil
	}
	return result.Outcome.Remarks
}
