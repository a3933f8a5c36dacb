//go:build !linux

package main

import (
	"strings"
	"testing"
)

// On Linux, this runs with the tests as wasm.
func TestWhereNothingCanBeConfinedNothingRuns(t *testing.T) {
	for _, command := range []string{"mark stitch homework", "stress stitch -- mine.py"} {
		stdout, stderr, status := runInProcess(nil, strings.Fields(command)...)
		if status != exitBadInput || stdout != "" || !strings.Contains(stderr, "--unconfined") || !strings.Contains(stderr, "in the page") {
			t.Errorf("%s ends with %d:\n%s%s", command, status, stdout, stderr)
		}
	}
}
