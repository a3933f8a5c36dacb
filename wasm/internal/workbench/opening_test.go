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

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/workbench/export"
)

func TestInputsAsPeopleBringThem(t *testing.T) {
	load := func(name string) []byte {
		file, err := os.ReadFile("../../../solver/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	for line := range bytes.Lines(slices.Concat(load("inputs.jsonl"), load("reported/inputs.jsonl"))) {
		var c struct {
			Puzzle, Name, Text, File, Answer string
			Args                             []string
			Refuse                           *struct{ Line int }
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.Puzzle+"/"+c.Name, func(t *testing.T) {
			r := start(t, c.Puzzle)
			before := r.grid()
			if c.File != "" {
				r.open(c.File, string(load("reported/"+c.File)))
			} else {
				r.paste(c.Text)
			}
			switch {
			case c.Refuse != nil && r.Current().Document().LacksMarker():
				r.expectAnswer("")
			case c.Refuse != nil:
				if r.alert() == nil || c.Refuse.Line != 0 && r.alert().Line != c.Refuse.Line || r.grid() != before {
					t.Fatalf("the alert is %+v, want one on line %d and the board kept", r.alert(), c.Refuse.Line)
				}
			case slices.Contains(c.Args, "--one"):
				// The app lists all; the list must start with that one.
				first := "[[" + strings.Join(strings.Fields(c.Answer), ", ") + "]"
				if got := string(r.Current().Answer()); !strings.HasPrefix(got, first) && (c.Answer != "0 0\n" || got != "[]\n") {
					t.Fatalf("the answer is %q", got)
				}
			default:
				if slices.Contains(c.Args, "--start") {
					row, _ := strconv.Atoi(c.Args[1][:1])
					column, _ := strconv.Atoi(c.Args[1][2:])
					r.drag(canvas.LeftButton, r.at(column, row))
				} else if r.Current().Document().Reading.Form.IsZero() {
					t.Error("the form is not named")
				}
				r.expectAnswer(c.Answer)
			}
		})
	}
}

func (r *rig) takeOffer(part string) {
	r.t.Helper()
	i := slices.IndexFunc(r.alert().Offers, func(o notice.Offer) bool { return strings.Contains(o.Label.String(), part) })
	if i < 0 {
		r.t.Fatalf("no offer with %q in %+v", part, r.alert())
	}
	r.alert().Offers[i].Take()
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
	r.paste(bad)
	if r.alert().Excerpt != [3]string{"1 0 ", "2", " 0 "} {
		t.Fatalf("the excerpt is %q", r.alert().Excerpt)
	}
	r.takeOffer("Text tab")
	if text := r.text(); text != bad || r.Current().Text.Unread().Refusal.Line != 4 {
		t.Fatalf("line %d of %q", r.Current().Text.Unread().Refusal.Line, text)
	}
}

func TestTextAndBoardFollowEachOtherAndBadTextIsNeverLost(t *testing.T) {
	r := with(t, "thief", sample)
	typed := strings.Replace(sample, "1 0 1 1", "1 1 1 1  ", 1)
	r.Current().Text.Type(typed, false)
	r.wait(time.Second)
	r.expectAnswer("1\n1 3\n")
	if text := r.text(); text != typed {
		t.Fatalf("the typed text became %q", text)
	}
	r.Current().Text.Type(typed+"1 1 7", false)
	r.wait(time.Second)
	r.expectAnswer("1\n1 3\n")
	r.drag(canvas.RightButton, r.at(1, 0))
	if text := r.text(); text != sample {
		t.Fatalf("the text is %q", text)
	}
	r.Current().Text.BringBack()
	if text := r.text(); text != typed+"1 1 7" {
		t.Fatalf("brought back %q", text)
	}
	r.Generator.Blank(image.Pt(500, 500))
	r.wait(0)
	if text, fits := r.Current().Text.Content(); fits || text != "" {
		t.Fatal("a large board is in the Text tab")
	}
}

func TestEveryPuzzlesOwnTextChangesNothing(t *testing.T) {
	for _, kind := range kinds {
		r := start(t, kind)
		text := r.text()
		r.Current().Text.Type(text, false)
		r.wait(time.Second)
		if r.alert() != nil || r.Current().Editor.CanUndo() || strings.Count(text, "\n") < 10 {
			t.Errorf("%s: %+v for %q", kind, r.alert(), text)
		}
	}
}

func (r *rig) link(options export.ShareOptions) string {
	r.Dialogs.Show(ShareDialog)
	r.Dialogs.Share.SetOptions(options)
	r.wait(0)
	return r.Dialogs.Share.Fragment()
}

func TestALinkOpensItsBoardAndAReloadTheEditedOne(t *testing.T) {
	sender := with(t, "thief", sample)
	sender.Current().Player.ChooseRow(1)
	link := sender.link(export.ShareOptions{Title: "Ev", WithPick: true})
	r := start(t, link)
	r.expectAnswer("2\n0 1\n1 3\n")
	if r.title() != "Ev" || r.Current().Player.State().Narration.Row != 1 || r.here().Fragment != link || len(r.profile.Records) != 0 {
		t.Fatalf("title %q, row %d, at %+v", r.title(), r.Current().Player.State().Narration.Row, r.here())
	}
	r.drag(canvas.LeftButton, r.at(1, 0))
	r.reload().expectAnswer("1\n1 3\n")
	damaged := start(t, link[:len(link)-1])
	damaged.expectAlert("this link is damaged")
	if damaged.grid() == nil {
		t.Fatal("the page is empty")
	}
}

func TestOpeningNeverDestroysWorkAndBackFindsIt(t *testing.T) {
	r := start(t, "thief")
	r.drag(canvas.RightButton, r.at(0, 1))
	edited, back := r.grid().Clone(), r.here()
	r.paste(sample)
	r.Navigator.OpenExample(2)
	r.wait(0)
	if reloaded := r.anotherTab(r.here()); reloaded.title() != "A tie" {
		t.Errorf("a reload shows %q", reloaded.title())
	}
	r.goTo(back)
	if !r.grid().Equal(edited) || !r.anotherTab(back).grid().Equal(edited) || len(r.profile.Records) != 2 {
		t.Fatalf("the edited board is gone; %d drafts", len(r.profile.Records))
	}
}

func TestTypingOverTheTextStartsANewDraft(t *testing.T) {
	r := with(t, "thief", sample)
	for _, text := range []string{"#", "#.#\n#S#"} {
		r.Current().Text.Type(text, false)
	}
	r.wait(time.Second)
	if len(r.profile.Records) != 2 {
		t.Fatalf("%d drafts", len(r.profile.Records))
	}
}

func TestOnTheCheckTabAPasteIsAnAnswer(t *testing.T) {
	r := with(t, "leaper", "###\n#.#\n###")
	r.Panel.Show(CheckTab)
	r.Opener.Receive(Input{Data: []byte("[[0, 1], [1, 2]]")})
	r.wait(0)
	if !r.Current().Quiz.Verdict().Correct || r.grid().Count() != 8 {
		t.Fatal(r.Current().Quiz.Verdict().Summary)
	}
	r.Notices.Toast().Offers[0].Take()
	r.wait(0)
	r.expectAnswer("[[1, 1]]\n")
}

func TestAPuzzleDroppedOnTheCheckTabCanBeOpenedAndCostsNoAnswer(t *testing.T) {
	r := start(t, "stitch")
	r.Panel.Show(CheckTab)
	r.Current().Quiz.Type("7")
	r.Opener.Receive(Input{Data: []byte("1 2\nX/\n..")})
	r.wait(time.Second)
	r.expectAlert("not a number")
	r.takeOffer("as a puzzle")
	if size := r.grid().Bounds().Size(); size.X != 2 || size.Y != 1 {
		t.Fatalf("the board's size is %v", size)
	}
	r.keys("Ctrl+z")
	if answer := r.Current().Quiz.Answer(); answer != "7" {
		t.Fatalf("the answer that was typed has become %q", answer)
	}
}
