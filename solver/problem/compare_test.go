package problem

import "testing"

func TestOutputsAreComparedByWords(t *testing.T) {
	for _, c := range []struct {
		Comparison
		output, answer string
		same           bool
	}{
		{Comparison{}, "1  2\r\n\n3", "1 2 3\n", true},
		{Comparison{}, "0.3333333", "0.333333333333", true},
		{Comparison{}, "0.334", "0.333333333333", false},
		{Comparison{}, "1000000001", "1000000000", false},
		{Comparison{}, "1000000001.0", "1000000000", false},
		{Comparison{}, "010", "10", false},
		{Comparison{}, "nan", "0.5", false},
		{Comparison{}, "yes", "YES", false},
		{Comparison{}, "1 2", "1", false},
		{Comparison{}, "", "1", false},
		{Comparison{IgnoreCase: true}, "yes", "YES", true},
		{Comparison{Tolerance: 0.01}, "0.334", "0.333333333333", true},
		{Comparison{Extent: FirstLine}, "YES\n3", "YES\n2", true},
		{Comparison{Extent: FirstNumber}, "YES\n2\nRD", "YES\n2\nDR", true},
		{Comparison{Extent: FirstNumber}, "YES\n4\nRDDU", "YES\n2\nDR", false},
	} {
		if d := c.Compare(c.output, c.answer); (d == nil) != c.same {
			t.Errorf("%+v: %+v", c, d)
		}
	}
}
