package read_test

import (
	"strings"
	"testing"

	"gridwalk/solver/internal/readtest"
	"gridwalk/solver/thief"
	"gridwalk/solver/thief/internal/house"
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
	{Name: "too wide", Input: strings.Repeat("1", house.MaxSide+1), Error: "1:1: the size is past the limit"},
	{Name: "too tall", Input: strings.Repeat("1\n", house.MaxSide+1), Error: "4097:1: the size is past the limit"},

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
	{Name: "picture too wide", Input: strings.Repeat("#", house.MaxSide+1), Error: "1:4097: the size is past the limit"},
	{Name: "picture too tall", Input: strings.Repeat("#\n", house.MaxSide+1), Error: "4097:1: the size is past the limit"},
	{Name: "no cells", Input: "[[]]", Error: "1:1: there are no cells"},

	// Moving AI maps.
	{Name: "S is swamp", Input: "type octile\nheight 2\nwidth 4\nmap\n.GS@\nTGWO", Want: "...#\n#.##\n"},
	{Name: "width first, in capitals", Input: "WIDTH 2\nHEIGHT 1\nMAP\n.t", Want: ".#\n"},
	{Name: "map without its width", Input: "height 1\nmap\n..", Error: "2:1: a map needs"},
	{Name: "map cut short", Input: "height 2\nwidth 2\nmap\n..", Error: "5:1: the input ends after 1 row"},
	{Name: "long map row", Input: "height 1\nwidth 2\nmap\n...", Error: "4:1: this row has 3 cells"},
	{Name: "unknown terrain", Input: "height 1\nwidth 2\nmap\n.#", Error: `4:2: "#" is not one of`},
	{Name: "lying map", Input: "height 99999\nwidth 2\nmap", Error: "1:8: the size is past the limit"},

	// Walls and floor that are worked out.
	{Name: "tildes, which are no fence", Input: "~~~ ~\n~ S ~\n~~~~~", Want: "3 5\n1 2\n1 1 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n", Note: "\"~\" was read as wall"},
	{Name: "zeros", Input: "0 00\n0S\n0000", Want: sampleHouse, Note: "\"0\" was read as wall"},
	{Name: "per cents", Input: "% %%\n%S\n%%%%", Want: sampleHouse, Note: "\"%\" was read as wall"},
	{Name: "ones", Input: "1 11\n1S\n1111", Want: sampleHouse, Note: "\"1\" was read as wall"},
	{Name: "ones under a size", Input: "3 4\n1 11\n1S\n1111", Want: sampleHouse, Note: "\"1\" was read as wall"},
	{Name: "box drawing", Input: "╷ ╶┐\n│S\n└──┘", Want: sampleHouse},
	{Name: "posts", Input: "o -o\n|S\no--o", Want: sampleHouse, Note: "\"o\" was read as wall"},
	{Name: "dots for posts", Input: ".-- .\n|S  |\n:---:", Want: "3 5\n1 1\n1 1 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n", Note: "\".\" was read as wall"},
	{Name: "shade and spaces", Input: "░ ░░\n░S\n░░░░", Want: sampleHouse, Note: "\"░\" was read as wall"},
	{Name: "equals signs", Input: "====\n=S\n====", Want: "3 4\n1 1\n1 1 1 1\n1 0 0 0\n1 1 1 1\n"},
	{Name: "two letters", Input: "wwcww\nwcccw\nwwwww", Want: "##.##\n#...#\n#####\n", Note: "\"w\" was read as wall|\"c\" was read as floor"},
	{Name: "hyphens for floor", Input: "# - # #\n# s - -\n# # # #", Want: sampleHouse, Note: "\"-\" was read as floor"},
	{Name: "mostly floor", Input: "-#--\n-S--", Want: "2 4\n1 1\n0 1 0 0\n0 0 0 0\n", Note: "\"-\" was read as floor"},
	{Name: "own floor, ragged", Input: "#-##\n#S-\n####", Error: "2:1: this row has 3 cells"},
	{Name: "goal", Input: "#G##\n#S..\n####", Want: sampleHouse, Note: "\"G\" was read as floor"},
	{Name: "goal in a matrix", Input: "1E11\n1S00\n1111", Want: sampleHouse, Note: "\"E\" was read as floor"},
	{Name: "from A to B", Input: "#B##\n#A\n####", Want: sampleHouse, Note: "\"B\" was read as floor|\"A\" was read as the thief"},
	{Name: "stray mark", Input: "% %%\n%S?\n%%%%", Error: "2:3: \"?\" is not one of % (wall)"},
	{Name: "a row that spells a word", Input: "#SC#\n#..#\n####", Error: "1:3: \"C\" is not one of"},
	{Name: "marks in two encodings", Input: "Hýr\n#Â·#\n#SÂ·", Error: "2:2: \"Â\" is not one of"},

	// Margins, and rows that look blank.
	{Name: "indented", Input: "    # ##\n    #S\n    ####", Want: sampleHouse, Note: "indentation"},
	{Name: "indented under a size", Input: "  3 4\n  # ##\n  #S\n  ####", Want: sampleHouse, Note: "indentation"},
	{Name: "first row lost its indentation", Input: "###\n #S#\n ###", Want: "3 4\n1 2\n1 1 1 0\n0 1 0 1\n0 1 1 1\n", Note: "Row 0 sticks out"},
	{Name: "one long row", Input: "###\n#S##\n###", Want: "3 4\n1 1\n1 1 1 0\n1 0 1 1\n1 1 1 0\n", Note: "Row 1 sticks out"},
	{Name: "dots and spaces", Input: "#.##\n#S .\n####", Want: sampleHouse, Note: "Both the dots and the spaces"},
	{Name: "bars first and last", Input: "|  |\n|S-|\n|  |", Want: "3 4\n1 1\n1 0 0 1\n1 0 1 1\n1 0 0 1\n"},
	{Name: "spaces in quotes", Input: "[\n\"   \",\n\" # \",\n\"   \"\n]", Want: "...\n.#.\n...\n"},
	{Name: "a row of quoted spaces", Input: "[[\"█\",\"█\",\" \"],[\" \",\" \",\" \"]]", Want: "##.\n...\n"},
	{Name: "beside the quotes", Input: "[\n\"#.#\".\n\"#S.\"\n]", Error: "2:6: \".\" stands outside the quotes"},

	// Source code.
	{Name: "PHP", Input: "// 2x3\n$m = array(array(1,0,1), array(1,0,0));", Want: "#.#\n#..\n"},
	{Name: "comments in MATLAB", Input: "A = [1 0 1; % top\n 1 0 0];", Want: "#.#\n#..\n"},
	{Name: "booleans of NumPy", Input: "[[np.True_, np.False_], [np.False_, np.False_]]", Want: "#.\n..\n", Note: "True was read"},
	{Name: "strings with comments", Input: "\"#.#\", // row 0\n\"#..\", // row 1", Want: "#.#\n#..\n"},
	{Name: "numbers with comments", Input: "1 0 1 # row 0\n1 0 0 # row 1", Want: "#.#\n#..\n"},
	{Name: "C++", Input: "vector<vector<int>> g {\n {1,0,1},\n {1,0,0}\n};", Want: "#.#\n#..\n"},
	{Name: "C#", Input: "int[,] m = new int[2, 3]\n{\n {1,0,1},\n {1,0,0}\n};", Want: "#.#\n#..\n"},
	{Name: "Rust", Input: "let g: Vec<Vec<u8>> = vec![vec![1u8,0,1], vec![1,0,0]];", Want: "#.#\n#..\n"},
	{Name: "Kotlin", Input: "val m = arrayOf(intArrayOf(1,0,1), intArrayOf(1,0,0))", Want: "#.#\n#..\n"},
	{Name: "Go", Input: "var g = [2][3]byte{{1,0,1},{1,0,0}}", Want: "#.#\n#..\n"},
	{Name: "a whole C program", Input: "#include <stdio.h>\n/*\n * 2x3\n */\nint main() {\n int m[R][C] =\n {{1,0,1}, /* 0 */\n {1,0,0}};\n}", Want: "#.#\n#..\n", Note: "\"}\" in line 9"},
	{Name: "a whole Java class", Input: "class A {\n static char[][] M = {\n \"#.#\".toCharArray(),\n \"#S.\".toCharArray()\n };\n}", Want: "2 3\n1 1\n1 0 1\n1 0 0\n", Note: "\"}\" in line 6"},
	{Name: "a whole Python script", Input: "import numpy as np\nN = 3\nm = np.array([ # the house\n [1,0,1], # top\n [1,0,0]\n], dtype=np.uint8)\nprint(m)", Want: "#.#\n#..\n", Note: "\"print(m)\" in line 7"},
	{Name: "booleans", Input: "[[True, False, True], [True, False, False]]", Want: "#.#\n#..\n", Note: "True was read as 1"},
	{Name: "a spreadsheet of booleans", Input: "TRUE,FALSE,TRUE\nTRUE,FALSE,FALSE", Want: "#.#\n#..\n", Note: "True was read as 1"},
	{Name: "a row in a comment", Input: "[[1,0,1],\n# [1,1,1],\n[1,0,0]]", Want: "#.#\n#..\n", Note: "The comment \"# [1,1,1],\" in line 2"},
	{Name: "marks that are no comment", Input: "[[#, ., #], [#, S, .]]", Want: "2 3\n1 1\n1 0 1\n1 0 0\n"},
	{Name: "triple quotes", Input: "m = \"\"\"\\\n#.#\n#S.\n\"\"\"", Want: "2 3\n1 1\n1 0 1\n1 0 0\n"},
	{Name: "joined strings", Input: "String m = \"#.#\\n\" +\n \"#S.\\n\";", Want: "2 3\n1 1\n1 0 1\n1 0 0\n"},
	{Name: "one assigned string", Input: "m = \"#.#\\n#S.\";", Want: "2 3\n1 1\n1 0 1\n1 0 0\n"},
	{Name: "an error after a comment", Input: "[/* çıkış */ [1,2]]", Error: "1:17: \"2\" is neither"},
	{Name: "a flat matrix in R", Input: "m <- matrix(c(1,0,1,1), nrow=2)", Error: "1:25: \"nrow=2\" is neither"},

	// A start after the grid.
	{Name: "bare start", Input: "#.#\n#..\n1 1", Want: "2 3\n1 1\n1 0 1\n1 0 0\n", Note: "line 3 was read as the thief"},
	{Name: "start under a matrix", Input: "1 0 1 1\n1 0 0 0\n1 1 1 1\n1 1", Want: sampleHouse, Note: "line 4 was read as the thief"},
	{Name: "start under a sized matrix", Input: "2 3\n101\n100\n(1, 1)", Want: "2 3\n1 1\n1 0 1\n1 0 0\n", Note: "line 4 was read as the thief"},
	{Name: "labelled start", Input: "#.#\n#..\nStart: 1 1", Want: "2 3\n1 1\n1 0 1\n1 0 0\n", Note: "line 3 was read as the thief"},
	{Name: "start and goal", Input: "m = [[1,0,1],[1,0,0]], start = [1,1], goal = [1,2]", Want: "2 3\n1 1\n1 0 1\n1 0 0\n", Note: "as the thief|\"goal = [1,2]\" in line 1"},
	{Name: "start in an object", Input: "{\n\"grid\": [[1,0,1],[1,0,0]],\n\"start\": [1, 1]\n}", Want: "2 3\n1 1\n1 0 1\n1 0 0\n", Note: "line 3 was read as the thief"},
	{Name: "start as an array", Input: "int m[2][3] = {{1,0,1},{1,0,0}};\nint start[2] = {1, 1};", Want: "2 3\n1 1\n1 0 1\n1 0 0\n", Note: "line 2 was read as the thief"},
	{Name: "start in a wall", Input: "#.#\n#..\n0 0", Error: "3:1: the start, row 0, column 0, is a wall"},
	{Name: "words that name a wall", Input: "#.#\n#..\nStart: 0 0", Want: "#.#\n#..\n", Note: "was ignored"},
	{Name: "a short last row", Input: "1 0 1\n1 0 0\n1 1", Error: "3:1: this row has 2 cells"},

	// Titles of digits, and rows of words.
	{Name: "numbered with a sign", Input: "#7\n3 4\n1 1\n1011\n1000\n1111", Want: sampleHouse, Note: "taken for a title"},
	{Name: "date", Input: "2024-05-17\n101\n100", Want: "#.#\n#..\n", Note: "taken for a title"},
	{Name: "number above a size", Input: "1035\n3 4\n1 1\n1011\n1000\n1111", Want: sampleHouse, Note: "taken for a title"},
	{Name: "title like a size", Input: "3 rooms\n3 4\n1 1\n1011\n1000\n1111", Want: sampleHouse},
	{Name: "error under a date", Input: "17.05.2024\n101\n102", Error: "3:3: \"2\" is neither"},
	{Name: "mistyped first row", Input: "1021\n1001\n1111", Error: "1:3: \"2\" is neither"},
	{Name: "word in a short first row", Input: "1 one 0\n1 0 0", Error: "1:3: \"one\" is neither"},
	{Name: "word in a short last row", Input: "1 0 0\n1 one 0", Error: "2:3: \"one\" is neither"},
	{Name: "last row missing", Input: "3 4\n1 1\n1011\n1000\n\n", Error: "5:1: the input ends after 2 rows"},
	{Name: "last row of a picture missing", Input: "3 4\n#.##\n#S..", Error: "4:1: the input ends after 2 rows"},
}

func TestRead(t *testing.T) { readtest.Run(t, thief.Kind, readCases) }

func FuzzRead(f *testing.F) {
	f.Add(encodePNG(f, enlarged(2, "#.#", "...")))
	readtest.Fuzz(f, thief.Kind, readCases)
}

func TestPictureReadsBack(t *testing.T) {
	h, err := thief.Read([]byte(sampleHouse))
	if err != nil {
		t.Fatal(err)
	}
	picture := house.WritePicture(h)
	if again, err := thief.Read(picture); string(picture) != "#.##\n#S..\n####\n" || err != nil || !again.Equal(h.Grid) {
		t.Errorf("%q did not read back: %v", picture, err)
	}
}
