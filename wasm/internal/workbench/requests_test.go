package workbench

import (
	"testing"
	"time"

	"gridwalk/wasm/internal/board/canvas"
)

func TestAVerdictIsNeverShownForAChangedAnswer(t *testing.T) {
	r := challenge(t, "thief", sample)
	r.delay["check"] = 30 * time.Millisecond
	r.drag(canvas.LeftButton, r.at(1, 0))
	r.drag(canvas.LeftButton, r.at(3, 1))
	quiz := r.Current().Quiz
	quiz.Check()
	r.drag(canvas.LeftButton, r.at(3, 1))
	r.wait(time.Second)
	if quiz.Verdict() != nil || quiz.Checking() {
		t.Fatalf("%q has the verdict %+v", quiz.Answer(), quiz.Verdict())
	}
}

func TestACheckOutlastsWorkInAnotherPuzzle(t *testing.T) {
	r := with(t, "thief", sample)
	r.delay["check"] = time.Second
	thief := r.Current().Quiz
	thief.Give("2 0 1 1 3")
	r.wait(0)
	r.goTo(HistoryEntry{Fragment: "stitch"})
	r.Current().Quiz.Type("1")
	r.Current().Quiz.Check()
	r.wait(2 * time.Second)
	r.goTo(HistoryEntry{Fragment: "thief"})
	r.wait(2 * time.Second)
	if thief.Checking() || thief.Verdict() == nil || !thief.Verdict().Correct {
		t.Fatalf("checking: %v, verdict: %+v", thief.Checking(), thief.Verdict())
	}
}

func (r *rig) playToTheEnd() {
	r.t.Helper()
	player := r.Current().Player
	for range 1000 {
		r.tick()
	}
	if state := player.State(); player.Playing() || state.Time != float64(state.Timeline.To) {
		r.t.Fatalf("the solution is stuck at %v", state.Time)
	}
}

func TestPlayOutlivesTheDeathOfTheTraceWorker(t *testing.T) {
	r := start(t, "thief")
	r.crashes["trace"] = 1
	r.paste(sample)
	r.playToTheEnd()
	if r.alert() != nil {
		t.Fatal(r.alert().Message)
	}

	r.crashes["trace"] = 2
	r.paste(corridor)
	r.expectAlert("stopped unexpectedly")
	r.Current().Player.TogglePlay()
	r.playToTheEnd()
	if r.alert() != nil {
		t.Fatal("the error outlives its cause")
	}
}

func TestSolvingCanBeTriedAgainAfterACrash(t *testing.T) {
	r := start(t, "thief")
	r.crashes["solve"] = 1
	r.paste(sample)
	r.expectAlert("your board is safe")
	r.Current().Solver.Retry()
	r.wait(0)
	r.expectAnswer("2\n0 1\n1 3\n")
}

func TestOnlyTheNewestRequestForABoardIsMet(t *testing.T) {
	r := start(t, "thief")
	r.delay["read"] = time.Second
	r.paste(sample)
	r.wait(600 * time.Millisecond)
	if toast := r.Notices.Toast(); toast == nil || toast.Message.String() != "Reading…" {
		t.Fatalf("the news is %+v", toast)
	}
	r.goTo(HistoryEntry{Fragment: "leaper"})
	r.wait(time.Minute)
	if r.Current().Puzzle.Info.Name != "leaper" || len(r.profile.Records) != 0 || r.Notices.Toast() != nil {
		t.Fatalf("%s is on show, with %d drafts", r.Current().Puzzle.Info.Name, len(r.profile.Records))
	}
}
