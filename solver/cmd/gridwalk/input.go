package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

// kindNames returns the names of the puzzles that have a judge, for help and for completion.
func kindNames() []string { return namesOf(solver.Kinds()) }

func namesOf(kinds []puzzle.Kind) []string {
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.Info().Name)
	}
	return names
}

// contestNamed resolves a PUZZLE argument that must have a judge.
func contestNamed(name string) (puzzle.Contest, error) {
	kind, err := kindNamed(name, solver.Kinds())
	contest, hasJudge := kind.(puzzle.Contest)
	if err == nil && !hasJudge {
		err = fmt.Errorf("%s has no judge: choose from %s", name, strings.Join(kindNames(), ", "))
	}
	return contest, err
}

// kindNamed suggests the choices if it does not know the name.
func kindNamed(name string, choices []puzzle.Kind) (puzzle.Kind, error) {
	kind, known := solver.ByName(name)
	if !known {
		return nil, fmt.Errorf("unknown puzzle %q: choose from %s", name, strings.Join(namesOf(choices), ", "))
	}
	return kind, nil
}

// fileArg returns an optional FILE argument.
func fileArg(args []string) string {
	if len(args) == 0 {
		return standardInput
	}
	return args[0]
}

// A startFlag is --start ROW,COL. Its zero value names no cell.
type startFlag struct {
	cell  grid.Point
	given bool
}

func (f *startFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(f, "start", "start in this cell, counting from 0, whatever the input says")
}

func (f *startFlag) Type() string { return "ROW,COL" }

func (f *startFlag) String() string {
	if !f.given {
		return ""
	}
	return fmt.Sprintf("%d,%d", f.cell.Y, f.cell.X)
}

func (f *startFlag) Set(value string) error {
	rowText, colText, _ := strings.Cut(value, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil {
		return errors.New("give the row and the column, such as 3,4")
	}
	*f = startFlag{cell: grid.Point{X: col, Y: row}, given: true}
	return nil
}

// readPuzzle reads a file, standard input, or a link given in place of a file's
// name, and prints the reader's notes. The puzzle may lack its marker.
func readPuzzle(cmd *cobra.Command, kind puzzle.Kind, name string, start startFlag) (puzzle.Reading, error) {
	info := kind.Info()
	if start.given && info.Marker == 0 {
		return puzzle.Reading{}, fmt.Errorf("--start does not apply to %s", info.Name)
	}
	input, err := readFileOrLink(cmd, name)
	if err != nil {
		return puzzle.Reading{}, err
	}
	reading, err := solver.Read(kind, input)
	if err != nil {
		return reading, inFile(name, err)
	}
	printNotes(cmd, reading.Notes)
	if start.given {
		if cause := puzzle.PlaceMarker(reading.Grid, info.Marker, start.cell); !cause.IsZero() {
			return reading, inFile(name, &puzzle.Error{Cause: cause})
		}
	}
	return reading, nil
}

// loadPuzzle is readPuzzle for a puzzle that is about to be solved.
func loadPuzzle(cmd *cobra.Command, kind puzzle.Kind, name string, start startFlag) (*grid.Grid, error) {
	reading, err := readPuzzle(cmd, kind, name, start)
	if err != nil {
		return nil, err
	}
	if marker := kind.Info().Marker; marker != 0 {
		if _, ok := reading.Grid.Find(marker); !ok {
			size := reading.Grid.Bounds().Size()
			return nil, inFile(name, fmt.Errorf("this %s names no start: give --start ROW,COL (rows 0..%d, columns 0..%d)",
				reading.Form.Message, size.Y-1, size.X-1))
		}
	}
	return reading.Grid, nil
}

func readFileOrLink(cmd *cobra.Command, name string) ([]byte, error) {
	if isLinkArg(name) {
		return []byte(name), nil
	}
	return readFile(cmd, name)
}

// isLinkArg lets a file win over a link of the same name.
func isLinkArg(name string) bool {
	_, err := os.Stat(name)
	return err != nil && link.Is(name)
}

func printNotes(cmd *cobra.Command, notes []puzzle.Message) {
	for _, note := range notes {
		fmt.Fprintf(cmd.ErrOrStderr(), "note: %s\n", note)
	}
}
