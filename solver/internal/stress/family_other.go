//go:build !unix && !windows

package stress

import (
	"errors"
	"os"
	"os/exec"
)

// StopSignals are the signals after which a program under test must be ended.
var StopSignals = []os.Signal{os.Interrupt}

// startFamily refuses, since there are no processes here.
func startFamily(*exec.Cmd) (kill func(), err error) { return nil, errors.ErrUnsupported }
