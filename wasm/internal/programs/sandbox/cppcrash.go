package sandbox

import (
	"context"
	"strconv"
	"strings"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

func (*cpp) explain(result Result) explanation {
	said, engine := lastLine(result.Stderr), strings.ToLower(result.Error)
	thrown := result.Stop == Thrown || result.Stop == Missing && strings.HasPrefix(result.Error, "__cxa_") || strings.Contains(said, "was thrown in -fno-exceptions mode")
	switch {
	case result.Stop == "":
		return exited(result.Status)
	case result.Stop == Wrapped:
		return unsupported(narrowSize(result.Line))
	case strings.Contains(said, "thread constructor failed"):
		return unsupported(noThreads())
	case strings.Contains(said, "bad_alloc was thrown"):
		return explanation{ending: judge.OutOfMemory}
	case thrown && strings.Contains(said+result.Error+result.Stack, "out_of_range"):
		return crashed(outOfBounds())
	case thrown:
		return crashed(puzzle.Msg("an exception was thrown, and nothing catches it"))
	case result.Stop == Missing:
		return unsupported(noFunction(result.Error))
	case strings.Contains(said, "Assertion failed: "):
		return crashed(puzzle.Msg("the assertion “{0}” does not hold", brief(between(said, "Assertion failed: ", " ("+mainFile))))
	case result.Stop == OutOfBounds && (result.Error == "" || containsAny(result.Error, "out of bounds", "out of range")):
		return crashed(outOfBounds())
	case result.Stop == OutOfBounds && strings.Contains(result.Error, "empty"):
		return crashed(puzzle.Msg("an element was taken from an empty container"))
	case strings.Contains(engine, "by zero"):
		return crashed(puzzle.Msg("a division by zero"))
	case strings.Contains(engine, "out of bounds"):
		return crashed(puzzle.Msg("memory was used that is not the program's"))
	}
	return crashed(puzzle.Msg("a check stopped it, most likely for an index out of bounds"))
}

func outOfBounds() puzzle.Message { return puzzle.Msg("an index is out of bounds") }

func (c *cpp) locate(ctx context.Context, result Result) explanation {
	why := c.explain(result)
	if result.StackSpent && result.from != nil && result.from.recurs(result.Stack) {
		why.cause = endlessRecursion()
	}
	if why.line = result.Line; why.line > 0 {
		return why
	}
	found, known := c.lines[result.Stack]
	if !known {
		found = c.symbolize(ctx, result)
		c.lines[result.Stack] = found
	}
	why.line = found.line
	if found.lacksReturn {
		why.cause = puzzle.Msg("a function ended without returning a value")
	}
	return why
}

// symbolized is what a stack trace tells.
type symbolized struct {
	line        int
	lacksReturn bool
}

// symbolize asks LLVM, which also knows the calls that were inlined.
func (c *cpp) symbolize(ctx context.Context, result Result) symbolized {
	if result.from == nil {
		return symbolized{}
	}
	_, addresses := result.from.frames(result.Stack)
	if len(addresses) == 0 {
		return symbolized{} // WebKit tells none
	}
	command := Command{Args: []string{"symbolizer", "--obj=crashed", "--pretty-print"}, Files: map[string][]byte{"crashed": result.from.binary}}
	for _, address := range addresses {
		command.Args = append(command.Args, strconv.Itoa(address))
	}
	said, _ := use(ctx, c.clang, func(run tool) (Result, error) { return run(command) }) // the crash stands without its line
	frames := string(said.Stdout)
	// A check of the compiler's leaves its message as the name of a function.
	innermost, _, _ := strings.Cut(frames, "\n")
	return symbolized{firstNumberAfter(frames, " at "+mainFile+":"), strings.Contains(innermost, "without returning a value")}
}
