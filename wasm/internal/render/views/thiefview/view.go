// Package thiefview shows a house: the search wave spreads, touches the nearest
// exit, the thief walks there, and the door shuts.
package thiefview

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

// View is the thief's scene.View.
type View struct{}

var floorTool = scene.Tool{Label: puzzle.Msg("Floor"), Icon: "M5 5h14v14H5z", Mask: uint16(thief.Wall)}

var spec = scene.Spec{
	FinePrint: puzzle.Msg("An exit is a floor cell on the border. He steps up, down, left or right, and may cross a shut exit. In a tie the smaller row wins, then the smaller column."),
	Tools: []scene.Tool{
		{Label: puzzle.Msg("Wall"), Icon: "M4 5h16v14H4zM4 9.7h16M4 14.3h16M12 5v4.7M8 9.7v4.6M16 9.7v4.6M12 14.3V19", Mask: uint16(thief.Wall), Value: uint16(thief.Wall)},
		floorTool,
		{Label: puzzle.Msg("Thief"), Icon: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M9 10.5v1M15 10.5v1", Mask: uint16(thief.Thief), Value: uint16(thief.Thief)},
	},
	DrawingTip:    scene.Tip{Icon: floorTool.Icon, Text: puzzle.Msg("Draw Floor on the border to make an exit.")},
	Eraser:        floorTool,
	Panes:         []scene.Pane{{}},
	Examples:      examples,
	NewSize:       grid.Point{X: 16, Y: 12},
	Blank:         blank,
	Axes:          [2]puzzle.Message{puzzle.Msg("row"), puzzle.Msg("column")},
	RowFirst:      true,
	Describe:      describe,
	MissingMarker: puzzle.Msg("This house has no thief yet. Click a floor cell to place him."),
	Quiz: scene.Quiz{
		Format:    puzzle.Msg("Paste your program's output: the number of exits, then the row and column of each."),
		Challenge: puzzle.Msg("Click the exits in the order in which the thief tries them."),
		Clickable: func(g *grid.Grid, cell grid.Point) bool { return thief.House{Grid: g}.IsExit(cell) },
		Spell:     answerText,
		Cells:     namedCells,
	},
	Abilities: scene.Abilities{
		Trace:  trace,
		Resize: moveOuterWall,
	},
}

// blank returns a walled room with the thief in the middle.
func blank(size grid.Point) *grid.Grid {
	g := grid.New(size.X, size.Y)
	for _, exit := range (thief.House{Grid: g}).Exits() {
		g.Set(exit, thief.Wall)
	}
	g.Set(size.Div(2), thief.Thief)
	return g
}

func describe(g *grid.Grid, cell grid.Point, _ int) puzzle.Message {
	switch {
	case g.At(cell) == thief.Thief:
		return puzzle.Msg("the thief")
	case g.At(cell) == thief.Wall:
		return puzzle.Msg("wall")
	case thief.House{Grid: g}.IsExit(cell):
		return puzzle.Msg("exit")
	}
	return puzzle.Msg("floor")
}

func answerText(exits []grid.Point) string {
	var text strings.Builder
	fmt.Fprintln(&text, len(exits))
	for _, exit := range exits {
		fmt.Fprintln(&text, exit.Y, exit.X)
	}
	return text.String()
}

// namedCells reads the exits of an answer, whose count may be missing or out of date.
func namedCells(answer string) (exits []grid.Point, understood bool) {
	var numbers []int
	for _, field := range strings.FieldsFunc(answer, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;()[]", r) }) {
		number, err := strconv.Atoi(field)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	firstLine, _, severalLines := strings.Cut(strings.TrimSpace(answer), "\n")
	if _, err := strconv.Atoi(strings.TrimSpace(firstLine)); err == nil || !severalLines && len(numbers)%2 == 1 {
		numbers = numbers[1:] // the count
	}
	for ; len(numbers) >= 2; numbers = numbers[2:] {
		exits = append(exits, grid.Point{X: numbers[1], Y: numbers[0]})
	}
	return exits, len(numbers) == 0
}

// Kind implements scene.View.
func (View) Kind() puzzle.Kind { return thief.Kind }

// Spec implements scene.View.
func (View) Spec() *scene.Spec { return &spec }

// The sections of a solution's parcel.
const (
	legsSection = iota
	movesSection
	unreachableSection
)

// A leg's moves are a slice of the whole route's.
type leg struct {
	From, Exit   grid.Point
	First, Steps int
	Rivals       int
}

// Solve implements scene.View.
func (View) Solve(_ context.Context, g *grid.Grid, _ func(scene.Result)) (scene.Result, error) {
	house := thief.House{Grid: g}
	route, err := thief.Solve(house)
	if err != nil {
		return scene.Result{}, err
	}
	var legs []leg
	var moves []byte
	at := route.Start
	for _, l := range route.Legs {
		legs = append(legs, leg{From: at, Exit: l.Exit, First: len(moves), Steps: l.Steps, Rivals: len(l.Rivals)})
		moves, at = append(moves, l.Path...), l.Exit
	}
	return scene.Result{
		Answer: route.Answer(),
		Notes:  thief.Notes(house, route),
		Solution: rpc.Parcel{
			legsSection:        rpc.Bytes(legs),
			movesSection:       moves,
			unreachableSection: rpc.Bytes(route.Unreachable),
		},
	}, nil
}

// trace returns every cell's distance from the cell in the query.
func trace(g *grid.Grid, query []int) rpc.Parcel {
	return rpc.Parcel{rpc.Bytes(thief.Distances(thief.House{Grid: g}, grid.Point{X: query[0], Y: query[1]}))}
}
