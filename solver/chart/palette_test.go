package chart

import (
	"testing"

	"gridwalk/solver/chart/internal/patterntest"
)

func TestColoursAreSwappedMergedAndAdded(t *testing.T) {
	red, black := Floss{Number: "DMC 321", RGB: 0xc72b3b}, Floss{Number: "DMC 310"}
	before := drawn("123", "3.1")
	before.Palette, before.Stitches = before.Palette[:3], []Stitch{patterntest.Line(0, 0, 2, 0)}
	before.Stitches[0].Colour, before.Palette[0].Strands = 3, 4
	stored, c := before.Grid().Pack(nil), before
	if c.Swap(1, red) != 1 || c.Floss(1).Number != "DMC 321" || c.Floss(1).Strands != 4 || c.Add(red) != 1 || c.Add(black) != 4 {
		t.Fatalf("%+v", c.Palette)
	}
	if c.Swap(2, black) != 3 || !c.Cells.Equal(drawn("132", "2.1").Cells) || c.Stitches[0].Colour != 2 || c.Floss(3).Number != "DMC 310" {
		t.Fatalf("%+v", c)
	}
	if err := (kind{}).Validate(c.Grid()); err != nil || string(before.Grid().Pack(nil)) != string(stored) {
		t.Errorf("the chart before has changed, or: %v", err)
	}
	if full := New(c.Cells, make([]Floss, MaxColours)); full.Add(red) != 0 {
		t.Error("a full palette took a colour")
	}
}
