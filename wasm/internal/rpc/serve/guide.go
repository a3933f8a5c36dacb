package serve

import (
	"context"

	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

func planPart(request calls.PartRequest, _ func(calls.Sections)) (calls.Sections, error) {
	view, g, err := unpack(request.Board)
	if err != nil {
		return calls.Sections{}, err
	}
	plan, err := view.Spec().Guide.Plan(context.Background(), g, request.Part, rpc.Slice[uint64](request.Done), request.From)
	return calls.Sections{Parcel: plan}, err
}

func readCounts(request calls.CountsRequest, _ func(calls.Counted)) (calls.Counted, error) {
	view, g, err := unpack(request.Board)
	if err != nil || view.Spec().Guide == nil {
		return calls.Counted{}, err
	}
	done, whole, err := view.Spec().Guide.ReadCounts(context.Background(), g, request.Text)
	return calls.Counted{Whole: whole, Done: rpc.Bytes(done)}, err
}
