package scene

import (
	"context"

	"gridwalk/solver/grid"
)

// Sharer is a View whose slow solves other workers can help with. Its work is a
// list of Result.Total items, which Solve does from the front.
type Sharer interface {
	// SolveShare runs in a worker, and does one of so many shares from the back. In
	// each result, the last too, it has done its part of the last Done items.
	SolveShare(ctx context.Context, g *grid.Grid, share, shares int, report func(Result)) (Result, error)
	// Merge makes the final result from partial ones that together cover the list.
	Merge(g *grid.Grid, parts []Result) Result
}
