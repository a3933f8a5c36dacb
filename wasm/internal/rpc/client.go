package rpc

import (
	"time"

	"gridwalk/wasm/internal/platform/clock"
)

// Worker is a running copy of the program that serves requests.
type Worker interface {
	Post(message []byte)
	// Stop ends the worker. Nothing more is received from it.
	Stop()
}

// Host starts workers and timers. Its callbacks never run inside its methods.
type Host interface {
	clock.Clock
	// StartWorker starts a worker, which sends one empty message when it is ready.
	StartWorker(receive func(message []byte), died func(reason string)) Worker
	// Cores tells how many workers the device can keep busy at once.
	Cores() int
}

// A cancelled call gets this long to finish, about the cost of a new worker.
const cancelGrace = 60 * time.Millisecond

// Client runs one call at a time, and a newer one cancels an older one: its replies
// are dropped and, unless it ends soon, its worker is stopped.
type Client struct {
	// Grace is how long a cancelled call gets to finish.
	Grace time.Duration

	host    Host
	worker  Worker
	ready   bool
	running *Call
	waiting *Call
}

// Call is one request, and belongs to whoever made it. A nil Call is not pending.
type Call struct {
	client  *Client
	message []byte
	receive func(label string, body Parcel) // nil once the call is over
}

// Pending reports whether the call has been neither answered nor cancelled.
func (c *Call) Pending() bool { return c != nil && c.receive != nil }

// Cancel drops the call's replies. It does nothing to any later call on the client.
func (c *Call) Cancel() {
	if !c.Pending() {
		return
	}
	c.receive = nil
	l := c.client
	if l.waiting == c {
		l.waiting = nil
		return
	}
	l.host.After(l.Grace, func() {
		if l.running == c {
			l.discardWorker()
			l.advance()
		}
	})
}

func (c *Call) deliver(label string, body Parcel) {
	if !c.Pending() {
		return
	}
	receive := c.receive
	if label != partialReply {
		c.receive = nil
	}
	receive(label, body)
}

// NewClient returns a client, which starts its worker when it first needs one.
func NewClient(host Host) *Client { return &Client{Grace: cancelGrace, host: host} }

func (l *Client) start(message []byte, receive func(string, Parcel)) *Call {
	l.waiting.Cancel()
	l.running.Cancel()
	call := &Call{client: l, message: message, receive: receive}
	l.waiting = call
	l.advance()
	return call
}

// Idle reports whether the client has no call to work on.
func (l *Client) Idle() bool { return l.running == nil && l.waiting == nil }

// Warm starts the worker ahead of need.
func (l *Client) Warm() {
	if l.worker == nil {
		l.worker = l.host.StartWorker(l.receive, l.died)
	}
}

// SpareClients returns a new client for each core that this one leaves idle.
func (l *Client) SpareClients() (clients []*Client) {
	for range l.host.Cores() - 1 {
		clients = append(clients, NewClient(l.host))
	}
	return clients
}

// Close cancels the client's work and stops its worker at once, which frees its memory.
func (l *Client) Close() {
	l.waiting.Cancel()
	l.running.Cancel()
	if l.worker != nil {
		l.discardWorker()
	}
}

func (l *Client) advance() {
	if l.waiting == nil {
		return
	}
	l.Warm()
	if l.ready && l.running == nil {
		l.running, l.waiting = l.waiting, nil
		l.worker.Post(l.running.message)
		l.running.message = nil
	}
}

func (l *Client) receive(message []byte) {
	if len(message) == 0 {
		l.ready = true
		l.advance()
		return
	}
	current := l.running
	label, body := decode(message)
	if label != partialReply {
		l.running = nil
		l.advance()
	}
	current.deliver(label, body)
}

func (l *Client) died(reason string) {
	failed := l.running
	if failed == nil {
		// The worker never started, and another try would only fail again.
		failed, l.waiting = l.waiting, nil
	}
	l.discardWorker()
	l.advance()
	failed.deliver(failedReply, Encode(deathOf(reason)))
}

func (l *Client) discardWorker() {
	l.worker.Stop()
	l.worker, l.ready, l.running = nil, false, nil
}
