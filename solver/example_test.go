package solver_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwalk/solver/chart"
	"gridwalk/solver/thief"
)

func Example_thief() {
	house, err := thief.Read([]byte("#.##\n#S..\n####"))
	if err != nil {
		log.Fatal(err)
	}
	route, err := thief.Solve(house)
	if err != nil {
		log.Fatal(err)
	}
	for _, leg := range route.Legs {
		fmt.Println(leg.Exit.Y, leg.Exit.X, leg.Path)
	}
	// Output:
	// 0 1 U
	// 1 3 DRR
}

func Example_chart() {
	ctx, file := context.Background(), []byte(`<chart><properties chartwidth="1" chartheight="1"/>
		<palette><palette_item index="1" number="DMC 321" color="C72B3B"/></palette>
		<fullstitches><stitch x="0" y="0" palindex="1"/></fullstitches></chart>`)
	reading, err := chart.Kind.Read(file)
	if err != nil {
		log.Fatal(err)
	}
	c, err := chart.FromGrid(reading.Grid)
	if err != nil {
		log.Fatal(err)
	}
	c.Settings.Tidy = true
	plan, err := c.Plan(ctx, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(plan.Thread(0)), "legs,", len(plan.Colours), "colour")
	// Output: 2 legs, 1 colour
}

func TestTheGoInTheDocsIsThatOfTheExamples(t *testing.T) {
	examples, err := os.ReadFile("example_test.go")
	pages, _ := filepath.Glob("../docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatal(pages, err)
	}
	for _, name := range pages {
		page, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, rest := range strings.Split(string(page), "```go\n")[1:] {
			block, _, _ := strings.Cut(rest, "```")
			for line := range strings.Lines(block) {
				if code, _, _ := strings.Cut(line, "//"); !strings.Contains(string(examples), strings.TrimSpace(code)) {
					t.Errorf("%s: no example has %q", name, code)
				}
			}
		}
	}
}
