package shape

import (
	"errors"
	"strings"
	"testing"

	"gridwalk/solver/puzzle"
)

// This uses every word of version 1, and must always read.
const version1 = `shape 1
line t
t times
  line n m q
  grid n m of # . S
    walled #
    connected . S
    some .
    once S
  row q from -5 to n*m
    ordered
  q times
    line 1 r c
    or "ask" k x d
  blank
  until 0
    line y
t from 1 to 10
n m from 3 to 10^3
q from 1
k x y from 1 to min(n,m)
d of L R
cell r c from 1
r c on . S
distinct r c
ordered k x
`

const version1Input = "1\n3 4 2\n####\n#S.#\n####\n-5 12\n1 2 3\nask 1 3 L\n\n2\n0\n"

func TestVersion1Reads(t *testing.T) {
	s, err := Parse(version1)
	if err != nil {
		t.Fatal(err)
	}
	again, err := Parse(s.String())
	if err != nil || again.String() != s.String() || len(s.Promises) != 8 {
		t.Fatalf("%v in\n%s", err, s)
	}
	in, err := again.Read(version1Input)
	if err != nil || in.Check() != nil || string(in.Text()) != version1Input {
		t.Fatalf("%v, %v", err, in)
	}
}

func TestABrokenPromiseIsNamedWithItsLine(t *testing.T) {
	s, _ := Parse(version1)
	for _, c := range []struct {
		old, replacement string
		line             int
		cause            string
	}{
		{"#S.#", "#S..", 3, "the border is all “#”"},
		{"#S.#", "#..#", 3, "exactly 1 × “S”"},
		{"#S.#", "#S.", 4, "3 cells"},
		{"#S.#", "#Sx#", 4, "none of the shape's cells"},
		{"-5 12", "12 -5", 6, "never go down"},
		{"-5 12", "-5 13", 6, "a cell is 13"},
		{"1 2 3", "1 1 3", 7, "(r c) is on"},
		{"ask 1 3 L", "1 2 3", 8, "comes twice"},
		{"ask 1 3 L", "ask 3 1 L", 8, "k ≤ x"},
		{"2\n0\n", "2\n", 11, "ends too soon"},
	} {
		in, err := s.Read(strings.Replace(version1Input, c.old, c.replacement, 1))
		if err == nil {
			err = in.Check()
		}
		if e, is := errors.AsType[*puzzle.Error](err); !is || e.Line != c.line || !strings.Contains(e.Cause.String(), c.cause) {
			t.Errorf("%q: %v", c.replacement, err)
		}
	}
}

func TestAMistakeInAShapeIsNamedWithItsLine(t *testing.T) {
	for source, cause := range map[string]string{
		"line n\ngird 3 3":             "starts with “gird”",
		"line n\ngrid n m of .":        "no line above has the name m",
		"line n\nn from 9 to 1":        "from 1 to 9",
		"line n\nline n":               "the name n is taken",
		"line n\nonce S":               "needs a grid",
		"grid 2 2 of .\nonce S":        "none of the shape's cells",
		"line n k\nn from 1 to k":      "cannot depend on k",
		"line n\nn from 1 to 10**9":    "no size or limit",
		"\nshape 2\nline n":            "newer version",
		"line r c\ncell r c from 1\n ": "needs a grid",
	} {
		_, err := Parse(source)
		if e, is := errors.AsType[*puzzle.Error](err); !is || e.Line != 2 || !strings.Contains(e.Cause.String(), cause) {
			t.Errorf("%q: %v", source, err)
		}
	}
}

func FuzzShape(f *testing.F) {
	f.Add(version1, version1Input)
	f.Add("unwritten n m\ngrid n m of space #\n", "# #\n#\n")
	f.Fuzz(func(t *testing.T, source, input string) {
		s, err := Parse(source)
		if err != nil {
			return
		}
		if _, err := Parse(s.String()); err != nil && len(s.String()) < MaxText {
			t.Fatalf("%v in\n%s", err, s)
		}
		if in, err := s.Read(input); err == nil {
			_, _ = in.Check(), in.Text()
		}
	})
}
