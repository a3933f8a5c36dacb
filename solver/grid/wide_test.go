package grid

import (
	"errors"
	"maps"
	"testing"
)

func TestCellsMayHaveTwoBytes(t *testing.T) {
	g, second := Wrap(3, 1, []byte{1, 0, 0}), Point{X: 1}
	narrow := g.Clone()
	g.SetValue(second, 256)
	if g.Count() != 2 || g.Equal(narrow) || !g.Clone().Equal(g) || g.Resized(Point{X: 2, Y: 2}).Value(second) != 256 {
		t.Error("the second byte is not part of the grid")
	}
	if got := maps.Collect(g.Values()); !maps.Equal(got, map[Point]uint16{{}: 1, second: 256}) {
		t.Error(got)
	}
	const frozen = "\x04\x03\x01\x01\x00\x01\x01\x00\x02"
	if packed := g.Pack(nil); string(packed) != frozen {
		t.Errorf("packed as %q", packed)
	}
	if back, err := Unpack([]byte(frozen), Limits{Side: 3, Bits: 1, High: 1}); err != nil || !back.Equal(g) {
		t.Errorf("not unpacked: %v", err)
	}
	for _, high := range []byte{0, 2} {
		if _, err := Unpack([]byte(frozen), Limits{Side: 3, Bits: 1, High: high}); !errors.Is(err, ErrDamaged) {
			t.Errorf("with %d allowed: %v", high, err)
		}
	}
	g.SetValue(second, 0)
	if !g.Equal(narrow) || string(g.Pack(nil)) != string(narrow.Pack(nil)) {
		t.Error("second bytes that are all zero make a difference")
	}
}
