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

func TestOnlyAnAnswerWithAHeadingMayBeOneOfSeveral(t *testing.T) {
	for _, c := range []struct {
		output, answer string
		may            bool
	}{
		{"2\nRD\n", "2\nDR\n", true}, {"YES\n2\nRD\n", "YES\n2\nDR\n", true}, {"1\n1 2\n", "1\n2 1\n", true},
		{"3\nRDD\n", "2\nDR\n", false}, {"1\n3\n", "1\n4\n", false}, {"*1.\n11.\n", "*1.\n12.\n", false},
	} {
		if _, may := (Comparison{}).Lesser(c.output, c.answer); may != c.may {
			t.Errorf("%q for %q: %v", c.output, c.answer, may)
		}
	}
}
