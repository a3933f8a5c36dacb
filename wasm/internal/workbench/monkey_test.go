package workbench

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/export"
)

// antics returns things that a user can do, each only when the page would offer it.
func antics(r *rig, random *rand.Rand) []func() {
	anywhere := func() paint.Vec { return paint.XY(random.Float64()*900, random.Float64()*600) }
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	text := func() string {
		return pick(sample, hall, "S", "1 1\nX\nX", "1 2\nX/", "[[1, 1], [2, 3]]", "[[5, 5]]", "0 0 1\n1 0 0", "?", "", r.Dialogs.Share.Fragment())
	}
	point := func(phase canvas.Phase) func() {
		return func() {
			if r.Dialogs.Shown() == NoDialog || phase != canvas.Down {
				id := random.IntN(5) / 4
				r.HandlePointer(canvas.Pointer{Phase: phase, ID: id, At: anywhere(), Finger: id > 0, Button: canvas.Button(random.IntN(9) / 7 * 2), Time: r.Now})
			}
		}
	}
	in := func(dialog Dialog, do func()) func() {
		return func() {
			if r.Dialogs.Shown() == dialog {
				do()
			} else if dialog != NoDialog && random.IntN(4) == 0 {
				r.Dialogs.Show(dialog)
			}
		}
	}
	editing := func(do func()) func() {
		return in(BoardDialog, func() {
			if r.Current().Document().Editable() {
				do()
			}
		})
	}
	return []func(){
		point(canvas.Down), point(canvas.Down), point(canvas.Move), point(canvas.Move), point(canvas.Up), point(canvas.Up), point(canvas.Cancel),
		func() { r.Opener.Receive(Input{Data: []byte(text())}) },
		func() { r.arriveAt(r.visited[random.IntN(len(r.visited))]) },
		func() {
			r.arriveAt(HistoryEntry{Fragment: pick(append(kinds, r.Dialogs.Share.Fragment(), "gw1-cut")...)})
		},
		r.Dialogs.Close, r.Dialogs.Close, r.Dialogs.Close,
		func() { r.crashes[pick("solve", "trace", "check", "", "", "")] = random.IntN(3) },
		func() {
			if alert := r.alert(); alert != nil && len(alert.Offers) > 0 {
				alert.Offers[random.IntN(len(alert.Offers))].Take()
			}
		},
		in(NoDialog, func() {
			name := pick("z", "y", "1", "2", "3", "l", "b", "f", "d", "s", "k", ",", "n", "-", "Enter", "Delete", "ArrowLeft", "ArrowDown", "Escape")
			r.HandleKey(Key{Name: name, Ctrl: name == "z" || name == "y", Shift: random.IntN(3) == 0, OnBoard: true})
		}),
		in(NoDialog, func() { r.Current().Commands.Undo() }),
		in(NoDialog, func() { r.Current().Text.Type(text(), random.IntN(2) == 0) }),
		in(NoDialog, func() { r.Panel.Show(CheckTab); r.Current().Quiz.Give(pick("0", "1 2", "2 1 3 0 1", "x")) }),
		in(NoDialog, func() { r.Current().Player.ToggleRow(random.IntN(4)); r.Current().Notes.Toggle(0) }),
		in(NoDialog, func() { r.Current().Player.Seek(random.Float64() * 5) }),
		in(NoDialog, func() { r.Current().Quiz.NextHint() }),
		in(NoDialog, func() {
			if solver := r.Current().Solver; solver.Outcome().Solving {
				solver.Stop()
				solver.Retry()
			}
		}),
		editing(func() { r.Current().Commands.Resize(image.Pt(1+random.IntN(6), 1+random.IntN(6))) }),
		editing(func() { r.Current().Commands.Move(edit.TurnRight) }),
		editing(func() { r.Current().Commands.Clear() }),
		in(ExamplesDialog, func() { r.Navigator.OpenExample(random.IntN(4)) }),
		in(ShareDialog, func() {
			r.Dialogs.Share.SetOptions(export.ShareOptions{Challenge: random.IntN(2) == 0, WithPick: true, WithAnswer: true})
		}),
		in(DraftsDialog, func() {
			list := r.Dialogs.Drafts
			if len(list.Cards()) == 0 {
				return
			}
			switch card := list.Cards()[random.IntN(len(list.Cards()))]; random.IntN(4) {
			case 0:
				list.WithDocument(card, r.Navigator.Open)
			case 1:
				list.Duplicate(card)
			case 2:
				list.Rename(card, "named")
			default:
				list.ToggleDeleted(card)
			}
		}),
	}
}

func TestWhateverOneDoesTheAnswerAndTheDraftAreTheBoards(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 7))
		r := start(t, "thief")
		for _, s := range r.Navigator.States() {
			s.Puzzle.Spec = smallExamples(s.Puzzle.Spec)
		}
		acts := antics(r, random)
		for step := range 1200 {
			acts[random.IntN(len(acts))]()
			r.Update()
			r.Now += time.Duration(random.IntN(100)) * time.Millisecond
			for range random.IntN(12) {
				r.Step()
			}
			r.Tick(r.Now, screen)
			s := r.Current()
			if s.Document() == nil {
				continue
			}
			s.Player.State()
			if step%4 == 0 {
				r.frame()
			}
			if answer := s.Solver.Outcome().Answer; answer != nil {
				if want, err := s.Puzzle.View.Kind().Solve(t.Context(), r.grid(), puzzle.Options{}); err != nil || !bytes.Equal(want.Answer(), answer) {
					t.Fatalf("seed %d, step %d: the answer %q is another board's", seed, step, answer)
				}
			}
			if verdict := s.Quiz.Verdict(); verdict != nil {
				if want, err := s.Puzzle.View.Kind().(puzzle.Contest).Check(t.Context(), r.grid(), []byte(s.Quiz.Answer())); err != nil || want.Correct != verdict.Correct {
					t.Fatalf("seed %d, step %d: the verdict is on another answer or board", seed, step)
				}
			}
			if step%100 == 99 {
				r.expectSettled()
			}
		}
	}
}

// smallExamples leaves out the generated examples, whose thumbnails are slow.
func smallExamples(spec *scene.Spec) *scene.Spec {
	small := *spec
	small.Examples = small.Examples[:min(len(small.Examples), 4)]
	return &small
}

func (r *rig) expectSettled() {
	r.t.Helper()
	r.Current().Canvas.Drawing.Abandon()
	r.wait(2 * time.Second)
	s := r.Current()
	if outcome := s.Solver.Outcome(); outcome.Solving || outcome.Answer == nil && outcome.Problem.IsZero() || s.Quiz.Checking() {
		r.t.Fatalf("the board is never solved, or the answer never checked: %+v", outcome)
	}
	if status := s.Document().Draft().Status(); status != drafts.Saved {
		if status != drafts.NoDraft && status != drafts.Deleted {
			r.t.Fatalf("the board's status is %v", status)
		}
		return
	}
	reloaded := r.anotherTab(r.here())
	reloaded.tab.Close()
	if !reloaded.grid().Equal(r.grid()) {
		r.t.Fatal("a reload would show another board")
	}
}
