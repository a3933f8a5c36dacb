package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gridwalk/solver/chart/picture"
	"gridwalk/solver/puzzle"
)

// pictureFlags take the place of what is proposed for a picture.
type pictureFlags struct {
	picture.Options
	background string
}

const bare, stitched = "bare", "stitched"

func (f *pictureFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&f.Width, "width", 0, "make a picture so many `CROSSES` wide (default: its cells, or 100 long for a photo)")
	flags.IntVar(&f.Colours, "colours", 0, "give a picture at most `N` colours (default: its own, or 24 for a photo)")
	flags.StringVar(&f.background, "background", "", "`WHETHER` a picture's background is bare or stitched (default: bare if it is plain)")
	flags.BoolVar(&f.OwnColours, "own-colours", false, "keep a picture's colours, in place of the nearest DMC floss")
}

func (f *pictureFlags) anyGiven(cmd *cobra.Command) bool {
	return slices.ContainsFunc([]string{"width", "colours", "background", "own-colours"}, cmd.Flags().Changed)
}

func (f *pictureFlags) validate() error {
	if f.background != "" && f.background != bare && f.background != stitched {
		return errors.New("--background must be bare or stitched")
	}
	return nil
}

// convert's last note gives what it chose, as flags.
func (f *pictureFlags) convert(cmd *cobra.Command, file []byte) (puzzle.Reading, error) {
	p, err := picture.Read(file)
	if err != nil {
		return puzzle.Reading{}, err
	}
	o := p.Proposal()
	if cmd.Flags().Changed("width") {
		o.Width = f.Width
	}
	if cmd.Flags().Changed("colours") {
		o.Colours = f.Colours
	}
	o.Bare, o.OwnColours = f.background == bare || f.background == "" && o.Bare, f.OwnColours
	result, err := p.Convert(o)
	if err != nil {
		return puzzle.Reading{}, err
	}
	reading, background := result.Reading(), stitched
	if o.Bare {
		background = bare
	}
	reading.Notes = append(reading.Notes, puzzle.Message{Text: fmt.Sprintf("That is --width %d --colours %d --background %s.", o.Width, o.Colours, background)})
	return reading, nil
}
