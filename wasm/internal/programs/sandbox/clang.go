package sandbox

import (
	"context"
	"sync"
	"time"
)

const (
	// The most that the compiler may write. An object file holds every global array.
	maxBuildOutput = 1 << 30
	// A compiler whose work is no longer wanted gets this long to finish, since a new one is slow.
	compilerGrace = 10 * time.Second
)

var clangRuntime = Runtime{Script: "run-clang", Archives: []string{"llvm", "sysroot"}}

// clang runs LLVM's tools in a worker, for one caller at a time.
type clang struct {
	instance instance
	turn     chan struct{}
	warming  sync.Once
}

// A tool runs one of LLVM's. Its folder keeps what earlier ones wrote, until a command brings files.
type tool func(Command) (Result, error)

// use waits for its turn to do some work with the tools. If ctx ends, the work is left to wind up.
func use[T any](ctx context.Context, c *clang, work func(tool) (T, error)) (T, error) {
	c.warming.Do(func() {}) // any work warms it
	var none, value T
	select {
	case c.turn <- struct{}{}:
	case <-ctx.Done():
		return none, ctx.Err()
	}
	lasting, kill := context.WithCancel(context.WithoutCancel(ctx))
	done := make(chan error, 1)
	go func() {
		defer func() { <-c.turn }()
		defer kill()
		var err error
		value, err = work(func(command Command) (Result, error) {
			if ctx.Err() != nil {
				return Result{}, ctx.Err()
			}
			return c.run(lasting, command)
		})
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		time.AfterFunc(compilerGrace, kill)
		return none, ctx.Err()
	}
}

func (c *clang) run(ctx context.Context, command Command) (Result, error) {
	command.MaxOutput = maxBuildOutput
	result, err := c.instance.run(ctx, command, buildTime)
	if timedOut(ctx, err) || result.Stop != "" {
		return result, &Refusal{Limit: gaveUp(), Output: result.Error}
	}
	return result, err
}

// A browser compiles each function of the compiler's when it is first called, so this calls the usual ones.
const warmUpProgram = `#include <bits/stdc++.h>
int main() {
	std::vector<int> v(9);
	for (auto& n : v) std::cin >> n;
	printf("%d", v[0]);
}`

// warm builds a small program, once.
func (c *clang) warm() {
	c.warming.Do(func() {
		sample := code{texts: map[string]string{mainFile: warmUpProgram}, dialect: withAllHeaders}
		go func() { _, _ = sample.build(context.Background(), c, quickly) }() // a real build will report any fault
	})
}
