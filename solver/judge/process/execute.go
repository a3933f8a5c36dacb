package process

import (
	"context"
	"fmt"
	"strings"
	"time"

	"gridwalk/solver/judge"
)

type usage struct {
	time   time.Duration // of the CPU
	memory int64         // in bytes
}

// A sample is one look at a running program.
type sample struct {
	usage
	runnable  bool // it is computing or waiting for a core, where the system tells
	processes int  // where the system tells
}

// limits say when a running program is stopped.
type limits struct {
	usage
	stack   int64 // its size in bytes, or 0 if that is not ours to set
	flooded func() bool
	// unwatched is how long it runs before the first look.
	unwatched time.Duration
}

// maxProcesses stops a program that forks without end.
const maxProcesses = 128

// A running is a program that has been started, with all that it starts itself.
type running interface {
	measure() sample
	// wait returns when the program itself has ended.
	wait() exit
	kill()
}

// An exit is how a program has ended.
type exit struct {
	usage
	code   int // -1 after a signal
	status string
}

// The wall clock is only a backstop, so that a busy machine accuses nobody. It
// ends a program that has stopped computing, or that gets nowhere in a long time.
func (l limits) longestPause() time.Duration { return min(2*l.time, 20*time.Second) + time.Second }
func (l limits) longestRun() time.Duration   { return 10*l.time + 10*time.Second }

// supervise keeps a program within limits, and then kills all that it has started.
// The Result has no output yet.
func supervise(ctx context.Context, program running, l limits) Result {
	var end exit
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		end = program.wait()
	}()
	ending, used := watch(ctx, exited, program.measure, l)
	program.kill()
	<-exited
	run := judge.Run{Ending: ending, Time: max(used.time, end.time), Memory: max(used.memory, end.memory)}
	// A limit may have been passed since the last look.
	switch {
	case l.flooded():
		run.Ending = judge.Flooded
	case run.Memory > l.memory:
		run.Ending = judge.OutOfMemory
	case run.Time > l.time:
		run.Ending = judge.TimedOut
	case ending == judge.Crashed:
		run.Status = fmt.Sprintf("more than %d processes", maxProcesses)
	case ending == judge.Answered && end.code != 0:
		run.Ending, run.Status = judge.Crashed, end.status
		if l.stack > 0 && run.Memory >= l.stack && strings.Contains(run.Status, "segmentation fault") {
			run.Status += ", probably a stack overflow"
		}
	}
	return Result{Run: run, ExitCode: end.code}
}

// watch waits until the program exits or has to be stopped. It looks often at
// first, to see the memory of a quick one.
func watch(ctx context.Context, exited <-chan struct{}, measure func() sample, l limits) (judge.Ending, usage) {
	var peak usage
	var paused, elapsed time.Duration
	if l.unwatched > 0 {
		select {
		case <-exited:
			return judge.Answered, peak
		case <-time.After(l.unwatched):
		}
	}
	for wait := shortestPoll; ; wait = min(wait+wait/2, longestPoll) {
		now := measure()
		if now.time > peak.time {
			paused = 0
		}
		peak = usage{max(peak.time, now.time), max(peak.memory, now.memory)}
		switch {
		case l.flooded():
			return judge.Flooded, peak
		case peak.memory > l.memory:
			return judge.OutOfMemory, peak
		case peak.time > l.time:
			return judge.TimedOut, peak
		case now.processes > maxProcesses:
			return judge.Crashed, peak
		case paused > l.longestPause() || elapsed > l.longestRun():
			return judge.Stalled, peak
		}
		select {
		case <-exited:
			return judge.Answered, peak
		case <-ctx.Done():
			return judge.Stalled, peak
		case <-time.After(wait):
		}
		// Neither its wait for a core counts, nor the time for which we were held up ourselves.
		if !now.runnable {
			paused, elapsed = paused+wait, elapsed+wait
		}
	}
}
