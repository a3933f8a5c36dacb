package rpc

import (
	"image"
	"reflect"
	"slices"
	"testing"
)

type sample struct {
	Seed     uint64
	Share    float64
	Hue      byte
	Text     string
	Cells    []image.Point
	Counts   map[string]int
	Odd      []byte `json:"-"`
	Sections Parcel `json:"-"`
}

func (s *sample) Arrays() Arrays { return Arrays{Fields: []*[]byte{&s.Odd}, Rest: &s.Sections} }

func TestAMessageKeepsItsHeaderAndItsArrays(t *testing.T) {
	numbers := []int32{-1, 0, 1 << 30}
	sent := sample{1<<63 + 1, 0.1, 7, "çıkış", []image.Point{{X: -1e9}, {}}, map[string]int{"a": 1}, []byte{1, 2, 3}, Parcel{{}, Bytes(numbers)}}
	got := Decode[sample](Split(Encode(sent).Join()))
	if !reflect.DeepEqual(got, sent) || !slices.Equal(Slice[int32](got.Sections[1]), numbers) {
		t.Errorf("got %+v", got)
	}
}
