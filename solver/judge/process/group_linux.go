package process

import (
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	// Reading /proc is cheap.
	shortestPoll, longestPoll = time.Millisecond, 20 * time.Millisecond
	// The unit of times in /proc, on every architecture that Go supports.
	clockTick = 10 * time.Millisecond
)

// dieWithParent covers the one signal that cannot be caught: SIGKILL to ourselves.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

func (g group) measure() sample { return measureTree(g.cmd.Process.Pid) }

// measureTree looks at a process and its descendants.
func measureTree(root int) sample {
	var total sample
	var resident int64
	for pids := []string{strconv.Itoa(root)}; len(pids) > 0 && total.processes <= maxProcesses; pids = pids[1:] {
		total.processes++
		folder := "/proc/" + pids[0]
		status := readOrNothing(folder + "/status")
		resident += kibibytes(status, "VmRSS:")
		total.memory = max(total.memory, resident, kibibytes(status, "VmHWM:"))
		total.time += cpuTime(readOrNothing(folder + "/stat"))
		threads, _ := os.ReadDir(folder + "/task")
		for _, thread := range threads {
			task := folder + "/task/" + thread.Name()
			pids = append(pids, strings.Fields(readOrNothing(task+"/children"))...)
			total.runnable = total.runnable || strings.HasPrefix(afterName(readOrNothing(task+"/stat")), " R")
		}
	}
	return total
}

// finalPeak returns the peak memory of a program that has ended, or 0. Linux
// starts a child's count at its parent's peak, so a figure below ours says nothing.
func (g group) finalPeak() int64 {
	peak := int64(g.cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) << 10 //nolint:unconvert // 32 bits on some architectures
	const slack = 1 << 20                                                       // the kernel's counts lag a little
	if peak <= kibibytes(readOrNothing("/proc/self/status"), "VmHWM:")+slack {
		return 0
	}
	return peak
}

// readOrNothing is for files of a process that may end at any moment.
func readOrNothing(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

// kibibytes returns a field of a status file, in bytes.
func kibibytes(status, name string) int64 {
	_, rest, _ := strings.Cut(status, "\n"+name)
	number, _, _ := strings.Cut(rest, "kB")
	n, _ := strconv.ParseInt(strings.TrimSpace(number), 10, 64)
	return n << 10
}

// cpuTime adds up the user and system times in a stat file, of the process and
// of its children that have ended.
func cpuTime(stat string) time.Duration {
	fields := strings.Fields(afterName(stat))
	if len(fields) < 15 {
		return 0
	}
	var total time.Duration
	for _, field := range fields[11:15] {
		ticks, _ := strconv.Atoi(field)
		total += time.Duration(ticks) * clockTick
	}
	return total
}

// afterName returns a stat file from the state on. The command's name comes
// before that, and may hold anything.
func afterName(stat string) string { return stat[strings.LastIndexByte(stat, ')')+1:] }
