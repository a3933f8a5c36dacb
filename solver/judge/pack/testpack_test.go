package pack_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"testing"

	"gridwalk/solver"
	"gridwalk/solver/judge/pack"
	"gridwalk/solver/puzzle"
)

// smallContest spares the tests a full-size pack of each puzzle.
type smallContest struct{ puzzle.Contest }

func (k smallContest) Info() puzzle.Info {
	info := k.Contest.Info()
	info.ContestSide = 25
	return info
}

func TestPackPairsInputsWithTheirAnswers(t *testing.T) {
	for _, kind := range solver.Contests() {
		kind := smallContest{kind}
		var files []pack.File
		for file, err := range pack.TestPack(t.Context(), kind, 7) {
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		if len(files) != pack.TestPackLen(kind) {
			t.Fatalf("%d files, but %d announced", len(files), pack.TestPackLen(kind))
		}
		for i := range len(files) / 2 {
			in, out := files[2*i], files[2*i+1]
			if in.Name != fmt.Sprintf("%02d.in", i+1) || out.Name != fmt.Sprintf("%02d.out", i+1) {
				t.Errorf("test %d is %s and %s", i+1, in.Name, out.Name)
			}
			reading, err := kind.Read(in.Data)
			if err != nil {
				t.Fatalf("%s: %v", in.Data, err)
			}
			if verdict, err := kind.Check(t.Context(), reading.Grid, out.Data); err != nil || !verdict.Correct {
				t.Errorf("%s%s%v %v", in.Data, out.Data, verdict.Summary, err)
			}
		}
	}
}

// People keep packs, so a hash here must never change. Each is of all the files
// up to the last one that a release wrote; add a line for new tests.
func TestReleasedPackFilesAreFrozen(t *testing.T) {
	frozen := map[string]string{
		"thief 26.out":  "113889267c9649a0",
		"thief 59.out":  "c9f66bbfa04aaaec",
		"stitch 26.out": "b56e60ff7889f155",
		"stitch 53.out": "33b64cf9df697482",
		"stitch 54.out": "36412fe6f4d904e7",
		"leaper 23.out": "ff11ddf08737c33f",
		"leaper 76.out": "436fd95ccf60c5b4",
	}
	got := map[string]string{}
	for _, kind := range solver.Contests() {
		hash := sha256.New()
		for file, err := range pack.TestPack(t.Context(), kind, 1) {
			if err != nil {
				t.Fatal(err)
			}
			hash.Write(file.Data)
			got[kind.Info().Name+" "+file.Name] = fmt.Sprintf("%.8x", hash.Sum(nil))
		}
	}
	for last, want := range frozen {
		if got[last] != want {
			t.Errorf("up to %s: %q, want %q", last, got[last], want)
		}
	}
}

func TestPackStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range pack.TestPack(ctx, solver.Contests()[0], 1) {
		cancel()
		errs = append(errs, err)
	}
	if len(errs) != 3 || !errors.Is(errs[2], context.Canceled) {
		t.Errorf("got %v, want one pair of files and then the cancellation", errs)
	}
}
