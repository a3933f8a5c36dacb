package job

import "time"

// Worker is a running copy of the worker program.
type Worker interface {
	Post(message []byte)
	// Stop ends the worker. Nothing more is received from it.
	Stop()
}

// Host starts workers and timers. Its callbacks never run inside its methods.
type Host interface {
	// StartWorker starts a worker, which sends one empty message when it is ready.
	StartWorker(receive func(message []byte), died func(reason string)) Worker
	After(delay time.Duration, do func())
}

// An outdated request gets this long to finish, about the cost of a new worker.
const patience = 60 * time.Millisecond

// Lane runs one request at a time, and a newer one cancels an older one: its
// replies are dropped and, unless it ends soon, its worker is stopped.
type Lane struct {
	host    Host
	worker  Worker
	ready   bool
	running *task
	waiting *task
}

type task struct {
	request Request
	reply   func(Reply) // nil once cancelled
}

// NewLane returns a lane, which starts its worker when it first needs one.
func NewLane(host Host) *Lane { return &Lane{host: host} }

// Run cancels earlier work and starts the request. Partial replies come first.
func (l *Lane) Run(request Request, reply func(Reply)) {
	l.Cancel()
	l.waiting = &task{request, reply}
	l.advance()
}

// Cancel drops all work.
func (l *Lane) Cancel() {
	l.waiting = nil
	outdated := l.running
	if outdated == nil || outdated.reply == nil {
		return
	}
	outdated.reply = nil
	l.host.After(patience, func() {
		if l.running == outdated {
			l.discardWorker()
			l.advance()
		}
	})
}

// Warm starts the worker ahead of need.
func (l *Lane) Warm() {
	if l.worker == nil {
		l.worker = l.host.StartWorker(l.receive, l.died)
	}
}

func (l *Lane) advance() {
	if l.waiting == nil {
		return
	}
	l.Warm()
	if l.ready && l.running == nil {
		l.running, l.waiting = l.waiting, nil
		l.worker.Post(l.running.request.encode())
		l.running.request = Request{}
	}
}

func (l *Lane) receive(message []byte) {
	if len(message) == 0 {
		l.ready = true
		l.advance()
		return
	}
	reply, current := decodeReply(message), l.running
	if !reply.Partial {
		l.running = nil
		l.advance()
	}
	if current.reply != nil {
		current.reply(reply)
	}
}

func (l *Lane) died(reason string) {
	victim := l.running
	if victim == nil {
		// It never started, and another try would only fail again.
		victim, l.waiting = l.waiting, nil
	}
	l.discardWorker()
	l.advance()
	if victim != nil && victim.reply != nil {
		victim.reply(Crashed(reason))
	}
}

func (l *Lane) discardWorker() {
	l.worker.Stop()
	l.worker, l.ready, l.running = nil, false, nil
}
