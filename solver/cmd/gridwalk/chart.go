package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver"
	"gridwalk/solver/chart"
	"gridwalk/solver/chart/sheet"
	"gridwalk/solver/puzzle"
)

// A chartCommand has the settings that its flags give. Each one that is given
// takes the place of the chart's own.
type chartCommand struct {
	flags              chart.Settings
	picture            pictureFlags
	top, paper         string
	oxs, print         string
	json, instructions bool
}

func newChartCommand() *cobra.Command {
	c, defaults := &chartCommand{}, chart.DefaultSettings()
	cmd := &cobra.Command{
		Use:   "chart [FILE]",
		Short: "Plan the stitching of a cross-stitch chart",
		Long: `Plan the stitching of a cross-stitch chart, with few threads and a neat back.

FILE is an OXS file, a picture or a link. With no FILE, or with -, standard input
is read. The output is the floss list: what to buy, and the threads that each
colour takes, beside the Danish method (each row out and back).

A picture is read a cell to a cross, or else scaled as a photo, in the nearest DMC floss.
Screen colours of floss are approximate; ours are from lindsaylandry's go-cross-stitch.
A link, or a file that Gridwalk exported, has its own settings in place of the defaults.`,
		Example: `  gridwalk chart roses.oxs
  gridwalk chart roses.oxs --tidy --carry 3 --instructions > roses.txt
  gridwalk chart sprite.png --length 0 --json
  gridwalk chart sprite.png --oxs sprite.oxs
  gridwalk chart cat.jpg --width 120 --colours 30 --print cat.html`,
		Args: cobra.MaximumNArgs(1),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.BoolVar(&c.flags.Tidy, "tidy", false, "keep the back nearly all vertical, at the cost of more instructions")
	flags.IntVar(&c.flags.Carry, "carry", defaults.Carry, "the longest step on the back, in `CELLS`")
	flags.Float64Var(&c.flags.Length, "length", defaults.Length, "what the floss is cut to, in `CM`; 0 means uncut")
	flags.Float64Var(&c.flags.Count, "count", 0, fmt.Sprintf("the cloth's `CROSSES` to the inch (default: the file's, or %v)", defaults.Count))
	flags.StringVar(&c.top, "top", "falling", "the `LEG` that lies on top: falling (\\) or rising (/)")
	flags.BoolVar(&c.instructions, "instructions", false, "print every instruction, in place of the floss list")
	flags.BoolVar(&c.json, "json", false, "print the figures and every thread as JSON")
	flags.StringVar(&c.oxs, "oxs", "", "export the chart to `OUT` as OXS, in place of the floss list; - is standard output")
	flags.StringVar(&c.print, "print", "", "write a chart for paper to `OUT` as HTML, in place of the floss list; - is standard output")
	flags.StringVar(&c.paper, "paper", sheet.Papers[0].Name, "the `SIZE` of that paper: A4 or Letter")
	c.picture.addTo(cmd)
	cmd.MarkFlagsMutuallyExclusive("json", "instructions")
	return cmd
}

func (c *chartCommand) applyFlags(cmd *cobra.Command, s *chart.Settings) error {
	given := cmd.Flags().Changed
	if given("tidy") {
		s.Tidy = c.flags.Tidy
	}
	if given("carry") {
		s.Carry = c.flags.Carry
	}
	if given("length") {
		s.Length = c.flags.Length
	}
	if given("count") {
		s.Count, s.CountDown = c.flags.Count, 0
	}
	if given("top") {
		s.RisingOnTop = c.top == "rising" || c.top == "/"
		if !s.RisingOnTop && c.top != "falling" && c.top != `\` {
			return errors.New("--top must be falling or rising")
		}
	}
	return s.Validate()
}

func (c *chartCommand) run(cmd *cobra.Command, args []string) error {
	// A wrong flag is told before any input is waited for.
	paper, known := sheet.PaperNamed(c.paper)
	if !known {
		return errors.New("--paper must be A4 or Letter")
	}
	if err := cmp.Or(c.applyFlags(cmd, new(chart.DefaultSettings())), c.picture.validate()); err != nil {
		return err
	}
	name := fileArg(args)
	reading, err := c.read(cmd, name)
	if err != nil {
		return err
	}
	pattern, err := chart.FromGrid(reading.Grid)
	if err != nil {
		return inFile(name, err)
	}
	if err := c.applyFlags(cmd, &pattern.Settings); err != nil {
		return err
	}
	printNotes(cmd, pattern.Notes())
	if c.oxs != "" {
		if err := export(cmd, c.oxs, pattern.OXS(reading.Title)); err != nil || !c.json && !c.instructions && c.print == "" {
			return err
		}
	}
	plan, err := planWithProgress(cmd, pattern)
	if err != nil {
		return inFile(name, err)
	}
	if c.print != "" {
		printed := sheet.Write(pattern, plan, sheet.Options{Title: cmp.Or(reading.Title, titleOfFile(name)), Paper: paper})
		if err := export(cmd, c.print, printed.Bytes()); err != nil || !c.json && !c.instructions {
			return err
		}
	}
	return c.printPlan(cmd, pattern, plan)
}

func titleOfFile(name string) string {
	if name == standardInput || isLinkArg(name) {
		return ""
	}
	return strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
}

func (c *chartCommand) read(cmd *cobra.Command, name string) (reading puzzle.Reading, err error) {
	input, err := readFileOrLink(cmd, name)
	switch {
	case err != nil:
		return reading, err
	case chart.IsPicture(input):
		reading, err = c.picture.convert(cmd, input)
	default:
		reading, err = solver.Read(chart.Kind, input)
		if err == nil && c.picture.anyGiven(cmd) {
			err = errors.New("--width, --colours, --background and --own-colours are for pictures, and this is a chart already")
		}
	}
	if err == nil {
		printNotes(cmd, reading.Notes)
	}
	return reading, inFile(name, err)
}

func export(cmd *cobra.Command, name string, file []byte) error {
	if name == standardInput {
		_, err := cmd.OutOrStdout().Write(file)
		return inFile("<stdout>", err)
	}
	return replaceFiles(map[string][]byte{name: file})
}

func (c *chartCommand) printPlan(cmd *cobra.Command, pattern chart.Chart, plan chart.Plan) (err error) {
	switch out := cmd.OutOrStdout(); {
	case c.json:
		err = pattern.WriteJSON(out, plan)
	case c.instructions:
		_, err = out.Write(pattern.InstructionList(plan, nil))
	default:
		_, err = out.Write(pattern.FlossList(plan, nil))
	}
	return inFile("<stdout>", err)
}

func planWithProgress(cmd *cobra.Command, pattern chart.Chart) (chart.Plan, error) {
	if !isTerminal(cmd.ErrOrStderr()) {
		return pattern.Plan(cmd.Context(), nil)
	}
	bar := newProgressBar(cmd.ErrOrStderr())
	defer bar.clear()
	return pattern.Plan(cmd.Context(), bar.show)
}
