// Package clocktest is a clock that moves only when a test tells it to.
package clocktest

import (
	"slices"
	"time"
)

// Clock is a clock.Clock. Its zero value is ready to use.
type Clock struct {
	Now    time.Duration
	timers []timer // in the order in which they are due
}

type timer struct {
	due time.Duration
	do  func()
}

// After implements clock.Clock.
func (c *Clock) After(delay time.Duration, do func()) {
	due, at := c.Now+delay, len(c.timers)
	for at > 0 && c.timers[at-1].due > due {
		at--
	}
	c.timers = slices.Insert(c.timers, at, timer{due, do})
}

// Step runs the first timer that is due, and reports whether there was one.
func (c *Clock) Step() bool {
	if len(c.timers) == 0 || c.timers[0].due > c.Now {
		return false
	}
	do := c.timers[0].do
	c.timers = c.timers[1:]
	do()
	return true
}

// Advance moves time on, and runs each timer when its time comes.
func (c *Clock) Advance(by time.Duration) {
	end := c.Now + by
	for len(c.timers) > 0 && c.timers[0].due <= end {
		c.Now = max(c.Now, c.timers[0].due)
		c.Step()
	}
	c.Now = end
}
