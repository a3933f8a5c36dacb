//go:build !unix && !windows

package process

import (
	"errors"
	"os"
	"os/exec"
	"time"
)

// StopSignals are the signals after which a program under test must be ended.
var StopSignals = []os.Signal{os.Interrupt}

const shortestPoll, longestPoll = time.Second, time.Second

// There are no processes here.
type group struct{}

func startGroup(*exec.Cmd, func(*exec.Cmd) error) (group, error) {
	return group{}, errors.ErrUnsupported
}

func (group) measure() sample    { return sample{} }
func (group) kill()              {}
func (group) wait() exit         { return exit{} }
func enlargeStack() int64        { return 0 }
func withoutForks() (end func()) { return func() {} }
