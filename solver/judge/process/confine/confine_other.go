//go:build !linux || !(amd64 || arm64)

package confine

import (
	"fmt"
	"os"
	"os/exec"
)

// Check says why this system cannot confine.
func Check() error { return fmt.Errorf("%w: that takes Linux on x86-64 or ARM64", ErrUnavailable) }

// Ruleset cannot be made here.
type Ruleset struct{}

// New fails.
func New(Rules) (*Ruleset, error) { return nil, Check() }

// Start fails.
func (*Ruleset) Start(*exec.Cmd) error { return Check() }

// Close does nothing.
func (*Ruleset) Close() error { return nil }

// Recipe has nothing to tell.
func (*Ruleset) Recipe() (*os.File, []string) { return nil, nil }
