package chartview

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

// A result's parcel is a list of plans, of so many sections each. A partial result has
// two for each part, its options, and a final one has that which was chosen.
const planSections = 4

func appendPlan(parcel rpc.Parcel, plan chart.PartPlan) rpc.Parcel {
	return append(parcel, rpc.Bytes([]chart.Usage{plan.Usage}), rpc.Bytes(plan.Legs), rpc.Bytes(plan.Units), rpc.Bytes(plan.Ends))
}

func planAt(parcel rpc.Parcel) chart.PartPlan {
	return chart.PartPlan{
		Usage:  rpc.Slice[chart.Usage](parcel[0])[0],
		Sewing: chart.Sewing{Legs: rpc.Slice[chart.Leg](parcel[1]), Units: rpc.Slice[chart.Unit](parcel[2]), Ends: rpc.Slice[int32](parcel[3])},
	}
}

func plannerOf(g *grid.Grid) (chart.Chart, *chart.Planner, error) {
	c, err := chart.FromGrid(g)
	if err != nil {
		return c, nil, err
	}
	planner, err := c.Planner()
	return c, planner, err
}

// A partial result carries all the plans so far, so there is a pause between two.
const (
	firstReport    = 150 * time.Millisecond
	betweenReports = 400 * time.Millisecond
)

// planEvery plans every so-manyth of some parts, from a first one. In each result, its share
// of the first Done parts is planned.
func planEvery(ctx context.Context, planner *chart.Planner, parts []chart.Part, first, every int, report func(scene.Result)) (scene.Result, error) {
	result, due := scene.Result{Total: len(parts)}, time.Now().Add(firstReport)
	for i := first; i < len(parts); i += every {
		if result.Done = i; time.Now().After(due) {
			report(result)
			due = time.Now().Add(betweenReports)
		}
		options, err := planner.Options(ctx, parts[i])
		if err != nil {
			return scene.Result{}, err
		}
		result.Solution = appendPlan(appendPlan(result.Solution, options.Plan), options.Straight)
	}
	result.Done = result.Total
	return result, nil
}

// Solve implements scene.View.
func (View) Solve(ctx context.Context, g *grid.Grid, report func(scene.Result)) (scene.Result, error) {
	_, planner, err := plannerOf(g)
	if err != nil {
		return scene.Result{}, err
	}
	all, err := planEvery(ctx, planner, planner.Parts(), 0, 1, report)
	if err != nil {
		return scene.Result{}, err
	}
	return merge(g, []scene.Result{all}), nil
}

func solveShare(ctx context.Context, g *grid.Grid, share, shares int, report func(scene.Result)) (scene.Result, error) {
	_, planner, err := plannerOf(g)
	if err != nil {
		return scene.Result{}, err
	}
	backwards := slices.Clone(planner.Parts())
	slices.Reverse(backwards)
	return planEvery(ctx, planner, backwards, share, shares, report)
}

func merge(g *grid.Grid, partial []scene.Result) scene.Result {
	var options []chart.Options
	for _, result := range partial {
		for both := range slices.Chunk(result.Solution, 2*planSections) {
			options = append(options, chart.Options{Plan: planAt(both), Straight: planAt(both[planSections:])})
		}
	}
	slices.SortFunc(options, func(a, b chart.Options) int { return cmp.Compare(a.Plan.Rank(), b.Plan.Rank()) })
	// Workers from the front and the back may both have planned a part.
	options = slices.CompactFunc(options, func(a, b chart.Options) bool { return a.Plan.Part == b.Plan.Part })
	c := chartOf(g)
	plan := c.PlanOf(options)
	result := scene.Result{Answer: c.FlossList(plan, nil), Notes: c.Notes()}
	for _, part := range plan.Parts {
		result.Solution = appendPlan(result.Solution, part)
	}
	return result
}
