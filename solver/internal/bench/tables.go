package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

type table struct {
	name string
	head []string
	rows [][]string
}

// tables returns the tables that have a row.
func (r *runner) tables() []*table {
	var tables []*table
	add := func(name string, head []string, row ...string) {
		i := slices.IndexFunc(tables, func(t *table) bool { return t.name == name })
		if i < 0 {
			i, tables = len(tables), append(tables, &table{name: name, head: head})
		}
		tables[i].rows = append(tables[i].rows, row)
	}
	for _, j := range jobs() {
		for _, platform := range platforms {
			if c, ok := r.results[j.id()+"/"+platform]; ok {
				add(j.table+"/"+platform,
					[]string{platform, "Ours", "Baseline", "Gain", "Our first call", "Its first call", "Our memory", "Its memory"},
					j.name, c.ours.show(c.ours.Best), c.other.show(c.other.Best), c.showGain(),
					c.ours.showFirst(), c.other.showFirst(), megabytes(c.ours.Bytes), megabytes(c.other.Bytes))
			}
		}
		if c, ok := r.results[j.id()+"/"+pathFinding]; ok {
			add(pathFinding, []string{"wasm", "Ours", "PathFinding.js", "Gain", "Our first call", "Its first call"},
				j.name, c.ours.show(c.ours.Best), c.other.show(c.other.Best), c.showGain(), c.ours.showFirst(), c.other.showFirst())
		}
	}
	for _, c := range commands {
		if m, ok := r.commands[c.name]; ok {
			add("command", []string{"Input", "Time", "Peak memory"}, c.name, duration(m.Best), megabytes(m.Bytes))
		}
	}
	for _, s := range r.shapes {
		add("shapes", []string{"Input", "Time", "CPU time", "Peak memory"}, s.name, duration(s.Best), duration(s.CPU), megabytes(s.Bytes))
	}
	for _, q := range r.plans {
		for _, row := range q.tableRows() {
			add(planTable("plans"), qualityHead, row...)
		}
	}
	for _, row := range r.planningRows() {
		add("planning", []string{"Chart", "Native", "As wasm", "First call as wasm", "Memory"}, row...)
	}
	addTargets := func(name string, targets []target) {
		for _, t := range targets {
			add(name, []string{"Job", "Target", "Measured", "Met"}, t.job, t.goal, t.measured, map[bool]string{true: "yes", false: "**no**"}[t.met])
		}
	}
	addTargets(planTable("chart-targets"), r.chartTargets())
	addTargets("targets", r.targets())
	return tables
}

func (m measurement) show(d time.Duration) string {
	switch {
	case m.Stopped != "":
		return "> " + duration(d) + " (" + m.Stopped + ")"
	case m.Estimated:
		return duration(d) + "†"
	}
	return duration(d)
}

func (m measurement) showFirst() string {
	if m.Stopped != "" || m.Estimated {
		return "–"
	}
	return duration(m.First)
}

func (c comparison) showGain() string {
	switch {
	case c.other.Stopped != "":
		return "> " + times(c.gain())
	case c.other.Estimated:
		return times(c.gain()) + "†"
	}
	return times(c.gain())
}

func duration(d time.Duration) string {
	if d >= time.Second {
		return figure(d.Seconds()) + " s"
	}
	return figure(d.Seconds()*1000) + " ms"
}

func megabytes(bytes uint64) string {
	if bytes == 0 {
		return "–"
	}
	return figure(float64(bytes)/1e6) + " MB"
}

func times(gain float64) string { return figure(gain) + "×" }

// figure keeps two digits, which is as many as repeat from run to run.
func figure(x float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 2, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// markdown pads the columns, so that the table reads well on a terminal too.
func (t *table) markdown() string {
	rule := slices.Repeat([]string{"--:"}, len(t.head))
	rule[0] = "---"
	lines, widths := slices.Concat([][]string{t.head, rule}, t.rows), make([]int, len(t.head))
	for _, line := range lines {
		for i, cell := range line {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var out strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&out, "| %-*s |", widths[0], line[0])
		for i, cell := range line[1:] {
			fmt.Fprintf(&out, " %*s |", widths[i+1], cell)
		}
		out.WriteByte('\n')
	}
	return out.String()
}
