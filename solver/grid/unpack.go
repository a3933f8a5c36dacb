package grid

import (
	"encoding/binary"
	"errors"
	"math"
)

// Limits bounds the grids of one puzzle.
type Limits struct {
	Side   int  // most rows, and most columns, of a framed grid; 0 for a plane
	Bits   byte // the bits that a framed grid's cells may use
	High   byte // those of their second bytes
	Cells  int  // most cells on a plane
	Reach  int  // largest absolute coordinate on a plane
	Params int  // most bytes of parameters
}

// Area returns the rectangle that holds every allowed cell.
func (l Limits) Area() Rect {
	if l.Side > 0 {
		return Rect{Max: Point{X: l.Side, Y: l.Side}}
	}
	return Rect{Min: Point{X: -l.Reach, Y: -l.Reach}, Max: Point{X: l.Reach + 1, Y: l.Reach + 1}}
}

// The errors of Unpack.
var (
	ErrDamaged  = errors.New("grid: damaged packed form")
	ErrTooLarge = errors.New("grid: past the limits")
)

// Unpack reads what Pack wrote, all of it. Sizes are checked against the limits
// before memory is allocated for them.
func Unpack(data []byte, limits Limits) (*Grid, error) {
	u := unpacker{rest: data}
	var g *Grid
	var params string
	tag := u.take(1)[0]
	if tag == tagParams {
		params = u.params(limits)
		tag = u.take(1)[0]
	}
	switch {
	case tag == tagFramed && limits.Side > 0:
		g = u.framed(limits)
	case tag == tagWide && limits.High != 0:
		if g = u.framed(limits); g != nil {
			g.high = u.layers(len(g.cells), limits.High)
		}
	case tag == tagPlane && limits.Side == 0:
		g = u.plane(limits)
	}
	u.require(g != nil && len(u.rest) == 0, ErrDamaged)
	if u.err != nil {
		return nil, u.err
	}
	g.params = params
	return g, nil
}

// An unpacker keeps its first error and reads zeros from then on.
type unpacker struct {
	rest []byte
	err  error
}

func (u *unpacker) require(ok bool, err error) bool {
	if !ok && u.err == nil {
		u.err = err
	}
	return u.err == nil
}

func (u *unpacker) take(n int) []byte {
	if !u.require(n <= len(u.rest), ErrDamaged) {
		return make([]byte, n)
	}
	taken := u.rest[:n]
	u.rest = u.rest[n:]
	return taken
}

func (u *unpacker) unsigned() int {
	value, n := binary.Uvarint(u.rest)
	if !u.require(n > 0 && value <= math.MaxInt32, ErrDamaged) {
		return 0
	}
	u.rest = u.rest[n:]
	return int(value)
}

func (u *unpacker) signed() int {
	zigzag := u.unsigned()
	return zigzag>>1 ^ -(zigzag & 1)
}

func (u *unpacker) params(limits Limits) string {
	length := u.unsigned()
	if !u.require(length > 0 && length <= limits.Params, ErrDamaged) {
		return ""
	}
	return string(u.take(length))
}

func (u *unpacker) framed(limits Limits) *Grid {
	cols, rows := u.unsigned(), u.unsigned()
	u.require(cols > 0 && rows > 0, ErrDamaged)
	if !u.require(cols <= limits.Side && rows <= limits.Side, ErrTooLarge) {
		return nil
	}
	return Wrap(cols, rows, u.layers(cols*rows, limits.Bits))
}

// layers reads one byte of each of so many cells.
func (u *unpacker) layers(size int, allowed byte) []byte {
	used := u.take(1)[0]
	u.require(used&^allowed == 0, ErrDamaged)
	// The padding lets layers write whole words.
	padded := make([]byte, (size+7)&^7)
	for ; used != 0; used &= used - 1 {
		u.layer(padded, size, used&-used)
	}
	return padded[:size]
}

func (u *unpacker) layer(padded []byte, size int, bit byte) {
	count := u.unsigned()
	if count == 0 {
		scatterBit(padded, u.take(len(padded)/8), bit)
	}
	for at := -1; count > 0; count-- {
		at += u.unsigned() + 1
		if !u.require(at < size, ErrDamaged) {
			return
		}
		padded[at] |= bit
	}
}

func scatterBit(cells, bitmap []byte, bit byte) {
	for i, b := range bitmap {
		// Byte k keeps bit k of b; the addition carries it up to the byte's top.
		spread := (uint64(b)*lowBits&0x8040201008040201 + 0x7f*lowBits) >> 7 & lowBits
		word := cells[i*8:]
		binary.LittleEndian.PutUint64(word, binary.LittleEndian.Uint64(word)|spread*uint64(bit))
	}
}

func (u *unpacker) plane(limits Limits) *Grid {
	count := u.unsigned()
	u.require(count <= limits.Cells, ErrTooLarge)
	if !u.require(count <= len(u.rest), ErrDamaged) {
		return nil
	}
	pl := &plane{tiles: make(map[tileKey]uint64, count)}
	var at Point
	for range count {
		at.Y += u.signed()
		at.X += u.signed()
		tile := u.tile()
		if !u.require(at.In(limits.Area()), ErrTooLarge) {
			return nil
		}
		pl.merge(keyAt(at.X, at.Y), tile)
		u.require(pl.count <= limits.Cells, ErrTooLarge)
	}
	u.require(pl.box.In(limits.Area()), ErrTooLarge)
	return &Grid{plane: pl}
}

func (u *unpacker) tile() uint64 {
	code := u.take(1)[0]
	switch code {
	case tileFull:
		return math.MaxUint64
	case tileBitmap:
		return binary.LittleEndian.Uint64(u.take(8))
	default:
		u.require(code < tileFull, ErrDamaged)
		return 1 << code
	}
}
