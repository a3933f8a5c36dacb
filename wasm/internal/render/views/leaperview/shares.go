package leaperview

import (
	"context"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

func solveShare(ctx context.Context, g *grid.Grid, share, shares int, report func(scene.Result)) (scene.Result, error) {
	var soFar []leaper.Leaper
	var latest scene.Result
	reported := time.Now()
	err := leaper.SearchShare(ctx, leaper.Board{Grid: g}, share, shares, func(found []leaper.Leaper, done, total int) {
		soFar = append(soFar, found...)
		latest = scene.Result{Done: done, Total: total, Solution: rpc.Parcel{rpc.Bytes(soFar)}}
		if time.Since(reported) >= reportEvery {
			report(latest)
			reported = time.Now()
		}
	})
	return latest, err
}

func merge(g *grid.Grid, parts []scene.Result) scene.Result {
	var found [][]leaper.Leaper
	for _, part := range parts {
		found = append(found, rpc.Slice[leaper.Leaper](part.Solution[0]))
	}
	all := leaper.Merge(found...)
	return scene.Result{Answer: leaper.Answer(all), Notes: leaper.Notes(leaper.Board{Grid: g}), Solution: rpc.Parcel{rpc.Bytes(all)}}
}
