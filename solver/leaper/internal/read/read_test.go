package read_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/readtest"
	"gridwalk/solver/leaper"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

const sampleBoard = "[[1, 1], [2, 3]]\n"

var readCases = []readtest.Case{
	// Lists.
	{Name: "assigned", Input: "board = [(1,1),(2,3)]", Want: sampleBoard},
	{Name: "Go literal", Input: "var b = [][2]int{{1,1},{2,3}}", Want: sampleBoard},
	{Name: "labelled", Input: "Squares: 1 1 2 3", Want: sampleBoard},
	{Name: "tuples alone", Input: "(1,1)\n(2,3)", Want: sampleBoard},
	{Name: "constructors", Input: "[new Point(1,1), new Point(2,3)]", Want: sampleBoard},
	{Name: "named arguments", Input: "Point(x=1, y=1)\nPoint(x=2, y=3)", Want: sampleBoard},
	{Name: "objects, y first, with more keys", Input: `[{y:1,x:1},{"id": 7, "y" : 3, "x": 2}]`, Want: sampleBoard},
	{Name: "rows and columns", Input: "[{\"row\": 1, \"col\": 1},\n{\"row\": 3, \"col\": 2}]", Want: sampleBoard},
	{Name: "hashes", Input: `[{"x" => 1, "y" => 1}, {"x" => 2, "y" => 3}]`, Want: sampleBoard},
	{Name: "in an object", Input: `{"board": [[1,1],[2,3]]}`, Want: sampleBoard},
	{Name: "flat, in brackets", Input: "[1,1,2,3]", Want: sampleBoard},
	{Name: "flat, a number on each line", Input: "[\n1,\n1,\n2,\n3\n]", Want: sampleBoard},
	{Name: "flat and wrapped", Input: "1 1 2 1 3 1 4\n1 5 1", Want: "[[1, 1], [2, 1], [3, 1], [4, 1], [5, 1]]\n"},
	{Name: "dashes for minus", Input: "–1 −2\n+3 1e1", Want: "[[-1, -2], [3, 10]]\n"},
	{Name: "at the limit", Input: "-1000000000 1000000000", Want: "[[-1000000000, 1000000000]]\n"},
	{Name: "numbers that look like bits", Input: "100 101\n110 111", Want: "[[100, 101], [110, 111]]\n"},
	{Name: "published case", Input: `{"board":[[1,1],[2,3]],"leapers":[[1,2]]}`, Want: sampleBoard, Note: "was ignored"},
	{Name: "with its answer", Input: "[[1,1],[2,3]] -> []", Want: sampleBoard, Note: "was ignored"},
	{Name: "repeats", Input: "1 1 2 3 1 1 1 1", Want: sampleBoard, Note: "2 repeats were left out, the first at (1, 1)"},
	{Name: "numbers in the title", Input: "Size: 8 8\n1 1\n2 3", Want: sampleBoard, Note: `"Size: 8 8" was taken for a title`},
	{Name: "a pair in the title", Input: "Size: (8, 8)\n(1, 1)\n(2, 3)", Want: sampleBoard, Note: "taken for a title"},
	{Name: "one labelled pair", Input: "Board: [[1, 1]]", Want: "[[1, 1]]\n"},
	{Name: "cut short", Input: "[[1,1],[2,3]", Error: "1:1: this bracket is never closed"},
	{Name: "start missing", Input: "1],[2,3]]", Error: "1:2: this bracket closes nothing"},
	{Name: "two boards", Input: "[[1,1],[2,3]]\n[[1,2]]", Error: "2:1: a second list"},
	{Name: "two boards in a list", Input: "[[[1,1],[2,3]],[[1,2]]]", Error: "1:16: a second list"},
	{Name: "two test lines", Input: "[[1,1]] => [[0,1]]\n[[2,2]] => [[0,1]]", Error: "1:12: a second list"},
	{Name: "a path", Input: "(1,1) -> (2,3)", Error: `1:7: "->" is not a number`},
	{Name: "a list for each axis", Input: `{"x":[1,2],"y":[1,3]}`, Error: "1:6: give each square its own x and y"},
	{Name: "object without y", Input: `[{"x": 1, "z": 2}]`, Error: "1:2: a square needs one x and one y"},
	{Name: "stray number", Input: "[[1,1],3,[2,3]]", Error: `1:8: "3" stands outside`},
	{Name: "empty pair", Input: "[[1,1],[],[2,3]]", Error: "1:8: a square needs two numbers, and this has 0"},
	{Name: "odd flat list", Input: "1 1 2", Error: "1:5: a square needs two numbers"},
	{Name: "decimal commas", Input: "1,5;2,5\n2,5;3,5", Error: "1:1: a square needs two numbers, and this has 4"},
	{Name: "thousands after a comma", Input: "1,000 2,000", Error: `1:3: "000" looks like the end of a larger number`},
	{Name: "thousands after a dot", Input: "1.000 2", Error: `1:1: "1.000" may be a decimal`},
	{Name: "missing value in the first row", Input: "NaN,1\n2,3", Error: `1:1: "NaN" is not a number`},
	{Name: "missing value with a slash", Input: `[["n/a", 1], [2, 3]]`, Error: `1:4: "n/a" is not a number`},
	{Name: "wrong count", Input: "2\n1 1\n2 3\n4 4", Error: "1:1: this line promises 2 squares, but the list has 3"},
	{Name: "lying count", Input: "1000001\n1 1", Error: "1:1: the board is past the limit of 1000000"},
	{Name: "one past the limit", Input: "0 -1000000001", Error: "1:1: this square is past the limit of ±1000000000"},
	{Name: "nested one too deep", Input: strings.Repeat("[", 17) + "1, 1" + strings.Repeat("]", 17), Error: "1:17: brackets are nested past the limit of 16"},
	{Name: "nested to the limit", Input: strings.Repeat("[", 16) + "1, 1" + strings.Repeat("]", 16), Want: "[[1, 1]]\n"},

	// Tables.
	{Name: "a row of totals", Input: "n,x,y\na,1,1\nb,2,3\nTotal,3,4", Want: sampleBoard, Note: `"Total,3,4"`},
	{Name: "words in every row", Input: "name,x,y,remark\ncorner,1,1,checked\nedge,2,3,checked", Want: sampleBoard},
	{Name: "words in the last row", Input: "n,x,y\n1,1,1\nlast,2,3\nThanks, and good luck", Want: sampleBoard, Note: `"Thanks`},
	{Name: "with an index", Input: ",x,y\n0,1,1\n1,2,3", Want: sampleBoard},
	{Name: "y first, with names", Input: "name;Y;X\n\"a;b\";1;1\nc;3,0;2,00", Want: sampleBoard},
	{Name: "header as a comment", Input: "# x y\n1 1\n2 3", Want: sampleBoard},
	{Name: "Markdown", Input: "| x | y |\n|--:|--:|\n| 1 | 1 |\n| 2 | 3 |", Want: sampleBoard},
	{Name: "title that names x and y", Input: "Squares by x and y\n1 1\n2 3", Want: sampleBoard},
	{Name: "empty cell", Input: "x,y,z\n1,,2", Error: "2:1: a square needs one x and one y"},
	{Name: "extra column", Input: "x,y\n1,2,3", Error: "2:5: this row has more columns"},

	// Complex numbers.
	{Name: "Python", Input: "{(1+1j), (2+3j)}", Want: sampleBoard},
	{Name: "Mathematica", Input: "{1 + I, 2 + 3 I}", Want: sampleBoard},
	{Name: "parts left out", Input: "0 -j 3 -2j -2 - 3*i", Want: "[[-2, -3], [0, -2], [0, -1], [0, 0], [3, 0]]\n", Note: `"0" is the square (0, 0)`},
	{Name: "two real parts", Input: "1+2 3j", Error: `1:1: "1+2" is not a complex number`},
	{Name: "fraction", Input: "1+2.5j", Error: `1:3: "2.5" is not a whole number`},

	// Chess notations.
	{Name: "rank 1 at the bottom", Input: `["A3", "b1"]`, Want: sampleBoard},
	{Name: "file i, rank 10", Input: "i10 j8", Want: "[[9, 1], [10, 3]]\n"},
	{Name: "not a square", Input: "a1 b2 33", Error: `1:7: "33" is not a chess square`},
	{Name: "FEN", Input: "k*/**/*1 w - - 0 1", Want: sampleBoard},
	{Name: "FEN tag, promoted pieces", Input: `[FEN "+p*/**/*Q~[Pp] w"]`, Want: sampleBoard},
	{Name: "FEN with a long run", Input: "*1*********/11", Want: "[[2, 1], [1, 2], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2], [7, 2], [8, 2], [9, 2], [10, 2], [11, 2]]\n"},
	{Name: "pocket as a ninth rank", Input: "k*******/********/*1******/" + strings.Repeat("********/", 5) + "Qq w", Want: sampleBoard, Note: "pocket"},
	{Name: "title with a slash", Input: "Input/Output\n1 1\n2 3", Want: sampleBoard},
	{Name: "ragged FEN", Input: "8/8/7", Error: "1:5: this row has 7 cells where the first has 8"},
	{Name: "two FENs", Input: "k/1\nk/1", Error: "2:1: a FEN position is one line"},
	{Name: "lying FEN", Input: "99999999999/99999999999", Error: "1:1: the board is past the limit"},

	// Pictures.
	{Name: "a blank line is a row", Input: "#\n\n #", Want: sampleBoard, Note: "empty row"},
	{Name: "hyphens and letters", Input: "x-\n--\n-X", Want: sampleBoard},
	{Name: "spaced out", Input: "# .\n. .\n. #", Want: sampleBoard},
	{Name: "under a size", Input: "3 2\n#.\n..\n.#", Want: sampleBoard},
	{Name: "under a size, width first", Input: "2 3\n#.\n..\n.#", Want: sampleBoard},
	{Name: "0/1 matrix", Input: "1 0 0\n0 0 0\n0 1 0", Want: sampleBoard, Note: "Each 1"},
	{Name: "0/1 matrix in brackets", Input: "[[1,0,0],[0,0,0],[0,1,0]]", Want: sampleBoard, Note: "Each 1"},
	{Name: "bad cell far down a matrix", Input: strings.Repeat("100\n", 100) + "120", Error: `101:2: "2" is neither`},
	{Name: "ragged matrix", Input: "1000\n000", Error: "2:1: this row has 3 cells"},
	{Name: "wrong size above", Input: "4 4\n##", Error: "1:1: the picture has 1 row of 2"},
	{Name: "two kinds of square", Input: "#O", Error: "1:2: the picture is drawn with both"},
	{Name: "unknown mark", Input: "#.\n.♞", Error: `2:2: "♞" is neither`},
	{Name: "only gaps", Input: "..\n..", Error: "1:1: the board is empty"},

	// Lines with the shape of their neighbours.
	{Name: "word in the last line", Input: "1 1\n2 3\n3 two", Error: "3:3: \"two\" is not a number"},
	{Name: "word first in the last line", Input: "1 1\n2 3\ntwo 3", Error: "3:1: \"two\" is not a number"},
	{Name: "word in the first line", Input: "3 two\n1 1\n2 3", Error: "1:3: \"two\" is not a number"},
	{Name: "word first in the first line", Input: "two 3\n1 1\n2 3", Want: sampleBoard, Note: "taken for a title"},
	{Name: "word in the last tuple", Input: "(1,1),\n(3,two)", Error: "2:4: \"two\" is not a number"},
	{Name: "word in the last row of a table", Input: "n,x,y\na,1,1\nb,3,two", Error: "3:5: \"two\" is not a number"},
	{Name: "page number", Input: "1 1\n2 3\nPage 1", Want: sampleBoard, Note: "was ignored"},
	{Name: "numbered title", Input: "1. Board\n1 1\n2 3", Want: sampleBoard},
	{Name: "date", Input: "17/05/2024\n1 1\n2 3", Want: sampleBoard, Note: "taken for a title"},
	{Name: "year above a closed list", Input: "2024\n[[1,1],[2,3]]", Want: sampleBoard, Note: "taken for a title"},
	{Name: "year or count", Input: "2024\n1 1\n2 3", Error: "1:1: this line promises 2024"},
	{Name: "wrong count above a closed list", Input: "3\n[[1,1],[2,3]]", Error: "1:1: this line promises 3"},

	// Rows of numbers.
	{Name: "xs over ys, with empty last cells", Input: "1,2,3,4,5,6,\n1,3,5,7,9,11,", Error: "1:1: these two rows may be"},
	{Name: "0 and -1", Input: "0 -1 -1\n-1 -1 -1\n-1 0 -1", Want: sampleBoard, Note: "from 0 up"},
	{Name: "moves from 1", Input: "1 0 0\n0 0 0\n0 2 0", Want: sampleBoard, Note: "from 1 up"},
	{Name: "moves from 0", Input: "[[0,-1,-1],[-1,-1,-1],[-1,1,-1]]", Want: sampleBoard, Note: "from 0 up"},
	{Name: "xs over ys", Input: "1 2 3 4 5 6\n1 3 5 7 9 11", Error: "1:1: these two rows may be"},
	{Name: "counted xs over ys", Input: "3\n1 2 3\n1 3 5", Error: "2:1: these two rows may be"},
	{Name: "two lists", Input: "[[1,2,3],[1,3,5]]", Error: "1:1: these two rows may be"},
	{Name: "named axes", Input: "ys = [1, 3]\nxs = [1, 2]", Want: sampleBoard},
	{Name: "axes in a spreadsheet", Input: "Board\nx,1,2\ny,1,3", Want: sampleBoard},
	{Name: "axes of two lengths", Input: "x: 1 2 4\ny: 1 3", Error: "1:8: a square needs one x and one y"},
	{Name: "pairs that are set off", Input: "1,1 2,1 3,1\n1,2 2,2 3,2", Want: "[[1, 1], [2, 1], [3, 1], [1, 2], [2, 2], [3, 2]]\n", Note: "one list of pairs"},
	{Name: "mistyped wide matrix", Input: "1 1 0 1 1 1\n1 2 1 1 1 1\n1 1 1 1 0 1", Error: "1:1: these rows are neither"},
	{Name: "slashes", Input: "1/1\n2/3", Want: sampleBoard},
	{Name: "stray i", Input: "[[1,1],[2,i]]", Want: "[[1, 0], [2, 0], [0, 1]]\n", Note: "read as complex|Each square counts once"},

	// Source code.
	{Name: "a list of arrays", Input: "[array([1, 1]), array([2, 3])]", Want: sampleBoard},
	{Name: "Java", Input: "List<Point> b = List.of(new Point(1, 1), new Point(2L, (int) 3)); // board", Want: sampleBoard},
	{Name: "Go", Input: "[]image.Point{{X: 1, Y: 1}, image.Pt(2, 3)}", Want: sampleBoard},
	{Name: "NumPy scalars", Input: "[(np.float64(1.0), np.int64(-1))]", Want: "[[1, -1]]\n"},
	{Name: "a function is no conversion", Input: "[(abs(-1), 1)]", Error: "1:6: a square needs two numbers"},
	{Name: "a square is no array size", Input: "[[1,1]x[2,3]]", Want: sampleBoard},
	{Name: "two columns of booleans", Input: "[[True,False],[False,False],[False,True]]", Want: sampleBoard, Note: "True was read as 1|Each 1"},
	{Name: "a boolean beside x and y", Input: "[{x: 1, y: 1, seen: true}, {x: 2, y: 3}]", Want: sampleBoard},

	// Tables with a fault, or with cells of several lines.
	{Name: "no y", Input: "name,x\na,1\nb,2", Error: "1:1: this table has a column for x, but none named y"},
	{Name: "no x", Input: "| y | z |\n|---|---|\n| 1 | 2 |", Error: "1:1: this table has a column for y, but none named x"},
	{Name: "line ends in cells", Input: "x,\"long\nname\",y\n1,\"say \"\"two\n5,5,5\"\"\",1\n2,\"last\nwords\",3", Want: sampleBoard},
	{Name: "error after such a cell", Input: "x,n,y\n1,\"a\nb\",?", Error: "3:4: \"?\" is not a number"},
	{Name: "open quote", Input: "x,n,y\n1,\"a,1\n2,b,3", Error: "2:3: this quote is not closed"},

	// A FEN among other text.
	{Name: "hyphens for holes", Input: "x-/--/-o x 0 1", Want: sampleBoard},
	{Name: "command", Input: "position fen k*/**/*1 w - - 0 1 moves a1a2", Want: sampleBoard, Note: "Only the FEN"},
	{Name: "settings", Input: "[mini:chess]\nmaxRank = 3\nstartFen = k*/**/*1[] w\nregion = *3", Want: sampleBoard, Note: "in line 3 was read"},
	{Name: "call", Input: "b = chess.Board(\"k*/**/*1 w - - 0 1\")", Want: sampleBoard, Note: "Only the FEN"},
	{Name: "path", Input: "https://example.org/analysis/standard/k*******/********/*1******_w_-_-_0_1?color=white", Want: sampleBoard, Note: "Only the FEN"},
	{Name: "query", Input: "https://example.org/?fen=k*%2F**%2F*1+w&flip=0", Want: sampleBoard, Note: "Only the FEN"},
	{Name: "one rank", Input: "k*K w - - 0 1", Want: "[[1, 1], [3, 1]]\n", Note: "Only the FEN"},
	{Name: "one named rank", Input: "startFen = 1*1", Want: "[[1, 1], [3, 1]]\n", Note: "Only the FEN"},
	{Name: "in a title", Input: "From fen 8/8/8 w\n1 1\n2 3", Want: sampleBoard},
	{Name: "in a title, above an error", Input: "From fen 8/8/8 w\n1 1\n2 ?", Error: "3:3: \"?\" is not a number"},
	{Name: "two named FENs", Input: "fen: a\nstartFen = 2/2\nstartFen = 3/3", Error: "3:12: a second FEN"},
	{Name: "ragged in a command", Input: "position fen 3/3/2 w", Error: "1:18: this row has 2 cells"},
	{Name: "cut by a space", Input: "k*/**/*1 2/2", Want: sampleBoard, Note: "\"2/2\" in line 1"},

	// More pictures.
	{Name: "start mark", Input: "s.\n..\n.x", Want: sampleBoard, Note: "start mark"},
	{Name: "two start marks", Input: "S#S", Error: "1:3: \"S\" is neither"},
	{Name: "a row of spaces in a list", Input: "[\n\"# \",\n\"  \",\n\" #\",\n]", Want: sampleBoard},
	{Name: "spaced out with hyphens", Input: "# -\n- -\n- #", Want: sampleBoard},
}

func TestRead(t *testing.T) { readtest.Run(t, leaper.Kind, readCases) }

func FuzzRead(f *testing.F) { readtest.Fuzz(f, leaper.Kind, readCases) }

func TestAnEmptyBoardIsWrittenAsAnEmptyList(t *testing.T) {
	if got := string(leap.Write(leap.Board{Grid: grid.NewPlane()})); got != "[]\n" {
		t.Errorf("got %q", got)
	}
}

// BenchmarkRead has the limit, and a tenth of it.
func BenchmarkRead(b *testing.B) {
	for _, count := range []int{leap.MaxSquares / 10, leap.MaxSquares} {
		r, solid, scattered := rand.New(rand.NewPCG(1, 1)), grid.NewPlane(), grid.NewPlane()
		for i := range count {
			solid.Set(grid.Point{X: i % 1000, Y: i / 1000}, 1)
			scattered.Set(grid.Point{X: r.IntN(leap.MaxCoordinate), Y: r.IntN(leap.MaxCoordinate)}, 1)
		}
		picture := bytes.Repeat(append(bytes.Repeat([]byte("#"), solid.Bounds().Dx()), '\n'), solid.Bounds().Dy())
		b.Run(fmt.Sprint("picture/", count), func(b *testing.B) { readtest.Benchmark(b, leaper.Kind, picture) })
		b.Run(fmt.Sprint("list/", count), func(b *testing.B) { readtest.Benchmark(b, leaper.Kind, leap.Write(leap.Board{Grid: solid})) })
		b.Run(fmt.Sprint("scattered/", count), func(b *testing.B) { readtest.Benchmark(b, leaper.Kind, leap.Write(leap.Board{Grid: scattered})) })
	}
}

func TestTwoRowsOfNumbersOfferBothReadings(t *testing.T) {
	_, err := leaper.Read([]byte("1 2 3\n4 5 7"))
	refusal, ok := errors.AsType[*puzzle.Error](err)
	if !ok || len(refusal.Offers) != 2 {
		t.Fatalf("got %v", err)
	}
	for i, want := range []string{"[[1, 4], [2, 5], [3, 7]]\n", "[[1, 2], [3, 4], [5, 7]]\n"} {
		if got := string(leap.Write(leap.Board{Grid: refusal.Offers[i].Grid})); got != want {
			t.Errorf("%s gives %q, want %q", refusal.Offers[i].Label, got, want)
		}
	}
}

func TestOnlyChessNotationsHaveATopRank(t *testing.T) {
	for input, want := range map[string]int{"a2 b5": 5, "8/8": 2, "position fen 8 w": 1, strings.Repeat("8/", 8) + "Qq w": 8, "##\n##": 0} {
		if reading, err := leaper.Kind.Read([]byte(input)); err != nil || reading.TopRank != want {
			t.Errorf("%q: got %d, %v", input, reading.TopRank, err)
		}
	}
}

// A long list's plain stretches pass the lexer by, so code may stand anywhere among them.
func TestCodeAnywhereInALongListFallsAway(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	plain := []string{"(%d, %d)", "[%d,%d]", "Point(%d, %d)", "{col: %d, row: %d}", `{"x": %d, "y": %d, "at": "#//"}`}
	code := []string{"(%d, np.int64(%d))", "image.Pt(%d, %d)", "new Point(%dL, %d)", "(%d, %d) /* the square's mark */", "# next one\n(%d, %d)", "exit{%d, %d}"}
	for range 100 {
		want, usual := grid.NewPlane(), plain[r.IntN(len(plain))]
		var squares []string
		for x := range 1 + r.IntN(200) {
			format, y := usual, r.IntN(99)
			if r.IntN(40) == 0 {
				format = code[r.IntN(len(code))]
			}
			want.Set(grid.Point{X: x, Y: y}, 1)
			squares = append(squares, fmt.Sprintf(format, x, y))
		}
		input := "b = List.of(" + strings.Join(squares, ", ") + ");\nshow(b, 8)"
		if got, err := leaper.Read([]byte(input)); err != nil || !got.Equal(want) {
			t.Fatalf("%q was misread: %v", input, err)
		}
	}
}
