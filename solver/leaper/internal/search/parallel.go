package search

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"gridwalk/solver/leaper/internal/leap"
)

// Reports are this many units of work apart, or one candidate. A unit is a
// square or a word of squares looked at, so this is a millisecond or some.
const workPerReport = 1 << 19

// On many cores, this limits how many testers are at work.
const memoryForTesters = 160 << 20

// A trial tries the candidates of a plan on any number of goroutines. Each takes
// the first candidate that is not yet taken.
type trial struct {
	*plan
	taken    atomic.Int64
	verdicts []atomic.Int32
	reported int // how many verdicts have been reported
}

const (
	untried int32 = iota
	failing
	working
)

// try tries the candidates, and reports those that work, in order, for as long as
// report returns true. The last report has all candidates done.
func (p *plan) try(ctx context.Context, report func(found []leap.Leaper, done int) bool) error {
	t := &trial{plan: p, verdicts: make([]atomic.Int32, len(p.candidates))}
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer t.taken.Store(int64(len(p.candidates)))
	tester := p.newTester()
	for first := true; ; first = false {
		if err := ctx.Err(); err != nil {
			return err
		}
		more := true
		for until := tester.workDone() + workPerReport; more && tester.workDone() < until; {
			more = t.tryNext(tester)
		}
		if !more {
			helpers.Wait()
		}
		found := t.newlyFound()
		if !report(found, t.reported) || !more {
			return nil
		}
		// Most searches are over by the first report, and need no help.
		if first {
			t.startHelpers(&helpers)
		}
	}
}

func (t *trial) startHelpers(helpers *sync.WaitGroup) {
	for range min(runtime.GOMAXPROCS(0), memoryForTesters/t.testerBytes) - 1 {
		helpers.Go(func() {
			for tester := t.newTester(); t.tryNext(tester); {
			}
		})
	}
}

// tryNext tries a candidate, and reports whether there was one left.
func (t *trial) tryNext(tester connectivityTester) bool {
	i := int(t.taken.Add(1)) - 1
	if i >= len(t.candidates) {
		return false
	}
	verdict := failing
	if ok, _ := tester.decide(t.candidates[i]); ok {
		verdict = working
	}
	t.verdicts[i].Store(verdict)
	return true
}

// newlyFound returns the leapers that work, from the last report up to the first
// candidate with no verdict.
func (t *trial) newlyFound() (found []leap.Leaper) {
	for ; t.reported < len(t.verdicts) && t.verdicts[t.reported].Load() != untried; t.reported++ {
		if t.verdicts[t.reported].Load() == working {
			found = append(found, t.unscale(t.candidates[t.reported]))
		}
	}
	return found
}
