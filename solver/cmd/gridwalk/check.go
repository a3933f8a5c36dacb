package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver/grid"
	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

// localApp is where make run serves the app.
const localApp = "http://127.0.0.1:8080/"

// longestLink is as much as anyone would copy out of a terminal.
const longestLink = 8000

type checkCommand struct {
	base  string
	json  bool
	start startFlag
}

func newCheckCommand() *cobra.Command {
	c := &checkCommand{}
	cmd := &cobra.Command{
		Use:   "check PUZZLE INPUT ANSWER",
		Short: "Explain the first mistake in an answer",
		Long: `Check an answer in the judge's format. If it is wrong, explain the first mistake,
print a link that shows it on the board, and exit with status 1.

PUZZLE is one of ` + strings.Join(kindNames(), ", ") + `. INPUT and ANSWER are files; one of them
may be - for standard input, and INPUT may be a link.`,
		Example: `  gridwalk check thief hapset.gir hapset.cik
  ./my-solution < cloth.txt | gridwalk check stitch cloth.txt -`,
		Args: cobra.ExactArgs(3),
		RunE: c.run,
	}
	cmd.Flags().StringVar(&c.base, "base", localApp, "the `URL` of the app, for the link")
	cmd.Flags().BoolVar(&c.json, "json", false, "print the verdict as JSON")
	c.start.addTo(cmd)
	return cmd
}

func (c *checkCommand) run(cmd *cobra.Command, args []string) error {
	kind, err := kindNamed(args[0])
	if err != nil {
		return err
	}
	inputName, answerName := args[1], args[2]
	if inputName == standardInput && answerName == standardInput {
		return errors.New("only one of INPUT and ANSWER can be standard input")
	}
	g, err := loadPuzzle(cmd, kind, inputName, c.start)
	if err != nil {
		return err
	}
	answer, err := readFile(cmd, answerName)
	if err != nil {
		return err
	}
	verdict, err := kind.Check(cmd.Context(), g, answer)
	if err != nil {
		return inFile(answerName, err)
	}
	out := cmd.OutOrStdout()
	if c.json {
		err = writeVerdictJSON(out, verdict)
	} else if printVerdict(out, verdict); !verdict.Correct {
		printMistakeLink(out, c.base, kind, g, answer)
	}
	if err == nil && !verdict.Correct {
		return errWrongAnswer
	}
	return inFile("<stdout>", err)
}

func printVerdict(out io.Writer, verdict puzzle.Verdict) {
	fmt.Fprintln(out, verdict.Summary)
	for _, detail := range verdict.Details {
		fmt.Fprintln(out, " ", detail)
	}
}

func writeVerdictJSON(out io.Writer, verdict puzzle.Verdict) error {
	details := []string{}
	for _, detail := range verdict.Details {
		details = append(details, detail.String())
	}
	return json.NewEncoder(out).Encode(map[string]any{"correct": verdict.Correct, "summary": verdict.Summary.String(), "details": details})
}

func printMistakeLink(out io.Writer, base string, kind puzzle.Kind, g *grid.Grid, answer []byte) {
	address := linkAddress(base, link.Link{Kind: kind.Info().Name, Grid: g, Answer: string(answer)})
	switch {
	case len(address) > longestLink:
		fmt.Fprintln(out, "\nThis is too large for a link. To see it, open the input in the app and use \"Check my answer\".")
	case base == localApp:
		fmt.Fprintf(out, "\nSee it on the board (\"make run\" serves the app):\n  %s\n", address)
	default:
		fmt.Fprintf(out, "\nSee it on the board:\n  %s\n", address)
	}
}
