package workbench

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/drafts"
	"gridwalk/wasm/internal/edit"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// antics returns things that a user can do, each only when the page would offer it.
func antics(r *rig, random *rand.Rand) []func() {
	anywhere := func() paint.Vec { return paint.XY(random.Float64()*900, random.Float64()*600) }
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	text := func() string {
		return pick(sample, hall, "S", "1 1\nX\nX", "1 2\nX/", "[[1, 1], [2, 3]]", "[[5, 5]]", "0 0 1\n1 0 0", "?", "", r.Share.Fragment)
	}
	point := func(phase Phase) func() {
		return func() {
			if r.Dialog == NoDialog || phase != Down {
				id := random.IntN(5) / 4
				r.Point(Pointer{Phase: phase, ID: id, At: anywhere(), Finger: id > 0, Button: Button(random.IntN(9) / 7 * 2), Time: r.now})
			}
		}
	}
	in := func(dialog Dialog, do func()) func() {
		return func() {
			if r.Dialog == dialog {
				do()
			} else if dialog != NoDialog && random.IntN(4) == 0 {
				r.Show(dialog)
			}
		}
	}
	editing := func(do func()) func() {
		return in(BoardDialog, func() {
			if r.Editable() {
				do()
			}
		})
	}
	return []func(){
		point(Down), point(Down), point(Move), point(Move), point(Up), point(Up), point(Cancel),
		func() { r.Receive(Input{Data: []byte(text())}) },
		func() { r.Navigate(r.visited[random.IntN(len(r.visited))]) },
		func() { r.Navigate(Place{Fragment: pick(append(kinds, r.Share.Fragment, "gw1-cut")...)}) },
		r.CloseDialog, r.CloseDialog, r.CloseDialog,
		func() {
			if r.Alert != nil && len(r.Alert.Offers) > 0 {
				r.Alert.Offers[random.IntN(len(r.Alert.Offers))].Take()
			}
		},
		in(NoDialog, func() {
			name := pick("z", "y", "1", "2", "3", "l", "b", "f", "d", "s", "k", ",", "n", "-", "Enter", "Delete", "ArrowLeft", "ArrowDown", "Escape")
			r.Press(Key{Name: name, Ctrl: name == "z" || name == "y", Shift: random.IntN(3) == 0, OnBoard: true})
		}),
		in(NoDialog, r.Undo),
		in(NoDialog, func() { r.Type(text(), random.IntN(2) == 0) }),
		in(NoDialog, func() { r.SetTab(CheckTab); r.GiveAnswer(pick("0", "1 2", "2 1 3 0 1", "x")) }),
		in(NoDialog, func() { r.ToggleRow(random.IntN(4)); r.ToggleNote(1) }),
		in(NoDialog, func() { r.Seek(random.Float64() * 5) }),
		in(NoDialog, func() {
			if r.Solving {
				r.Stop()
				r.SolveAgain()
			}
		}),
		editing(func() { r.Resize(image.Pt(1+random.IntN(6), 1+random.IntN(6))) }),
		editing(func() { r.Move(edit.TurnRight) }),
		editing(r.Clear),
		in(ExamplesDialog, func() { r.OpenExample(random.IntN(4)) }),
		in(ShareDialog, func() { r.SetShare(ShareOptions{Challenge: random.IntN(2) == 0, WithPick: true, WithAnswer: true}) }),
		in(DraftsDialog, func() {
			if len(r.Drafts) > 0 {
				[]func(int){r.OpenDraft, r.DuplicateDraft, func(i int) { r.RenameDraft(i, "named") }}[random.IntN(3)](random.IntN(len(r.Drafts)))
			}
		}),
	}
}

func TestWhateverOneDoesTheAnswerAndTheDraftAreTheBoards(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 7))
		r := start(t, "thief")
		for _, s := range r.Sheets {
			s.Spec = smallExamples(s)
		}
		acts := antics(r, random)
		for step := range 1200 {
			acts[random.IntN(len(acts))]()
			r.now += time.Duration(random.IntN(100)) * time.Millisecond
			r.runTimers(random.IntN(5))
			if r.Tick(r.now); r.doc == nil {
				continue
			}
			if r.Playback(); step%4 == 0 {
				r.frame()
			}
			if r.Answer != nil {
				if want, err := r.View.Kind().Solve(t.Context(), r.Grid(), puzzle.Options{}); err != nil || !bytes.Equal(want.Answer(), r.Answer) {
					t.Fatalf("seed %d, step %d: the answer %q is another board's", seed, step, r.Answer)
				}
			}
			if step%100 == 99 {
				r.expectSettled()
			}
		}
	}
}

// smallExamples leaves out the generated examples, whose thumbnails are slow.
func smallExamples(s *Sheet) *scene.Spec {
	spec := *s.Spec
	spec.Examples = spec.Examples[:4]
	return &spec
}

func (r *rig) expectSettled() {
	r.t.Helper()
	r.abandonStroke()
	r.wait(time.Second)
	r.wait(time.Second)
	if r.Solving || r.Answer == nil && r.Problem.IsZero() {
		r.t.Fatalf("the board is never solved: %+v", r.Outcome)
	}
	r.shelf.List(func(entries []drafts.Entry) {
		entry, found := drafts.Find(entries, r.here().Draft)
		if saved := r.doc.writer.Key() != ""; found != saved || saved && !bytes.Equal(entry.Board, r.Grid().Pack(nil)) {
			r.t.Fatalf("a reload would show another board; found: %v", found)
		}
	})
	r.wait(0)
}
