package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/process"
	"gridwalk/solver/judge/source"
)

type stressCommand struct {
	flags   runFlags
	loose   bool
	budget  time.Duration
	out     string
	subject *subject
	// tested has the source of the program, unless that is a command.
	tested class.Pupil
}

func newStressCommand() *cobra.Command {
	c := &stressCommand{}
	cmd := &cobra.Command{
		Use:   "stress PUZZLE|FOLDER [flags] -- SOURCE_FILE|COMMAND [ARG...]",
		Short: "Find a tiny input on which a program fails",
		Long: `Run a program on generated inputs, from small to large. At its first failure,
shrink the input, save it, explain the mistake, print a link that shows it on the
board, and exit with status 1.

PUZZLE is one of ` + strings.Join(kindNames(), ", ") + `. A SOURCE_FILE (` + source.UsualExtensions() + `)
is compiled with your own tools, and sees only its own files; a COMMAND runs
with your rights and no shell. The program uses standard input and output, or the original judge's files.

` + folderHelp,
		Example: `  gridwalk stress thief -- solution.cpp
  gridwalk stress stitch --timeout 500ms --memory 64MB -- ./my-solution
  gridwalk stress leaper --max-side 12 -- pypy3 solution.py
  gridwalk stress test/ --reference slow.py -- mine.cpp`,
		RunE: c.run,
	}
	c.flags.addTo(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&c.loose, "loose", false, "also try what the statement rules out, such as ties")
	flags.DurationVar(&c.budget, "time", judge.DefaultBudget, "the time to aim for, for searching and shrinking together")
	flags.StringVar(&c.out, "out", "gridwalk-failure", "save a failing case in `DIR`")
	return cmd
}

func (c *stressCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.checkArgs(cmd, args); err != nil {
		return err
	}
	// The program has a process group of its own, which no signal to ours reaches.
	ctx, stop := signal.NotifyContext(cmd.Context(), process.StopSignals...)
	defer stop()
	var err error
	if c.subject, err = c.flags.openSubject(ctx, cmd, args[0], c.loose); err != nil {
		return err
	}
	defer c.subject.close()
	c.subject.printShape(cmd.OutOrStdout(), c.flags.shape != "")
	name := args[1]
	program, err := c.open(ctx, args[1:])
	var refusal *process.CompileError
	switch {
	case errors.As(err, &refusal):
		quote(cmd.ErrOrStderr(), "The compiler says", []byte(refusal.Output), compilerLinesQuoted)
		return inFile(name, err)
	case err != nil && ctx.Err() != nil:
		return inFile(name, errInterrupted)
	case err != nil:
		return inFile(name, err)
	}
	defer program.Close()
	progress := stressProgress{out: cmd.ErrOrStderr(), bar: newProgressBar(cmd.ErrOrStderr())}
	report, err := judge.Stress(ctx, c.subject, program, judge.StressOptions{
		Scope:   judge.Scope{Seed: c.flags.seed, MaxSide: c.flags.maxSide, Loose: c.loose},
		Timeout: c.flags.timeout, Budget: c.budget, Progress: progress.show, Parallel: c.parallel(),
	})
	progress.bar.clear()
	out := bufio.NewWriter(cmd.OutOrStdout())
	switch {
	case report.Failure != nil:
		if err != nil && ctx.Err() == nil {
			fmt.Fprintln(cmd.ErrOrStderr(), inFile(name, err))
		}
		return flushed(out, c.reportFailure(ctx, out, report))
	case ctx.Err() != nil:
		return inFile(name, fmt.Errorf("%w, with no failure in %d inputs", errInterrupted, report.Passed))
	case err != nil:
		return inFile(name, err)
	}
	c.reportPass(out, report)
	return flushed(out, nil)
}

func (c *stressCommand) checkArgs(cmd *cobra.Command, args []string) error {
	if cmd.ArgsLenAtDash() != 1 || len(args) < 2 {
		return errors.New("name the puzzle or folder, then --, then the program: gridwalk stress PUZZLE -- solution.cpp")
	}
	if c.budget <= 0 {
		return errors.New("--time must be more than 0")
	}
	if file, err := os.Stat(c.out); err == nil && !file.IsDir() {
		return fmt.Errorf("--out %s is not a folder", c.out)
	}
	return nil
}

func (c *stressCommand) open(ctx context.Context, command []string) (*process.Program, error) {
	options := c.subject.options
	c.tested.Name = filepath.Base(command[len(command)-1])
	if source.Is(command[0]) {
		if err := c.flags.checkConfinement(); err != nil {
			return nil, err
		}
		var err error
		c.tested.Name = filepath.Base(command[0])
		if c.tested.Source, err = process.ReadSource(command[0]); err != nil {
			return nil, err
		}
		return process.Build(ctx, c.tested.Source, options, command[1:]...)
	}
	return process.FromCommand(ctx, command, c.subject.smallInput, options)
}

// parallel is 1 for a command, whose runs may share the user's folder.
func (c *stressCommand) parallel() int {
	if c.tested.Source.Files == nil {
		return 1
	}
	return runtime.GOMAXPROCS(0)
}

// stressProgress draws a bar on a terminal. Elsewhere, and while shrinking,
// which has no known end, it prints a line now and then.
type stressProgress struct {
	out       io.Writer
	bar       *progressBar
	due       time.Time // of the next line
	shrinking bool
}

func (s *stressProgress) show(p judge.Progress) {
	switch {
	case p.Shrinking && !s.shrinking:
		s.bar.clear()
		s.shrinking = true
		fmt.Fprintf(s.out, "Found a failure at %d × %d. Shrinking it; Ctrl+C settles for the smallest so far.\n", p.Size.Y, p.Size.X)
	case s.due.IsZero():
		fmt.Fprintf(s.out, "Trying %d inputs, from small to large.\n", p.Total)
	case !p.Shrinking && isTerminal(s.out):
		s.bar.show(p.Done, p.Total)
		return
	case time.Now().Before(s.due):
		return
	case p.Shrinking:
		fmt.Fprintf(s.out, "  %d cuts tried, down to %d × %d\n", p.Done, p.Size.Y, p.Size.X)
	default:
		fmt.Fprintf(s.out, "  %d passed, now at %d × %d\n", p.Done, p.Size.Y, p.Size.X)
	}
	s.due = time.Now().Add(3 * time.Second)
}
