package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge"
)

// How much of a text is quoted. The saved files have all of it.
const (
	linesQuoted         = 16
	compilerLinesQuoted = 40
	widthQuoted         = 160
)

func (c *stressCommand) reportPass(out io.Writer, report judge.Report) {
	fmt.Fprintf(out, "Passed %d inputs, up to %d × %[2]d. The slowest run took %v of CPU time",
		report.Passed, report.LargestSide, report.Usage.Time.Round(time.Millisecond))
	if report.Usage.Memory > 0 {
		fmt.Fprintf(out, "; peak memory was %d MB", report.Usage.MiB())
	}
	fmt.Fprintln(out, ".")
	if left := report.Planned - report.Passed - report.Illegal; left > 0 {
		fmt.Fprintf(out, "There was no time for %d more random inputs; raise --time to try them.\n", left)
	}
	for _, warning := range report.Warnings {
		fmt.Fprintln(out, "Warning:", warning)
	}
	c.subject.printNotes(out)
}

func (c *stressCommand) reportFailure(ctx context.Context, out io.Writer, report judge.Report) error {
	f := report.Failure
	quote(out, "Input", f.Input, linesQuoted)
	quote(out, "Your output", f.Run.Output, linesQuoted)
	if c.subject.own == nil {
		quote(out, "A right answer", f.Answer, linesQuoted)
	} else if f.Answer != nil {
		quote(out, "Expected", f.Answer, linesQuoted)
	}
	if len(f.Run.Stderr) > 0 {
		quote(out, "Your standard error", []byte(withoutMiddle(string(f.Run.Stderr))), linesQuoted)
	}
	fmt.Fprintln(out)
	printSentences(out, f.Sentence(), slices.Concat(f.Details, f.Caveats), f.Cause)
	if f.Flaw == judge.Disagreement && c.flags.checker == "" && len(f.Details) > 1 {
		printComparisonFlags(out, f.Trial)
	}
	if advice := c.advice(report); advice != "" {
		fmt.Fprintln(out, " ", advice)
	}
	printMistakeLink(out, c.flags.base, f.Link())
	fmt.Fprintln(out)
	if !f.Minimal {
		fmt.Fprintln(out, "Shrinking was cut short, so a smaller input may fail too; --time gives it longer.")
	}
	if f.Command != "" {
		fmt.Fprintf(out, "Before shrinking, the input was: %s\n", f.Command)
	}
	if err := c.save(ctx, out, f); err != nil {
		return err
	}
	return errWrongAnswer
}

// advice names the flag that bears on a failure, if one does.
func (c *stressCommand) advice(report judge.Report) string {
	switch run := report.Failure.Run; {
	case run.Ending == judge.TimedOut:
		return "If it is only slow, raise --timeout or lower --max-side."
	case run.Ending == judge.OutOfMemory:
		return fmt.Sprintf("The limit is %s; --memory changes it.", &c.flags.memory)
	case c.flags.judge && report.Passed == 0 && (run.Ending == judge.NoOutputFile || len(run.Output) == 0):
		return "If it uses standard input and output, leave out --judge."
	}
	return ""
}

func (c *stressCommand) save(ctx context.Context, out io.Writer, f *judge.Failure) error {
	if err := os.MkdirAll(c.out, 0o777); err != nil {
		return inFile(c.out, err)
	}
	stem := filepath.Join(c.out, c.subject.Terms().Name)
	c.tested.Result = resultOf(ctx, c.tested.Source, judge.Mark{Verdict: f.Verdict, Failure: f})
	page := c.flags.reportOptions(c.subject).Page(&c.tested)
	if err := replaceFiles(map[string][]byte{stem + ".html": page, stem + ".in": f.Input, stem + ".out": f.Answer, stem + ".got": f.Run.Output}); err != nil {
		return err
	}
	fmt.Fprintf(out, "Open %s.html to see the mistake.\nSaved %[1]s.in, with a right answer in .out and yours in .got.\n", stem)
	return nil
}

// withoutMiddle keeps both ends of a long trace: Java names its error first, and Python last.
func withoutMiddle(trace string) string {
	const head = 5
	lines := strings.Split(strings.TrimRight(trace, "\n"), "\n")
	if len(lines) <= linesQuoted {
		return trace
	}
	return strings.Join(lines[:head], "\n") + "\n…\n" + strings.Join(lines[len(lines)-(linesQuoted-head-1):], "\n")
}

// quote prints the start of a text, with nothing in it that could steer a terminal.
func quote(out io.Writer, heading string, data []byte, mostLines int) {
	fmt.Fprintf(out, "%s:\n", heading)
	if len(data) == 0 {
		fmt.Fprintln(out, "  (nothing)")
	}
	shown := 0
	for line := range strings.Lines(string(data)) {
		if shown == mostLines {
			fmt.Fprintln(out, "  …")
			break
		}
		fmt.Fprintln(out, " ", text.Printable(strings.TrimRight(line, "\r\n"), widthQuoted))
		shown++
	}
}
