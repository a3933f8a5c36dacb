package search_test

import (
	"image"
	"slices"
	"testing"

	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/leaper"
)

// A moment is what a search had found at one of its reports.
type moment struct {
	found       []leaper.Leaper
	done, total int
}

func recordIn(moments *[]moment) func([]leaper.Leaper, int, int) {
	var soFar []leaper.Leaper
	return func(found []leaper.Leaper, done, total int) {
		soFar = append(soFar, found...)
		*moments = append(*moments, moment{soFar, done, total})
	}
}

func recordShares(t *testing.T, b leaper.Board, count int) [][]moment {
	shares := make([][]moment, count)
	for i := range shares {
		if err := leaper.SearchShare(t.Context(), b, i, count, recordIn(&shares[i])); err != nil {
			t.Fatal(err)
		}
	}
	return shares
}

func TestSharesMergeToTheAnswer(t *testing.T) {
	for _, b := range []leaper.Board{boardOf(image.Pt(1, 1)), workload.Disc(5), workload.Disc(60), workload.Walk(leaper.Leaper{M: 20, N: 300}, 50, 1)} {
		for _, count := range []int{1, 2, 7} {
			var found [][]leaper.Leaper
			for _, moments := range recordShares(t, b, count) {
				last := moments[len(moments)-1]
				if last.done != last.total {
					t.Errorf("a share of %d ended at %d of %d", count, last.done, last.total)
				}
				found = append(found, last.found)
			}
			if got, want := leaper.Merge(found...), mustSolve(t, b); !slices.Equal(got, want) {
				t.Errorf("%d shares: got %v, want %v", count, got, want)
			}
		}
	}
	if leaper.SearchShare(t.Context(), workload.Disc(5), 2, 2, nil) == nil {
		t.Error("share 2 of 2 was accepted")
	}
}

func TestSharesMayStopWhereTheyMeetASearch(t *testing.T) {
	b := workload.Disc(300)
	var fronts []moment
	want, err := leaper.Search(t.Context(), b, recordIn(&fronts))
	if err != nil || len(fronts) < 3 {
		t.Fatalf("%d reports: %v", len(fronts), err)
	}
	shares := recordShares(t, b, 3)
	for _, front := range fronts {
		found := [][]leaper.Leaper{front.found}
		for _, moments := range shares {
			met := slices.IndexFunc(moments, func(m moment) bool { return front.done+m.done >= front.total })
			found = append(found, moments[met].found)
		}
		if got := leaper.Merge(found...); !slices.Equal(got, want) {
			t.Errorf("met at %d: got %d leapers, want %d", front.done, len(got), len(want))
		}
	}
}
