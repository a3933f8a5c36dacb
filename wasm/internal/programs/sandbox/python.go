package sandbox

import (
	"bytes"
	"context"
	"strings"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
)

// About what Pyodide takes beyond a native Python.
const pyodideMemory = 16 << 20

var pythonRuntime = Runtime{Script: "run-python", Archives: []string{"python"}}

type python struct {
	*instance
	// plainCaches makes functools cache in Python, which is slower but takes none of the engine's stack.
	plainCaches bool
}

// buildPython adds the source to some files that are loaded with it.
func buildPython(ctx context.Context, w *workers, source program.Source, files map[string][]byte) (*python, error) {
	files["main.py"] = []byte(source.Text)
	p := &python{instance: &instance{workers: w, runtime: pythonRuntime, program: files}}
	if saved := source.AsSaved(); saved != nil {
		p.program["as-saved"] = saved
	}
	result, err := p.start(ctx)
	if err != nil || result.succeeded() {
		return p, err
	}
	p.close()
	if result.Stop != "" {
		return nil, &Refusal{Limit: gaveUp(), Output: result.Error}
	}
	return nil, &Refusal{Output: string(result.Stderr), Remarks: remarkAt(pythonLine(result.Stderr), lastLine(result.Stderr))}
}

func (p *python) run(ctx context.Context, command Command, limit time.Duration) (Result, error) {
	if p.plainCaches {
		command.Env = append(command.Env, "PLAIN_CACHES=1")
	}
	result, err := p.instance.run(ctx, command, limit)
	result.Memory -= pyodideMemory
	result.Stderr = bytes.ReplaceAll(result.Stderr, []byte(`File "/home/pyodide/`), []byte(`File "`)) // the program's own modules
	// Python keeps watch over the engine's stack, besides its own limit on recursion.
	if last := lastLine(result.Stderr); result.Stop == "" && strings.HasPrefix(last, "RecursionError: Stack overflow") {
		result.Stop, result.Error = EngineError, last
	}
	if result.overflowed() && !p.plainCaches {
		p.plainCaches = true
		return p.run(ctx, command, limit)
	}
	return result, err
}

func (*python) explain(result Result) explanation {
	last := lastLine(result.Stderr)
	switch {
	case result.Stop != "":
		return crashed(puzzle.Message{Text: brief(result.Error)})
	case last == "MemoryError":
		return explanation{ending: judge.OutOfMemory}
	case !bytes.Contains(result.Stderr, []byte("Traceback (most recent call last)")):
		return exited(result.Status)
	case containsAny(last, "NoThreads", "can't start new thread", "_multiprocessing", "does not support processes"):
		return unsupported(noThreads())
	case bytes.Contains(result.Stderr, []byte("\nModuleNotFoundError: ")):
		return unsupported(noModule(between(between(string(result.Stderr), "\nModuleNotFoundError: ", "\n"), "'", "'")))
	case containsAny(last, "too large to convert to C long", "too large to convert to C ssize_t", "greater than maximum") && strings.HasPrefix(last, "OverflowError"):
		return unsupported(puzzle.Msg("Python's machine words have only 32 bits in a browser"))
	}
	return crashed(puzzle.Message{Text: brief(last)})
}

func (p *python) locate(_ context.Context, result Result) explanation {
	why := p.explain(result)
	why.line = pythonLine(result.Stderr)
	return why
}

// pythonLine returns the program's innermost line in a traceback, or 0.
func pythonLine(traceback []byte) int {
	lines := append([]int{0}, numbersAfter(string(traceback), `File "main.py", line `)...)
	return lines[len(lines)-1]
}
