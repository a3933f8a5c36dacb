// Package task is the one piece of slow work that a dialog is doing, such as
// generating a board or drawing an animation.
package task

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/shell/notice"
)

// Task is work whose progress is shown.
type Task struct {
	Label       puzzle.Message
	Done, Total int // Total is 0 if it is not known

	runner *Runner
	call   *rpc.Call
}

// Runner runs one task at a time.
type Runner struct {
	client  *rpc.Client
	notices *notice.Center
	current *Task
}

// NewRunner returns a runner whose tasks make their calls on the client.
func NewRunner(client *rpc.Client, notices *notice.Center) *Runner {
	return &Runner{client: client, notices: notices}
}

// Current returns the task under way, or nil.
func (r *Runner) Current() *Task { return r.current }

// Start cancels the task under way, and begins another.
func (r *Runner) Start(label puzzle.Message) *Task {
	r.Cancel()
	r.notices.Dismiss()
	r.current = &Task{Label: label, runner: r}
	return r.current
}

// Cancel stops the task under way, if there is one.
func (r *Runner) Cancel() {
	if r.current != nil {
		r.current.call.Cancel()
		r.current = nil
	}
}

// Running reports whether the task has been neither finished nor cancelled.
func (t *Task) Running() bool { return t.runner.current == t }

// Finish ends the task.
func (t *Task) Finish() {
	if t.Running() {
		t.runner.Cancel()
	}
}

// Fail ends the task with an error.
func (t *Task) Fail(cause puzzle.Message) {
	t.Finish()
	t.runner.notices.Fail(cause)
}

// Call makes a call as part of a task, and ends the task if that fails. Progress may be nil.
func Call[Request, Reply any](t *Task, method rpc.Method[Request, Reply], request Request, progress, done func(Reply)) {
	CallOn(t, t.runner.client, method, request, progress, done)
}

// CallOn is Call, for a method that another program serves.
func CallOn[Request, Reply any](t *Task, client *rpc.Client, method rpc.Method[Request, Reply], request Request, progress, done func(Reply)) {
	if progress == nil {
		progress = func(Reply) {}
	}
	t.call = method.CallWithProgress(client, request, progress, func(reply Reply, failure *rpc.Failure) {
		if failure != nil {
			t.Fail(failure.Cause)
			return
		}
		done(reply)
	})
}
