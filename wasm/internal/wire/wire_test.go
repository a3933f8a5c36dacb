package wire

import (
	"image"
	"reflect"
	"slices"
	"testing"
)

func TestAParcelKeepsItsArraysAndItsHeader(t *testing.T) {
	type header struct {
		Number  int
		Seed    uint64
		Flag    bool
		Text    string
		Cells   []image.Point
		Next    *header
		Skipped []byte `wire:"-"`
	}
	sent := header{-7, 1 << 63, true, "çıkış", []image.Point{{X: -1e9}, {}}, &header{Text: "inner"}, []byte{1}}
	numbers := []int32{-1, 0, 1 << 30}
	parcel := Split(Parcel{Marshal(sent), nil, {1, 2, 3}, Bytes(numbers)}.Join())
	sent.Skipped = nil
	if got := Unmarshal[header](parcel[0]); !reflect.DeepEqual(got, sent) {
		t.Errorf("got %+v", got)
	}
	if len(parcel) != 4 || len(parcel[1]) != 0 || len(parcel[2]) != 3 || !slices.Equal(Slice[int32](parcel[3]), numbers) {
		t.Errorf("got %v", parcel)
	}
}
