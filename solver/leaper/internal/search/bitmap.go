package search

import (
	"math/bits"

	"gridwalk/solver/grid"
)

// A block is some words of a bitmap, one under the other: 64 × 8 squares.
type block [blockRows]uint64

const blockRows = 8

// The least margin of a bitmap.
const minMargin = 16

// A layout says where a bitmap keeps each square. The box is cut into upright
// strips of 64 columns, with a word for each row. Around it lies an empty margin,
// so a jump from a square needs no test for falling off.
type layout struct {
	cols, rows int
	stride     int // words from one strip to the next
	margin     int
	origin     int // the word of square (0, 0)
}

func newLayout(cols, rows, margin int) layout {
	wholeBlocks := func(rows int) int { return (rows + blockRows - 1) / blockRows * blockRows }
	margin = max(margin, minMargin)
	stride := wholeBlocks(rows) + wholeBlocks(margin)
	return layout{cols: cols, rows: rows, stride: stride, margin: margin, origin: (margin/64+2)*stride + wholeBlocks(margin)}
}

func (l *layout) box() grid.Rect { return grid.Rect{Max: grid.Point{X: l.cols, Y: l.rows}} }

// end is the word after the last strip of the box.
func (l *layout) end() int { return l.origin + (l.cols+63)/64*l.stride }

func (l *layout) word(p grid.Point) int { return l.origin + p.X>>6*l.stride + p.Y }

// bit numbers the squares through the words of a bitmap.
func (l *layout) bit(p grid.Point) int32 { return int32(l.word(p)<<6 | p.X&63) }

// A wordOffset leads from a word of a bitmap to the 64 squares that lie some way off.
type wordOffset struct{ words, shift int }

func (l *layout) wordOffset(by grid.Point) wordOffset {
	return wordOffset{words: l.word(by) - l.origin, shift: by.X & 63}
}

// A bitmap is a set of squares. Those that work together have the same layout.
type bitmap struct {
	layout
	words []uint64
}

func newBitmap(l layout) *bitmap {
	return &bitmap{layout: l, words: make([]uint64, l.end()+l.origin)}
}

// has needs p to be in the box or its margin.
func (b *bitmap) has(p grid.Point) bool { return b.words[b.word(p)]>>(p.X&63)&1 != 0 }

func (b *bitmap) add(p grid.Point) { b.words[b.word(p)] |= 1 << (p.X & 63) }

func (b *bitmap) hasBit(bit int32) bool { return b.words[bit>>6]>>(bit&63)&1 != 0 }

func (b *bitmap) flipBit(bit int32) { b.words[bit>>6] ^= 1 << (bit & 63) }

func (b *bitmap) flipBits(list []int32) {
	for _, bit := range list {
		b.flipBit(bit)
	}
}

// strip returns the rows of the strip with column x.
func (b *bitmap) strip(x int) []uint64 { return b.words[b.word(grid.Point{X: x}):][:b.rows] }

func (b *bitmap) block(first int32) *block { return (*block)(b.words[first:]) }

func (b *bitmap) clear() {
	for x := 0; x < b.cols; x += 64 {
		clear(b.strip(x))
	}
}

func (b *bitmap) copyFrom(other *bitmap) {
	for x := 0; x < b.cols; x += 64 {
		copy(b.strip(x), other.strip(x))
	}
}

func (b *bitmap) clone() *bitmap {
	clone := newBitmap(b.layout)
	clone.copyFrom(b)
	return clone
}

func (b *bitmap) transposed() *bitmap {
	t := newBitmap(newLayout(b.rows, b.cols, b.margin))
	for x := range b.cols {
		for y := range b.rows {
			if b.has(grid.Point{X: x, Y: y}) {
				t.add(grid.Point{X: y, Y: x})
			}
		}
	}
	return t
}

func (b *bitmap) addRectangle(r grid.Rect) {
	for x := r.Min.X; x < r.Max.X; x = (x | 63) + 1 {
		columns := ^uint64(0) >> (64 - min(r.Max.X-x, 64)) << (x & 63)
		rows := b.strip(x)[r.Min.Y:r.Max.Y]
		for y := range rows {
			rows[y] |= columns
		}
	}
}

// bands returns, for each row of blocks, the first words of those with squares.
func (b *bitmap) bands() (bands [][]int32) {
	for y := 0; y < b.rows; y += blockRows {
		var band []int32
		for x := 0; x < b.cols; x += 64 {
			if first := int32(b.word(grid.Point{X: x, Y: y})); *b.block(first) != (block{}) {
				band = append(band, first)
			}
		}
		bands = append(bands, band)
	}
	return bands
}

// appendBits appends the numbers of some bits of one word.
func appendBits(list []int32, word int32, squares uint64) []int32 {
	for ; squares != 0; squares &= squares - 1 {
		list = append(list, word<<6|int32(bits.TrailingZeros64(squares)))
	}
	return list
}

// shrink keeps the squares that have squares at the given offset on both sides.
func (b *bitmap) shrink(by grid.Point) { b.combine(by, func(a, b uint64) uint64 { return a & b }) }

// grow adds the squares at the given offset on both sides of each.
func (b *bitmap) grow(by grid.Point) { b.combine(by, func(a, b uint64) uint64 { return a | b }) }

// combine needs an offset that leads right or down by at most minMargin.
func (b *bitmap) combine(by grid.Point, with func(a, b uint64) uint64) {
	first, end := b.origin-b.stride-minMargin, b.end()+b.stride
	for i := first; i < end; i++ {
		b.words[i] = with(b.words[i], b.words[i+by.Y]>>by.X|b.words[i+b.stride]<<(64-by.X))
	}
	for i := end - 1; i >= first+minMargin; i-- {
		b.words[i] = with(b.words[i], b.words[i-by.Y]<<by.X|b.words[i-b.stride]>>(64-by.X))
	}
}
