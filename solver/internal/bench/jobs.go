package main

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"time"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/bench/baseline"
	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/solver/thief"
)

const seed = 1

// A job is one input, with our solver and the baseline to time on it.
type job struct {
	table, name    string
	kind           puzzle.Kind
	input          func() *grid.Grid
	ours, baseline implementation
	pathFinding    bool // PathFinding.js runs too
}

func (j job) id() string { return j.table + "/" + j.name }

// An implementation prepares for an input, and returns the call that is to be timed.
type implementation func(*grid.Grid) func() outcome

type outcome struct {
	answer   func() []byte // nil if the work was sampled
	estimate time.Duration // of the whole, if only a sample was done
}

func jobs() []job { return slices.Concat(thiefJobs(), leaperJobs(), stitchJobs(), readingJobs()) }

func house(layout workload.Layout, side, exits int) func() *grid.Grid {
	return func() *grid.Grid { return layout.House(side, side, exits, seed).Grid }
}

func thiefJobs() []job {
	router := func(legs func(thief.House) []thief.Leg) implementation {
		return func(g *grid.Grid) func() outcome {
			return func() outcome { return outcome{answer: thief.Route{Legs: legs(thief.House{Grid: g})}.Answer} }
		}
	}
	var all []job
	add := func(table string, layouts []workload.Layout, side, exits int) {
		for _, layout := range layouts {
			all = append(all, job{
				table: table, name: layout.Name + "-" + strconv.Itoa(side), kind: thief.Kind, input: house(layout, side, exits),
				ours:     router(func(h thief.House) []thief.Leg { return must(thief.Order(h)).Legs }),
				baseline: router(baseline.Thief), pathFinding: table == "thief" && side == 1000,
			})
		}
	}
	add("thief", workload.Layouts, 1000, 30)
	add("thief", workload.Layouts, 4000, 1000)
	add("thief-hard", workload.HardLayouts, 1000, 30)
	return all
}

func holes(side int, chance float64) func() *grid.Grid {
	return func() *grid.Grid { return workload.Holes(side, side, chance, seed).Grid }
}

func walk() *grid.Grid {
	return workload.Walk(leaper.Leaper{M: 123457, N: 234568}, leaper.MaxSquares, seed).Grid
}

func leaperJobs() []job {
	sampledAsWasm := implementation(floodAll)
	if runtime.GOARCH == "wasm" {
		sampledAsWasm = sampledFloods(600)
	}
	board := func(name string, input func() *grid.Grid, baseline implementation) job {
		return job{table: "leaper", name: name, kind: leaper.Kind, input: input, ours: searchLeapers, baseline: baseline}
	}
	return []job{
		board("holes-300", holes(300, 0.05), sampledAsWasm),
		board("disc-300", func() *grid.Grid { return workload.Disc(300).Grid }, sampledAsWasm),
		board("walk", walk, floodAll),
		board("full-1000", holes(1000, 0), sampledFloods(100)),
		board("holes-1000", holes(1000, 0.05), sampledFloods(100)),
		board("one-hole-1000", func() *grid.Grid { return workload.OneHole(1000).Grid }, sampledFloods(100)),
	}
}

func searchLeapers(g *grid.Grid) func() outcome {
	return func() outcome {
		found := must(leaper.Solve(context.Background(), leaper.Board{Grid: g}))
		return outcome{answer: func() []byte { return leaper.Answer(found) }}
	}
}

func floodAll(g *grid.Grid) func() outcome {
	return func() outcome {
		found := baseline.Leapers(leaper.Board{Grid: g})
		return outcome{answer: func() []byte { return leaper.Answer(found) }}
	}
}

// sampledFloods estimates floodAll from one candidate in each of some equal stretches.
func sampledFloods(samples int) implementation {
	return func(g *grid.Grid) func() outcome {
		return func() outcome {
			start, r := time.Now(), rand.New(rand.NewPCG(seed, 0))
			flood := baseline.NewFlood(leaper.Board{Grid: g})
			candidates := flood.Candidates()
			setup, stretch := time.Since(start), len(candidates)/samples
			for i := range samples {
				flood.Works(candidates[i*stretch+r.IntN(stretch)])
			}
			return outcome{estimate: setup + (time.Since(start)-setup)*time.Duration(stretch)}
		}
	}
}

func cloth(side int) func() *grid.Grid {
	return func() *grid.Grid { return workload.Cloth(side, side, 0.5, seed).Grid }
}

func stitchJobs() []job {
	counter := func(count func(stitch.Cloth) int) implementation {
		return func(g *grid.Grid) func() outcome {
			return func() outcome {
				threads := count(stitch.Cloth{Grid: g})
				return outcome{answer: func() []byte { return []byte(strconv.Itoa(threads)) }}
			}
		}
	}
	sew := func(c stitch.Cloth) int { return stitch.Sew(c).Len() }
	balanced := func() *grid.Grid { return workload.BalancedCloth(2000, 2000, 0.5, seed).Grid }
	task := func(name string, input func() *grid.Grid, ours func(stitch.Cloth) int) job {
		return job{table: "stitch", name: name, kind: stitch.Kind, input: input, ours: counter(ours), baseline: counter(baseline.Stitch)}
	}
	return []job{
		task("count-random", cloth(2000), stitch.Count), task("sew-random", cloth(2000), sew),
		task("count-balanced", balanced, stitch.Count), task("sew-balanced", balanced, sew),
	}
}

func readingJobs() []job {
	reader := func(read func([]byte) *grid.Grid) implementation {
		return func(g *grid.Grid) func() outcome {
			file := thief.Kind.Write(g)
			return func() outcome { return outcome{answer: read(file).Cells} }
		}
	}
	return []job{{
		table: "reading", name: "contest-1000", kind: thief.Kind, input: house(layout("random"), 1000, 30),
		ours:     reader(func(file []byte) *grid.Grid { return must(solver.Read(thief.Kind, file)).Grid }),
		baseline: reader(func(file []byte) *grid.Grid { return baseline.ReadHouse(file).Grid }),
	}}
}

func layout(name string) workload.Layout {
	all := slices.Concat(workload.Layouts, workload.HardLayouts)
	return all[slices.IndexFunc(all, func(l workload.Layout) bool { return l.Name == name })]
}

// must is for errors that the benchmark's own inputs cannot cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
