package e2e

import (
	"strings"

	"github.com/chromedp/cdproto/input"
)

// Here a tab gets real mouse, touch and key events, through the browser.

type point struct{ X, Y float64 }

// isUsable scrolls to an element, and leaves its middle in window.found.
const isUsable = `(() => {
	const element = $(%s);
	element.scrollIntoView({block: "nearest"});
	const box = element.getBoundingClientRect();
	window.found = {X: box.x + box.width / 2, Y: box.y + box.height / 2};
	return !element.disabled && element.contains(document.elementFromPoint(window.found.X, window.found.Y));
})()`

// middle waits for an element to be usable, and returns where it is.
func (p *tab) middle(selector string) point {
	p.t.Helper()
	p.until(isUsable, selector)
	return value[point](p, "found")
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.drag("left", p.middle(selector))
}

func (p *tab) command(name string) {
	p.t.Helper()
	selector := `[data-command="` + name + `"]`
	p.until(`$(%s) && !$(%s).hidden`, selector, selector)
	if !value[bool](p, `$(%s).checkVisibility()`, selector) {
		p.click("#menu")
		selector = "#dialog " + selector
	}
	p.click(selector)
}

var buttonBits = map[input.MouseButton]int64{"left": 1, "right": 2, "middle": 4}

func (p *tab) mouse(event input.DispatchMouseEventType, button input.MouseButton, at point) {
	params := input.DispatchMouseEventParams{Type: event, X: at.X, Y: at.Y, Button: button}
	if event != "mouseMoved" {
		params.ClickCount = 1
	}
	if event != "mouseReleased" {
		params.Buttons = buttonBits[button]
	}
	call(p, input.DispatchMouseEvent, params)
}

func (p *tab) drag(button input.MouseButton, points ...point) {
	p.mouse("mousePressed", button, points[0])
	for _, at := range points[1:] {
		p.mouse("mouseMoved", button, at)
	}
	p.mouse("mouseReleased", button, points[len(points)-1])
}

func (p *tab) wheel(at point, by float64) {
	// A zero would be left out of the message, which needs both numbers.
	call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: at.X, Y: at.Y, DeltaX: 1e-6, DeltaY: by})
}

func (p *tab) touch(event input.DispatchTouchEventType, fingers ...point) {
	points := []*input.TouchPoint{}
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: event, TouchPoints: points})
}

// cells returns a way to find the cells of a house of the given size that is
// fitted to the canvas. Its numbers are those of scene.Layout.
func (p *tab) cells(rows, cols float64) func(row, col float64) point {
	return cellsIn(value[map[string]float64](p, `$("#board").getBoundingClientRect().toJSON()`), rows, cols)
}

func cellsIn(box map[string]float64, rows, cols float64) func(row, col float64) point {
	const left, top, footer, padding, maxScale = 25.5, 22, 46, 14, 72
	width, height := box["width"]-left, box["height"]-top-footer
	scale := min((width-2*padding)/cols, (height-2*padding)/rows, maxScale)
	return func(row, col float64) point {
		return point{box["x"] + left + width/2 + (col+0.5-cols/2)*scale, box["y"] + top + height/2 + (row+0.5-rows/2)*scale}
	}
}

var (
	modifierBits = map[string]int64{"Ctrl": 2, "Shift": 8}
	keyCodes     = map[string]int64{"Tab": 9, "Enter": 13, "Shift": 16, "Escape": 27, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Delete": 46}
)

// keys presses chords such as "Ctrl+z". "я@KeyZ" names the key's place as well.
func (p *tab) keys(chords string) {
	for _, chord := range strings.Fields(chords) {
		parts := strings.Split(chord, "+")
		key, code, _ := strings.Cut(parts[len(parts)-1], "@")
		params := input.DispatchKeyEventParams{Type: "keyDown", Key: key, Code: code, WindowsVirtualKeyCode: keyCodes[key]}
		for _, modifier := range parts[:len(parts)-1] {
			params.Modifiers |= modifierBits[modifier]
		}
		switch {
		case key == "Enter":
			params.Text = "\r"
		case params.Modifiers == 0 && keyCodes[key] == 0:
			params.Text = key
		}
		params.Commands = map[string][]string{"Ctrl+v": {"paste"}, "Ctrl+a": {"selectAll"}}[chord]
		call(p, input.DispatchKeyEvent, params)
		params.Type, params.Text, params.Commands = "keyUp", "", nil
		call(p, input.DispatchKeyEvent, params)
	}
}

// fill replaces the text of a field.
func (p *tab) fill(selector, text string) {
	p.t.Helper()
	p.until(`$(%s).checkVisibility()`, selector)
	p.run(`$(%s).focus()`, selector)
	p.keys("Ctrl+a")
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func (p *tab) paste(text string) {
	p.t.Helper()
	p.run(`navigator.clipboard.writeText(%s)`, text)
	p.keys("Ctrl+v")
}

func (p *tab) clipboard() string { return p.string(`navigator.clipboard.readText()`) }

// seek moves the timeline to a fraction of its length.
func (p *tab) seek(fraction float64) {
	p.until(`!$("#scrub").disabled`)
	p.run(`$("#scrub").value = %s; $("#scrub").dispatchEvent(new Event("input"))`, fraction)
}
