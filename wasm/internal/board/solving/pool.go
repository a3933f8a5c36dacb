package solving

import (
	"slices"

	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

// A pool helps a slow solve with a worker on each spare core. The solve goes on
// from the front of its work, and alone shows partial results, so they come in the
// same order on any device. The pool shares the work out from the back.
type pool struct {
	clients []*rpc.Client
	front   scene.Result   // the latest from the solve itself
	shares  []scene.Result // the latest from each client
}

// startPool calls advanced after each result of a share. A share that fails only
// stops helping.
func startPool(clients []*rpc.Client, board calls.Board, advanced func()) *pool {
	p := &pool{clients: clients, shares: make([]scene.Result, len(clients))}
	for i, client := range clients {
		take := func(result scene.Result) {
			p.shares[i] = result
			advanced()
		}
		request := calls.ShareRequest{Board: board, Share: i, Shares: len(clients)}
		calls.SolveShare.CallWithProgress(client, request, take, func(result scene.Result, failure *rpc.Failure) {
			if failure == nil {
				take(result)
			}
		})
	}
	return p
}

// done counts the work done from the front, and by all shares from the back.
func (p *pool) done() int {
	if len(p.shares) == 0 {
		return p.front.Done
	}
	back := p.front.Total - p.front.Done
	for _, share := range p.shares {
		back = min(back, share.Done)
	}
	return p.front.Done + back
}

// results returns the latest from each worker that has done anything.
func (p *pool) results() []scene.Result {
	all := append([]scene.Result{p.front}, p.shares...)
	return slices.DeleteFunc(all, func(result scene.Result) bool { return result.Total == 0 })
}

// close stops all the workers. It accepts a nil pool.
func (p *pool) close() {
	if p == nil {
		return
	}
	for _, client := range p.clients {
		client.Close()
	}
}
