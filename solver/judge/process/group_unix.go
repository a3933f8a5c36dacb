//go:build unix

package process

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// StopSignals are the signals after which a program under test must be ended.
var StopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

// A group is a program with everything that it has started: here, a process group.
type group struct{ cmd *exec.Cmd }

func startGroup(cmd *exec.Cmd, start func(*exec.Cmd) error) (group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	return group{cmd}, start(cmd)
}

func (g group) wait() exit {
	_ = g.cmd.Wait() // ProcessState tells the same
	return exitOf(g.cmd.ProcessState, g.finalPeak())
}

func (g group) kill() {
	// Both fail only when nobody is left. The second is for a program that has left its group.
	_ = syscall.Kill(-g.cmd.Process.Pid, syscall.SIGKILL)
	_ = g.cmd.Process.Kill()
}

// judgeStack is the size of a program's stack, in bytes. Judges give about as
// much as the memory limit, where a shell gives 8 MiB.
const judgeStack = 512 << 20

// enlargeStack raises our own limit, which programs inherit, and returns the
// size of their stack.
var enlargeStack = sync.OnceValue(func() int64 {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_STACK, &limit); err != nil {
		return 0
	}
	raised := limit
	raised.Cur = min(max(limit.Cur, judgeStack), limit.Max)
	if err := syscall.Setrlimit(syscall.RLIMIT_STACK, &raised); err != nil {
		raised = limit
	}
	return int64(min(raised.Cur, judgeStack))
})

// withoutForks is for writing an executable. A process that was forked meanwhile
// would hold the file open, and then it could not be run.
func withoutForks() (end func()) {
	syscall.ForkLock.RLock()
	return syscall.ForkLock.RUnlock
}
