// Package notice is what the app tells its user: an error, passing news, and the
// announcements for screen readers.
package notice

import (
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/platform/clock"
)

// Notice is a message, with where it points and what can be done about it.
type Notice struct {
	Message      puzzle.Message
	Source       string // a file's name
	Line, Column int
	// Excerpt is the line at fault, split before and after the character at fault.
	Excerpt [3]string
	Offers  []Offer
	// While, if set, says whether the notice is still true. It goes once it is not.
	While func() bool
}

// Offer is a button on a notice.
type Offer struct {
	Label puzzle.Message
	Take  func()
}

// Center holds the one error and the one piece of news that are on show.
type Center struct {
	clock        clock.Clock
	alert, toast *Notice
	announcement puzzle.Message
}

// NewCenter returns a center with nothing to say.
func NewCenter(clock clock.Clock) *Center { return &Center{clock: clock} }

// Alert returns the error on show, or nil.
func (c *Center) Alert() *Notice { return c.alert }

// Toast returns the passing news, or nil.
func (c *Center) Toast() *Notice { return c.toast }

// Announcement returns what screen readers were last told.
func (c *Center) Announcement() puzzle.Message { return c.announcement }

// Announce tells screen readers.
func (c *Center) Announce(m puzzle.Message) { c.announcement = m }

// Raise shows an error, in place of any other notice.
func (c *Center) Raise(n *Notice) { c.alert, c.toast = n, nil }

// Fail shows an error that has no place and no offers.
func (c *Center) Fail(m puzzle.Message) { c.Raise(&Notice{Message: m}) }

// Dismiss hides the error.
func (c *Center) Dismiss() { c.alert = nil }

// MoveOn hides an error that cannot tell by itself how long it is true.
func (c *Center) MoveOn() {
	if c.alert != nil && c.alert.While == nil {
		c.alert = nil
	}
}

// Clear hides both the error and the news.
func (c *Center) Clear() { c.alert, c.toast = nil, nil }

// Tell shows news for a few seconds, and longer if it comes with an offer. It
// returns the notice, whose While may still be set.
func (c *Center) Tell(m puzzle.Message, offers ...Offer) *Notice {
	toast := &Notice{Message: m, Offers: offers}
	c.toast = toast
	c.clock.After(time.Duration(3+12*len(offers))*time.Second, func() {
		if c.toast == toast {
			c.toast = nil
		}
	})
	return toast
}

// TellWhile shows news for as long as it is true.
func (c *Center) TellWhile(holds func() bool, m puzzle.Message, offers ...Offer) {
	c.toast = &Notice{Message: m, Offers: offers, While: holds}
}

// Update takes down the notices that are no longer true.
func (c *Center) Update() {
	for _, shown := range []**Notice{&c.alert, &c.toast} {
		if n := *shown; n != nil && n.While != nil && !n.While() {
			*shown = nil
		}
	}
}
