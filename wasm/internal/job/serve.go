package job

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/scene"
	"gridwalk/wasm/internal/scene/views"
)

// Serve is the worker's half: it does one request, and posts any partial
// replies and then the last.
func Serve(message []byte, post func([]byte)) {
	send := func(r Reply) { post(r.encode()) }
	reply, err := do(decodeRequest(message), send)
	if err != nil {
		reply = failed(err)
	}
	send(reply)
}

func do(r Request, send func(Reply)) (Reply, error) {
	// The page cancels by stopping the worker, so the context never ends.
	ctx := context.Background()
	view, ok := views.ByName(r.Kind)
	if !ok {
		return Reply{}, fmt.Errorf("no puzzle is named %q", r.Kind)
	}
	kind := view.Kind()
	switch r.Op {
	case Read:
		return read(kind, r.Input)
	case ReadLink:
		return readLink(string(r.Input))
	case Generate:
		g, err := kind.Generate(r.Recipe)
		if err != nil {
			return Reply{}, err
		}
		return Reply{Grid: g.Pack(nil), Extras: Extras{Kind: r.Kind}}, nil
	case TestPack:
		return zipTestPack(ctx, kind, r.Recipe.Seed, send)
	}
	g, err := grid.Unpack(r.Grid, kind.Info().Limits)
	if err != nil {
		return Reply{}, err
	}
	switch r.Op {
	case Solve:
		result, err := view.Solve(ctx, g, func(partial scene.Result) { send(resultReply(partial, true)) })
		return resultReply(result, false), err
	case Trace:
		return Reply{Sections: view.Trace(g, r.Query)}, nil
	case Check:
		verdict, err := kind.Check(ctx, g, r.Input)
		return Reply{Verdict: verdict}, err
	case Link:
		e := r.Extras
		fragment := link.Encode(link.Link{Kind: r.Kind, Grid: g, Title: e.Title, Pick: e.Pick, Challenge: e.Challenge, Answer: e.Answer})
		return Reply{Data: []byte(fragment)}, nil
	}
	return Reply{}, fmt.Errorf("no work is numbered %d", r.Op)
}

// read lets a link choose its own puzzle.
func read(kind puzzle.Kind, input []byte) (Reply, error) {
	if text := string(input); link.Is(text) {
		return readLink(text)
	}
	reading, err := solver.Read(kind, input)
	if err != nil {
		return Reply{}, err
	}
	return Reply{
		Grid:    reading.Grid.Pack(nil),
		Reading: Reading{Form: reading.Form, Notes: reading.Notes},
		Extras:  Extras{Kind: kind.Info().Name, Title: reading.Title},
	}, nil
}

func readLink(text string) (Reply, error) {
	l, err := solver.ReadLink(text)
	if err != nil {
		return Reply{}, err
	}
	return Reply{
		Grid:    l.Grid.Pack(nil),
		Data:    []byte(link.Encode(l)),
		Reading: Reading{IsLink: true},
		Extras:  Extras{Kind: l.Kind, Title: l.Title, Pick: l.Pick, Challenge: l.Challenge, Answer: l.Answer},
	}, nil
}

func zipTestPack(ctx context.Context, kind puzzle.Kind, seed uint64, send func(Reply)) (Reply, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	progress := scene.Result{Total: solver.TestPackLen(kind)}
	for test, err := range solver.TestPack(ctx, kind, seed) {
		if err != nil {
			return Reply{}, err
		}
		entry, err := archive.Create(test.Name)
		if err != nil {
			return Reply{}, err
		}
		if _, err := entry.Write(test.Data); err != nil {
			return Reply{}, err
		}
		progress.Done++
		send(Reply{Partial: true, Result: progress})
	}
	err := archive.Close()
	return Reply{Data: file.Bytes()}, err
}

func failed(err error) Reply {
	var refusal *puzzle.Error
	if !errors.As(err, &refusal) {
		return crashed(err.Error())
	}
	reply := Reply{Failure: &Failure{Line: refusal.Line, Column: refusal.Column, Cause: refusal.Cause, OtherKind: refusal.OtherKind}}
	for _, offer := range refusal.Offers {
		reply.Failure.Offers = append(reply.Failure.Offers, offer.Label)
		reply.Sections = append(reply.Sections, offer.Grid.Pack(nil))
	}
	return reply
}

func crashed(reason string) Reply {
	return Reply{Failure: &Failure{Crashed: true, Cause: puzzle.Msg("the solver stopped unexpectedly ({0}); your board is safe", reason)}}
}
