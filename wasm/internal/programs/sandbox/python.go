package sandbox

import (
	"bytes"
	"context"
	"strings"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

// About what Pyodide takes beyond a native Python.
const pyodideMemory = 16 << 20

type python struct{}

func buildPython(ctx context.Context, p *Program, source string) error {
	p.language, p.idleMemory = python{}, pyodideMemory
	p.runtime = Runtime{Script: "run-python", Archives: []string{"python"}}
	p.load = Command{Files: map[string][]byte{"main.py": []byte(source)}}
	result, err := p.start(ctx)
	switch {
	case err != nil || result.succeeded():
		return err
	case result.Stop != "":
		return &Refusal{Limit: puzzle.Msg("the compiler gave up on it"), Output: result.Error}
	}
	return &Refusal{Output: string(result.Stderr), Remarks: remarkAt(pythonLine(result.Stderr), lastLine(result.Stderr))}
}

func (python) explain(result Result) explanation {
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

func (p python) locate(_ context.Context, result Result) explanation {
	why := p.explain(result)
	why.line = pythonLine(result.Stderr)
	return why
}

func noThreads() puzzle.Message { return puzzle.Msg("a program has only one thread in a browser") }

func noModule(name string) puzzle.Message {
	return puzzle.Msg("there is no module “{0}” here", brief(name))
}

// pythonLine returns the program's innermost line in a traceback, or 0.
func pythonLine(traceback []byte) int {
	lines := append([]int{0}, numbersAfter(string(traceback), `File "main.py", line `)...)
	return lines[len(lines)-1]
}

func lastLine(text []byte) string {
	text = bytes.TrimSpace(text)
	return string(text[bytes.LastIndexByte(text, '\n')+1:])
}
