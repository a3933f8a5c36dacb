//go:build !linux

package process

import "errors"

// Only on Linux is Python forked for each run.
type forkServer struct{}

func startForkServer(*workspace, []string) (*forkServer, error) { return nil, errors.ErrUnsupported }
func (*forkServer) start([]string) (running, error)             { return nil, errors.ErrUnsupported }
func (*forkServer) close()                                      {}
