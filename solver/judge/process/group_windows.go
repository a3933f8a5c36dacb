package process

import (
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const shortestPoll, longestPoll = time.Millisecond, 20 * time.Millisecond

// StopSignals are the signals after which a program under test must be ended.
var StopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// A group is a program with everything that it has started: here, a job object.
type group struct {
	cmd    *exec.Cmd
	job    windows.Handle
	killed chan int64 // gets the peak memory
}

func startGroup(cmd *exec.Cmd, start func(*exec.Cmd) error) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	// The system closes the job if we are killed, and a crash must not wait on a dialog.
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = start(cmd)
	}
	if err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	// Joining fails when the program has already exited, which is no reason to stop.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return &group{cmd: cmd, job: job, killed: make(chan int64, 1)}, nil
}

func (g *group) measure() sample {
	// This is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, whose times are in 100 ns.
	var accounting struct {
		userTime, kernelTime int64
		_                    [2]int64
		_                    [4]uint32
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// A query that fails leaves zeros, and the wall clock to stop the program.
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	return sample{usage: usage{time: time.Duration(accounting.userTime+accounting.kernelTime) * 100, memory: int64(limits.PeakJobMemoryUsed)}}
}

func (g *group) kill() {
	g.killed <- g.measure().memory
	_ = windows.TerminateJobObject(g.job, 1)
	_ = windows.CloseHandle(g.job)
	_ = g.cmd.Process.Kill()
}

func (g *group) wait() exit {
	_ = g.cmd.Wait() // ProcessState tells the same
	select {
	case peak := <-g.killed:
		return exitOf(g.cmd.ProcessState, peak)
	default:
		return exitOf(g.cmd.ProcessState, g.measure().memory)
	}
}

// enlargeStack returns 0, since here the linker sets a program's stack.
func enlargeStack() int64 { return 0 }

func withoutForks() (end func()) { return func() {} }
