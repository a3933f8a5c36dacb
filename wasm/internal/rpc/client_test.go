package rpc

import (
	"slices"
	"testing"
	"time"
)

// A fakeWorker is a worker that does only what the test tells it to.
type fakeWorker struct {
	receive func([]byte)
	died    func(string)
	asked   []string
	stopped bool
}

func (p *fakeWorker) Post(message []byte) {
	_, body := decode(message)
	p.asked = append(p.asked, Decode[string](body))
}

func (p *fakeWorker) Stop() { p.stopped = true }

type fakeHost struct {
	*Client
	workers []*fakeWorker
	timers  []func()
	heard   []string
}

func newFakeHost() *fakeHost {
	t := new(fakeHost)
	t.Client = NewClient(t)
	return t
}

func (t *fakeHost) StartWorker(receive func([]byte), died func(string)) Worker {
	t.workers = append(t.workers, &fakeWorker{receive: receive, died: died})
	return t.workers[len(t.workers)-1]
}

func (*fakeHost) Cores() int { return 1 }

func (t *fakeHost) After(_ time.Duration, do func()) { t.timers = append(t.timers, do) }

func (t *fakeHost) ask(name string) *Call {
	hear := func(int) { t.heard = append(t.heard, name) }
	return Method[string, int]("test").CallWithProgress(t.Client, name, hear, func(reply int, failure *Failure) {
		if failure != nil {
			name += " crashed"
		}
		hear(reply)
	})
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func TestAQuickOutdatedRequestKeepsItsWorker(t *testing.T) {
	host := newFakeHost()
	host.ask("first")
	worker := host.workers[0]
	worker.receive(nil)
	host.ask("skipped")
	host.ask("last")
	worker.receive(encode(finalReply, 0))
	host.timers[0]()
	worker.receive(encode(finalReply, 0))
	expect(t, worker.asked, "first", "last")
	expect(t, host.heard, "last")
	if worker.stopped {
		t.Fatal("the worker was stopped")
	}
}

func TestASlowOutdatedRequestLosesItsWorker(t *testing.T) {
	host := newFakeHost()
	host.ask("slow")
	host.workers[0].receive(nil)
	host.workers[0].receive(encode(partialReply, 0))
	host.ask("newer")
	host.workers[0].receive(encode(partialReply, 0))
	host.timers[0]()
	host.workers[1].receive(nil)
	host.workers[1].receive(encode(finalReply, 0))
	expect(t, host.heard, "slow", "newer")
	if !host.workers[0].stopped {
		t.Fatal("the worker goes on")
	}
}

func TestADeadWorkerIsReportedAndReplaced(t *testing.T) {
	host := newFakeHost()
	host.ask("unborn")
	host.workers[0].died("no memory")
	host.ask("next")
	host.workers[1].receive(nil)
	host.workers[1].died("panic")
	expect(t, host.heard, "unborn crashed", "next crashed")
}

func TestACallKnowsWhenItIsOverAndCancelsOnlyItself(t *testing.T) {
	host := newFakeHost()
	first := host.ask("first")
	second := host.ask("second")
	first.Cancel()
	if first.Pending() || !second.Pending() {
		t.Fatalf("pending: %v and %v", first.Pending(), second.Pending())
	}
	host.workers[0].receive(nil)
	host.workers[0].receive(encode(finalReply, 0))
	expect(t, host.heard, "second")
	if second.Pending() {
		t.Fatal("an answered call is pending")
	}
}
