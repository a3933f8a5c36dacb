package workbench

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
)

// Key is a key that was pressed outside any text field or dialog.
type Key struct {
	Name, Code  string // as KeyboardEvent's key and code
	Shift, Ctrl bool   // Ctrl is also the Command key
	// OnBoard says that the focus is on the board, and not on a control
	// that has its own use for arrows, Space and Enter.
	OnBoard bool
	// InMenu says that the focus is on a drop-down list, which has its own use for
	// letters and digits.
	InMenu bool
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
	{[]string{"M"}, puzzle.Msg("Count a piece's jumps from the cursor")},
	{[]string{"1", "2", "3", "4"}, puzzle.Msg("Choose a tool")},
	{[]string{"E"}, puzzle.Msg("Edit a chart, or finish editing")},
	{[]string{"C"}, puzzle.Msg("Choose a colour")},
	{[]string{"D", "L", "B", "F", "H"}, puzzle.Msg("Freehand, line, box, fill, pan")},
	{[]string{"Ctrl+Z", "Ctrl+Y"}, puzzle.Msg("Undo, redo")},
	{[]string{"Ctrl+V"}, puzzle.Msg("Paste a puzzle or a link")},
	{[]string{"+", "−", "0"}, puzzle.Msg("Zoom in, zoom out, fit")},
	{[]string{"G"}, puzzle.Msg("Go to a cell")},
	{[]string{"K"}, puzzle.Msg("Play or pause")},
	{[]string{",", "."}, puzzle.Msg("One step back, one step on")},
	{[]string{"P", "N"}, puzzle.Msg("Previous chapter, next chapter")},
	{[]string{"Home", "End"}, puzzle.Msg("Go to the start, or the end")},
	{[]string{"←", "→"}, puzzle.Msg("Back and Next, while stitching along")},
	{[]string{"M"}, puzzle.Msg("Mark stitches by dragging, while stitching along")},
	{[]string{"Esc"}, puzzle.Msg("Cancel, or show all again")},
	{[]string{"?"}, puzzle.Msg("Help")},
}

var (
	arrows         = map[string]grid.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}
	shapeKeys      = map[string]canvas.Shape{"d": canvas.Freehand, "l": canvas.Line, "b": canvas.Box, "f": canvas.Fill, "h": canvas.Hand}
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

// HandleKey takes a key, and reports whether it meant anything.
func (w *Workbench) HandleKey(k Key) bool {
	s, symbol := w.Current(), k.symbol()
	switch {
	case s.Document() == nil:
		return false
	case s.Follower.Active():
		return w.pressWhileFollowing(s, symbol, k)
	case k.Ctrl && (symbol == "y" || symbol == "z" && k.Shift):
		s.Commands.Redo()
	case k.Ctrl && symbol == "z":
		s.Commands.Undo()
	case k.InMenu:
		return false
	default:
		used := k.OnBoard && !s.Canvas.Gestures.Active() && pressOnBoard(s, symbol, k)
		return used || !k.Ctrl && w.pressAnywhere(s, symbol)
	}
	return true
}

// pressWhileFollowing has no key that changes the board. Pedals and remote controls send
// the arrows and the page keys, so those mean the same wherever the focus is.
func (w *Workbench) pressWhileFollowing(s *PuzzleState, symbol string, k Key) bool {
	switch {
	case s.Canvas.Drawing.InHand():
		return symbol == "Escape" && s.Canvas.Drawing.Abandon()
	case k.Ctrl && symbol == "z":
		s.Follower.Undo()
	case k.Ctrl:
		return false
	case symbol == "ArrowRight", symbol == "ArrowDown", symbol == "PageDown", k.OnBoard && (symbol == " " || symbol == "Enter"):
		s.Follower.Next()
	case symbol == "ArrowLeft", symbol == "ArrowUp", symbol == "PageUp":
		s.Follower.Back()
	case k.InMenu:
		return false
	case symbol == "m", symbol == "Escape" && s.Follower.Marking():
		s.Follower.SetMarking(!s.Follower.Marking())
	case symbol == "Escape":
		s.Follower.Stop()
	default:
		return slices.Contains([]string{"+", "=", "-", "0", "?"}, symbol) && w.pressAnywhere(s, symbol)
	}
	return true
}

func pressOnBoard(s *PuzzleState, symbol string, k Key) bool {
	cursor := s.Canvas.Cursor
	if by, ok := arrows[symbol]; ok {
		if k.Ctrl {
			by = by.Mul(10)
		}
		cursor.Move(by, k.Shift)
		return true
	}
	switch {
	case k.Ctrl:
		return false
	case symbol == " " && !cursor.HasKeyboard():
		s.Player.TogglePlay()
	case symbol == " " || symbol == "Enter":
		cursor.Press(false)
	case symbol == "Delete" || symbol == "Backspace":
		cursor.Press(true)
	case symbol == "Home":
		s.Player.Seek(float64(s.Player.State().Timeline.From))
	case symbol == "End":
		s.Player.Seek(float64(s.Player.State().Timeline.To))
	default:
		return false
	}
	return true
}

func (w *Workbench) pressAnywhere(s *PuzzleState, symbol string) bool {
	if shape, ok := shapeKeys[symbol]; ok {
		s.Canvas.Drawing.SetShape(shape)
		return true
	}
	switch symbol {
	case "1", "2", "3", "4", "5", "6", "7", "8", "9":
		s.Canvas.Drawing.SetTool(int(symbol[0] - '1'))
	case "+", "=":
		s.Canvas.Zoom(canvas.ZoomStep)
	case "-":
		s.Canvas.Zoom(1 / canvas.ZoomStep)
	case "0":
		s.Canvas.Viewport.Fit()
	case "k":
		s.Player.TogglePlay()
	case ",", "p":
		s.Player.Step(-1, symbol == "p")
	case ".", "n":
		s.Player.Step(1, symbol == "n")
	case "m":
		s.Canvas.Cursor.MoveStartHere()
	case "s":
		if !s.Canvas.Gestures.Active() {
			s.Canvas.Cursor.NextPane()
		}
	case "e":
		s.Commands.ToggleEditing()
	case "c":
		w.Dialogs.Show(PaletteDialog)
	case "g":
		w.Dialogs.Show(GoToDialog)
	case "?":
		w.Dialogs.Show(HelpDialog)
	case "Escape":
		w.escape(s)
	default:
		return false
	}
	return true
}

// escape backs out of one thing, the most pressing first.
func (w *Workbench) escape(s *PuzzleState) {
	switch {
	case s.Canvas.Drawing.InHand():
		s.Canvas.Drawing.Abandon()
	case w.Notices.Alert() != nil:
		w.Notices.Dismiss()
	case s.Canvas.Cursor.HasKeyboard():
		s.Canvas.Cursor.Hide()
	case s.Player.Pick() != nil || s.Notes.Chosen() >= 0:
		s.Player.Choose(nil)
	}
}
