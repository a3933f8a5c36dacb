package sandbox

import (
	"context"
	"time"
)

// A browser tells no CPU time. So when the clock says that a run is over its limit,
// a fixed piece of work shows how slow or busy the machine is, and the limit grows to match.
const (
	referenceSteps = 20_000_000
	referenceTime  = 100 * time.Millisecond // on an idle 2 GHz core, as WebAssembly
	mostSlowness   = 8
)

// runWithin fails with context.DeadlineExceeded if the command takes too long.
func runWithin(ctx context.Context, worker Worker, command Command, limit time.Duration) (Result, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	timer := time.AfterFunc(limit, func() {
		select {
		case <-time.After(time.Duration(float64(limit) * (slowness() - 1))):
			cancel(context.DeadlineExceeded)
		case <-ctx.Done():
		}
	})
	defer timer.Stop()
	result, err := worker.Run(ctx, command)
	if err != nil {
		return result, context.Cause(ctx)
	}
	return result, nil
}

// scrambled keeps the compiler from dropping the work.
var scrambled uint64 = 1

func slowness() float64 {
	began, x := time.Now(), scrambled
	for range referenceSteps {
		x ^= x << 13
		x ^= x >> 7
		x ^= x << 17
	}
	scrambled = x
	return min(max(float64(time.Since(began))/float64(referenceTime), 1), mostSlowness)
}
