package workbench

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/workbench/export"
)

func challenge(t *testing.T, kind, input string) *rig {
	return start(t, with(t, kind, input).link(export.ShareOptions{Challenge: true}))
}

// said returns all that the page could show of the board's solution.
func (r *rig) said() string {
	s := r.Current()
	state := s.Player.State()
	parts := []string{string(s.Answer()), state.Narration.Caption.String(), state.Narration.Why.String(), r.Notices.Announcement().String()}
	for _, note := range s.Notes.All() {
		parts = append(parts, note.String())
	}
	if verdict := s.Quiz.Verdict(); verdict != nil {
		parts = append(parts, verdict.Summary.String())
		for _, detail := range verdict.Details {
			parts = append(parts, detail.String())
		}
	}
	return strings.Join(parts, "\n")
}

func TestAChallengeKeepsItsAnswerFromWrongGuesses(t *testing.T) {
	for _, c := range []struct {
		kind, board      string
		guesses, secrets []string
	}{
		{"thief", "#######.##\n#.....S...\n#####.####\n#####.####",
			[]string{"0", "", "1\n3 5", "3\n3 5\n1 9\n0 7", "1\n2 2", "8 8"}, []string{"column 7", "column 9", "3 exits", "steps"}},
		{"stitch", "4 5\n.....\n.\\...\n..\\..\n.....\n.....\n....\\\n.\\X..\n.....\n",
			[]string{"0", "3", "9"}, []string{"4"}},
		{"leaper", "[[1, 1], [12, 35]]",
			[]string{"0 0", "1 2", "[]", "[[1, 1], [2, 3]]"}, []string{"11", "34"}},
	} {
		r := challenge(t, c.kind, c.board)
		for _, guess := range c.guesses {
			r.Current().Quiz.Give(guess)
			r.wait(time.Minute)
			s := r.Current()
			verdict, picture := s.Quiz.Verdict(), s.Picture()
			if verdict == nil && r.alert() == nil || verdict != nil && (verdict.Correct || verdict.Pick != nil || verdict.Paths != nil) {
				t.Fatalf("%s, %q: %+v", c.kind, guess, verdict)
			}
			if picture.Solution != nil || s.Player.State().Timeline.Chapters != 0 || s.Exporter.HasAnimation() {
				t.Errorf("%s, %q: the solution can be played", c.kind, guess)
			}
			for _, secret := range c.secrets {
				if strings.Contains(r.said(), secret) {
					t.Errorf("%s, %q gives %q away: %s", c.kind, guess, secret, r.said())
				}
			}
			if c.kind == "thief" && slices.ContainsFunc(picture.Marks.Highlight, func(cell image.Point) bool { return !slices.Contains(picture.Marks.Guess, cell) }) {
				t.Errorf("%q rings %v", guess, picture.Marks.Highlight)
			}
		}
		r.Current().Reveal()
		r.wait(0)
		if !slices.ContainsFunc(c.secrets, func(secret string) bool { return strings.Contains(r.said(), secret) }) {
			t.Errorf("%s: revealing shows none of the secrets: %s", c.kind, r.said())
		}
	}
}

func TestHintsComeOneAtATime(t *testing.T) {
	for _, kind := range []string{"thief", "stitch", "leaper"} {
		r := start(t, start(t, kind).link(export.ShareOptions{Challenge: true}))
		quiz := r.Current().Quiz
		for count := range 2 {
			if given, more := quiz.Hints(); len(given) != count || !more {
				t.Fatalf("%s: %d hints after %d requests", kind, len(given), count)
			}
			quiz.NextHint()
		}
		r.expectAnswer("")
	}
}

func TestAChallengeIsAnsweredByTypingAndClickingTogether(t *testing.T) {
	r := challenge(t, "thief", sample)
	quiz := r.Current().Quiz
	for _, c := range []struct{ typed, want string }{
		{"", "1\n1 3\n"},
		{"0 1", "2\n0 1\n1 3\n"},
		{"2\n0 1\n", "2\n0 1\n1 3\n"},
		{"2\n1 3\n0 1\n", "0\n"},   // a second click takes back the exit and all after it
		{"2\n0 1\n1", "2\n0 1\n1"}, // half a line is left as it is
	} {
		quiz.Type(c.typed)
		r.drag(canvas.LeftButton, r.at(3, 1))
		if quiz.Answer() != c.want {
			t.Errorf("%q became %q, want %q", c.typed, quiz.Answer(), c.want)
		}
	}
	r.expectAlert("finish or clear")
	r.expectBoard("1.11 12.. 1111")
	quiz.Give("2\n0 1\n1 3\n")
	r.wait(0)
	if !quiz.Verdict().Correct || r.alert() != nil {
		t.Fatal(quiz.Verdict().Summary, r.alert())
	}
}

func TestAnAnswerItsHintsAndRevealOutlastAReload(t *testing.T) {
	r := challenge(t, "thief", sample)
	r.Current().Quiz.Type("2\n0 1")
	r.Current().Quiz.NextHint()
	r.wait(0)
	r = r.reload()
	r.expectAnswer("")
	if hints, _ := r.Current().Quiz.Hints(); r.Current().Quiz.Answer() != "2\n0 1" || len(hints) != 1 {
		t.Fatalf("the answer is %q, with %d hints", r.Current().Quiz.Answer(), len(hints))
	}
	r.Current().Reveal()
	r.wait(0)
	r.reload().expectAnswer("2\n0 1\n1 3\n")
	r.anotherTab(r.here()).expectAnswer("")
}

func TestAGuessThatIsNoAnswerIsAskedForOne(t *testing.T) {
	for kind, board := range map[string]string{"thief": "###\n#S#\n###", "stitch": "1 1\n.\n.", "leaper": "##.#"} {
		r := challenge(t, kind, board)
		for _, guess := range []string{"", " \n", "?", "I give up", ","} {
			r.Current().Quiz.Give(guess)
			r.wait(0)
			if verdict := r.Current().Quiz.Verdict(); verdict != nil || r.alert() == nil {
				t.Errorf("%s, %q: %+v", kind, guess, verdict)
			}
		}
	}
}

func TestALeaperIsGuessedByName(t *testing.T) {
	for board, right := range map[string][]string{"###\n#.#\n###": {"knight", "Knight\n", "N", "At", "2 1"}, "##.#": {"0 0", "[]", "none"}} {
		r := challenge(t, "leaper", board)
		r.Settings.Catalog = map[string]string{"knight": "at"}
		for _, guess := range []string{"knight", "Knight\n", "N", "At", "2 1", "0 0", "[]", "none", "camel"} {
			r.Current().Quiz.Give(guess)
			r.wait(0)
			if verdict := r.Current().Quiz.Verdict(); verdict == nil || verdict.Correct != slices.Contains(right, guess) {
				t.Errorf("%q on %q: %+v, %+v", guess, board, verdict, r.alert())
			}
		}
		r.Current().Quiz.Give("wizard")
		r.wait(0)
		r.expectAlert("a compound of 2 leapers")
	}
}

func TestUndoInAChallengeTakesBackClicksAndNeverTheBoard(t *testing.T) {
	r := with(t, "thief", hall)
	r.paste("#" + with(t, "thief", sample).link(export.ShareOptions{Challenge: true}))
	for _, exit := range []image.Point{{1, 0}, {3, 1}, {1, 0}} {
		r.drag(canvas.LeftButton, r.at(exit.X, exit.Y))
	}
	expect := func(keys, answer string) {
		t.Helper()
		r.keys(keys)
		r.expectBoard("1.11 12.. 1111")
		if got := r.Current().Quiz.Answer(); got != answer {
			t.Fatalf("after %s the answer is %q, want %q", keys, got, answer)
		}
	}
	expect("Ctrl+z", "2\n0 1\n1 3\n")
	expect("Ctrl+z Ctrl+z Ctrl+z Ctrl+z", "")
	expect("Ctrl+y Ctrl+y", "2\n0 1\n1 3\n")
	r = r.reload()
	expect("Ctrl+z", "1\n0 1\n")
}

func TestSharingAgainGivesTheSameChallenge(t *testing.T) {
	teacher := with(t, "thief", sample)
	sent := teacher.link(export.ShareOptions{Title: "Homework", Challenge: true})
	pupil := start(t, sent)
	pupil.Current().Reveal()
	for _, r := range []*rig{teacher, pupil} {
		r.Dialogs.Close()
		r.Dialogs.Show(ShareDialog)
		r.wait(0)
		if again := r.Dialogs.Share.Fragment(); again != sent {
			t.Errorf("the link is %s, and was %s", again, sent)
		}
	}
}
