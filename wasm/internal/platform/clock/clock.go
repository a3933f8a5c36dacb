// Package clock is the app's only source of delays, so that tests can move time by hand.
package clock

import "time"

// Clock runs functions later, on the one thread that the app has.
type Clock interface {
	// After calls do once the delay has passed, and never before it returns.
	After(delay time.Duration, do func())
}
