package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver"
	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

// chatLimit is the length past which chat apps may cut a message.
const chatLimit = 2000

type linkCommand struct {
	base, title string
	challenge   bool
	start       startFlag
}

func newLinkCommand() *cobra.Command {
	c := &linkCommand{}
	cmd := &cobra.Command{
		Use:   "link PUZZLE [FILE]",
		Short: "Print a link that holds a whole puzzle",
		Long: `Print a link that holds a whole puzzle. It opens in the app, and is valid input
for every command. PUZZLE is one of ` + strings.Join(namesOf(solver.AllKinds()), ", ") + `. With no FILE, or
with -, standard input is read.`,
		Example: `  gridwalk link thief hapset.gir --base http://127.0.0.1:8080/
  gridwalk link leaper board.txt --title 'Week 3' --challenge
  gridwalk link stitch cloth.txt | gridwalk stitch`,
		Args: cobra.RangeArgs(1, 2),
		RunE: c.run,
	}
	cmd.Flags().StringVar(&c.base, "base", "", "the `URL` of the app; without it, only the fragment is printed")
	cmd.Flags().StringVar(&c.title, "title", "", "the puzzle's title, in place of one in the input")
	cmd.Flags().BoolVar(&c.challenge, "challenge", false, "hide the answer until the receiver asks for it")
	c.start.addTo(cmd)
	return cmd
}

func (c *linkCommand) run(cmd *cobra.Command, args []string) error {
	kind, err := kindNamed(args[0], solver.AllKinds())
	if err != nil {
		return err
	}
	if _, hasJudge := kind.(puzzle.Contest); c.challenge && !hasJudge {
		return fmt.Errorf("--challenge does not apply to %s, which has no answer to hide", args[0])
	}
	reading, err := readPuzzle(cmd, kind, fileArg(args[1:]), c.start)
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("title") {
		reading.Title = c.title
	}
	address := linkAddress(c.base, link.Encode(link.Link{Kind: kind.Info().Name, Grid: reading.Grid, Title: reading.Title, Challenge: c.challenge}))
	if len(address) > chatLimit {
		fmt.Fprintf(cmd.ErrOrStderr(), "note: The link has %d characters, so chat apps may cut it. Send the file instead.\n", len(address))
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), address)
	return inFile("<stdout>", err)
}

// linkAddress returns base with a fragment, in place of any it has.
func linkAddress(base, fragment string) string {
	base, _, _ = strings.Cut(base, "#")
	return base + "#" + fragment
}
