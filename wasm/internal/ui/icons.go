package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Path data for outline icons on a 24×24 square.
const (
	logoIcon     = "M5 18h5v-6h5V6h4"
	freehandIcon = "M4 20l1-4.5L16 4.5a2.1 2.1 0 0 1 3 0l.5.5a2.1 2.1 0 0 1 0 3l-11 11zM14 6.5l3.5 3.5"
	lineIcon     = "M7 17L17 7M4 17h3v3H4zM17 4h3v3h-3z"
	boxIcon      = "M4 8V5h3M10.5 5h3M17 5h3v3M20 11v2M20 16v3h-3M13.5 19h-3M7 19H4v-3M4 13v-2"
	fillIcon     = "M9 3l9 9-6.5 6.5a1.4 1.4 0 0 1-2 0L4 13a1.4 1.4 0 0 1 0-2l6.5-6.5M4 12h14M20 16c-1 1.5-1.5 2.3-1.5 3a1.5 1.5 0 0 0 3 0c0-.7-.5-1.5-1.5-3z"
	handIcon     = "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5"
	undoIcon     = "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11"
	redoIcon     = "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13"
	playIcon     = "M8.5 6v12l10-6z"
	pauseIcon    = "M8 6.5h1.5v11H8zM14.5 6.5H16v11h-1.5z"
	backIcon     = "M14.5 6l-6 6 6 6"
	onIcon       = "M9.5 6l6 6-6 6"
	chooseIcon   = "M6 9.5l6 6 6-6"
	previousIcon = "M17 6l-6 6 6 6M7 6v12"
	nextIcon     = "M7 6l6 6-6 6M17 6v12"
	minusIcon    = "M6 12h12"
	plusIcon     = "M6 12h12M12 6v12"
	targetIcon   = "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M12 3v5M12 16v5M3 12h5M16 12h5"
	closeIcon    = "M6.5 6.5l11 11M17.5 6.5l-11 11"
	menuIcon     = "M4 7h16M4 12h16M4 17h16"
	helpIcon     = "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.01"
	shareIcon    = "M12 15V4M8 7.5L12 4l4 3.5M6 12H5v8h14v-8h-1"
	gridIcon     = "M4 4h16v16H4zM4 12h16M12 4v16"
	bookIcon     = "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13"
	diceIcon     = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.01M12 12v.01M15.5 15.5v.01"
	stackIcon    = "M4 8l8-4 8 4-8 4zM4 12l8 4 8-4M4 16l8 4 8-4"
	folderIcon   = "M3 6h6l2 2.5h10V19H3z"
	downloadIcon = "M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14"
	copyIcon     = "M9 9h11v11H9zM5 15H4V4h11v1"
	trashIcon    = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13"
	turnIcon     = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13"
	acrossIcon   = "M12 3v18M8.5 7v10H3zM15.5 7v10H21z"
	downIcon     = "M3 12h18M7 8.5h10V3zM7 15.5h10V21z"
	swapIcon     = "M16 4l4 4-4 4M20 8H7M8 12l-4 4 4 4M4 16h13"
	printIcon    = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z"
	noteIcon     = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 11v5.5M12 7.5v.01"
	checkIcon    = "M5 12.5l4.5 4.5L19 7.5"
)

// drawIcon takes only the program's own constants, never a user's text.
func drawIcon(path string) app.UI {
	return app.Raw(`<svg class="i" viewBox="0 0 24 24" aria-hidden="true"><path d="` + path + `"/></svg>`)
}

// spacer takes up height. The content security policy forbids a style attribute,
// but not an SVG's own size.
func spacer(height float64) app.UI {
	return app.Elem("svg").XMLNS("http://www.w3.org/2000/svg").Aria("hidden", true).Attr("width", 1).Attr("height", height)
}
