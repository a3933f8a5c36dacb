package link

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/readtest"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/solver/thief"
)

var kinds = []puzzle.Kind{thief.Kind, stitch.Kind, leaper.Kind}

func equal(a, b Link) bool {
	sameGrid := a.Grid != nil && b.Grid != nil && a.Grid.Equal(b.Grid)
	a.Grid, b.Grid = nil, nil
	return sameGrid && reflect.DeepEqual(a, b)
}

func randomLink(r *rand.Rand) Link {
	info := kinds[r.IntN(len(kinds))].Info()
	return Link{
		Kind:      info.Name,
		Grid:      readtest.RandomGrid(r, info),
		Title:     []string{"", "Hırsız #1", strings.Repeat("ab", 50)}[r.IntN(3)],
		Pick:      [][]int{nil, {0}, {r.IntN(2e9), -1}}[r.IntN(3)],
		Challenge: r.IntN(2) == 0,
		Answer:    []string{"", "2\n0 1\n1 3\n"}[r.IntN(2)],
	}
}

func wantRefusal(t *testing.T, pasted, cause string) {
	t.Helper()
	var refusal *puzzle.Error
	if _, err := Decode(pasted, kinds...); !errors.As(err, &refusal) || !strings.Contains(err.Error(), cause) {
		t.Fatalf("%.300q gave %v, want %q", pasted, err, cause)
	}
}

func TestLinksComeBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	links := []Link{{Kind: "leaper", Grid: grid.NewPlane()}, {Kind: "thief", Grid: grid.New(thief.MaxSide, 3)}}
	for range 300 {
		links = append(links, randomLink(r))
	}
	for _, l := range links {
		fragment := Encode(l)
		if back, err := Decode(fragment, kinds...); err != nil || !equal(back, l) {
			t.Fatalf("%+v came back as %+v, %v", l, back, err)
		}
		if digits := strings.TrimPrefix(fragment, "gw1-"+l.Kind+"-"); strings.Trim(digits, alphabet) != "" {
			t.Fatalf("%s has punctuation", fragment)
		}
	}
}

// People have these links, so they must open for ever. Never regenerate them.
func TestVersion1LinksStillOpen(t *testing.T) {
	for fragment, want := range frozen {
		if got, err := Decode(fragment, kinds...); err != nil || !equal(got, want) {
			t.Errorf("%s opens as %+v, %v", fragment, got, err)
		}
	}
}

var frozen = map[string]Link{
	"gw1-stitch-3Qxnj2O7pWN8hsJitzyynL8gpPd0r0g0lGntNXkm6ncu013OCTC5": {Kind: "stitch", Grid: grid.Wrap(1, 1, []byte{stitch.FrontFalling}), Answer: "0\n", Cause: "Likely cause: döngü."},
	"gw1-thief-1Xz7X8oic2mFEhcrvS0otZ0H1xw0096ud9": {
		Kind: "thief", Grid: grid.Wrap(4, 3, []byte{1, 0, 1, 1, 1, 2, 0, 0, 1, 1, 1, 1}), Title: "Hırsız", Challenge: true,
	},
	"gw1-stitch-001IYJfSGau022sg1Uo": {
		Kind: "stitch", Grid: grid.Wrap(2, 1, []byte{stitch.FrontFalling, stitch.BackRising}),
	},
	"gw1-leaper-002aTlQm5V2000000000244Ch2bv0XGVbu": {
		Kind: "leaper", Grid: grid.NewPlane(grid.Point{X: -5, Y: 1}, grid.Point{X: -4, Y: 1}, grid.Point{X: 999999999, Y: 3}),
	},
	"gw1-leaper-1AVIjoPMteWCD09Em1YIEv8Q25vWH7qVT05ZsYYqLbdYC8OGpkSLDqRJGYIWL8cVrY4tXAEELxXey6a2r8gFKyhMH3132JGhU": {
		Kind: "leaper", Grid: fullBoard(30), Pick: []int{1, 2}, Answer: "[[0, 1]]\n",
	},
	"gw1-thief-0TBBRw58DsB8q7Uw9E9YV1BFOO0Sj1Tlb0GhD3Ytl3jbLtMG01NSb4T1D0eCA31JV6OR": {Kind: "thief", Grid: hall(30), Pick: []int{0}},
}

func fullBoard(side int) *grid.Grid {
	g := grid.NewPlane()
	for i := range side * side {
		g.Set(grid.Point{X: 1 + i%side, Y: 1 + i/side}, 1)
	}
	return g
}

func hall(side int) *grid.Grid {
	g := grid.New(side, side)
	for i := range side {
		for _, p := range []grid.Point{{X: i}, {Y: i}, {X: i, Y: side - 1}, {X: side - 1, Y: i}} {
			g.Set(p, thief.Wall)
		}
	}
	g.Set(grid.Point{X: 3}, thief.Floor)
	g.Set(grid.Point{X: side / 2, Y: side / 2}, thief.Thief)
	return g
}

func TestLinksAreShort(t *testing.T) {
	input, err := os.ReadFile("../testdata/link-30x30.gir")
	if err != nil {
		t.Fatal(err)
	}
	random, err := thief.Read(input)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		link Link
		most int
	}{
		{Link{Kind: "thief", Grid: random.Grid}, 196},
		{Link{Kind: "thief", Grid: hall(30)}, 90},
		{Link{Kind: "thief", Grid: hall(1000)}, 100},
		{Link{Kind: "leaper", Grid: fullBoard(8)}, 70},
	} {
		if got := len(Encode(c.link)); got > c.most {
			t.Errorf("%v takes %d characters, want at most %d", c.link.Grid.Bounds(), got, c.most)
		}
	}
}

func TestEveryCutOrAlteredLinkIsDamaged(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 20 {
		fragment := Encode(randomLink(r))
		for i := range len(fragment) {
			before, after := fragment[:i], fragment[i+1:]
			spoilt := []string{before, before + after, before + fragment[i:i+1] + fragment[i:]}
			for _, other := range alphabet + "-" {
				spoilt = append(spoilt, before+string(other)+after)
			}
			for _, s := range spoilt {
				if s != fragment {
					wantRefusal(t, "#"+s, "this link is damaged")
				}
				if s != "" && !Is("#"+s) {
					t.Fatalf("%s no longer looks like a link", s)
				}
			}
			for _, other := range " ._%#é" {
				wantRefusal(t, "#"+before+string(other)+after, "this link is damaged")
			}
		}
	}
}

// forge seals any payload, as only a program other than ours would.
func forge(head string, payload ...byte) string {
	return withChecksum(appendBase62([]byte(head), payload))
}

func TestLinksFromANewerVersionSaySo(t *testing.T) {
	payload := pack(Link{Grid: grid.New(1, 1)})
	wantRefusal(t, forge("gw2-thief-", payload...), "newer version")
	wantRefusal(t, forge("gw10", payload...), "newer version")
	wantRefusal(t, forge("gw1-sudoku-", payload...), "newer version")
	wantRefusal(t, forge("gw1-thief-", 0x80), "newer version")
}

func TestLinksKeepToTheirPuzzle(t *testing.T) {
	packed := grid.New(1, 1).Pack(nil)
	zeros := deflate(0, make([]byte, 5000))
	for fragment, cause := range map[string]string{
		Encode(Link{Kind: "thief", Grid: grid.Wrap(2, 1, []byte{2, 2})}):          "damaged",
		Encode(Link{Kind: "thief", Grid: grid.Wrap(1, 1, []byte{3})}):             "damaged",
		Encode(Link{Kind: "thief", Grid: grid.Wrap(1, 1, []byte{4})}):             "damaged",
		Encode(Link{Kind: "thief", Grid: grid.NewPlane()}):                        "damaged",
		Encode(Link{Kind: "stitch", Grid: grid.New(stitch.MaxSide+1, 1)}):         "limit of 2048",
		Encode(Link{Kind: "leaper", Grid: grid.NewPlane(grid.Point{X: 1e9 + 1})}): "limit of 1000000",
		forge("gw1-thief-", binary.AppendUvarint([]byte{deflated}, 64<<20+1)...):  "limit of 64 MiB",
		forge("gw1-thief-", binary.AppendUvarint([]byte{deflated}, 64<<20)...):    "damaged",
		forge("gw1-thief-", append([]byte{deflated, 5}, zeros[3:]...)...):         "damaged",
		forge("gw1-thief-", append([]byte{hasTitle, 200, 1}, packed...)...):       "damaged",
		forge("gw1-thief-", append([]byte{hasPick, 1, 0x80}, packed...)...):       "damaged",
		forge("gw1-thief-"):            "damaged",
		forge("gw1-thief-zzzzzzzzzzz"): "damaged",
	} {
		wantRefusal(t, fragment, cause)
	}
}

func TestATitleCannotSteerATerminal(t *testing.T) {
	l, err := Decode(Encode(Link{Kind: "leaper", Grid: grid.NewPlane(), Title: "a\x1b[2J\nb"}), kinds...)
	if err != nil || l.Title != "a�[2J b" {
		t.Errorf("got %q, %v", l.Title, err)
	}
}

func TestLinksAreFoundAsPeoplePasteThem(t *testing.T) {
	want := Link{Kind: "leaper", Grid: fullBoard(30)}
	fragment := Encode(want)
	const site = "https://example.org/gw1-app/index.html?a=1#"
	pasted := []string{site + fragment[:30] + "\r\n" + fragment[30:len(fragment)-1] + "\r\n" + fragment[len(fragment)-1:] + "\r\n\r\nBest wishes"}
	for _, form := range []string{
		"@", "#@", " @\n", site + "@", site + "@.", "(" + site + "@)", "<" + site + "@>", "**#@**", "_@_", "`@`", "```\n@\n```",
		"“@”", "[Week 3](" + site + "@),", "[" + site + "gw1-le…](" + site + "@)", "Hello,\nsee " + site + "@ please!\nThanks",
	} {
		pasted = append(pasted, strings.Replace(form, "@", fragment, 1))
	}
	for _, s := range pasted {
		if got, err := Decode(s, kinds...); !Is(s) || err != nil || !equal(got, want) {
			t.Errorf("%q: is a link %t, %v", s, Is(s), err)
		}
	}
	for _, s := range []string{"", "#", "thief", "#stitch", site + "leaper", "g1 b2", "gwen's house", "3-1j", "#.#\n#S#", "gw1-maze\n1 0\n0 1"} {
		if Is(s) {
			t.Errorf("%q was taken for a link", s)
		}
	}
}

// FuzzDecode seals its input too, since a fuzzer would never get past the checksum.
func FuzzDecode(f *testing.F) {
	for fragment, l := range frozen {
		f.Add([]byte(fragment))
		f.Add(pack(l))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		Is(string(data))
		for _, pasted := range []string{string(data), forge("gw1-thief-", data...), forge("gw1-stitch-", data...), forge("gw1-leaper-", data...)} {
			l, err := Decode(pasted, kinds...)
			if refusal := new(*puzzle.Error); errors.As(err, refusal) {
				continue
			}
			if again, err := Decode(Encode(l), kinds...); err != nil || !equal(again, l) {
				t.Fatalf("%q did not come back: %v", pasted, err)
			}
		}
	})
}
