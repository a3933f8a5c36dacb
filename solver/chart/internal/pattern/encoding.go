package pattern

import (
	"encoding/binary"
	"math"

	"gridwalk/solver/internal/text"
)

// An encoder appends the fields of a chart's parameters.
type encoder []byte

func (w *encoder) numbers(values ...int) {
	for _, value := range values {
		*w = binary.AppendUvarint(*w, uint64(value))
	}
}

func (w *encoder) signed(values ...int) {
	for _, value := range values {
		*w = binary.AppendVarint(*w, int64(value))
	}
}

func (w *encoder) texts(values ...string) {
	for _, value := range values {
		w.numbers(len(value))
		*w = append(*w, value...)
	}
}

func (w *encoder) kept(k Kept) { w.texts(k.Attributes, k.Content) }

// spot writes the way from another spot. Most are whole cells, which take a byte each.
func (w *encoder) spot(at, from Spot) {
	way := from.To(at)
	for _, length := range [2]int{way.X, way.Y} {
		if length%SpotsPerCell == 0 {
			w.signed(2 * length / SpotsPerCell)
		} else {
			w.signed(2*length + 1)
		}
	}
}

func (w *encoder) keys(keys Keys) {
	w.numbers(len(keys))
	var before Key
	for _, key := range keys {
		*w, before = binary.AppendUvarint(*w, key-before), key
	}
}

// flagsOf returns a bit for each flag, the first lowest.
func flagsOf(flags ...bool) (bits int) {
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	return bits
}

func hundredths(value float64) int { return int(math.Round(100 * value)) }

// A decoder reads what an encoder wrote, and zeros once it has found damage.
type decoder struct {
	rest    string
	damaged bool
}

func (r *decoder) require(sound bool) bool {
	r.damaged = r.damaged || !sound
	return !r.damaged
}

func (r *decoder) unsigned() uint64 {
	value, n := binary.Uvarint([]byte(r.rest[:min(len(r.rest), binary.MaxVarintLen64)]))
	if !r.require(n > 0) {
		return 0
	}
	r.rest = r.rest[n:]
	return value
}

func (r *decoder) number(most int) int {
	if value := r.unsigned(); r.require(value <= uint64(most)) {
		return int(value)
	}
	return 0
}

// count reads the length of a list, whose items take at least a byte each.
func (r *decoder) count(most int) int { return r.number(min(most, len(r.rest))) }

func (r *decoder) signed() int {
	zigzag := r.number(math.MaxUint32)
	return zigzag>>1 ^ -(zigzag & 1)
}

func (r *decoder) hundredths() float64 { return float64(r.number(math.MaxInt32)) / 100 }

func (r *decoder) flags(flags ...*bool) {
	bits := r.number(1<<len(flags) - 1)
	for i, flag := range flags {
		*flag = bits>>i&1 != 0
	}
}

func (r *decoder) text() string {
	length := r.count(MaxParams)
	if !r.require(length <= len(r.rest)) {
		return ""
	}
	value := r.rest[:length]
	r.rest = r.rest[length:]
	return value
}

func (r *decoder) label(mostCharacters int) string { return text.Printable(r.text(), mostCharacters) }

func (r *decoder) kept() Kept { return Kept{r.text(), r.text()} }

func (r *decoder) spot(from Spot) Spot {
	coordinate := func(from int32) int32 {
		length := r.signed()
		if length&1 == 0 {
			length *= SpotsPerCell
		}
		at := int(from) + length>>1
		r.require(at >= 0 && at <= MaxSide*SpotsPerCell)
		return int32(at)
	}
	return Spot{coordinate(from.X), coordinate(from.Y)}
}

func (r *decoder) keys() (keys Keys) {
	var key Key
	for range r.count(MaxParams) {
		before := key
		key += r.unsigned()
		r.require(key > before || keys == nil)
		keys = append(keys, key)
	}
	return keys
}
