// Gridwalk solves grid puzzles and plans charts on the command line. Run it with
// --help, or see docs/cli.md.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gridwalk/solver"
	"gridwalk/solver/judge/process/confine"
)

// The exit statuses.
const (
	exitDone        = 0
	exitWrongAnswer = 1
	exitBadInput    = 2
)

// errWrongAnswer ends a command that has already explained the mistake.
var errWrongAnswer = errors.New("wrong answer")

var errInterrupted = errors.New("interrupted")

const waysWithoutConfinement = `"Test my program" in the page runs programs safely on any system. For programs that you trust, add --unconfined.`

func main() {
	cmd, err := newRootCommand().ExecuteC()
	os.Exit(exitStatus(cmd, err))
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "gridwalk",
		Short: "Solve three grid puzzles, and plan the stitching of charts",
		Long: `Gridwalk solves three grid puzzles. It reads contest files, pictures, lists and
links as people paste them, and prints the answer in the judge's format. It
also plans the stitching of cross-stitch charts.

Standard output holds the answer alone; notes and errors go to standard error.
Exit status: 0 done, 1 a checked answer is wrong, 2 bad input or usage.`,
		Example: `  gridwalk thief hapset.gir
  gridwalk stitch --json < cloth.txt
  echo '[[1, 1], [2, 3], [3, 1]]' | gridwalk leaper
  gridwalk chart roses.oxs --tidy`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cobra.EnableCommandSorting = false
	for _, kind := range solver.Kinds() {
		root.AddCommand(newSolveCommand(kind))
	}
	root.AddCommand(
		newChartCommand(),
		newLinkCommand(),
		newCheckCommand(),
		newGenCommand(),
		newStressCommand(),
		newMarkCommand(),
		newPackageCommand(),
	)
	return root
}

// exitStatus also prints why cmd failed, if it did.
func exitStatus(cmd *cobra.Command, err error) int {
	var inFile *fileError
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errWrongAnswer):
		return exitWrongAnswer
	case errors.Is(err, confine.ErrUnavailable):
		fmt.Fprintf(cmd.ErrOrStderr(), "gridwalk: %v.\n%s\n", err, waysWithoutConfinement)
	case errors.As(err, &inFile):
		fmt.Fprintln(cmd.ErrOrStderr(), inFile)
	default:
		fmt.Fprintf(cmd.ErrOrStderr(), "gridwalk: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
	}
	return exitBadInput
}
