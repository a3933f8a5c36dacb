package stress

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// StopSignals are the signals after which a program under test must be ended.
var StopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// startFamily starts cmd in a job object, which its children inherit, and
// returns a function that kills all of the job.
func startFamily(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	// Joining fails when the program has already exited, which is no reason to stop.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
		_ = cmd.Process.Kill()
	}, nil
}
