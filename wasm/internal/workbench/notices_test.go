package workbench

import (
	"image"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/render/scene"
)

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func TestAnyBrokenTextCanBeMendedAndKeepsItsName(t *testing.T) {
	short, wrong := strings.TrimSuffix(sample, "1 1 1 1\n"), strings.Replace(sample, "0 0 0", "0 2 0", 1)
	for _, c := range [][2]string{{short, short}, {utf16(wrong), wrong}} {
		r := start(t, "thief")
		r.open("ev.txt", c[0])
		line := r.alert().Line
		r.takeOffer("Text tab")
		if r.text() != c[1] || r.Panel.Caret.Line != line {
			t.Fatalf("the text is %q, with the caret at %+v", r.text(), r.Panel.Caret)
		}
		if got := string(r.Current().Text.Export()); got != c[1] {
			t.Errorf("Copy gives %q", got)
		}
		r.Current().Text.Type(sample, false)
		r.wait(time.Second)
		r.expectAnswer("2\n0 1\n1 3\n")
		if r.title() != "ev" || r.alert() != nil {
			t.Errorf("the title is %q, the alert %+v", r.title(), r.alert())
		}
	}
}

func TestEditingTheTextKeepsTheBoardsName(t *testing.T) {
	r := start(t, "thief")
	r.open("ev.txt", sample)
	for _, text := range []string{strings.Replace(sample, "1 0 1 1", "1 1 1 1", 1), "#.##\n#S.#\n####"} {
		r.Current().Text.Type(text, true)
		r.wait(time.Second)
		if r.title() != "ev" || r.Current().Text.Unread() != nil {
			t.Fatalf("after %q the title is %q", text, r.title())
		}
	}
}

func TestAnAnswerInUTF16IsAnAnswer(t *testing.T) {
	r := with(t, "thief", sample)
	r.Panel.Show(CheckTab)
	for _, bring := range []func(Input){r.Opener.Receive, r.Opener.OpenAnswer} {
		r.Current().Quiz.Type("")
		bring(Input{Name: "hapset.cik", Data: []byte(utf16("2\r\n0 1\r\n1 3\r\n"))})
		r.wait(0)
		if verdict := r.Current().Quiz.Verdict(); verdict == nil || !verdict.Correct {
			t.Fatalf("%+v, %+v", verdict, r.alert())
		}
	}
}

func TestANoticeGoesWithItsCause(t *testing.T) {
	for name, c := range map[string]struct{ cause, cure func(*rig) }{
		"a refused paste": {func(r *rig) { r.paste("?") }, func(r *rig) { r.drag(canvas.LeftButton, r.at(0, 0)) }},
		"a refused fill":  {func(r *rig) { r.keys("f"); r.drag(canvas.LeftButton, r.at(0, 0)) }, func(r *rig) { r.keys("d") }},
		"a bad answer":    {func(r *rig) { r.Current().Quiz.Give("1 2 3") }, func(r *rig) { r.Current().Quiz.Type("1 2") }},
		"bad text":        {func(r *rig) { r.Current().Text.Type("[[1,", false) }, func(r *rig) { r.Current().Text.Type("", false) }},
		"a taken answer": {
			func(r *rig) { r.Panel.Show(CheckTab); r.Opener.Receive(Input{Data: []byte("1 2")}) },
			func(r *rig) { r.Panel.Show(ResultTab) },
		},
		"news":          {func(r *rig) { r.Backups.BackUp(); r.profile.Silent = true; r.wait(5 * time.Second) }, func(r *rig) { r.Dialogs.Show(HelpDialog) }},
		"other puzzles": {func(r *rig) { r.paste("?") }, func(r *rig) { r.goTo(HistoryEntry{Fragment: "thief"}) }},
	} {
		r := with(t, "leaper", "[[1, 1], [2, 3]]")
		for i, step := range []func(*rig){c.cause, c.cure} {
			step(r)
			r.wait(time.Second)
			if shown := r.alert() != nil || r.Notices.Toast() != nil; shown != (i == 0) {
				t.Errorf("%s, step %d: %+v, %+v", name, i, r.alert(), r.Notices.Toast())
			}
		}
	}
}

func TestWhatCannotBeDoneIsRefusedInWords(t *testing.T) {
	r := with(t, "leaper", "[[1, 1], [2, 3]]")
	for _, text := range []string{"0 0", "3000000000, 1", "NN"} {
		if _, problem := r.Current().Player.Solution().Extras().Mapper.ParsePick(scene.Moment{}, text); problem.IsZero() {
			t.Errorf("%v passes for a leaper", text)
		}
	}
	r.Current().Commands.Resize(image.Pt(9, 9))
	r.expectAlert("nothing to crop")
	r.Current().Commands.Clear()
	if r.Current().Exporter.HasPuzzle() {
		t.Error("an empty board makes a file, which Open would refuse")
	}
	r.goTo(HistoryEntry{Fragment: "leapers"})
	r.expectAlert("“#leapers”, which is neither")
}

func TestAnyErrorGoesOnceTheBoardIsEdited(t *testing.T) {
	for name, cause := range map[string]func(*rig){
		"a damaged link": func(r *rig) { r.goTo(HistoryEntry{Fragment: "gw1-cut"}) },
		"a large file":   func(r *rig) { r.Opener.Open(Input{Name: "big", Limit: 1 << 20}) },
	} {
		r := with(t, "thief", hall)
		cause(r)
		r.wait(time.Second)
		before := r.alert()
		r.drag(canvas.LeftButton, r.at(3, 1))
		if before == nil || r.alert() != nil {
			t.Errorf("%s: %+v, and after the edit %+v", name, before, r.alert())
		}
	}
}

func TestTextThatIsCompletedByAnOfferKeepsItsName(t *testing.T) {
	const cloth, frontOnly = "2 2\nX/\n..\nX.\n..\n", "2 2\nX/\n..\n"
	for name, bring := range map[string]func(*rig){
		"typed": func(r *rig) {
			r.open("rose.txt", cloth)
			r.Current().Text.Type(frontOnly, false)
		},
		"mended": func(r *rig) {
			r.open("rose.txt", frontOnly)
			r.takeOffer("Text tab")
		},
	} {
		r := start(t, "stitch")
		bring(r)
		r.wait(time.Second)
		r.alert().Offers[0].Take()
		r.wait(0)
		if r.title() != "rose" || r.Current().Text.Unread() != nil {
			t.Errorf("%s: the title is %q", name, r.title())
		}
	}
}

func TestShareAndExportSayThatUnreadTextIsLeftOut(t *testing.T) {
	r := with(t, "thief", sample)
	for _, c := range []struct {
		text   string
		warned bool
	}{{sample + "?", true}, {sample, false}} {
		r.Current().Text.Type(c.text, false)
		r.wait(time.Second)
		for _, dialog := range []Dialog{ShareDialog, ExportDialog} {
			r.Dialogs.Show(dialog)
			r.wait(time.Minute)
			if toast := r.Notices.Toast(); (toast != nil) != c.warned {
				t.Errorf("%q, dialog %d: %+v", c.text, dialog, toast)
			}
			r.Dialogs.Close()
		}
	}
}
