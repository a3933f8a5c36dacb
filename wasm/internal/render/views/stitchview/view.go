// Package stitchview shows a cloth from the front and the back together, while
// a needle sews it thread by thread.
package stitchview

import (
	"context"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

// View is the cross-stitch's scene.View.
type View struct{}

const (
	cross     = stitch.FrontRising | stitch.FrontFalling
	backShift = 2
	rising    = stitch.FrontRising | stitch.BackRising
)

var eraser = scene.Tool{Label: puzzle.Msg("Erase"), Icon: scene.EraserIcon, Mask: uint16(cross)}

var spec = scene.Spec{
	FinePrint: puzzle.Msg("A stitch covers one diagonal of a cell. A thread passes through the cloth at the corners of cells, and only there."),
	Tools: []scene.Tool{
		{Label: puzzle.Msg("Cross"), Icon: "M6 6l12 12M18 6L6 18", Mask: uint16(cross), Value: uint16(cross)},
		{Label: puzzle.Msg("Rising"), Icon: "M18 6L6 18", Mask: uint16(cross), Value: uint16(stitch.FrontRising)},
		{Label: puzzle.Msg("Falling"), Icon: "M6 6l12 12", Mask: uint16(cross), Value: uint16(stitch.FrontFalling)},
		eraser,
	},
	Eraser:    eraser,
	Panes:     []scene.Pane{{Title: puzzle.Msg("Front")}, {Title: puzzle.Msg("Back, seen through the cloth"), Shift: backShift}},
	Examples:  examples,
	NewSize:   grid.Point{X: 8, Y: 8},
	Blank:     func(size grid.Point) *grid.Grid { return grid.New(size.X, size.Y) },
	Axes:      [2]puzzle.Message{puzzle.Msg("row"), puzzle.Msg("column")},
	RowFirst:  true,
	Describe:  describe,
	AtCorners: true,
	Quiz: scene.Quiz{
		Format:    puzzle.Msg("Type the number of threads."),
		Challenge: puzzle.Msg("How few threads can sew this pattern? Type the number."),
	},
	Abilities: scene.Abilities{
		Actions: []scene.Action{{
			Label: puzzle.Msg("Copy front to back"),
			Cell:  func(cell byte) byte { return cell&cross | cell&cross<<backShift },
		}},
		Mirror: func(cell byte) byte { return cell&rising<<1 | cell>>1&rising },
	},
}

func describe(g *grid.Grid, cell grid.Point, pane int) puzzle.Message {
	return [...]puzzle.Message{
		0:                   puzzle.Msg("no stitch"),
		stitch.FrontRising:  puzzle.Msg("rising stitch"),
		stitch.FrontFalling: puzzle.Msg("falling stitch"),
		cross:               puzzle.Msg("cross"),
	}[g.At(cell)>>(pane*backShift)&cross]
}

// Kind implements scene.View.
func (View) Kind() puzzle.Kind { return stitch.Kind }

// Spec implements scene.View.
func (View) Spec() *scene.Spec { return &spec }

// The sections of a solution's parcel.
const (
	startsSection = iota
	offsetsSection
	movesSection
	timesSection
	piecesSection
	threadPiecesSection
)

// A stitchTime says when a stitch is sewn, and in which hue. A cell has one for
// each of its four bits.
type stitchTime uint32

func (s stitchTime) order() int { return int(s / paint.Hues) }
func (s stitchTime) hue() int   { return int(s % paint.Hues) }

// slot returns the index of the stitchTime for the stitch between two corners.
func slot(from, to grid.Point, move byte, cols int) int {
	index := 4 * (min(from.Y, to.Y)*cols + min(from.X, to.X))
	if move&stitch.MoveBack != 0 {
		index += backShift
	}
	if to.X-from.X == to.Y-from.Y {
		index++
	}
	return index
}

func cornerAfter(corner grid.Point, move byte) grid.Point {
	return corner.Add(grid.Point{X: int(move&stitch.MoveRight)*2 - 1, Y: int(move&stitch.MoveDown) - 1})
}

// Solve implements scene.View.
func (View) Solve(_ context.Context, g *grid.Grid, _ func(scene.Result)) (scene.Result, error) {
	cloth := stitch.Cloth{Grid: g}
	sewing, proof := stitch.Sew(cloth), stitch.Pieces(cloth)
	times, threadPieces := make([]stitchTime, 4*len(g.Cells())), make([]int32, sewing.Len())
	for i := range sewing.Len() {
		thread := sewing.Thread(i)
		at := thread.Start
		for k, move := range thread.Moves {
			next := cornerAfter(at, move)
			times[slot(at, next, move, sewing.Cols)] = stitchTime((int(sewing.Offsets[i])+k)*paint.Hues + i%paint.Hues)
			at = next
		}
		threadPieces[i] = proof.PieceOf[sewing.Starts[i]]
	}
	return scene.Result{
		Answer: []byte(strconv.Itoa(sewing.Len()) + "\n"),
		Notes:  stitch.Notes(cloth),
		Solution: rpc.Parcel{
			startsSection:       rpc.Bytes(sewing.Starts),
			offsetsSection:      rpc.Bytes(sewing.Offsets),
			movesSection:        sewing.Moves,
			timesSection:        rpc.Bytes(times),
			piecesSection:       rpc.Bytes(proof.Pieces),
			threadPiecesSection: rpc.Bytes(threadPieces),
		},
	}, nil
}
