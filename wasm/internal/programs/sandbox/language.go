package sandbox

import (
	"context"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

// A language is what differs between programs once they are built.
type language interface {
	// run fails with context.DeadlineExceeded if the command takes too long.
	run(ctx context.Context, command Command, limit time.Duration) (Result, error)
	// explain tells what a failed run means.
	explain(result Result) explanation
	// locate adds the line of a crash, which may take a while.
	locate(ctx context.Context, result Result) explanation
	close()
}

// An explanation says why a run failed.
type explanation struct {
	ending judge.Ending // Crashed, OutOfMemory or Unsupported
	cause  puzzle.Message
	line   int
}

func crashed(cause puzzle.Message) explanation {
	return explanation{ending: judge.Crashed, cause: cause}
}

func unsupported(limit puzzle.Message) explanation {
	return explanation{ending: judge.Unsupported, cause: limit}
}

func exited(status int) explanation { return crashed(puzzle.Msg("the exit status is {0}", status)) }

func noThreads() puzzle.Message { return puzzle.Msg("a program has only one thread in a browser") }

func noModule(name string) puzzle.Message {
	return puzzle.Msg("there is no module “{0}” here", brief(name))
}

func gaveUp() puzzle.Message { return puzzle.Msg("the compiler gave up on it") }
