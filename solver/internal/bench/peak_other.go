//go:build !unix

package main

import "os"

// peakMemory is not known here, which the tables show as a dash.
func peakMemory(*os.ProcessState) uint64 { return 0 }
