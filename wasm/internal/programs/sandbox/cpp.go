package sandbox

import (
	"context"
	"encoding/binary"
	"strconv"
	"strings"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

// cpp explains the runs of a compiled program.
type cpp struct {
	clang   *clang
	binary  []byte
	catches bool // the source has a catch
}

func (c cpp) explain(result Result) explanation {
	said, engine := lastLine(result.Stderr), strings.ToLower(result.Error)
	thrown := result.Stop == Missing && strings.HasPrefix(result.Error, "__cxa_") || strings.Contains(said, "was thrown in -fno-exceptions mode")
	switch {
	case result.Stop == "":
		return exited(result.Status)
	case strings.Contains(said, "thread constructor failed"):
		return unsupported(noThreads())
	case strings.Contains(said, "bad_alloc was thrown"):
		return explanation{ending: judge.OutOfMemory}
	case thrown && c.catches:
		return unsupported(puzzle.Msg("C++ exceptions cannot be caught in a browser"))
	case thrown && containsAny(said+result.Stack, "out_of_range"):
		return crashed(outOfBounds())
	case thrown:
		return crashed(puzzle.Msg("an exception was thrown, and nothing catches it"))
	// The library's names are those of C, or start like this.
	case result.Stop == Missing && strings.HasPrefix(result.Error, "_Z") && !containsAny(result.Error[:min(len(result.Error), 6)], "St"):
		return crashed(puzzle.Msg("a function is declared and called, but never defined"))
	case result.Stop == Missing:
		return unsupported(puzzle.Msg("there is no function “{0}” here", brief(result.Error)))
	case strings.Contains(said, "Assertion failed: "):
		return crashed(puzzle.Msg("the assertion “{0}” does not hold", brief(between(said, "Assertion failed: ", " (main.cpp"))))
	case strings.Contains(said, "libc++ Hardening") && containsAny(said, "out of bounds", "out of range"):
		return crashed(outOfBounds())
	case strings.Contains(said, "libc++ Hardening") && strings.Contains(said, "empty"):
		return crashed(puzzle.Msg("an element was taken from an empty container"))
	case strings.Contains(engine, "by zero"):
		return crashed(puzzle.Msg("a division by zero"))
	case strings.Contains(engine, "out of bounds"):
		return crashed(puzzle.Msg("memory was used that is not the program's"))
	}
	return crashed(puzzle.Msg("a check stopped it, most likely for an index out of bounds"))
}

func outOfBounds() puzzle.Message { return puzzle.Msg("an index is out of bounds") }

// locate asks LLVM's symbolizer for the lines of the engine's stack trace.
func (c cpp) locate(ctx context.Context, result Result) explanation {
	why := c.explain(result)
	addresses := codeAddresses(c.binary, result.Stack)
	if len(addresses) == 0 {
		return why // WebKit tells none
	}
	command := Command{Args: append([]string{"symbolizer", "--obj=crashed", "--pretty-print"}, addresses...), Files: map[string][]byte{"crashed": c.binary}}
	symbolized, err := c.clang.run(ctx, command)
	if err != nil {
		return why
	}
	frames := string(symbolized.Stdout)
	why.line = firstNumberAfter(frames, " at main.cpp:")
	// A check of the compiler's leaves its message as the name of a function.
	innermost, _, _ := strings.Cut(frames, "\n")
	switch check := between(innermost, "__clang_trap_msg$", "\n"); {
	case strings.Contains(check, "out of bounds"):
		why.cause = outOfBounds()
	case strings.Contains(check, "without returning a value"):
		why.cause = puzzle.Msg("a function ended without returning a value")
	}
	return why
}

// codeAddresses returns the addresses in a stack trace, which counts from the start
// of the file, as debugging information has them: from the start of the code.
func codeAddresses(module []byte, stack string) []string {
	var addresses []string
	start := codeStart(module)
	for _, frame := range strings.Split(stack, "]:0x")[1:] {
		digits := frame[:len(frame)-len(strings.TrimLeft(frame, "0123456789abcdef"))]
		if offset, err := strconv.ParseInt(digits, 16, 32); err == nil && int(offset) >= start {
			addresses = append(addresses, strconv.Itoa(int(offset)-start))
		}
	}
	return addresses
}

// codeStart returns where the contents of a WebAssembly module's code section start.
func codeStart(module []byte) int {
	const header, codeSection = 8, 10
	at := header
	for at < len(module) {
		id := module[at]
		size, width := binary.Uvarint(module[at+1:])
		at += 1 + max(width, 0)
		if id == codeSection {
			break
		}
		at += int(size)
	}
	return at
}
