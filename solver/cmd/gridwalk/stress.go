package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridwalk/solver/internal/stress"
	"gridwalk/solver/puzzle"
)

type stressCommand struct {
	options   stress.Options
	timeout   time.Duration
	judge     bool
	out, base string
	kind      puzzle.Kind
}

func newStressCommand() *cobra.Command {
	c := &stressCommand{}
	cmd := &cobra.Command{
		Use:   "stress PUZZLE [flags] -- COMMAND [ARG...]",
		Short: "Find a tiny input on which a program fails",
		Long: `Run a program on generated inputs, from small to large. At the first wrong answer,
crash, time-out or flood of output, shrink the input, save it, explain the
mistake, print a link that shows it on the board, and exit with status 1.

PUZZLE is one of ` + strings.Join(kindNames(), ", ") + `. COMMAND runs with no shell. It reads
standard input and writes standard output, in the judge's formats.`,
		Example: `  gridwalk stress stitch -- ./my-solution
  gridwalk stress thief --judge -- ./my-solution
  gridwalk stress leaper --max-side 12 -- python3 solution.py`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&c.judge, "judge", false, "use the original judge's input and output files, in a scratch folder")
	flags.Uint64Var(&c.options.Seed, "seed", 1, "another `N` gives other inputs")
	flags.IntVar(&c.options.MaxSide, "max-side", 0, "try at most `N` rows and columns (default: the statement's full size)")
	flags.BoolVar(&c.options.Loose, "loose", false, "also try what the statement rules out, such as ties")
	flags.DurationVar(&c.timeout, "timeout", 2*time.Second, "the time for one run")
	flags.DurationVar(&c.options.Budget, "time", 50*time.Second, "the time for searching and shrinking together")
	flags.StringVar(&c.out, "out", "gridwalk-failure", "save a failing case in `DIR`")
	flags.StringVar(&c.base, "base", localApp, "the `URL` of the app, for the link")
	return cmd
}

func (c *stressCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.settle(cmd, args); err != nil {
		return err
	}
	// The program has a process group of its own, which no signal to ours reaches.
	ctx, stop := signal.NotifyContext(cmd.Context(), stress.StopSignals...)
	defer stop()
	name := args[1]
	program, err := stress.NewProgram(args[1:], c.timeout)
	if err != nil {
		return inFile(name, err)
	}
	defer program.Close()
	if info := c.kind.Info(); c.judge {
		if err := program.UseFiles(info.InputFile, info.OutputFile); err != nil {
			return inFile(name, err)
		}
	}
	progress := stressProgress{out: cmd.ErrOrStderr(), bar: newProgressBar(cmd.ErrOrStderr())}
	c.options.Progress = progress.show
	report, err := stress.Search(ctx, c.kind, program.Run, c.options)
	progress.bar.clear()
	switch {
	case report.Failure != nil:
		if err != nil && ctx.Err() == nil {
			fmt.Fprintln(cmd.ErrOrStderr(), inFile(name, err))
		}
		return c.reportFailure(cmd.OutOrStdout(), report)
	case ctx.Err() != nil:
		return inFile(name, fmt.Errorf("interrupted, with no failure in %d inputs", report.Passed))
	case err != nil:
		return inFile(name, err)
	}
	c.reportPass(cmd.OutOrStdout(), report)
	return nil
}

// settle checks the arguments and flags, and fills in what depends on the puzzle.
func (c *stressCommand) settle(cmd *cobra.Command, args []string) (err error) {
	if cmd.ArgsLenAtDash() != 1 || len(args) < 2 {
		return errors.New("name the puzzle, then --, then the program: gridwalk stress PUZZLE -- ./my-solution")
	}
	if c.kind, err = kindNamed(args[0]); err != nil {
		return err
	}
	info := c.kind.Info()
	if c.judge && info.InputFile == "" {
		return fmt.Errorf("--judge does not apply to %s, whose judge uses standard input and output", info.Name)
	}
	if c.timeout <= 0 || c.options.Budget <= 0 {
		return errors.New("--timeout and --time must be more than 0")
	}
	if file, err := os.Stat(c.out); err == nil && !file.IsDir() {
		return fmt.Errorf("--out %s is not a folder", c.out)
	}
	if !cmd.Flags().Changed("max-side") {
		c.options.MaxSide = info.ContestSide
	}
	// A bad size is better refused now than after all the smaller ones.
	thin := puzzle.Recipe{Style: info.Styles[0].Name, Rows: info.MinSide, Cols: c.options.MaxSide, Loose: c.options.Loose}
	if _, err := c.kind.Generate(thin); err != nil {
		return fmt.Errorf("--max-side: %w", err)
	}
	return nil
}

// stressProgress draws a bar on a terminal. Elsewhere, and while shrinking,
// which has no known end, it prints a line now and then.
type stressProgress struct {
	out       io.Writer
	bar       *progressBar
	due       time.Time // of the next line
	shrinking bool
}

func (s *stressProgress) show(p stress.Progress) {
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
