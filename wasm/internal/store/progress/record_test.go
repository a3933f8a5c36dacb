package progress

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestChangesMergeAlikeInAnyOrderAndAnyNumberOfTimes(t *testing.T) {
	r := rand.New(rand.NewPCG(22, 1))
	for range 200 {
		var changes []Record
		stamps := map[uint64]Time{}
		for range 8 {
			keys, done, at := []uint64{r.Uint64N(6), r.Uint64N(6) << 40}, r.IntN(2), 1+r.Int64N(4)
			for _, key := range keys {
				stamps[key] = max(stamps[key], 2*at+Time(done))
			}
			changes = append(changes, Record{
				Marks: NewMarks(keys, done == 1, at), Place: Place{At: at, Part: r.IntN(3)},
				Starts: map[int]Start{r.IntN(2): {At: at, Since: r.Int64N(3)}}, Boards: []uint32{r.Uint32N(4)},
				Counts: map[string]Reading{"text": {Whole: r.IntN(9) == 0, Tried: []uint32{r.Uint32N(4)}}},
			})
		}
		var inOrder, shuffled Record
		for _, change := range changes {
			inOrder.Merge(change)
		}
		for _, i := range r.Perm(2 * len(changes)) {
			stored, err := Parse(changes[i/2].String())
			if err != nil {
				t.Fatal(err)
			}
			shuffled.Merge(stored)
		}
		if shuffled.String() != inOrder.String() || shuffled.Merge(inOrder) {
			t.Fatalf("%s, and in another order %s", &inOrder, &shuffled)
		}
		done := inOrder.Marks.DoneBy(inOrder.Latest(), nil)
		for key, stamp := range stamps {
			if slices.Contains(done, key) != (stamp%2 == 1) {
				t.Fatalf("%x has the stamp %d, and %x are done", key, stamp, done)
			}
		}
	}
}

func TestDamagedAndNewerRecordsAreRefused(t *testing.T) {
	for name, text := range map[string]string{
		"empty":           ``,
		"newer":           `{"version":3}`,
		"not base 64":     `{"version":2,"marks":"!"}`,
		"cut short":       `{"version":2,"marks":"AQ=="}`,
		"a repeated key":  `{"version":2,"marks":"AQIAAg=="}`,
		"a negative time": `{"version":2,"marks":"AQE="}`,
	} {
		if _, err := Parse(text); !errors.Is(err, ErrUnreadable) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
