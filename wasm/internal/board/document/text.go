package document

import (
	"strings"

	"gridwalk/wasm/internal/shell/notice"
)

// MaxTextBytes is the most text that a textarea takes without lagging.
const MaxTextBytes = 100_000

// Text is the Text tab: the board as text, and what has been typed over it.
type Text struct {
	editor  *Editor
	follows Revision
	// content is the board's text once that has been made, or what was typed.
	content string
	made    bool
	typed   *Typed
	// setAside is unread text that a change of the board replaced.
	setAside     string
	replacements int
}

// Typed is text that is not the board's: not read yet, or refused.
type Typed struct {
	Content string
	// Another says that the text is meant as another puzzle, not as a change to this one.
	Another bool
	// Name is that of the file being mended, if it is one.
	Name string
	// Refusal is the newest that there is, and is of this very text once Read is set.
	Refusal *notice.Notice
	Read    bool
}

// Blank reports whether there is nothing to read.
func (t *Typed) Blank() bool { return strings.TrimSpace(t.Content) == "" }

// NewText returns the text of the editor's board.
func NewText(editor *Editor) *Text { return &Text{editor: editor} }

// Update lets the text follow a board that was changed by other means than typing.
func (t *Text) Update() {
	if t.follows != t.editor.Revision() {
		t.reset()
	}
}

func (t *Text) reset() {
	if t.typed != nil && !t.typed.Blank() {
		t.setAside = t.content
	}
	t.follows, t.content, t.made, t.typed = t.editor.Revision(), "", false, nil
	t.replacements++
}

// Content returns the text, unless the board is too large for it.
func (t *Text) Content() (string, bool) {
	if !t.made {
		d := t.editor.Document()
		if d == nil || d.textSize() > MaxTextBytes {
			return "", false
		}
		text := d.Text()
		if reflow := d.Puzzle.Spec.Reflow; reflow != nil {
			text = reflow(text)
		}
		t.content, t.made = string(text), true
	}
	return t.content, true
}

// Export returns what Copy and Download give: typed text that is not the board's,
// or else the board in the judge's format.
func (t *Text) Export() []byte {
	if t.typed != nil {
		return []byte(t.typed.Content)
	}
	return t.editor.Document().Text()
}

// Replacements counts the changes of the text by other means than typing.
func (t *Text) Replacements() int { return t.replacements }

// Unread returns the typed text if it is not the board's, and otherwise nil.
func (t *Text) Unread() *Typed { return t.typed }

// Type takes new text. Pasting or typing over most of the text starts another puzzle.
func (t *Text) Type(content string, pasted bool) {
	typed := Typed{Content: content}
	if t.typed != nil {
		typed.Another, typed.Name, typed.Refusal = t.typed.Another, t.typed.Name, t.typed.Refusal
	}
	before, fits := t.Content()
	if !fits || IsMostlyGone(before, content) && (pasted || 2*len(content) < len(before)) {
		typed.Another, typed.Name = true, ""
	}
	t.content, t.made, t.typed = content, true, &typed
}

// IsMostlyGone reports whether an edit has left less than half of a text.
func IsMostlyGone(before, after string) bool { return 2*keptBytes(before, after) < len(before) }

// keptBytes counts what an edit left of a text, at its start and at its end.
func keptBytes(before, after string) int {
	start, end, most := 0, 0, min(len(before), len(after))
	for start < most && before[start] == after[start] {
		start++
	}
	for start+end < most && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	return start + end
}

// Put replaces the text as if it had been typed. Unread text is set aside.
func (t *Text) Put(typed Typed) {
	t.reset()
	t.content, t.made, t.typed = typed.Content, true, &typed
}

// Accept notes that a board has been made from the typed text, which stays as it
// was typed, caret and all.
func (t *Text) Accept(d *Document) { t.follows, t.typed = d.Revision(), nil }

// Discard drops the typed text, once it has been used in some other way.
func (t *Text) Discard() {
	t.typed = nil
	t.reset()
}

// SetAside returns the unread text that a change of the board replaced, or "".
func (t *Text) SetAside() string { return t.setAside }

// BringBack swaps the text for that which was set aside.
func (t *Text) BringBack() {
	content := t.setAside
	t.setAside = ""
	t.Put(Typed{Content: content, Another: true})
}

// PutAside replaces that text.
func (t *Text) PutAside(content string) { t.setAside = content }

// textSize estimates the bytes of the board's text.
func (d *Document) textSize() int {
	if format := d.Puzzle.Spec.Format; format != nil {
		return format.Size(d.grid)
	}
	return 2 * EstimatedCost(d.grid)
}
