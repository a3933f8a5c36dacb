package pattern

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"gridwalk/solver/grid"
)

// Key names a leg or a unit by where it lay when the chart was first opened. No
// change of colour, size or direction changes it, so progress is a set of keys.
//
// Keys are stored. Bits 0 to 15 are a cell's column and bits 16 to 31 its row. Above
// them is 0 for its bottom leg, 1 for its top leg, or a checksum of a unit.
type Key = uint64

const (
	slotShift = 32
	// unitSlot is set in the key of every unit.
	unitSlot = 1 << 30
)

func keyOf(cell grid.Point, slot uint32) Key {
	return Key(slot)<<slotShift | Key(uint16(cell.Y))<<16 | Key(uint16(cell.X))
}

func nextKey(k Key) Key { return k + 1<<slotShift }

// Keys is a set of keys, in rising order.
type Keys []Key

// KeysOf makes a set of a list, which it reorders.
func KeysOf(list []Key) Keys {
	slices.Sort(list)
	return slices.Compact(list)
}

// Has reports whether the set holds a key.
func (keys Keys) Has(k Key) bool {
	_, found := slices.BinarySearch(keys, k)
	return found
}

// Orientation leads from a chart that has been turned or flipped back to how it first
// lay: mirror, then shift, then swap x and y. The zero value is that first lie.
type Orientation struct {
	MirrorX, MirrorY, Swapped bool
	Shift                     grid.Point // in cells
}

// first returns where a point first lay. The point and the result count so many steps to a cell.
func (o Orientation) first(at grid.Point, perCell int) grid.Point {
	if o.MirrorX {
		at.X = -at.X
	}
	if o.MirrorY {
		at.Y = -at.Y
	}
	at = at.Add(o.Shift.Mul(perCell))
	if o.Swapped {
		at.X, at.Y = at.Y, at.X
	}
	return at
}

// LegKey returns the key of a cell's top or bottom leg.
func (o Orientation) LegKey(cell grid.Point, top bool) Key {
	centre := o.first(grid.Point{X: 2*cell.X + 1, Y: 2*cell.Y + 1}, 2)
	key := keyOf(grid.Point{X: centre.X >> 1, Y: centre.Y >> 1}, 0)
	if top {
		return nextKey(key)
	}
	return key
}

// Leg is the inverse of LegKey, for the keys of legs.
func (o Orientation) Leg(k Key) (cell grid.Point, top, isLeg bool) {
	cell = grid.Point{X: int(int16(k)), Y: int(int16(k >> 16))}
	if o.Swapped {
		cell.X, cell.Y = cell.Y, cell.X
	}
	cell = cell.Sub(o.Shift)
	if o.MirrorX {
		cell.X = -cell.X - 1
	}
	if o.MirrorY {
		cell.Y = -cell.Y - 1
	}
	return cell, k>>slotShift == 1, k>>slotShift <= 1
}

func (o Orientation) unitKey(u Unit) Key {
	from, to := o.first(u.From.wide(), SpotsPerCell), o.first(u.To.wide(), SpotsPerCell)
	switch {
	case u.Shape == SmallCross:
		box := grid.Rect{Min: from, Max: to}.Canon()
		from, to = box.Min, box.Max
	case u.Shape != ThreeQuarter && (to.Y < from.Y || to.Y == from.Y && to.X < from.X):
		from, to = to, from
	}
	if u.Shape == LongStitch {
		u.Shape = Backstitch // over the same two holes they are the same
	}
	var buffer [17]byte
	described := append(buffer[:0], byte(u.Shape))
	for _, coordinate := range [...]int{from.X, from.Y, to.X, to.Y} {
		described = binary.LittleEndian.AppendUint32(described, uint32(coordinate))
	}
	return keyOf(from.Div(SpotsPerCell), crc32.ChecksumIEEE(described)%unitSlot|unitSlot)
}
