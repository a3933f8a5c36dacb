package floss

import (
	"math"
	"testing"
)

func TestEveryFlossIsFoundByItsNumberAndItsColour(t *testing.T) {
	all := Search("")
	for _, f := range all {
		if found := Search(f.Number); found[0].Number != f.Number {
			t.Errorf("%s finds %s", f.Number, found[0].Number)
		}
		if f.RGB == 0 && f.Number != "DMC 310" || ColourOf(f.RGB).RGB() != f.RGB {
			t.Errorf("%s has the colour %06X", f.Number, f.RGB)
		}
	}
	for i := 0; i < len(all); i += 10 {
		if nearest := Nearest(ColourOf(all[i].RGB))[0]; nearest.Number != all[i].Number {
			t.Errorf("%s is nearest to %s", nearest.Number, all[i].Number)
		}
	}
	if len(all) != 490 {
		t.Errorf("%d flosses", len(all))
	}
}

func TestSearch(t *testing.T) {
	for query, want := range map[string]string{
		"321": "DMC 321 Red", "dmc321": "DMC 321 Red", " RED ": "DMC 321 Red", "1": "DMC 01 White Tin", "b5200": "DMC B5200 Snow White",
		"blanc": "DMC Blanc White", "dark delft": "DMC 798 Delft Blue Dark", "pearl grey": "DMC 415 Pearl Gray",
	} {
		if found := Search(query); len(found) == 0 || found[0].Label() != want {
			t.Errorf("%q finds %v, want %s first", query, found, want)
		}
	}
	if found := Search("321 blue"); len(found) != 0 {
		t.Errorf("%v", found)
	}
}

// The pair is from Sharma, Wu and Dalal's test data for CIEDE2000 (2005).
func TestDifferenceIsCIEDE2000(t *testing.T) {
	if got := (Colour{50, 2.5, 0}).Difference(Colour{73, 25, -18}); math.Abs(got-27.1492) > 0.001 {
		t.Error(got)
	}
}
