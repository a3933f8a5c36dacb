package solving

import (
	"slices"
	"testing"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/platform/clock/clocktest"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/render/views/leaperview"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// A scriptedWorker gives the results that the test tells it to.
type scriptedWorker struct {
	receive func([]byte)
	died    func(string)
	request []byte
	stopped bool
}

func (w *scriptedWorker) Post(message []byte) { w.request = message }
func (w *scriptedWorker) Stop()               { w.stopped = true }

// report sends a partial result, of 100 items, in which the leapers (1, n) were found.
func (w *scriptedWorker) report(done int, ns ...int) {
	var found []leaper.Leaper
	for _, n := range ns {
		found = append(found, leaper.Leaper{M: 1, N: n})
	}
	w.reply(0, scene.Result{Done: done, Total: 100, Solution: rpc.Parcel{rpc.Bytes(found)}})
}

// reply sends a result as a partial reply (0) or as the final one (1).
func (w *scriptedWorker) reply(which int, result scene.Result) {
	answer := func(progress func(scene.Result)) (scene.Result, error) {
		progress(result)
		return result, nil
	}
	server := rpc.Server{}
	calls.Solve.Handle(server, func(_ calls.Board, progress func(scene.Result)) (scene.Result, error) { return answer(progress) })
	calls.SolveShare.Handle(server, func(_ calls.ShareRequest, progress func(scene.Result)) (scene.Result, error) { return answer(progress) })
	var replies [][]byte
	server.Serve(w.request, func(message []byte) { replies = append(replies, message) })
	w.receive(replies[which])
}

type threeCores struct {
	clocktest.Clock
	workers []*scriptedWorker
}

func (*threeCores) Cores() int { return 3 }

func (h *threeCores) StartWorker(receive func([]byte), died func(string)) rpc.Worker {
	h.After(0, func() { receive(nil) })
	h.workers = append(h.workers, &scriptedWorker{receive: receive, died: died})
	return h.workers[len(h.workers)-1]
}

func (h *threeCores) expectRunning(t *testing.T, want ...bool) {
	t.Helper()
	h.Advance(time.Second)
	var running []bool
	for _, w := range h.workers {
		running = append(running, !w.stopped)
	}
	if !slices.Equal(running, want) {
		t.Fatalf("the workers that run are %v, want %v", running, want)
	}
}

// slowSolve returns a solver whose own worker has done 10 items, and the pool none.
func slowSolve(t *testing.T) (*Solver, *threeCores) {
	host, p := new(threeCores), document.NewPuzzles([]scene.View{leaperview.View{}})[0]
	editor := document.NewEditor(p)
	editor.Show(document.New(p, drafts.Board{Grid: grid.NewPlane(grid.Point{}, grid.Point{X: 1})}, puzzle.Message{}, nil))
	s := NewSolver(editor, rpc.NewClient(host), notice.NewCenter(host))
	s.Update(false)
	host.expectRunning(t, true)
	host.workers[0].report(10, 2)
	host.expectRunning(t, true, true, true)
	return s, host
}

func TestThePoolMeetsTheSolveAndShowsNothingBefore(t *testing.T) {
	s, host := slowSolve(t)
	host.workers[1].report(70, 90, 40)
	host.workers[2].report(50, 60)
	if o := s.Outcome(); !o.Solving || o.Done != 60 || o.Solution.Rows() != 1 || o.Answer != nil {
		t.Fatalf("before they meet: %+v", o)
	}
	host.workers[0].report(55, 2, 40)
	if o := s.Outcome(); o.Solving || string(o.Answer) != "[[1, 2], [1, 40], [1, 60], [1, 90]]\n" {
		t.Fatalf("after they meet: %+v", o)
	}
	host.expectRunning(t, false, false, false)
}

func TestStopEndsThePoolAndKeepsTheSmallLeapers(t *testing.T) {
	s, host := slowSolve(t)
	host.workers[1].report(20, 90)
	s.Stop()
	host.expectRunning(t, false, false, false)
	if o := s.Outcome(); !o.Stopped || o.Solution.Rows() != 1 {
		t.Errorf("got %+v", o)
	}
}

func TestAnotherBoardEndsThePool(t *testing.T) {
	s, host := slowSolve(t)
	s.editor.Show(document.New(s.editor.Puzzle(), drafts.Board{Grid: grid.NewPlane(grid.Point{})}, puzzle.Message{}, nil))
	s.Update(false)
	host.expectRunning(t, false, false, false, true)
}

func TestTheSolveOutlivesACrashInThePool(t *testing.T) {
	s, host := slowSolve(t)
	host.workers[1].died("out of memory")
	host.workers[2].report(100, 60)
	if o := s.Outcome(); !o.Solving || o.Done != 10 {
		t.Fatalf("after the crash: %+v", o)
	}
	host.workers[0].reply(1, scene.Result{Answer: []byte("[]\n"), Solution: rpc.Parcel{nil}})
	if o := s.Outcome(); string(o.Answer) != "[]\n" {
		t.Errorf("at the end: %+v", o)
	}
	host.expectRunning(t, true, false, false)
}
