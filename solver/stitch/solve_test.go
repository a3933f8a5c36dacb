package stitch_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/bench/baseline"
	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
)

// sketch makes a cloth from the rows of its two sides, with spaces between.
func sketch(front, back string) stitch.Cloth {
	rows := strings.Fields(front)
	c := stitch.Cloth{Grid: grid.New(len(rows[0]), len(rows))}
	for side, marks := range []string{front, back} {
		for i, mark := range strings.ReplaceAll(marks, " ", "") {
			c.Cells()[i] |= byte(strings.IndexRune(`./\X`, mark)) << (2 * side)
		}
	}
	return c
}

// agree checks that Count, Sew and Pieces all give the wanted number of threads.
func agree(t *testing.T, c stitch.Cloth, want int) {
	t.Helper()
	sewing, proved := stitch.Sew(c), 0
	for _, piece := range stitch.Pieces(c).Pieces {
		proved += piece.Threads()
	}
	if err := stitch.Verify(c, sewing); err != nil || stitch.Count(c) != want || sewing.Len() != want || proved != want {
		t.Fatalf("%v cloth %v: counted %d, sewed %d and proved %d, want %d: %v",
			c.Bounds().Size(), c.Cells(), stitch.Count(c), sewing.Len(), proved, want, err)
	}
}

func TestTheTimusSample(t *testing.T) {
	agree(t, sketch(`..... .\... ..\.. .....`, `..... ....\ .\X.. .....`), 4)
}

func TestPlainCloths(t *testing.T) {
	agree(t, sketch(`..`, `..`), 0)
	agree(t, sketch(`X.X`, `...`), 4)
	agree(t, sketch(`/`, `/`), 1)
	agree(t, sketch(`X`, `X`), 2) // the diagonals cross, but share no corner
	agree(t, sketch(`/. ./`, `.\ \.`), 1)
}

// A segment is one stitch.
type segment struct {
	ends [2]grid.Point
	back bool
}

// fewestByTrying searches through every way to sew a cloth. The needle may go on
// with any stitch of the other side that ends at its corner, or be threaded anew.
func fewestByTrying(c stitch.Cloth) int {
	var stitches []segment
	for p, cell := range c.All() {
		for bit := range 4 {
			ends := [2]grid.Point{p.Add(image.Pt(1-bit%2, 0)), p.Add(image.Pt(bit%2, 1))}
			if cell>>bit&1 == 1 {
				stitches = append(stitches, segment{ends, bit >= 2})
			}
		}
	}
	// best[set][2i+e] sews the set, finishing at end e of stitch i.
	best, fewest := make([][]int, 1<<len(stitches)), make([]int, 1<<len(stitches))
	for set := range best {
		best[set] = slices.Repeat([]int{len(stitches) + 1}, 2*len(stitches))
		for last := range best[set] {
			s, before := stitches[last/2], set&^(1<<(last/2))
			if before == set {
				continue
			}
			best[set][last] = fewest[before] + 1
			for previous, threads := range best[before] {
				if p := stitches[previous/2]; p.back != s.back && p.ends[previous%2] == s.ends[1-last%2] {
					best[set][last] = min(best[set][last], threads)
				}
			}
		}
		if set > 0 {
			fewest[set] = slices.Min(best[set])
		}
	}
	return fewest[len(fewest)-1]
}

func TestTinyClothsAgainstEveryWayToSewThem(t *testing.T) {
	for pattern := range 256 {
		c := stitch.Cloth{Grid: grid.Wrap(2, 1, []byte{byte(pattern & 15), byte(pattern >> 4)})}
		agree(t, c, fewestByTrying(c))
	}
	r := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		c := stitch.Cloth{Grid: grid.New(2+r.IntN(2), 2+r.IntN(2))}
		for range r.IntN(12) {
			c.Cells()[r.IntN(len(c.Cells()))] |= 1 << r.IntN(4)
		}
		agree(t, c, fewestByTrying(c))
	}
}

func TestRandomClothsOfEveryWidthAroundAWord(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for i := range 1000 {
		c := workload.Cloth(1+i%35, 1+r.IntN(1<<r.IntN(7)), r.Float64(), r.Uint64())
		agree(t, c, baseline.Stitch(c))
	}
}

// These are all loops but for a few flaws, so that Count has many labels to unite and Sew
// has to splice.
func TestNearlyBalancedCloths(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	balanced, flawed := 0, 0
	for i := range 600 {
		c := workload.BalancedCloth(1+i%35, 1+r.IntN(40), r.Float64(), r.Uint64())
		for range r.IntN(5) {
			c.Cells()[r.IntN(len(c.Cells()))] ^= 1 << r.IntN(4)
		}
		agree(t, c, baseline.Stitch(c))
		for _, piece := range stitch.Pieces(c).Pieces {
			if piece.Imbalance == 0 {
				balanced++
			} else {
				flawed++
			}
		}
	}
	if min(balanced, flawed) < 500 {
		t.Errorf("too little was tested: %d balanced and %d flawed pieces", balanced, flawed)
	}
}

func TestPiecesLabelTheirCorners(t *testing.T) {
	proof := stitch.Pieces(sketch(`\\`, `\.`))
	pieces := []stitch.Piece{{Corner: image.Pt(0, 0)}, {Corner: image.Pt(1, 0), Imbalance: 2}}
	if !slices.Equal(proof.Pieces, pieces) || !slices.Equal(proof.PieceOf, []int32{0, 1, -1, -1, 0, 1}) {
		t.Errorf("got %v", proof)
	}
}

func TestSolutionWritesItsThreads(t *testing.T) {
	s, err := stitch.Kind.Solve(t.Context(), sketch(`\..`, `.//`).Grid, puzzle.Options{Witness: true})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	want := `{"count":2,"threads":[{"side":"front","points":[[0,0],[1,1],[0,2]]},{"side":"back","points":[[0,3],[1,2]]}]}` + "\n"
	if err := s.WriteJSON(&out); err != nil || out.String() != want || string(s.Answer()) != "2\n" {
		t.Errorf("got %q and %s: %v", s.Answer(), out.String(), err)
	}
}

func TestJSONWrittenInPartsIsWhole(t *testing.T) {
	c := workload.Cloth(100, 100, 0.5, 1)
	s, err := stitch.Kind.Solve(t.Context(), c.Grid, puzzle.Options{Witness: true})
	var out bytes.Buffer
	var got struct{ Threads []struct{ Points [][2]int } }
	if err := errors.Join(err, s.WriteJSON(&out), json.Unmarshal(out.Bytes(), &got)); err != nil {
		t.Fatal(err)
	}
	stitches, sewing := 0, stitch.Sew(c)
	for _, thread := range got.Threads {
		stitches += len(thread.Points) - 1
	}
	if len(got.Threads) != sewing.Len() || stitches != len(sewing.Moves) {
		t.Errorf("%d threads of %d stitches, want %d of %d", len(got.Threads), stitches, sewing.Len(), len(sewing.Moves))
	}
}

func TestOnlyAClothTooLargeForTheJudgeHasANote(t *testing.T) {
	for size, want := range map[grid.Point]int{{X: 200, Y: 200}: 0, {X: 201, Y: 1}: 1, {X: 1, Y: 201}: 1} {
		if notes := stitch.Notes(stitch.Cloth{Grid: grid.New(size.X, size.Y)}); len(notes) != want {
			t.Errorf("%v: %v", size, notes)
		}
	}
}
