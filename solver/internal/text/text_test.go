package text

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"gridwalk/solver/puzzle"
)

func TestDecode(t *testing.T) {
	for input, want := range map[string]string{
		"a\r\nb\rc\r\r\nd\u2028e\u0085f\r\rg": "a\nb\nc\nd\ne\nf\n\ng",
		"\ufeff1\u00a02\u20033\u200b4":        "1 2 34",
		"−1 –2 a – b １２，“x”":                  `-1 -2 a – b 12,"x"`,
		"1\n\x1a\r\n":                         "1\n",
		"1\x00\x00\x00\x00":                   "1",
		"H\xfdrs\xfdz \xe7\xfdk\xfd\xfe":      "Hırsız çıkış",
		"\xcf\xf0\xe8\xec\xe5\xf0 1\n\x85":    "Пример 1\n…",
		"Gr\xf6\xdfe":                         "Größe",
		"\xff\xfea\x00\x3d\xd8\x00\xde":       "a😀",
		"\xfe\xff\x00a\x01\x31":               "aı",
		"a\x00 \x00b\x00":                     "a b",
		"\x00a\x00 \x00b":                     "a b",
		"\xff\xfe\x00\x00a\x00\x00\x00":       "a",
		"\x00\x00\xfe\xff\x00\x00\x01\x31":    "ı",
		"\xff\xfea\x00\n":                     "a",
		"\xef\xbb\xbfı\xfd ı":                 "ı\ufffd ı",
		"\xcf\xf0\xe8\xec\xe5\xf0 \xc5\xb8":   "Пример Её", // the last word is valid UTF-8 too
	} {
		if got, err := Decode([]byte(input)); err != nil || string(got.Bytes()) != want {
			t.Errorf("%q: got %q, %v; want %q", input, got.Bytes(), err, want)
		}
	}
	if _, err := Decode([]byte("PK\x03\x04\x14\x00\x00\x00\x08\x00!")); err == nil {
		t.Error("a zip file was taken for text")
	}
}

func TestPlainPrefixStopsAtExactlyTheBytesThatNeedWork(t *testing.T) {
	for b := range 256 {
		for at := range 20 {
			input := []byte(strings.Repeat("~\t\n \x7f", 4))
			input[at] = byte(b)
			want := at
			if b == '\t' || b == '\n' || ' ' <= b && b < 128 {
				want = len(input)
			}
			if got := plainPrefix(input); got != want {
				t.Fatalf("%q: got %d, want %d", input, got, want)
			}
		}
	}
}

func TestNumbersAgreeWithExactArithmetic(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	for range 5000 {
		number := pick("", "-", "+") + pick("", "0", "7", "120", "007", "2147483648", "99999999999999999999") +
			pick("", "", ".", ".0", ".5", ".250", ".000000000001") + pick("", "", "e", "e0", "E+02", "e-1", "e12", "e-30", "x")
		want, wantOK := new(big.Rat).SetString(number)
		got, whole, ok := parseNumber([]byte(number))
		if ok != wantOK || ok && whole != want.IsInt() {
			t.Fatalf("%q: number %t, whole %t", number, ok, whole)
		}
		if ok && whole {
			value, _ := want.Float64()
			if got != int(max(-Huge, min(value, Huge))) {
				t.Fatalf("%q: got %d", number, got)
			}
		}
	}
}

func TestOpenFindsTheData(t *testing.T) {
	const data = " 1 2\n3 4"
	for _, c := range []struct {
		input, title string
		line, notes  int
	}{
		{"\n \n" + data + "\n,,\n", "", 3, 0},
		{"## Örnek 1 ##\n" + data, "Örnek 1", 2, 0},
		{"例\nПример\n" + data, "例", 3, 0},
		{"=====\n1035. Cross-stitch\n=====\n" + data, "1035. Cross-stitch", 4, 0},
		{"Red \x1b[31m\n" + data, "Red �[31m", 2, 0},
		{"Try this:\n```text\n" + data + "\n```\nThanks", "Try this", 3, 0},
		{"```" + data + "```", "", 1, 0},
		{"~~~~\n" + data + "\n~~~~", "", 2, 0},
		{"`" + data + "`", "", 1, 0},
		{data + "\n```", "", 1, 0},
		{"```\n" + data + "\n```\n```\n5\n```", "", 2, 1},
		{"> Mail\n>  1 2\n> 3 4\n", "Mail", 2, 0},
		{`" 1 2\n3 4"`, "", 1, 0},
		{data + "\n\nThanks,\nand good luck", "", 1, 1},
	} {
		d, err := Open([]byte(c.input), nil)
		if err != nil {
			t.Errorf("%q: %v", c.input, err)
			continue
		}
		notes := d.Reading(nil, puzzle.Form{}, false).Notes
		if line, _ := d.Body.Position(); string(d.Body.Bytes()) != data || d.Title != c.title || line != c.line || len(notes) != c.notes {
			t.Errorf("%q: body %q in line %d, title %q, notes %q", c.input, d.Body.Bytes(), line, d.Title, notes)
		}
	}
}

func TestRowsOfDataAreNotProse(t *testing.T) {
	for _, line := range []string{"XXX", "xoxo", "#S.E#", "#START#", "## IN ####", "3 4 rows", "e4 e5", "[[null, 1]]", `{"row": 1}`, "Point(1, 2),", "NaN,1", "oops 1 0 1"} {
		if IsProse(whole([]byte(line))) {
			t.Errorf("%q was taken for words", line)
		}
	}
}

func TestErrorsCountColumnsInCharactersAndQuoteSafely(t *testing.T) {
	all, _ := Decode([]byte("one\r\nçığ \x1b" + strings.Repeat("é", 99)))
	all.NextField()
	all.NextField()
	_, err := all.FirstField().Int()
	if want := `2:5: "�` + strings.Repeat("é", 23) + `…" is not a number`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
