package serve

import (
	"gridwalk/solver"
	"gridwalk/solver/link"
	"gridwalk/wasm/internal/rpc/calls"
)

// read lets a link choose its own puzzle.
func read(in calls.Input, progress func(calls.Opened)) (calls.Opened, error) {
	if link.Is(string(in.Data)) {
		return readLink(in, progress)
	}
	view, err := viewNamed(in.Kind)
	if err != nil {
		return calls.Opened{}, err
	}
	reading, err := solver.Read(view.Kind(), in.Data)
	if err != nil {
		return calls.Opened{}, err
	}
	if boardOf := view.Spec().BoardOf; boardOf != nil {
		reading.Grid = boardOf(reading)
	}
	return calls.Opened{
		Board:   calls.Board{Kind: in.Kind, Grid: reading.Grid.Pack(nil)},
		Reading: calls.Reading{Form: reading.Form.Message, Notes: reading.Notes},
		Extras:  calls.Extras{Title: reading.Title},
	}, nil
}

func readLink(in calls.Input, _ func(calls.Opened)) (calls.Opened, error) {
	l, err := solver.ReadLink(string(in.Data))
	if err != nil {
		return calls.Opened{}, err
	}
	return calls.Opened{
		Board:    calls.Board{Kind: l.Kind, Grid: l.Grid.Pack(nil)},
		Extras:   calls.Extras{Title: l.Title, Pick: l.Pick, Challenge: l.Challenge, Answer: l.Answer, Cause: l.Cause},
		Fragment: link.Encode(l),
	}, nil
}

func makeLink(request calls.LinkRequest, _ func(calls.File)) (calls.File, error) {
	_, g, err := unpack(request.Board)
	if err != nil {
		return calls.File{}, err
	}
	e := request.Extras
	fragment := link.Encode(link.Link{Kind: request.Kind, Grid: g, Title: e.Title, Pick: e.Pick, Challenge: e.Challenge, Answer: e.Answer, Cause: e.Cause})
	return calls.File{Data: []byte(fragment)}, nil
}

func generate(request calls.GenerateRequest, _ func(calls.Opened)) (calls.Opened, error) {
	kind, err := contestNamed(request.Kind)
	if err != nil {
		return calls.Opened{}, err
	}
	g, err := kind.Generate(request.Recipe)
	if err != nil {
		return calls.Opened{}, err
	}
	return calls.Opened{Board: calls.Board{Kind: request.Kind, Grid: g.Pack(nil)}}, nil
}
