//go:build js

package browser

import "gridwalk/wasm/internal/programs/program"

// An editor is an instance of the class in web/runtimes/editor/editor.js.
type editor struct{ object }

func (e editor) Open(source program.Source) { e.call("open", source.Text, string(source.Language)) }

func (e editor) SetLabel(label string) { e.call("setLabel", label) }

func (e editor) GoTo(line int) { e.call("goTo", line) }

func (e editor) Mark(remarks []program.Remark) {
	marks := make([]any, len(remarks))
	for i, remark := range remarks {
		marks[i] = map[string]any{"line": remark.Line, "message": remark.Text}
	}
	e.call("mark", marks)
}

func (e editor) ShowRunning(line int) { e.call("showRunning", line) }

func (e editor) Dim(lines []int) {
	numbers := make([]any, len(lines))
	for i, line := range lines {
		numbers[i] = line
	}
	e.call("dim", numbers)
}
