package main

import (
	"strings"
	"testing"

	"gridwalk/solver"
	"gridwalk/solver/link"
	"gridwalk/solver/stitch"
)

func TestCheckExitsByTheVerdictAndLinksToTheMistake(t *testing.T) {
	oneStitch := stitch.Kind.EdgeCases()[0]
	input := linkAddress("", link.Encode(link.Link{Kind: "stitch", Grid: oneStitch}))
	for answer, want := range map[string]int{"1\n": exitDone, "2\n": exitWrongAnswer, "two\n": exitBadInput} {
		stdout, stderr, status := runInProcess(strings.NewReader(answer), "check", "stitch", input, "-")
		if status != want {
			t.Errorf("%q: status %d, want %d\n%s%s", answer, status, want, stdout, stderr)
		}
		if want != exitWrongAnswer {
			continue
		}
		_, fragment, _ := strings.Cut(stdout, localApp)
		if l, err := link.Decode(fragment, solver.Kinds()...); err != nil || l.Answer != answer || !l.Grid.Equal(oneStitch) {
			t.Errorf("the link in %q holds %+v, %v", stdout, l, err)
		}
	}
}
