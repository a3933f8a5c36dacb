//go:build unix || windows

package process

import "os"

func exitOf(state *os.ProcessState, peak int64) exit {
	return exit{usage{state.UserTime() + state.SystemTime(), peak}, state.ExitCode(), state.String()}
}
