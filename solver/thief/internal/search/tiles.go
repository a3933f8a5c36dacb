package search

import (
	"encoding/binary"
	"math/bits"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief/internal/house"
)

// A tile is 8×8 cells in one word, a column to a byte: cell (x, y) is bit 8x+y.
const (
	topRow    = 0x0101010101010101
	bottomRow = topRow << 7
	evenCells = 0xaa55aa55aa55aa55 // where x+y is even
)

// tiling numbers the tiles of a house in reading order. A ring of empty tiles
// lies around them, so that no tile with floor lacks a neighbour.
type tiling struct{ stride, count int }

func newTiling(size grid.Point) tiling {
	stride := (size.X+7)/8 + 2
	return tiling{stride: stride, count: stride * ((size.Y+7)/8 + 2)}
}

func (t tiling) locate(p grid.Point) (tile int, bit uint64) {
	return (p.Y>>3+1)*t.stride + p.X>>3 + 1, 1 << uint((p.X&7)<<3|p.Y&7)
}

// point returns the first of some cells of a tile.
func (t tiling) point(tile int, cells uint64) grid.Point {
	bit := bits.TrailingZeros64(cells)
	return grid.Point{X: (tile%t.stride-1)<<3 | bit>>3, Y: (tile/t.stride-1)<<3 | bit&7}
}

func (t tiling) has(tiles []uint64, p grid.Point) bool {
	tile, bit := t.locate(p)
	return tiles[tile]&bit != 0
}

// packFloor returns the floor of a house as tiles.
func (t tiling) packFloor(h house.House) []uint64 {
	floor, size := make([]uint64, t.count), h.Bounds().Size()
	for y := range size.Y {
		first, _ := t.locate(grid.Point{Y: y})
		packRow(floor[first:], h.Cells()[y*size.X:][:size.X], uint(y&7))
	}
	return floor
}

func packRow(tiles []uint64, row []byte, y uint) {
	whole := tiles[:len(row)/8]
	for i := range whole {
		whole[i] |= ^binary.LittleEndian.Uint64(row[i*8:i*8+8]) & topRow << (y & 7)
	}
	for x, cell := range row[len(whole)*8:] {
		tiles[len(whole)] |= uint64(^cell&house.Wall) << (uint(x)*8 + y)
	}
}

// beside returns the cells of a tile that are one step from the given ones.
func beside(cells uint64) uint64 {
	return cells<<1&^topRow | cells>>1&^bottomRow | cells<<8 | cells>>8
}

// These return the cells of the adjacent tile on one side that are one step from
// the given ones.
func acrossTop(cells uint64) uint64    { return cells & topRow << 7 }
func acrossBottom(cells uint64) uint64 { return cells & bottomRow >> 7 }
func acrossLeft(cells uint64) uint64   { return cells << 56 }
func acrossRight(cells uint64) uint64  { return cells >> 56 }

// A tileEdges holds, for each side, the cells of a tile that have floor just
// across that side in the next tile.
type tileEdges struct{ top, bottom, left, right uint64 }

func (t tiling) edgesOf(floor []uint64, tile int) tileEdges {
	return tileEdges{
		top: acrossBottom(floor[tile-t.stride]), bottom: acrossTop(floor[tile+t.stride]),
		left: acrossRight(floor[tile-1]), right: acrossLeft(floor[tile+1]),
	}
}

// ways returns the cells of a tile with at least two, and at least three, floor
// cells beside them.
func (e tileEdges) ways(floor uint64) (two, three uint64) {
	up, down := floor<<1&^topRow|e.top, floor>>1&^bottomRow|e.bottom
	left, right := floor<<8|e.left, floor>>8|e.right
	opposite, corner := up&down|left&right, (up|down)&(left|right)
	return opposite | corner, opposite & corner
}

// isNarrow reports whether a tile has floor, but no 2×2 block of it.
func isNarrow(floor uint64) bool {
	pairs := floor & (floor >> 8)
	return floor != 0 && pairs&(pairs>>1)&^bottomRow == 0
}
