package grid

import (
	"encoding/binary"
	"math/bits"
)

// The packed form is part of links and drafts, so it never changes: a new
// layout takes a new tag. docs/formats.md describes it.
const (
	tagFramed = 1
	tagPlane  = 2
	tagParams = 3 // followed by the parameters, and then one of the others
	tagWide   = 4 // a framed grid with two bytes to a cell

	// A tile is one byte below tileFull, naming its only cell, or one of these.
	tileFull   = 64
	tileBitmap = 65

	lowBits = 0x0101010101010101
)

// Pack appends g's packed form to dst. Equal grids pack to equal bytes.
func (g *Grid) Pack(dst []byte) []byte {
	if g.params != "" {
		dst = binary.AppendUvarint(append(dst, tagParams), uint64(len(g.params)))
		dst = append(dst, g.params...)
	}
	if g.plane != nil {
		return g.plane.pack(append(dst, tagPlane))
	}
	wide := usedBits(g.high) != 0
	if wide {
		dst = append(dst, tagWide)
	} else {
		dst = append(dst, tagFramed)
	}
	dst = binary.AppendUvarint(dst, uint64(g.size.X))
	dst = binary.AppendUvarint(dst, uint64(g.size.Y))
	dst = appendLayers(dst, g.cells)
	if wide {
		dst = appendLayers(dst, g.high)
	}
	return dst
}

func appendLayers(dst, cells []byte) []byte {
	used := usedBits(cells)
	dst = append(dst, used)
	for ; used != 0; used &= used - 1 {
		dst = appendLayer(dst, gatherBit(cells, bits.TrailingZeros8(used)))
	}
	return dst
}

// eightCells returns the first eight cells as one word, padded with zeros.
func eightCells(cells []byte) uint64 {
	if len(cells) >= 8 {
		return binary.LittleEndian.Uint64(cells)
	}
	var padded [8]byte
	copy(padded[:], cells)
	return binary.LittleEndian.Uint64(padded[:])
}

func usedBits(cells []byte) byte {
	var used uint64
	for i := 0; i < len(cells); i += 8 {
		used |= eightCells(cells[i:])
	}
	used |= used >> 32
	used |= used >> 16
	return byte(used | used>>8)
}

// gatherBit returns one bit of every cell, eight cells to a byte.
func gatherBit(cells []byte, bit int) []byte {
	bitmap := make([]byte, (len(cells)+7)/8)
	for i := range bitmap {
		// The multiplication moves the low bit of byte k to bit 56+k.
		bitmap[i] = byte(eightCells(cells[i*8:]) >> bit & lowBits * 0x0102040810204080 >> 56)
	}
	return bitmap
}

// appendLayer writes a count and the gaps between set bits when they are few,
// such as one thief, and otherwise a zero and the bitmap.
func appendLayer(dst, bitmap []byte) []byte {
	var gaps []byte
	count, next := 0, 0
	for i, b := range bitmap {
		for ; b != 0; b &= b - 1 {
			count++
			if count > len(bitmap)/16 {
				return append(append(dst, 0), bitmap...)
			}
			at := i*8 + bits.TrailingZeros8(b)
			gaps = binary.AppendUvarint(gaps, uint64(at-next))
			next = at + 1
		}
	}
	return append(binary.AppendUvarint(dst, uint64(count)), gaps...)
}

func (pl *plane) pack(dst []byte) []byte {
	dst = binary.AppendUvarint(dst, uint64(len(pl.tiles)))
	last := keyAt(0, 0)
	for _, key := range pl.sortedKeys() {
		dst = binary.AppendVarint(dst, int64(key.row()-last.row()))
		dst = binary.AppendVarint(dst, int64(key.column()-last.column()))
		last = key
		switch tile := pl.tiles[key]; bits.OnesCount64(tile) {
		case 1:
			dst = append(dst, byte(bits.TrailingZeros64(tile)))
		case 64:
			dst = append(dst, tileFull)
		default:
			dst = binary.LittleEndian.AppendUint64(append(dst, tileBitmap), tile)
		}
	}
	return dst
}
