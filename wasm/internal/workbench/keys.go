package workbench

import (
	"strings"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// ZoomStep is the factor of one press of a zoom button or key.
const ZoomStep = 1.5

// Key is a key that was pressed outside any text field or dialog.
type Key struct {
	Name, Code  string // as KeyboardEvent's key and code
	Shift, Ctrl bool   // Ctrl is also the Command key
	// OnBoard says that the focus is on the board, and not on a control
	// that has its own use for arrows, Space and Enter.
	OnBoard bool
}

// Shortcut is a line of the list of keys.
type Shortcut struct {
	Keys   []string
	Effect puzzle.Message
}

// Shortcuts lists the keys for the help.
var Shortcuts = []Shortcut{
	{[]string{"←", "↑", "→", "↓"}, puzzle.Msg("Move the cursor; ten cells with Ctrl")},
	{[]string{"Shift+→"}, puzzle.Msg("Draw while moving")},
	{[]string{"Enter", "Space"}, puzzle.Msg("Use the tool at the cursor")},
	{[]string{"Delete"}, puzzle.Msg("Erase at the cursor")},
	{[]string{"S"}, puzzle.Msg("Go to the other side of the cloth")},
	{[]string{"1", "2", "3", "4"}, puzzle.Msg("Choose a tool")},
	{[]string{"D", "L", "B", "F", "H"}, puzzle.Msg("Freehand, line, box, fill, pan")},
	{[]string{"Ctrl+Z", "Ctrl+Y"}, puzzle.Msg("Undo, redo")},
	{[]string{"Ctrl+V"}, puzzle.Msg("Paste a puzzle or a link")},
	{[]string{"+", "−", "0"}, puzzle.Msg("Zoom in, zoom out, fit")},
	{[]string{"G"}, puzzle.Msg("Go to a cell")},
	{[]string{"K"}, puzzle.Msg("Play or pause")},
	{[]string{",", "."}, puzzle.Msg("One step back, one step on")},
	{[]string{"P", "N"}, puzzle.Msg("Previous chapter, next chapter")},
	{[]string{"Home", "End"}, puzzle.Msg("Go to the start, or the end")},
	{[]string{"Esc"}, puzzle.Msg("Cancel, or show all again")},
	{[]string{"?"}, puzzle.Msg("Help")},
}

var (
	arrows         = map[string]grid.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}
	shapeKeys      = map[string]Shape{"d": Freehand, "l": Line, "b": Box, "f": Fill, "h": Hand}
	symbolsAtCodes = map[string]string{"Comma": ",", "Period": ".", "Minus": "-", "Equal": "+"}
)

// symbol returns what a key stands for: the ASCII character that it types, or
// else the one at its place on a US keyboard. So Turkish layouts keep their own
// letters, and Russian ones work by position.
func (k Key) symbol() string {
	if r, size := utf8.DecodeRuneInString(k.Name); size == len(k.Name) && r >= utf8.RuneSelf {
		if letter, ok := strings.CutPrefix(k.Code, "Key"); ok {
			return strings.ToLower(letter)
		}
		return symbolsAtCodes[k.Code]
	}
	if len(k.Name) == 1 {
		return strings.ToLower(k.Name)
	}
	return k.Name
}

// Press takes a key, and reports whether it meant anything.
func (b *Bench) Press(k Key) bool {
	symbol := k.symbol()
	switch {
	case b.doc == nil:
		return false
	case k.OnBoard && b.gesture.mode == idle && b.pressOnBoard(symbol, k):
	case k.Ctrl && (symbol == "y" || symbol == "z" && k.Shift):
		b.Redo()
	case k.Ctrl && symbol == "z":
		b.Undo()
	default:
		return !k.Ctrl && b.pressAnywhere(symbol)
	}
	return true
}

func (b *Bench) pressOnBoard(symbol string, k Key) bool {
	if by, ok := arrows[symbol]; ok {
		if k.Ctrl {
			by = by.Mul(10)
		}
		b.moveCursor(by, k.Shift)
		return true
	}
	switch {
	case k.Ctrl:
		return false
	case symbol == " " && !b.cursor.keyboard:
		b.TogglePlay()
	case symbol == " " || symbol == "Enter":
		b.applyAtCursor(false)
	case symbol == "Delete" || symbol == "Backspace":
		b.applyAtCursor(true)
	case symbol == "s":
		b.nextPane()
	case symbol == "Home":
		b.Seek(float64(b.Playback().From))
	case symbol == "End":
		b.Seek(float64(b.Playback().To))
	default:
		return false
	}
	return true
}

func (b *Bench) pressAnywhere(symbol string) bool {
	if shape, ok := shapeKeys[symbol]; ok {
		b.SetShape(shape)
		return true
	}
	switch symbol {
	case "1", "2", "3", "4", "5", "6", "7", "8", "9":
		b.SetTool(int(symbol[0] - '1'))
	case "+", "=":
		b.Zoom(ZoomStep)
	case "-":
		b.Zoom(1 / ZoomStep)
	case "0":
		b.Fit()
	case "k":
		b.TogglePlay()
	case ",", "p":
		b.Step(-1, symbol == "p")
	case ".", "n":
		b.Step(1, symbol == "n")
	case "g":
		b.Show(GoToDialog)
	case "?":
		b.Show(HelpDialog)
	case "Escape":
		b.escape()
	default:
		return false
	}
	return true
}

// escape backs out of one thing, the most pressing first.
func (b *Bench) escape() {
	switch {
	case b.abandonStroke():
	case b.Alert != nil:
		b.Dismiss()
	case b.cursor.keyboard:
		b.cursor = cursor{}
		b.OnRedraw()
	case b.Pick != nil || b.Note != 0:
		b.Choose(nil)
	}
}
