package thief

import (
	"strings"
	"testing"

	"gridwalk/solver/internal/readtest"
)

const sampleHouse = "3 4\n1 1\n1 0 1 1\n1 0 0 0\n1 1 1 1\n"

var readCases = []readtest.Case{
	// Contest files.
	{Name: "a number on each line", Input: strings.ReplaceAll(sampleHouse, " ", "\n"), Want: sampleHouse},
	{Name: "header on one line", Input: "3 4 1 1\n1011\n1000\n1111", Want: sampleHouse},
	{Name: "size as 3x4", Input: "3x4\n1 1\n1011\n1000\n1111", Want: sampleHouse},
	{Name: "cells on one line", Input: "3 4\n1 1\n1 0 1 1 1 0 0 0 1 1 1 1", Want: sampleHouse},
	{Name: "rows wrapped", Input: "3 4\n1 1\n1 0 1\n1\n1 0 0\n0\n1 1 1\n1", Want: sampleHouse},
	{Name: "labelled", Input: "Input: " + sampleHouse, Want: sampleHouse},
	{Name: "output after it", Input: sampleHouse + "\nOutput:\n2\n0 1\n1 3\n", Want: sampleHouse, Note: `"Output:" in line 7`},
	{Name: "thief among the cells", Input: "3 4\n1011\n1S00\n1111", Want: sampleHouse},
	{Name: "no thief line", Input: "2 3\n1 0 1\n1 0 0", Want: "#.#\n#..\n"},
	{Name: "smallest house", Input: "1 1\n0 0\n0", Want: "1 1\n0 0\n0\n"},
	{Name: "size that looks like cells", Input: "1 10\n0 1\n1011111111", Want: "1 10\n0 1\n1 0 1 1 1 1 1 1 1 1\n"},
	{Name: "two columns", Input: "2 2\n0 1\n1 0\n0 0", Want: "2 2\n0 1\n1 0\n0 0\n"},
	{Name: "a row too many", Input: sampleHouse + "1 1 1 1", Error: "6:1: the input goes on after the 3 rows"},
	{Name: "right count, wrong shape", Input: "2 6\n1 1\n1 0 1 1\n1 0 0 0\n1 1 1 1", Error: "3:1: this row has 4 cells where the size promises 6"},
	{Name: "a cell in the wrong row", Input: "3 4\n1 1\n1 0 1\n1 1 0 0 0\n1 1 1 1", Error: "3:1: this row has 3 cells"},
	{Name: "swapped size with more rows", Input: "2 4\n0 0\n00\n01\n10\n11", Error: "1:1: the grid has 4 rows of 2, so the size looks swapped"},
	{Name: "one line cut short", Input: "3 4 1 1 1 0 1 1 1 0", Error: "1:1: the number of cells is not the 12"},
	{Name: "counted from 1", Input: "3 4\n2 4\n1011\n1010\n1111", Error: "2:1: the start, row 2, column 4, is outside rows 0..2 and columns 0..3; rows and columns count from 0"},
	{Name: "negative start", Input: "1 3\n0 -1\n000", Error: "2:1: the start, row 0, column -1, is outside"},
	{Name: "no rows", Input: "0 4\n0 0", Error: "1:1: there must be at least one row"},
	{Name: "size alone", Input: "10 3", Error: "1:5: the thief's row and column must follow"},
	{Name: "two thieves", Input: "2 3\n0 0\n0S0\n000", Error: "3:2: this is a second thief"},
	{Name: "one past the limit", Input: "4096 4097\n0 0", Error: "1:6: the size is past the limit of 4096"},
	{Name: "bad cell on the fast path", Input: "1 12\n0 0\n0 1 0 1 0 1 0 3 0 1 0 1", Error: `3:15: "3" is neither`},

	// Matrices.
	{Name: "packed", Input: "1011\n1s00\n1111", Want: sampleHouse},
	{Name: "thief in the corner", Input: "S 1\n0 1", Want: "2 2\n0 0\n0 1\n0 1\n"},
	{Name: "C array", Input: "int a[3][4] = {\n{1,0,1,1},\n{1,S,0,0},\n{1,1,1,1}};", Want: sampleHouse},
	{Name: "NumPy", Input: "array([[1., 0.],\n       [0., 0.]], dtype=float32)", Want: "#.\n..\n"},
	{Name: "exponents", Input: "1.000000e+00,0.000000e+00\n0E+00,1E+00", Want: "#.\n.#\n"},
	{Name: "three decimals", Input: "1.000 0.000\n0.000 1.000", Want: "#.\n.#\n"},
	{Name: "MATLAB", Input: "[1 0 1 1; 1 S 0 0; 1 1 1 1]", Want: sampleHouse},
	{Name: "strings", Input: `["101", "100"]`, Want: "#.#\n#..\n"},
	{Name: "quoted cells", Input: "\"1\",\"0\"\n\"0\",\"0\"", Want: "#.\n..\n"},
	{Name: "ragged", Input: "1 1 0\n0 1", Error: "2:1: this row has 2 cells where the first has 3"},
	{Name: "blank spreadsheet cells", Input: "1,,1\n1,,1", Error: "1:3: this cell is empty"},
	{Name: "word in the first row", Input: "1,1,oops,1\n1,0,0,0", Error: `1:5: "oops" is neither`},
	{Name: "first row starts with a word", Input: "oops,1,0,1\n1,0,0,0", Error: `1:1: "o" is not one of`},
	{Name: "two matrices", Input: "[[[1,0],[0,1]],[[1,0],[0,1]]]", Error: "1:16: a second list"},
	{Name: "cut JSON", Input: "[[1,0],[0,1]", Error: "1:1: this bracket is never closed"},
	{Name: "too wide", Input: strings.Repeat("1", MaxSide+1), Error: "1:1: the size is past the limit"},
	{Name: "too tall", Input: strings.Repeat("1\n", MaxSide+1), Error: "4097:1: the size is past the limit"},

	// Pictures.
	{Name: "under a size", Input: "3 4\n#.##\n#S..\n####", Want: sampleHouse},
	{Name: "under a contest header", Input: "3 4\n1 1\n# ##\n#\n####", Want: sampleHouse},
	{Name: "source code", Input: "maze = [\n  \"#.##\",\n  \"#S..\",\n  \"####\",\n]", Want: sampleHouse},
	{Name: "CSV", Input: "#,.,#,#\n#,S,.,.\n#,#,#,#", Want: sampleHouse},
	{Name: "spreadsheet with blank floor", Input: "#\t\t#\t#\n#\tS\t\t\n#\t#\t#\t#", Want: sampleHouse},
	{Name: "spaced out", Input: "# . # #\n# S . .\n# # # #", Want: sampleHouse},
	{Name: "blocks", Input: "█·██\n█S··\n████", Want: sampleHouse},
	{Name: "autocorrected dots", Input: "#…\n#S##", Want: "2 4\n1 1\n1 0 0 0\n1 0 1 1\n"},
	{Name: "lines", Input: "+ -+\n|S\n+--+", Want: sampleHouse},
	{Name: "underlined title", Input: "Maze\n----\n#.##\n#S..\n####", Want: sampleHouse},
	{Name: "wall of hyphens under a title", Input: "Maze\n---\n|S|", Want: "2 3\n1 1\n1 1 1\n1 0 1\n"},
	{Name: "leading spaces are floor", Input: " ##\n #S", Want: "2 3\n1 2\n0 1 1\n0 1 0\n"},
	{Name: "a blank line is floor", Input: "#S#\n\n###\n###", Want: "4 3\n0 1\n1 0 1\n0 0 0\n1 1 1\n1 1 1\n"},
	{Name: "indented, with dots", Input: "    #.##\n    #S..\n    ####", Want: sampleHouse, Note: "indentation"},
	{Name: "double spaced, with dots", Input: "#.##\n\n#S..\n\n####", Want: sampleHouse, Note: "blank lines"},
	{Name: "spaced out, without dots", Input: "# #\nS #", Want: "2 3\n1 0\n1 0 1\n0 0 1\n", Note: "Every other column"},
	{Name: "a row that reads as a title", Input: "# IN #\n#S...#", Want: "1 6\n0 1\n1 0 0 0 0 1\n", Note: `"# IN #" was taken for a title`},
	{Name: "letters in the first row", Input: "#ab#\n#S..", Error: `1:2: "a" is not one of`},
	{Name: "letters in the last row", Input: "#S..\n#ab#", Error: `2:2: "a" is not one of`},
	{Name: "dotted and ragged", Input: "#.##\n#S.\n####", Error: "2:1: this row has 3 cells"},
	{Name: "two kinds of wall", Input: "#.##\n#S*.", Error: `2:3: the picture is drawn with both "#" and "*"`},
	{Name: "swapped size above", Input: "3 2\n#.#\n#S#", Error: "1:1: the grid has 2 rows of 3, so the size looks swapped"},
	{Name: "wrong size above", Input: "2 4\n#.#\n#S#", Error: "1:1: the picture has 2 rows of 3"},
	{Name: "picture too wide", Input: strings.Repeat("#", MaxSide+1), Error: "1:4097: the size is past the limit"},
	{Name: "picture too tall", Input: strings.Repeat("#\n", MaxSide+1), Error: "4097:1: the size is past the limit"},
	{Name: "no cells", Input: "[[]]", Error: "there are no cells"},

	// Moving AI maps.
	{Name: "S is swamp", Input: "type octile\nheight 2\nwidth 4\nmap\n.GS@\nTGWO", Want: "...#\n#.##\n"},
	{Name: "width first, in capitals", Input: "WIDTH 2\nHEIGHT 1\nMAP\n.t", Want: ".#\n"},
	{Name: "map without its width", Input: "height 1\nmap\n..", Error: "2:1: a map needs"},
	{Name: "map cut short", Input: "height 2\nwidth 2\nmap\n..", Error: "the input ends after 1 row"},
	{Name: "long map row", Input: "height 1\nwidth 2\nmap\n...", Error: "4:1: this row has 3 cells"},
	{Name: "unknown terrain", Input: "height 1\nwidth 2\nmap\n.#", Error: `4:2: "#" is not one of`},
	{Name: "lying map", Input: "height 99999\nwidth 2\nmap", Error: "1:8: the size is past the limit"},
}

func TestRead(t *testing.T) { readtest.Run(t, Kind, readCases) }

func FuzzRead(f *testing.F) {
	f.Add(encodePNG(f, enlarged(2, "#.#", "...")))
	readtest.Fuzz(f, Kind, readCases)
}

func TestPictureReadsBack(t *testing.T) {
	house, err := Read([]byte(sampleHouse))
	if err != nil {
		t.Fatal(err)
	}
	picture := WritePicture(house)
	if again, err := Read(picture); string(picture) != "#.##\n#S..\n####\n" || err != nil || !again.Equal(house.Grid) {
		t.Errorf("%q did not read back: %v", picture, err)
	}
}
