package chartview

import (
	"strings"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

// basicPalette is that of a new chart, and of the examples. The colours on
// screen only resemble the floss.
var basicPalette = []chart.Floss{
	{Number: "DMC 321", Name: "Red", RGB: 0xcb2b3b},
	{Number: "DMC 815", Name: "Garnet", RGB: 0x84182a},
	{Number: "DMC 725", Name: "Topaz", RGB: 0xf7bf3e},
	{Number: "DMC 702", Name: "Green", RGB: 0x4c9f45},
	{Number: "DMC 890", Name: "Dark green", RGB: 0x1f5530},
	{Number: "DMC 798", Name: "Delft blue", RGB: 0x3a68b0},
	{Number: "DMC 800", Name: "Pale blue", RGB: 0xa9c8e8},
	{Number: "DMC 414", Name: "Steel grey", RGB: 0x82858d},
	{Number: "DMC 310", Name: "Black", RGB: 0x1c1c20},
	{Number: "DMC B5200", Name: "White", RGB: 0xffffff},
}

// paletteLetters stand for basicPalette's colours in the pictures below.
const paletteLetters = "rdygkblsnw"

func newChart(cells *grid.Grid, palette []chart.Floss) chart.Chart {
	const cream = 0xfffbf0
	c := chart.Chart{Cells: cells, Cloth: cream, Settings: chart.DefaultSettings()}
	for i, floss := range palette {
		floss.Index, floss.Strands = i+1, 2
		c.Palette = append(c.Palette, floss)
	}
	return c
}

func oxsOf(picture string) string {
	rows := strings.Fields(picture)
	cells := grid.New(len(rows[0]), len(rows))
	for i, letter := range strings.Join(rows, "") {
		cells.Cells()[i] = byte(strings.IndexRune(paletteLetters, letter) + 1)
	}
	return string(newChart(cells, basicPalette).OXS(""))
}

var examples = []scene.Example{
	{
		Name:   puzzle.Msg("Tulips"),
		Lesson: puzzle.Msg("One thread goes from leaf to leaf, where row by row would start again."),
		Text: oxsOf(`
			.......................
			........r..r..r........
			........rr.r.rr........
			........rrdrdrr........
			........rrdrdrr........
			.y.y.y..rrrdrrr..y.y.y.
			.yyyyy..rrrdrrr..yyyyy.
			.yyryy...rrdrr...yyryy.
			.yyryy....rdr....yyryy.
			..yyy......k......yyy..
			...k...g...k...g...k...
			...k...gg..k..gg...k...
			....k..ggg.k.ggg..k....
			.g...k..gg.k.gg..k...g.
			.ggg..k..ggkgg..k..ggg.
			..gggg.k..gkg..k.gggg..
			...ggggkk..k..kkgggg...
			.....ggg.k.k.k.ggg.....
			..........kkk..........
			......bbbbbbbbbbb......
			.......lllllllll.......
			.......blbblbblb.......
			.......bblbbblbb.......
			........bbbbbbb........
			.........bbbbb.........
			........lllllll........
			.......................`),
	},
	{
		Name:   puzzle.Msg("Lighthouse"),
		Lesson: puzzle.Msg("Scattered stars and spray: try a shorter or a longer carry in the settings."),
		Text: oxsOf(`
			....................................
			..y.........y.......n.......y....y..
			......y............nnn..............
			..........y.......nnnnn........y....
			yyy..............nnnnnnn..........yy
			yyyyyyyy..........nyyyn......yyyyyyy
			yyyyyyyyyyyyyyyy..nyyyn..yyyyyyyyyyy
			yyyyyyyy..........nyyyn......yyyyyyy
			yyy.............nnnnnnnnn.........yy
			........y.........rrrrd.............
			...y..............rrrrd.....y.......
			............y.....wwwws.........y...
			..................wwnws.............
			.................wwwnwws............
			......n..........rrrrrdd............
			......nw.........rrrrrdd............
			.....wnww........rrrrrdd............
			....wwnwww.......wwwwwws............
			...wwwnwwww.....wwwwwwwss...l.......
			......n.........wwwnnnwss.....l.....
			..ddddddddd..l..rrrnnnrdd..l....l...
			...ddddddd.....ggrrnnnrdggg..l......
			bbllbbbbbllb..ggggggkggggkgg..bbllbb
			bbbbbllbbbbblsssgkkssssskkssslbbbbbb
			llbbbbbbbllbllssssssnssssssllbbbbllb
			bbbbllbbbbbbbbllbbssssllbbbbbbllbbbb
			bbbbbbbbllbbbbbbbbllbbbbbbllbbbbbbbb
			....................................`),
	},
}
