package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver"
	"gridwalk/solver/judge/pack"
	"gridwalk/solver/puzzle"
)

type genCommand struct {
	recipe puzzle.Recipe
	pack   string
}

func newGenCommand() *cobra.Command {
	c := &genCommand{}
	cmd := &cobra.Command{
		Use:   "gen PUZZLE",
		Short: "Generate a puzzle, or a pack of tests",
		Long: `Print a random puzzle in the judge's input format. It keeps every promise of the
original statement, and the same flags always give the same puzzle, in the app too.

` + stylesHelp(),
		Example: `  gridwalk gen thief --style maze --rows 21 --cols 31 --seed 7
  gridwalk gen stitch --rows 200 | ./my-solution
  gridwalk gen leaper --pack tests`,
		Args: cobra.ExactArgs(1),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&c.recipe.Style, "style", "", "the style's `NAME` (default: the puzzle's first)")
	flags.Uint64Var(&c.recipe.Seed, "seed", 1, "another `N` gives another puzzle")
	flags.IntVar(&c.recipe.Rows, "rows", 12, "`N` rows")
	flags.IntVar(&c.recipe.Cols, "cols", 0, "`N` columns (default: as many as rows)")
	flags.IntVar(&c.recipe.Density, "density", 0, "a `PERCENT` from 0 to 100 (default: the style's own)")
	flags.BoolVar(&c.recipe.Loose, "loose", false, "allow what the statement rules out, such as ties and larger sizes")
	flags.StringVar(&c.pack, "pack", "", "write numbered .in and .out files, from edge cases to full size, into a new `DIR`")
	return cmd
}

func stylesHelp() string {
	help := "  PUZZLE  full size  style    default density"
	for _, kind := range solver.Contests() {
		info := kind.Info()
		name, size := info.Name, fmt.Sprint(info.ContestSide)
		for _, style := range info.Styles {
			help += fmt.Sprintf("\n  %-7s %-10s %-8s %d (%s)", name, size, style.Name, style.Density, strings.ToLower(style.DensityLabel.String()))
			name, size = "", ""
		}
	}
	return help
}

func (c *genCommand) run(cmd *cobra.Command, args []string) error {
	kind, err := contestNamed(args[0])
	if err != nil {
		return err
	}
	given, r := cmd.Flags().Changed, c.recipe
	if given("pack") {
		if slices.ContainsFunc([]string{"style", "rows", "cols", "density", "loose"}, given) {
			return errors.New("a pack has every style and size, so --pack goes with --seed alone")
		}
		return inFile(c.pack, c.writePack(cmd, kind))
	}
	if !given("cols") {
		r.Cols = r.Rows
	}
	for _, style := range kind.Info().Styles {
		if r.Style == "" {
			r.Style = style.Name
		}
		if r.Style == style.Name && !given("density") {
			r.Density = style.Density
		}
	}
	g, err := kind.Generate(r)
	if err != nil {
		return err
	}
	_, err = cmd.OutOrStdout().Write(kind.Write(g))
	return inFile("<stdout>", err)
}

func (c *genCommand) writePack(cmd *cobra.Command, kind puzzle.Contest) error {
	total := pack.TestPackLen(kind)
	if err := writeFolder(cmd, c.pack, pack.TestPack(cmd.Context(), kind, c.recipe.Seed), total); err != nil {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %d tests to %s.\n", total/2, printableName(c.pack))
	return nil
}
