package job

import (
	"slices"
	"testing"
	"time"
)

// A puppet is a worker that does only what the test tells it to.
type puppet struct {
	receive func([]byte)
	died    func(string)
	asked   []string
	stopped bool
}

func (p *puppet) Post(message []byte) { p.asked = append(p.asked, DecodeRequest(message).Kind) }
func (p *puppet) Stop()               { p.stopped = true }

type theatre struct {
	*Lane
	workers []*puppet
	timers  []func()
	heard   []string
}

func newTheatre() *theatre {
	t := new(theatre)
	t.Lane = NewLane(t)
	return t
}

func (t *theatre) StartWorker(receive func([]byte), died func(string)) Worker {
	t.workers = append(t.workers, &puppet{receive: receive, died: died})
	return t.workers[len(t.workers)-1]
}

func (t *theatre) After(_ time.Duration, do func()) { t.timers = append(t.timers, do) }

func (t *theatre) ask(name string) {
	t.Run(Request{Kind: name}, func(reply Reply) {
		if reply.Failure != nil {
			name += " crashed"
		}
		t.heard = append(t.heard, name)
	})
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func TestAQuickOutdatedRequestKeepsItsWorker(t *testing.T) {
	stage := newTheatre()
	stage.ask("first")
	worker := stage.workers[0]
	worker.receive(nil)
	stage.ask("skipped")
	stage.ask("last")
	worker.receive(Reply{}.Encode())
	stage.timers[0]()
	worker.receive(Reply{}.Encode())
	expect(t, worker.asked, "first", "last")
	expect(t, stage.heard, "last")
	if worker.stopped {
		t.Fatal("the worker was stopped")
	}
}

func TestASlowOutdatedRequestLosesItsWorker(t *testing.T) {
	stage := newTheatre()
	stage.ask("slow")
	stage.workers[0].receive(nil)
	stage.workers[0].receive(Reply{Partial: true}.Encode())
	stage.ask("newer")
	stage.workers[0].receive(Reply{Partial: true}.Encode())
	stage.timers[0]()
	stage.workers[1].receive(nil)
	stage.workers[1].receive(Reply{}.Encode())
	expect(t, stage.heard, "slow", "newer")
	if !stage.workers[0].stopped {
		t.Fatal("the worker goes on")
	}
}

func TestADeadWorkerIsReportedAndReplaced(t *testing.T) {
	stage := newTheatre()
	stage.ask("unborn")
	stage.workers[0].died("no memory")
	stage.ask("next")
	stage.workers[1].receive(nil)
	stage.workers[1].died("panic")
	expect(t, stage.heard, "unborn crashed", "next crashed")
}
