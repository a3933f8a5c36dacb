//go:build unix && !linux

package process

import (
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Each look starts ps.
const shortestPoll, longestPoll = 100 * time.Millisecond, 200 * time.Millisecond

// dieWithParent needs Linux.
func dieWithParent(*syscall.SysProcAttr) {}

func (g group) measure() sample {
	listing, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output()
	var total sample
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		if len(fields) != 3 || fields[0] != strconv.Itoa(g.cmd.Process.Pid) {
			continue
		}
		resident, _ := strconv.ParseInt(fields[1], 10, 64)
		seconds := 0.0
		for part := range strings.SplitSeq(fields[2], ":") {
			n, _ := strconv.ParseFloat(strings.Replace(part, ",", ".", 1), 64)
			seconds = 60*seconds + n
		}
		total.memory += resident << 10
		total.time += time.Duration(seconds * float64(time.Second))
	}
	return total
}

// finalPeak returns the peak memory of a program that has ended.
func (g group) finalPeak() int64 {
	peak := int64(g.cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
