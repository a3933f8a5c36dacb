package sheet

import (
	"encoding/xml"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"gridwalk/solver/chart"
	"gridwalk/solver/chart/internal/patterntest"
	"gridwalk/solver/grid"
)

type printedRow struct {
	X    string  `xml:"x,attr"`
	Y    float64 `xml:"y,attr"`
	Fill string  `xml:"fill,attr"` // which only labels have
	Text string  `xml:",chardata"`
}

type printed struct {
	Sections []struct {
		Title string       `xml:"h1"`
		Texts []string     `xml:"p"`
		Key   []string     `xml:"table>tbody>tr>td"`
		Rows  []printedRow `xml:"svg>text"`
	} `xml:"section"`
}

func printOut(t *testing.T, c chart.Chart, o Options) (p printed) {
	t.Helper()
	plan, err := c.Plan(t.Context(), nil)
	if err == nil {
		err = xml.Unmarshal([]byte(Write(c, plan, o).Body), &p)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestThePagesHaveEveryCrossAsText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for size, pages := range map[grid.Point]int{{X: 1, Y: 1}: 1, {X: 56, Y: 76}: 1, {X: 57, Y: 77}: 4, {X: 120, Y: 9}: 3} {
		c := chart.Chart{Pattern: patterntest.Blank(size.X, size.Y, 60)}
		for i := range c.Cells.Cells() {
			c.Cells.Cells()[i] = byte(random.IntN(61) * random.IntN(2))
		}
		sections, read := printOut(t, c, Options{Paper: Papers[pages%2]}).Sections[2:], map[grid.Point]string{}
		for _, page := range sections {
			onPage := map[grid.Point]string{}
			for _, row := range page.Rows {
				for i, x := range strings.Fields(row.X) {
					if at, _ := strconv.Atoi(x); row.Fill == "" {
						onPage[grid.Point{X: at / cell, Y: int(row.Y / cell)}] += string([]rune(row.Text)[i])
					}
				}
			}
			for at, text := range onPage {
				if read[at] = text; text != chart.Symbol(c.At(at)) {
					t.Fatalf("%v of %v has %s", at, size, text)
				}
			}
		}
		if len(sections) != pages || len(read) != c.Cells.Count() {
			t.Errorf("%v: %d pages with %d of %d crosses", size, len(sections), len(read), c.Cells.Count())
		}
	}
}

func TestTheKeyHasEveryPartAndAllThereIsToBuy(t *testing.T) {
	for seed := range uint64(30) {
		c := chart.Chart{Pattern: patterntest.Random(rand.New(rand.NewPCG(seed, 3)))}
		plan, _ := c.Plan(t.Context(), nil)
		s := sheet{Chart: c, plan: plan, pens: pensOf(c)}
		key := string(s.key())
		if rows, bought := strings.Count(key, `class="sample"`), strings.Count(key, "<div>"); rows != len(plan.Parts) || bought != len(c.Supplies(plan)) {
			t.Errorf("seed %d: %d rows for %d parts, and %d of %d supplies", seed, rows, len(plan.Parts), bought, len(c.Supplies(plan)))
		}
		if whole := Write(c, plan, Options{Paper: Papers[0]}).Body; strings.Contains(string(whole), "%!") || strings.Contains(string(whole), "NaN ") {
			t.Errorf("seed %d has a broken number", seed)
		}
	}
}

func TestAChartsWordsStayText(t *testing.T) {
	const words = `</h1><script>"&`
	c := chart.Chart{Pattern: patterntest.Drawn("1")}
	c.Author, c.Copyright, c.Palette[0].Number, c.Palette[0].Name = words, words, "", words
	p := printOut(t, c, Options{Title: words, Paper: Papers[0]})
	if cover := p.Sections[0]; cover.Title != words || cover.Texts[0] != words || cover.Texts[1] != words || p.Sections[1].Key[1] != words {
		t.Errorf("%+v", p)
	}
}
