// Package leaperview shows a board while a leaper's reach spreads over it, jump
// by jump, or else the islands that it is stuck on.
package leaperview

import (
	"bytes"
	"context"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

// View is the leapers' scene.View.
type View struct{}

var eraser = scene.Tool{Label: puzzle.Msg("Erase"), Icon: scene.EraserIcon, Mask: 1}

var spec = scene.Spec{
	FinePrint: puzzle.Msg("A leaper jumps in any direction and over anything, but must land on a square. Draw anywhere: the board grows."),
	Tools: []scene.Tool{
		{Label: puzzle.Msg("Square"), Icon: "M8 5h8a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3zM12 9v6M9 12h6", Mask: 1, Value: 1},
		eraser,
	},
	Eraser:   eraser,
	Panes:    []scene.Pane{{}},
	Examples: examples,
	NewSize:  grid.Point{X: 8, Y: 8},
	Blank:    fullBoard,
	Axes:     [2]puzzle.Message{{Text: "x"}, {Text: "y"}},
	Describe: func(g *grid.Grid, cell grid.Point, _ int) puzzle.Message {
		if g.At(cell) != 0 {
			return puzzle.Msg("square")
		}
		return puzzle.Msg("no square")
	},
	Quiz: scene.Quiz{
		Format:    puzzle.Msg("Type one leaper as m n (0 0 for none), or paste the whole list."),
		Challenge: puzzle.Msg("Pick a leaper that can reach every square, or type 0 0 if none can."),
	},
	Abilities: scene.Abilities{
		Trace:      trace,
		SolveShare: solveShare,
		Merge:      merge,
		Notation:   chessNotation,
		BoardOf:    boardOf,
		Names:      leaper.Names(),
		Reflow:     reflow,
	},
}

func fullBoard(size grid.Point) *grid.Grid {
	squares := make([]grid.Point, size.X*size.Y)
	for i := range squares {
		squares[i] = grid.Point{X: 1 + i%size.X, Y: 1 + i/size.X}
	}
	return grid.NewPlane(squares...)
}

// reflow starts a new line between squares, where the list would grow too wide.
func reflow(list []byte) []byte {
	const width = 34
	var text []byte
	lineStart := 0
	for square := range bytes.SplitAfterSeq(list, []byte("],")) {
		if len(text) > lineStart && len(text)+len(square)-lineStart > width {
			text = append(text, '\n')
			lineStart = len(text)
		}
		text = append(text, square...)
	}
	return text
}

// Kind implements scene.View.
func (View) Kind() puzzle.Kind { return leaper.Kind }

// Spec implements scene.View.
func (View) Spec() *scene.Spec { return &spec }

const reportEvery = 250 * time.Millisecond

// Solve reports the leapers found so far while the search is slow.
func (View) Solve(ctx context.Context, g *grid.Grid, report func(scene.Result)) (scene.Result, error) {
	board := leaper.Board{Grid: g}
	var soFar []leaper.Leaper
	reported := time.Now()
	all, err := leaper.Search(ctx, board, func(found []leaper.Leaper, done, total int) {
		soFar = append(soFar, found...)
		if time.Since(reported) >= reportEvery && done < total {
			report(scene.Result{Done: done, Total: total, Solution: rpc.Parcel{rpc.Bytes(soFar)}})
			reported = time.Now()
		}
	})
	if err != nil {
		return scene.Result{}, err
	}
	return scene.Result{Answer: leaper.Answer(all), Notes: leaper.Notes(board), Solution: rpc.Parcel{rpc.Bytes(all)}}, nil
}

// A reach is one piece's forest of jumps. Its other slices are indexed like squares.
type reach struct {
	reachSummary
	squares               []grid.Point // in reading order
	parent, depth, island []int32
}

type reachSummary struct {
	Islands, Rounds   int
	Reached, Farthest int            // the squares of the first island, and the most jumps to one
	Roots             [12]grid.Point // where each of the first islands was entered
}

// trace explores the board with the piece in the query, which is a pick.
func trace(g *grid.Grid, query []int) rpc.Parcel {
	board := leaper.Board{Grid: g}
	chosen, _ := choiceOf(query)
	squares, r := board.Squares(), chosen.piece.Explore(board, chosen.start)
	summary := reachSummary{Islands: r.Islands}
	for i, depth := range r.Depth {
		summary.Rounds = max(summary.Rounds, int(depth))
		if r.Island[i] == 0 {
			summary.Reached, summary.Farthest = summary.Reached+1, max(summary.Farthest, int(depth))
		}
		if depth == 0 && int(r.Island[i]) < len(summary.Roots) {
			summary.Roots[r.Island[i]] = squares[i]
		}
	}
	if chosen.start != nil {
		summary.Rounds = summary.Farthest // the other islands are not shown
	}
	return rpc.Parcel{rpc.Bytes([]reachSummary{summary}), rpc.Bytes(squares), rpc.Bytes(r.Parent), rpc.Bytes(r.Depth), rpc.Bytes(r.Island)}
}

func reachOf(trace rpc.Parcel) (reach, bool) {
	if trace == nil {
		return reach{}, false
	}
	return reach{
		rpc.Slice[reachSummary](trace[0])[0], rpc.Slice[grid.Point](trace[1]),
		rpc.Slice[int32](trace[2]), rpc.Slice[int32](trace[3]), rpc.Slice[int32](trace[4]),
	}, true
}
