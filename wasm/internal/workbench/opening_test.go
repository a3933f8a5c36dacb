package workbench

import (
	"bytes"
	"encoding/json"
	"image"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func TestInputsAsPeopleBringThem(t *testing.T) {
	file, err := os.ReadFile("../../../solver/testdata/inputs.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(file) {
		var c struct {
			Puzzle, Name, Text, Answer string
			Args                       []string
			Refuse                     *struct{ Line int }
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.Puzzle+"/"+c.Name, func(t *testing.T) {
			r := start(t, c.Puzzle)
			before := r.Grid()
			r.paste(c.Text)
			switch {
			case c.Refuse != nil && r.LacksMarker():
				r.expectAnswer("")
			case c.Refuse != nil:
				if r.Alert == nil || c.Refuse.Line != 0 && r.Alert.Line != c.Refuse.Line || r.Grid() != before {
					t.Fatalf("the alert is %+v, want one on line %d and the board kept", r.Alert, c.Refuse.Line)
				}
			case slices.Contains(c.Args, "--one"):
				// The app lists all; the list must start with that one.
				first := "[[" + strings.Join(strings.Fields(c.Answer), ", ") + "]"
				if got := string(r.Answer); !strings.HasPrefix(got, first) && (c.Answer != "0 0\n" || got != "[]\n") {
					t.Fatalf("the answer is %q", got)
				}
			default:
				if slices.Contains(c.Args, "--start") {
					row, _ := strconv.Atoi(c.Args[1][:1])
					column, _ := strconv.Atoi(c.Args[1][2:])
					r.drag(LeftButton, r.at(column, row))
				} else if r.Reading().Form.IsZero() {
					t.Error("the form is not named")
				}
				r.expectAnswer(c.Answer)
			}
		})
	}
}

func (r *rig) takeOffer(part string) {
	r.t.Helper()
	i := slices.IndexFunc(r.Alert.Offers, func(o Offer) bool { return strings.Contains(o.Label.String(), part) })
	if i < 0 {
		r.t.Fatalf("no offer with %q in %+v", part, r.Alert)
	}
	r.Alert.Offers[i].Take()
	r.wait(time.Second)
}

func TestARefusalOffersWaysToGoOn(t *testing.T) {
	r := start(t, "stitch")
	r.paste("1 2\nX/\n")
	r.takeOffer("opy")
	r.expectBoard("f5")
	r.paste(sample)
	r.takeOffer("Thief")
	r.expectAnswer("2\n0 1\n1 3\n")
	bad := strings.Replace(sample, "0 0 0", "0 2 0", 1)
	if r.paste(bad); r.Alert.Excerpt != [3]string{"1 0 ", "2", " 0 "} {
		t.Fatalf("the excerpt is %q", r.Alert.Excerpt)
	}
	r.takeOffer("Text tab")
	if text, _ := r.Text(); text != bad || r.Editor.Error.Line != 4 {
		t.Fatalf("line %d of %q", r.Editor.Error.Line, text)
	}
}

func TestTextAndBoardFollowEachOtherAndBadTextIsNeverLost(t *testing.T) {
	r := with(t, "thief", sample)
	typed := strings.Replace(sample, "1 0 1 1", "1 1 1 1  ", 1)
	r.Type(typed, false)
	r.wait(time.Second)
	r.expectAnswer("1\n1 3\n")
	if text, _ := r.Text(); text != typed {
		t.Fatalf("the typed text became %q", text)
	}
	r.Type(typed+"1 1 7", false)
	r.wait(time.Second)
	r.expectAnswer("1\n1 3\n")
	r.drag(RightButton, r.at(1, 0))
	if text, _ := r.Text(); text != sample {
		t.Fatalf("the text is %q", text)
	}
	r.RestoreText()
	if text, _ := r.Text(); text != typed+"1 1 7" {
		t.Fatalf("brought back %q", text)
	}
	r.NewBoard(image.Pt(500, 500))
	if text, fits := r.Text(); fits || text != "" {
		t.Fatal("a large board is in the Text tab")
	}
}

func TestEveryPuzzlesOwnTextChangesNothing(t *testing.T) {
	for _, kind := range kinds {
		r := start(t, kind)
		text, _ := r.Text()
		r.Type(text, false)
		if r.wait(time.Second); r.Alert != nil || r.CanUndo() || strings.Count(text, "\n") < 10 {
			t.Errorf("%s: %+v for %q", kind, r.Alert, text)
		}
	}
}

func (r *rig) link(options ShareOptions) string {
	r.SetShare(options)
	r.wait(0)
	return r.Share.Fragment
}

func TestALinkOpensItsBoardAndAReloadTheEditedOne(t *testing.T) {
	sender := with(t, "thief", sample)
	sender.ChooseRow(1)
	link := sender.link(ShareOptions{Title: "Ev", WithPick: true})
	r := start(t, link)
	if r.expectAnswer("2\n0 1\n1 3\n"); r.Title().String() != "Ev" || r.Playback().Row != 1 || r.here().Fragment != link || len(r.store.Records) != 0 {
		t.Fatalf("title %q, row %d, at %+v", r.Title(), r.Playback().Row, r.here())
	}
	r.drag(LeftButton, r.at(1, 0))
	r.reload().expectAnswer("1\n1 3\n")
	damaged := start(t, link[:len(link)-1])
	if damaged.expectAlert("this link is damaged"); damaged.Grid() == nil {
		t.Fatal("the page is empty")
	}
}

func TestOpeningNeverDestroysWorkAndBackFindsIt(t *testing.T) {
	r := start(t, "thief")
	r.drag(RightButton, r.at(0, 1))
	edited, back := r.Grid().Clone(), r.here()
	r.paste(sample)
	r.OpenExample(2)
	r.wait(0)
	if reloaded := r.reload(); reloaded.Title().String() != "A tie" {
		t.Errorf("a reload shows %q", reloaded.Title())
	}
	if r.Navigate(back); !r.Grid().Equal(edited) || !startWith(t, back, r.store.Records).Grid().Equal(edited) || len(r.store.Records) != 2 {
		t.Fatalf("the edited board is gone; %d drafts", len(r.store.Records))
	}
}

func TestDraftsStayInPlaceWhileRenamedDuplicatedAndDeleted(t *testing.T) {
	r := with(t, "thief", sample)
	r.paste("Hall\n" + hall)
	r.Show(DraftsDialog)
	r.wait(0)
	expect := func(want ...string) {
		t.Helper()
		r.Show(DraftsDialog)
		r.wait(0)
		var names []string
		for _, card := range r.Drafts {
			names = append(names, card.Name.String())
		}
		if slices.Sort(names); !slices.Equal(names, want) {
			t.Fatalf("the drafts are %q, want %q", names, want)
		}
	}
	r.RenameDraft(0, "first")
	r.RenameDraft(1, "second")
	r.ToggleDeleted(1) // before the store has heard of the name
	r.DuplicateDraft(0)
	r.ToggleDeleted(0)
	r.ToggleDeleted(2)
	expect("first (copy)", "second")
}

func TestTypingOverTheTextStartsANewDraft(t *testing.T) {
	r := with(t, "thief", sample)
	r.Text()
	for _, text := range []string{"#", "#.#\n#S#"} {
		r.Type(text, false)
	}
	if r.wait(time.Second); len(r.store.Records) != 2 {
		t.Fatalf("%d drafts", len(r.store.Records))
	}
}

func TestUnreadTextSurvivesAReloadAndAChangeOfPuzzle(t *testing.T) {
	r := with(t, "thief", sample)
	r.Type(sample+"1 7", false)
	if r.wait(time.Second); r.reload().Editor.SetAside != sample+"1 7" {
		t.Fatal("a reload lost the text")
	}
	r.Type("#.#\n#S#", false)
	for _, kind := range []string{"stitch", "thief"} {
		r.Navigate(Place{Fragment: kind})
		r.wait(time.Second)
	}
	r.expectBoard("1.1 121")
}

func TestOnTheCheckTabAPasteIsAnAnswer(t *testing.T) {
	r := with(t, "leaper", "###\n#.#\n###")
	r.SetTab(CheckTab)
	r.Receive(Input{Data: []byte("[[0, 1], [1, 2]]")})
	if r.wait(0); !r.Quiz.Verdict.Correct || r.Grid().Count() != 8 {
		t.Fatal(r.Quiz.Verdict.Summary)
	}
	r.Toast().Offers[0].Take()
	r.wait(0)
	r.expectAnswer("[[1, 1]]\n")
}

func TestAChallengeIsAnsweredByClicksAndThenRevealed(t *testing.T) {
	r := start(t, with(t, "thief", sample).link(ShareOptions{Challenge: true}))
	if r.expectAnswer(""); r.Picture().Story != nil {
		t.Fatal("the canvas gives the solution away")
	}
	for _, c := range []struct {
		clicks  []image.Point
		correct bool
	}{
		{[]image.Point{{X: 3, Y: 1}, {X: 2, Y: 1}, {X: 1}}, false},
		{[]image.Point{{X: 3, Y: 1}, {X: 1}, {X: 3, Y: 1}}, true}, // the first click takes all back
	} {
		for _, cell := range c.clicks {
			r.drag(LeftButton, r.at(cell.X, cell.Y))
		}
		r.Check()
		if r.wait(0); r.Quiz.Verdict.Correct != c.correct || r.frame() == "" {
			t.Fatalf("%q: %s", r.Quiz.Answer, r.Quiz.Verdict.Summary)
		}
	}
	r.expectBoard("1.11 12.. 1111")
	r.Reveal()
	r.expectAnswer("2\n0 1\n1 3\n")
}
