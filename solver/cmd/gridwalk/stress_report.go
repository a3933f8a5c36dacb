package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gridwalk/solver/internal/stress"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// How much of a text is quoted. The saved files have all of it.
const (
	linesQuoted = 16
	widthQuoted = 120
)

func (c *stressCommand) reportPass(out io.Writer, report stress.Report) {
	fmt.Fprintf(out, "Passed %d inputs, up to %d × %[2]d. The slowest run took %v.\n",
		report.Passed, c.options.MaxSide, report.Slowest.Round(time.Millisecond))
	if left := report.Planned - report.Passed; left > 0 {
		fmt.Fprintf(out, "There was no time for %d more; raise --time to try them.\n", left)
	}
}

func (c *stressCommand) reportFailure(out io.Writer, report stress.Report) error {
	f := report.Failure
	// The search's own context may have been interrupted, and the report is still due.
	solution, err := c.kind.Solve(context.Background(), f.Grid, puzzle.Options{})
	if err != nil {
		return err
	}
	input := c.kind.Write(f.Grid)
	quote(out, "Input", input)
	quote(out, "Your output", f.Output)
	quote(out, "A right answer", solution.Answer())
	if len(f.Stderr) > 0 {
		lines := strings.SplitAfter(string(f.Stderr), "\n")
		quote(out, "The end of your standard error", []byte(strings.Join(lines[max(0, len(lines)-linesQuoted):], "")))
	}
	fmt.Fprintln(out)
	c.explain(out, f)
	if report.Passed == 0 && len(f.Output) == 0 {
		c.hintAtFiles(out)
	}
	var answer []byte
	if f.Ending == stress.Answered {
		answer = f.Output
	}
	printMistakeLink(out, c.base, c.kind, f.Grid, answer)
	fmt.Fprintln(out)
	if !report.Minimal {
		fmt.Fprintln(out, "Shrinking was cut short, so a smaller input may fail too; --time gives it longer.")
	}
	if report.Recipe != nil {
		fmt.Fprintf(out, "Before shrinking, the input was: %s\n", genCommandLine(c.kind, *report.Recipe))
	}
	if err := c.save(out, input, solution.Answer(), f.Output); err != nil {
		return err
	}
	return errWrongAnswer
}

func (c *stressCommand) explain(out io.Writer, f *stress.Failure) {
	info := c.kind.Info()
	switch {
	case f.Ending == stress.Crashed:
		fmt.Fprintf(out, "Crash: the program ended with %s.\n", f.Status)
	case f.Ending == stress.TimedOut:
		fmt.Fprintf(out, "Time-out: the program was still running after %v.\n", c.timeout)
		fmt.Fprintln(out, "  If it is only slow, raise --timeout or lower --max-side.")
	case f.Ending == stress.Flooded:
		fmt.Fprintf(out, "Flood: the program wrote more than %d MiB.\n", stress.MaxOutput>>20)
	case f.Ending == stress.NoOutputFile:
		fmt.Fprintf(out, "No answer: the program did not write %s.\n", info.OutputFile)
	case f.Unreadable != nil && f.Unreadable.Line > 0:
		fmt.Fprintf(out, "Unreadable output, in line %d, column %d: %s.\n", f.Unreadable.Line, f.Unreadable.Column, f.Unreadable.Cause)
	case f.Unreadable != nil:
		fmt.Fprintf(out, "Unreadable output: %s.\n", f.Unreadable.Cause)
	default:
		fmt.Fprint(out, "Wrong answer. ")
		printVerdict(out, f.Verdict)
	}
}

// hintAtFiles is for a program that fails at once and has no answer to show.
func (c *stressCommand) hintAtFiles(out io.Writer) {
	switch info := c.kind.Info(); {
	case c.judge:
		fmt.Fprintln(out, "  If it uses standard input and output, leave out --judge.")
	case info.InputFile != "":
		fmt.Fprintf(out, "  If it uses %s and %s, add --judge.\n", info.InputFile, info.OutputFile)
	}
}

func (c *stressCommand) save(out io.Writer, input, right, got []byte) error {
	if err := os.MkdirAll(c.out, 0o777); err != nil {
		return inFile(c.out, err)
	}
	stem := filepath.Join(c.out, c.kind.Info().Name)
	for extension, data := range map[string][]byte{".in": input, ".out": right, ".got": got} {
		if err := replaceFile(stem+extension, data); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "Saved %s.in, with a right answer in .out and yours in .got.\n", stem)
	return nil
}

// quote prints the start of a text, with nothing in it that could steer a terminal.
func quote(out io.Writer, heading string, data []byte) {
	fmt.Fprintf(out, "%s:\n", heading)
	if len(data) == 0 {
		fmt.Fprintln(out, "  (nothing)")
	}
	shown := 0
	for line := range strings.Lines(string(data)) {
		if shown++; shown > linesQuoted {
			fmt.Fprintln(out, "  …")
			break
		}
		fmt.Fprintln(out, " ", text.Printable(strings.TrimRight(line, "\r\n"), widthQuoted))
	}
}
