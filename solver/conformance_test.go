package solver

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/readtest"
	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

// The tests in this file are what every puzzle must pass. They know a puzzle
// only by its Info, so a new one is covered as soon as Kinds lists it.

func forEachGrid(t *testing.T, count int, test func(t *testing.T, kind puzzle.Kind, g *grid.Grid, r *rand.Rand)) {
	for _, kind := range Kinds() {
		t.Run(kind.Info().Name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(1, 1))
			for range count {
				test(t, kind, readtest.RandomGrid(r, kind.Info()), r)
			}
		})
	}
}

func TestKindsDescribeThemselves(t *testing.T) {
	for _, kind := range Kinds() {
		info := kind.Info()
		found, _ := ByName(info.Name)
		if found != kind || strings.Trim(info.Name, "abcdefghijklmnopqrstuvwxyz") != "" || link.Is(info.Name) {
			t.Errorf("%q cannot name a puzzle", info.Name)
		}
		if info.Title.IsZero() || info.Rules.IsZero() || info.Marker&^info.Limits.Bits != 0 || (info.InputFile == "") != (info.OutputFile == "") {
			t.Errorf("incomplete: %+v", info)
		}
	}
}

func inUTF16(order binary.AppendByteOrder, s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func replacing(old, with string) func(string) string {
	return func(s string) string { return strings.ReplaceAll(s, old, with) }
}

func between(before, after string) func(string) string {
	return func(s string) string { return before + s + after }
}

var wrappings = map[string]func(string) string{
	"clean":             between("", ""),
	"blank lines":       between("\n \n", "\n\t\n"),
	"byte-order mark":   between("\ufeff", ""),
	"end-of-file mark":  between("", "\x1a"),
	"title":             between("Nümunə 1\n", ""),
	"Windows title":     between("H\xfdrs\xfdz\n", ""),
	"fence":             between("See:\n```text\n", "```\nThanks"),
	"CRLF":              replacing("\n", "\r\n"),
	"CR":                replacing("\n", "\r"),
	"trailing spaces":   replacing("\n", " \t\n"),
	"tabs":              replacing(" ", "\t"),
	"no-break spaces":   replacing(" ", "\u00a0"),
	"no final newline":  strings.TrimSpace,
	"e-mail":            func(s string) string { return "> " + strings.ReplaceAll(s, "\n", "\n> ") },
	"UTF-16":            func(s string) string { return inUTF16(binary.LittleEndian, "\ufeff"+s) },
	"UTF-16 big-endian": func(s string) string { return inUTF16(binary.BigEndian, "\ufeff"+s) },
	"UTF-16 unmarked":   func(s string) string { return inUTF16(binary.LittleEndian, s) },
}

func TestPuzzlesAndLinksReadBackHoweverTheyAreWrapped(t *testing.T) {
	forEachGrid(t, 60, func(t *testing.T, kind puzzle.Kind, g *grid.Grid, r *rand.Rand) {
		if marker, ok := g.Find(kind.Info().Marker); ok && r.IntN(3) == 0 {
			g.Set(marker, 0)
		}
		for _, clean := range []string{string(kind.Write(g)), "#" + link.Encode(link.Link{Kind: kind.Info().Name, Grid: g}) + "\n"} {
			for name, wrap := range wrappings {
				if reading, err := Read(kind, []byte(wrap(clean))); err != nil || !reading.Grid.Equal(g) || reading.Form.IsZero() {
					t.Fatalf("%s: %q was not read back: %v", name, clean, err)
				}
			}
		}
	})
}

func TestPuzzlesAndLinksAreNotTakenForOtherPuzzles(t *testing.T) {
	forEachGrid(t, 60, func(t *testing.T, kind puzzle.Kind, g *grid.Grid, _ *rand.Rand) {
		name := kind.Info().Name
		inputs := [][]byte{[]byte(link.Encode(link.Link{Kind: name, Grid: g}))}
		if size := g.Bounds().Size(); min(size.X, size.Y) > 2 { // tiny ones can be ambiguous
			inputs = append(inputs, kind.Write(g))
		}
		for _, other := range Kinds() {
			for _, input := range inputs {
				if _, err := Read(other, input); other != kind && refusalOf(t, err).OtherKind != name {
					t.Fatalf("%q as %s: %v", input, other.Info().Name, err)
				}
			}
		}
	})
}

func TestSpoiltInputIsReadOrRefusedCleanly(t *testing.T) {
	const spoilers = "01 \n\t,.-#SX/\\[]{}:=\"`e\x00\x1b\xff"
	forEachGrid(t, 500, func(t *testing.T, kind puzzle.Kind, g *grid.Grid, r *rand.Rand) {
		input := kind.Write(g)
		for range 1 + r.IntN(3) {
			at := r.IntN(len(input))
			input = slices.Replace(input, at, at+r.IntN(2), spoilers[r.IntN(len(spoilers))])
		}
		readtest.Survives(t, kind, input)
		readtest.Survives(t, kind, input[:r.IntN(len(input))])
	})
}

func TestSolvingLeavesTheGridAloneAndTheWitnessChangesNoAnswer(t *testing.T) {
	forEachGrid(t, 60, func(t *testing.T, kind puzzle.Kind, g *grid.Grid, _ *rand.Rand) {
		before := g.Clone()
		plain, err := kind.Solve(t.Context(), g, puzzle.Options{})
		if err != nil {
			t.Fatal(err)
		}
		full, err := kind.Solve(t.Context(), g, puzzle.Options{Witness: true})
		if err != nil {
			t.Fatal(err)
		}
		if answer := plain.Answer(); !g.Equal(before) || !bytes.Equal(answer, full.Answer()) || !bytes.HasSuffix(answer, []byte("\n")) {
			t.Fatalf("%q: answers %q and %q", kind.Write(before), answer, full.Answer())
		}
		var witness bytes.Buffer
		if err := full.WriteJSON(&witness); err != nil || !json.Valid(witness.Bytes()) {
			t.Fatalf("%q: witness %q, %v", kind.Write(g), witness.Bytes(), err)
		}
	})
}
