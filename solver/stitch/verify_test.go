package stitch_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/stitch"
)

func TestVerifyNamesWhatIsWrong(t *testing.T) {
	// The only sewing is one thread from corner 0: down on the front, up on the back.
	c := sketch(`\.`, `./`)
	const first, second = stitch.MoveRight | stitch.MoveDown, stitch.MoveRight | stitch.MoveBack
	for _, tampered := range []struct {
		starts, offsets []int32
		moves           []byte
		want            string
	}{
		{[]int32{0}, []int32{0, 3}, []byte{first, second}, "do not fit"},
		{nil, nil, nil, "do not fit"},
		{[]int32{0}, []int32{0, 1}, []byte{first}, "not sewn"},
		{[]int32{0, 0}, []int32{0, 2, 2}, []byte{first, second}, "no stitch"},
		{[]int32{0}, []int32{0, 2}, []byte{first, stitch.MoveRight}, "does not change sides"},
		{[]int32{-7}, []int32{0, 2}, []byte{first, second}, "not in the pattern"},
		{[]int32{0, 0}, []int32{0, 2, 3}, []byte{first, second, first}, "sewn already"},
		{[]int32{0, 4}, []int32{0, 1, 2}, []byte{first, second}, "2 threads are used where 1 will do"},
	} {
		s := stitch.Sewing{Cols: 2, Starts: tampered.starts, Offsets: tampered.offsets, Moves: tampered.moves}
		if err := stitch.Verify(c, s); err == nil || !strings.Contains(err.Error(), tampered.want) {
			t.Errorf("got %v, want %q", err, tampered.want)
		}
	}
}

func TestVerifyRejectsAThreadCutInTwo(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	cuts := 0
	for i := range 400 {
		c := workload.Cloth(5, 4, 0.5, r.Uint64())
		if i%2 == 0 {
			c = workload.BalancedCloth(5, 4, 0.5, r.Uint64())
		}
		s := stitch.Sew(c)
		k := r.IntN(s.Len())
		corners := slices.Collect(s.Thread(k).Corners())
		if len(corners) < 3 {
			continue
		}
		cut := 1 + r.IntN(len(corners)-2)
		s.Starts = slices.Insert(s.Starts, k+1, int32(corners[cut].Y*(s.Cols+1)+corners[cut].X))
		s.Offsets = slices.Insert(s.Offsets, k+1, s.Offsets[k]+int32(cut))
		if err := stitch.Verify(c, s); err == nil || !strings.Contains(err.Error(), "threads are used") {
			t.Fatalf("cloth %d: got %v", i, err)
		}
		cuts++
	}
	if cuts < 200 {
		t.Errorf("only %d threads were cut", cuts)
	}
}
