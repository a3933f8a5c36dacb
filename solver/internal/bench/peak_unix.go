//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

func peakMemory(ended *os.ProcessState) uint64 {
	peak := uint64(ended.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak * 1024
}
