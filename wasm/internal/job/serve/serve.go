// Package serve is the worker's half of a job. It stands apart so that the page
// does not link in what only a worker needs.
package serve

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
	"gridwalk/wasm/internal/job"
	"gridwalk/wasm/internal/scene"
	"gridwalk/wasm/internal/scene/views"
)

// Message does one request, and posts any partial replies and then the last.
func Message(message []byte, post func([]byte)) {
	send := func(r job.Reply) { post(r.Encode()) }
	reply, err := do(job.DecodeRequest(message), send)
	if err != nil {
		reply = failed(err)
	}
	send(reply)
}

func do(r job.Request, send func(job.Reply)) (job.Reply, error) {
	// The page cancels by stopping the worker, so the context never ends.
	ctx := context.Background()
	view, ok := views.ByName(r.Kind)
	if !ok {
		return job.Reply{}, fmt.Errorf("no puzzle is named %q", r.Kind)
	}
	kind := view.Kind()
	switch r.Op {
	case job.Read:
		return read(kind, r.Input)
	case job.ReadLink:
		return readLink(string(r.Input))
	case job.Generate:
		g, err := kind.Generate(r.Recipe)
		if err != nil {
			return job.Reply{}, err
		}
		return job.Reply{Grid: g.Pack(nil), Extras: job.Extras{Kind: r.Kind}}, nil
	case job.TestPack:
		return zipTestPack(ctx, kind, r.Recipe.Seed, send)
	}
	g, err := grid.Unpack(r.Grid, kind.Info().Limits)
	if err != nil {
		return job.Reply{}, err
	}
	switch r.Op {
	case job.Solve:
		result, err := view.Solve(ctx, g, func(partial scene.Result) { send(job.ResultReply(partial, true)) })
		return job.ResultReply(result, false), err
	case job.Trace:
		return job.Reply{Sections: view.Trace(g, r.Query)}, nil
	case job.Check:
		verdict, err := kind.Check(ctx, g, r.Input)
		return job.Reply{Verdict: verdict}, err
	case job.Link:
		e := r.Extras
		fragment := link.Encode(link.Link{Kind: r.Kind, Grid: g, Title: e.Title, Pick: e.Pick, Challenge: e.Challenge, Answer: e.Answer})
		return job.Reply{Data: []byte(fragment)}, nil
	}
	return job.Reply{}, fmt.Errorf("no work is numbered %d", r.Op)
}

// read lets a link choose its own puzzle.
func read(kind puzzle.Kind, input []byte) (job.Reply, error) {
	if text := string(input); link.Is(text) {
		return readLink(text)
	}
	reading, err := solver.Read(kind, input)
	if err != nil {
		return job.Reply{}, err
	}
	return job.Reply{
		Grid:    reading.Grid.Pack(nil),
		Reading: job.Reading{Form: reading.Form, Notes: reading.Notes},
		Extras:  job.Extras{Kind: kind.Info().Name, Title: reading.Title},
	}, nil
}

func readLink(text string) (job.Reply, error) {
	l, err := solver.ReadLink(text)
	if err != nil {
		return job.Reply{}, err
	}
	return job.Reply{
		Grid:    l.Grid.Pack(nil),
		Data:    []byte(link.Encode(l)),
		Reading: job.Reading{IsLink: true},
		Extras:  job.Extras{Kind: l.Kind, Title: l.Title, Pick: l.Pick, Challenge: l.Challenge, Answer: l.Answer},
	}, nil
}

func zipTestPack(ctx context.Context, kind puzzle.Kind, seed uint64, send func(job.Reply)) (job.Reply, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	progress := scene.Result{Total: solver.TestPackLen(kind)}
	for test, err := range solver.TestPack(ctx, kind, seed) {
		if err != nil {
			return job.Reply{}, err
		}
		entry, err := archive.Create(test.Name)
		if err != nil {
			return job.Reply{}, err
		}
		if _, err := entry.Write(test.Data); err != nil {
			return job.Reply{}, err
		}
		progress.Done++
		send(job.Reply{Partial: true, Result: progress})
	}
	err := archive.Close()
	return job.Reply{Data: file.Bytes()}, err
}

func failed(err error) job.Reply {
	var refusal *puzzle.Error
	if !errors.As(err, &refusal) {
		return job.Crashed(err.Error())
	}
	reply := job.Reply{Failure: &job.Failure{Line: refusal.Line, Column: refusal.Column, Cause: refusal.Cause, OtherKind: refusal.OtherKind}}
	for _, offer := range refusal.Offers {
		reply.Failure.Offers = append(reply.Failure.Offers, offer.Label)
		reply.Sections = append(reply.Sections, offer.Grid.Pack(nil))
	}
	return reply
}
