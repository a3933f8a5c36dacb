package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver/judge/builtin"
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
	kind, err := contestNamed(args[0])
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
	var cause puzzle.Message
	var outcome error
	if !verdict.Correct {
		cause, outcome = builtin.LikelyCause(kind, g, answer), errWrongAnswer
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	if c.json {
		return flushed(out, cmp.Or(writeVerdictJSON(out, verdict, cause), outcome))
	}
	printSentences(out, verdict.Summary, verdict.Details, cause)
	if !verdict.Correct {
		printMistakeLink(out, c.base, builtin.Input(kind, g).Link(string(answer), ""))
	}
	return flushed(out, outcome)
}

func printSentences(out io.Writer, summary puzzle.Message, details []puzzle.Message, cause puzzle.Message) {
	fmt.Fprintln(out, summary)
	for _, detail := range details {
		fmt.Fprintln(out, " ", detail)
	}
	if !cause.IsZero() {
		fmt.Fprintln(out, cause)
	}
}

func writeVerdictJSON(out io.Writer, verdict puzzle.Verdict, cause puzzle.Message) error {
	details := []string{}
	for _, detail := range verdict.Details {
		details = append(details, detail.String())
	}
	fields := map[string]any{"correct": verdict.Correct, "summary": verdict.Summary.String(), "details": details}
	if !cause.IsZero() {
		fields["cause"] = cause.String()
	}
	return json.NewEncoder(out).Encode(fields)
}

func printMistakeLink(out io.Writer, base, fragment string) {
	switch address := linkAddress(base, fragment); {
	case len(address) > longestLink:
		fmt.Fprintln(out, "\nThis is too large for a link. To see it, open the input in the app and use \"Check my answer\".")
	case base == localApp:
		fmt.Fprintf(out, "\nSee it on the board (\"make run\" serves the app):\n  %s\n", address)
	default:
		fmt.Fprintf(out, "\nSee it on the board:\n  %s\n", address)
	}
}
