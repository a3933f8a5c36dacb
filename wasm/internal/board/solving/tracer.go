package solving

import (
	"slices"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

// A worker may die by bad luck once. If it does so again, the trace is at fault.
const maxTraceAttempts = 2

type trace struct {
	query  []int
	parcel rpc.Parcel
}

// Tracer fetches the traces of one editor's board. A trace can take 64 MB, so it
// keeps only those that are wanted.
type Tracer struct {
	editor *document.Editor
	client *rpc.Client

	revision document.Revision
	traces   []trace

	call     *rpc.Call
	asked    []int
	attempts int
	failure  puzzle.Message
}

// NewTracer returns a tracer with no traces.
func NewTracer(editor *document.Editor, client *rpc.Client) *Tracer {
	return &Tracer{editor: editor, client: client}
}

// Get returns the trace for a query, and whether it is there. A nil query needs none.
func (t *Tracer) Get(query []int) (rpc.Parcel, bool) {
	if t.revision == t.editor.Revision() {
		for _, kept := range t.traces {
			if slices.Equal(kept.query, query) {
				return kept.parcel, true
			}
		}
	}
	return nil, query == nil
}

// Want fetches the first of the queries that is missing, and forgets all others.
func (t *Tracer) Want(queries ...[]int) {
	if t.revision != t.editor.Revision() {
		t.call.Cancel()
		*t = Tracer{editor: t.editor, client: t.client, revision: t.editor.Revision()}
	}
	missing := slices.IndexFunc(queries, func(query []int) bool {
		_, there := t.Get(query)
		return !there
	})
	if missing < 0 {
		return
	}
	if !slices.Equal(queries[missing], t.asked) {
		t.call.Cancel()
		t.asked = queries[missing]
		t.Retry()
	}
	if t.call.Pending() || !t.failure.IsZero() {
		return
	}
	t.traces = slices.DeleteFunc(t.traces, func(kept trace) bool {
		return !slices.ContainsFunc(queries, func(query []int) bool { return slices.Equal(query, kept.query) })
	})
	t.call = calls.Trace.Call(t.client, calls.TraceRequest{Board: t.revision.Document.Packed(), Query: t.asked}, t.take)
}

func (t *Tracer) take(reply calls.Sections, failure *rpc.Failure) {
	t.attempts++
	if failure == nil {
		t.traces = append(t.traces, trace{t.asked, reply.Parcel})
	} else if t.attempts >= maxTraceAttempts {
		t.failure = failure.Cause
	}
}

// Failure says why the trace last asked for cannot be had, if that is so.
func (t *Tracer) Failure() puzzle.Message { return t.failure }

// Retry lets the next Want ask again for a trace that has failed.
func (t *Tracer) Retry() { t.attempts, t.failure = 0, puzzle.Message{} }
