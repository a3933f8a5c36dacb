//go:build unix

package stress

import (
	"os"
	"os/exec"
	"syscall"
)

// StopSignals are the signals after which a program under test must be ended.
var StopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

// startFamily starts cmd in a process group of its own, and returns a function
// that kills all of the group.
func startFamily(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		// Both fail only when nobody is left. The second is for a program that has left its group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, nil
}
