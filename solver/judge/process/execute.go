package process

import (
	"context"
	"os/exec"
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
	runnable bool // it is computing or waiting for a core, where the system tells
}

// limits say when a running program is stopped.
type limits struct {
	usage
	flooded func() bool
}

// The wall clock is only a backstop, so that a busy machine accuses nobody. It
// ends a program that has stopped computing, or that gets nowhere in a long time.
func (l limits) longestPause() time.Duration { return min(2*l.time, 20*time.Second) + time.Second }
func (l limits) longestRun() time.Duration   { return 10*l.time + 10*time.Second }

// execute runs cmd within limits, and then kills all that it has started. The
// Run has no output yet.
func execute(ctx context.Context, cmd *exec.Cmd, l limits) (judge.Run, error) {
	stack := enlargeStack()
	g, err := startGroup(cmd)
	if err != nil {
		return judge.Run{}, err
	}
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		_ = cmd.Wait() // ProcessState tells the same
	}()
	ending, used := watch(ctx, exited, g.measure, l)
	g.kill()
	<-exited
	state := cmd.ProcessState
	run := judge.Run{Ending: ending, Time: max(used.time, state.UserTime()+state.SystemTime()), Memory: max(used.memory, g.finalPeak())}
	// A limit may have been passed since the last look.
	switch {
	case l.flooded():
		run.Ending = judge.Flooded
	case run.Memory > l.memory:
		run.Ending = judge.OutOfMemory
	case run.Time > l.time:
		run.Ending = judge.TimedOut
	case ending == judge.Answered && !state.Success():
		run.Ending, run.Status = judge.Crashed, state.String()
		if stack > 0 && run.Memory >= stack && strings.Contains(run.Status, "segmentation fault") {
			run.Status += ", probably a stack overflow"
		}
	}
	return run, ctx.Err()
}

// watch waits until the program exits or has to be stopped. It looks often at
// first, to see the memory of a quick one.
func watch(ctx context.Context, exited <-chan struct{}, measure func() sample, l limits) (judge.Ending, usage) {
	var peak usage
	var paused, elapsed time.Duration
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
