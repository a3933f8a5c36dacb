package sandbox

import (
	"context"
	"errors"
	"sync"
	"time"

	"gridwalk/solver/judge"
)

// workers starts a host's workers, some ahead of need. None serves two programs.
type workers struct {
	host   Host
	mutex  sync.Mutex
	spares map[string]chan started // by script
}

type started struct {
	worker Worker
	err    error
}

// keepSpare starts a worker for the next take, unless one is waiting.
func (w *workers) keepSpare(runtime Runtime) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.spares[runtime.Script] == nil {
		spare := make(chan started, 1)
		w.spares[runtime.Script] = spare
		go func() { spare <- w.start(context.Background(), runtime) }()
	}
}

func (w *workers) take(ctx context.Context, runtime Runtime) (Worker, error) {
	w.mutex.Lock()
	spare := w.spares[runtime.Script]
	w.mutex.Unlock()
	if spare == nil {
		s := w.start(ctx, runtime)
		return s.worker, s.err
	}
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case s, waiting := <-spare:
		if waiting {
			w.mutex.Lock()
			delete(w.spares, runtime.Script)
			w.mutex.Unlock()
			close(spare)
		}
		if s.worker == nil {
			return w.take(ctx, runtime)
		}
		return s.worker, nil
	}
}

func (w *workers) start(ctx context.Context, runtime Runtime) started {
	ctx, cancel := context.WithTimeout(ctx, buildTime)
	defer cancel()
	worker, result, err := w.host.Start(ctx, runtime)
	if err == nil && result.Stop == Broken {
		worker.Stop()
		return started{err: errors.New(result.Error)}
	}
	return started{worker, err}
}

// An instance is a program in a worker, which is replaced whenever it had to be stopped.
type instance struct {
	workers *workers
	runtime Runtime
	program map[string][]byte // the files to load, if any
	worker  Worker
}

// start returns what the runtime says of the program.
func (i *instance) start(ctx context.Context) (result Result, err error) {
	if i.worker, err = i.workers.take(ctx, i.runtime); err != nil || i.program == nil {
		return Result{}, err
	}
	return i.run(ctx, Command{Args: []string{"load"}, Files: i.program, MaxOutput: judge.MaxOutput, MaxMemory: MaxMemory}, buildTime)
}

func (i *instance) run(ctx context.Context, command Command, limit time.Duration) (Result, error) {
	if i.worker == nil {
		if result, err := i.start(ctx); err != nil || !result.succeeded() {
			i.close()
			return result, err
		}
	}
	result, err := runWithin(ctx, i.worker, command, limit)
	if err == nil && result.Stop == Broken {
		err = errors.New(brief(result.Error))
	}
	if err != nil {
		i.close()
	}
	return result, err
}

func (i *instance) close() {
	if i.worker != nil {
		i.worker.Stop()
		i.worker = nil
	}
}

// timedOut tells a run's time-out from the end of its context.
func timedOut(ctx context.Context, err error) bool {
	return errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil
}
