package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/bench/baseline"
	"gridwalk/solver/internal/bench/workload"
)

// A planQuality is how good the plans of one chart are, uncut and with the default carry.
type planQuality struct {
	name       string
	rows, tidy chart.Usage
	bound      float64
	backstitch chart.Usage
}

// hardChart is nearly all lone crosses, too far apart for the bound to be close.
// It is in no target.
const hardChart = "photo-120"

// smallChart is the most crosses in a chart whose instructions count towards the target.
const smallChart = 10_000

func (q planQuality) overBound(f chart.Figures) float64 {
	return (f.BackCells + baseline.ThreadCost*float64(f.Threads)) / q.bound
}

// runPlanQuality measures the files that -charts names or, without it, generated charts.
func (r *runner) runPlanQuality() error {
	if *chartFiles == "" {
		r.measureQuality("motif-40", workload.Motif.Chart(40, seed))
		r.measureQuality("motif-70", workload.Motif.Chart(70, seed+1))
		r.measureQuality("shaded-70", workload.Shaded.Chart(70, seed))
		r.measureQuality(hardChart, workload.Photo.Chart(120, seed))
		return nil
	}
	files, err := filepath.Glob(*chartFiles)
	if err != nil {
		return err
	}
	for _, file := range files {
		input, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		reading, err := chart.Kind.Read(input)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		r.measureQuality(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), must(chart.FromGrid(reading.Grid)))
	}
	return nil
}

func (r *runner) measureQuality(name string, c chart.Chart) {
	if !r.wants("plans/" + name) {
		return
	}
	const boundRounds = 150
	c.Settings = chart.DefaultSettings()
	c.Settings.Length = 0
	plan := must(c.Plan(context.Background(), nil))
	q := planQuality{name: name, bound: baseline.ChartBound(c, boundRounds), rows: plan.Total()}
	for part := range plan.Of(chart.Backstitches) {
		q.backstitch.Add(part.Usage)
	}
	c.Settings.Tidy = true
	q.tidy = must(c.Plan(context.Background(), nil)).Total()
	r.plans = append(r.plans, q)
}

var qualityHead = []string{"Chart", "Crosses", "Bound", "Method", "Threads", "Cost / bound", "Instructions", "Most waiting", "Vertical"}

func (q planQuality) tableRows() (rows [][]string) {
	lead := []string{q.name, strconv.Itoa(q.rows.Crosses), fmt.Sprintf("%.0f", q.bound)}
	for i, f := range []chart.Figures{q.rows.Danish, q.rows.Figures, q.tidy.Figures} {
		rows = append(rows, append(lead, []string{"Danish", "Rows", "Tidy"}[i], strconv.Itoa(f.Threads), fmt.Sprintf("%.3f", q.overBound(f)),
			strconv.Itoa(f.Instructions), strconv.Itoa(f.MostWaiting), fmt.Sprint(f.VerticalPercent(), "%")))
		lead = make([]string, 3)
	}
	if b := q.backstitch; b.Stitches > 0 {
		rows = append(rows, append(lead, fmt.Sprint(b.Stitches, " backstitches"), strconv.Itoa(b.Threads), "", strconv.Itoa(b.Instructions), "", ""))
	}
	return rows
}

// planningJobs have no baseline. Their sides give about 100,000 and a million crosses.
func planningJobs() (all []job) {
	for _, style := range []workload.ChartStyle{workload.Solid, workload.Photo, workload.Speckled, workload.Outlined} {
		for _, method := range []string{"rows", "tidy"} {
			for _, side := range []int{317, 1000} {
				input := func() *grid.Grid {
					c := style.Chart(side, seed)
					c.Settings.Tidy = method == "tidy"
					return c.Grid()
				}
				all = append(all, job{table: "planning", name: fmt.Sprint(style.Name, "-", method, "-", side), kind: chart.Kind, input: input, ours: planChart})
			}
		}
	}
	return all
}

func planChart(g *grid.Grid) func() outcome {
	return func() outcome {
		plan := must(must(chart.FromGrid(g)).Plan(context.Background(), nil))
		return outcome{answer: func() []byte { return fmt.Append(nil, plan.Sewing, slices.Collect(plan.Of(chart.Backstitches))) }}
	}
}

func (r *runner) runPlanning() error {
	for _, j := range planningJobs() {
		input, digests := sync.OnceValue(j.input), map[string]bool{}
		for _, platform := range platforms {
			row := j.id() + "/" + platform
			if !r.wants(row) {
				continue
			}
			m, err := r.measureSide(j, input(), platform, sideOurs)
			if err != nil {
				return fmt.Errorf("%s: %w", row, err)
			}
			r.planning[row], digests[m.Digest] = m, true
		}
		if len(digests) > 1 {
			return fmt.Errorf("%s: the platforms' plans differ", j.id())
		}
	}
	return nil
}

func (r *runner) planningRows() (rows [][]string) {
	for _, j := range planningJobs() {
		native, wasm := r.planning[j.id()+"/native"], r.planning[j.id()+"/wasm"]
		if native.Best+wasm.Best > 0 {
			rows = append(rows, []string{j.name, duration(native.Best), duration(wasm.Best), duration(wasm.First), megabytes(max(native.Bytes, wasm.Bytes))})
		}
	}
	return rows
}

func (r *runner) chartTargets() (all []target) {
	if len(r.plans) > 0 {
		worstCost, leastVertical, ours, danish := 0.0, 100, 0, 0
		for _, q := range r.plans {
			if q.name == hardChart {
				continue
			}
			worstCost, leastVertical = max(worstCost, q.overBound(q.rows.Figures)), min(leastVertical, q.tidy.VerticalPercent())
			if q.rows.Crosses <= smallChart {
				ours, danish = ours+q.rows.Instructions, danish+q.rows.Danish.Instructions
			}
		}
		instructions := float64(ours) / float64(max(danish, 1))
		all = append(all,
			target{"Rows, worst cost over the bound", "≤ 1.12×", fmt.Sprintf("%.3f×", worstCost), worstCost <= 1.12},
			target{"Rows, instructions over Danish, small charts", "≤ 1.4×", fmt.Sprintf("%.2f×", instructions), instructions <= 1.4},
			target{"Tidy, least vertical", "≥ 95%", fmt.Sprint(leastVertical, "%"), leastVertical >= 95})
	}
	if len(r.planning) < len(platforms)*len(planningJobs()) {
		return all
	}
	worst := func(rows string) (first time.Duration, bytes uint64) {
		for _, m := range matching(r.planning, rows) {
			first, bytes = max(first, m.First), max(bytes, m.Bytes)
		}
		return first, bytes
	}
	within := func(name, rows string, limit time.Duration) target {
		first, _ := worst(rows)
		return target{name, "≤ " + duration(limit), duration(first), first <= limit}
	}
	growth := 0.0
	for pair := range slices.Chunk(planningJobs(), 2) {
		growth = max(growth, float64(r.planning[pair[1].id()+"/native"].Best)/float64(r.planning[pair[0].id()+"/native"].Best))
	}
	const crossesAlone = "(solid|photo|speckled)-tidy-1000/native"
	_, bytes := worst(crossesAlone)
	return append(all,
		within("100,000 crosses and up to 20,000 backstitches, first call, native", "-317/native", 2500*time.Millisecond),
		within("The same as wasm", "-317/wasm", 6*time.Second),
		within("A million crosses in Tidy, first call, native", crossesAlone, 6*time.Second),
		target{"The same, all memory allocated", "≤ 200 MB", megabytes(bytes), bytes <= 200e6},
		target{"Ten times the crosses, worst growth in time", "≤ 12×", times(growth), growth <= 12})
}

// planTable keeps the tables of files apart from those of generated charts.
func planTable(name string) string {
	if *chartFiles != "" {
		return name + "/files"
	}
	return name
}
