package solving

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

// Question is an answer together with the board that it is meant for.
type Question struct {
	Revision document.Revision
	Answer   string
	// Hidden says that the verdict must not give the solution away.
	Hidden bool
}

// Checker judges one question at a time. Its methods take the question that is on
// show, and know nothing of any other.
type Checker struct {
	client *rpc.Client

	asked   Question
	done    func(*puzzle.Verdict, *rpc.Failure) // nil unless an outcome is awaited
	call    *rpc.Call
	verdict *puzzle.Verdict
}

// NewChecker returns a checker that has judged nothing.
func NewChecker(client *rpc.Client) *Checker { return &Checker{client: client} }

// Ask starts on a question. Done is called only if it is still on show at the end.
func (c *Checker) Ask(q Question, done func(*puzzle.Verdict, *rpc.Failure)) {
	c.Forget()
	c.asked, c.done = q, done
}

// Forget drops the question, with its verdict or the work on it.
func (c *Checker) Forget() {
	c.call.Cancel()
	*c = Checker{client: c.client}
}

// Update drops a question that is no longer on show. One that is, it sends to a
// worker, and again if another puzzle has used the client meanwhile.
func (c *Checker) Update(shown Question) {
	if c.asked != shown {
		c.Forget()
	}
	if c.done == nil || c.call.Pending() {
		return
	}
	attempt := calls.Attempt{Board: shown.Revision.Document.Packed(), Answer: []byte(shown.Answer), Guess: shown.Hidden}
	c.call = calls.Check.Call(c.client, attempt, func(verdict puzzle.Verdict, failure *rpc.Failure) {
		done := c.done
		c.done = nil
		if failure == nil {
			c.verdict = &verdict
		}
		done(c.verdict, failure)
	})
}

// Suspend drops the work under way. The next Update starts it again.
func (c *Checker) Suspend() { c.call.Cancel() }

// Checking reports whether a verdict on the question is awaited.
func (c *Checker) Checking(shown Question) bool { return c.asked == shown && c.done != nil }

// Verdict returns the verdict on the question, or nil.
func (c *Checker) Verdict(shown Question) *puzzle.Verdict {
	if c.asked != shown {
		return nil
	}
	return c.verdict
}
