// Package rpc runs typed calls in workers. A request carries all that it needs, so
// a worker can be stopped and replaced at any time. Package calls lists the calls.
//
// A message is one transferred buffer: a JSON header, then raw arrays that the other
// side views in place.
package rpc

import (
	"errors"
	"fmt"

	"gridwalk/solver/puzzle"
)

// Method names a kind of work, and gives the types of what it takes and gives.
type Method[Request, Reply any] string

// The first section of a reply says what follows.
const (
	finalReply   = "final"
	partialReply = "partial"
	failedReply  = "failed"
)

// Failure is why a call has no reply: a puzzle.Error, or a crash.
type Failure struct {
	Line, Column int
	Cause        puzzle.Message
	OtherKind    string
	Offers       []Offer
	Crashed      bool // the fault is the program's, not the input's
}

// Offer is a puzzle.Offer with its grid packed.
type Offer struct {
	Label puzzle.Message
	Grid  []byte
}

func crashed(reason string) Failure {
	return Failure{Crashed: true, Cause: puzzle.Msg("the solver stopped unexpectedly ({0}); your board is safe", reason)}
}

// NotDownloaded is the reason for which a worker dies if its program cannot be had.
const NotDownloaded = "no download"

func deathOf(reason string) Failure {
	if reason == NotDownloaded {
		return Failure{Cause: puzzle.Msg("the download failed. The first use needs a connection; try again, and it goes on from where it was")}
	}
	return crashed(reason)
}

func failureOf(err error) Failure {
	var refusal *puzzle.Error
	if !errors.As(err, &refusal) {
		return crashed(err.Error())
	}
	failure := Failure{Line: refusal.Line, Column: refusal.Column, Cause: refusal.Cause, OtherKind: refusal.OtherKind}
	for _, offer := range refusal.Offers {
		failure.Offers = append(failure.Offers, Offer{offer.Label, offer.Grid.Pack(nil)})
	}
	return failure
}

func encode[T any](label string, value T) []byte {
	return append(Parcel{[]byte(label)}, Encode(value)...).Join()
}

func decode(message []byte) (label string, body Parcel) {
	parcel := Split(message)
	return string(parcel[0]), parcel[1:]
}

// Call cancels the client's earlier work and starts the request. Unless the call is
// cancelled in its turn, done is called once.
func (m Method[Request, Reply]) Call(client *Client, request Request, done func(Reply, *Failure)) *Call {
	return m.CallWithProgress(client, request, func(Reply) {}, done)
}

// CallWithProgress is Call, with the partial replies that come first.
func (m Method[Request, Reply]) CallWithProgress(client *Client, request Request, progress func(Reply), done func(Reply, *Failure)) *Call {
	return client.start(encode(string(m), request), func(label string, body Parcel) {
		switch label {
		case partialReply:
			progress(Decode[Reply](body))
		case finalReply:
			done(Decode[Reply](body), nil)
		default:
			var none Reply
			done(none, new(Decode[Failure](body)))
		}
	})
}

// Server is the worker's half: its handlers, by the names of their methods.
type Server map[string]func(request Parcel, post func([]byte))

// Handle makes a server answer the method with work, which may report partial replies.
func (m Method[Request, Reply]) Handle(server Server, work func(request Request, progress func(Reply)) (Reply, error)) {
	server[string(m)] = func(body Parcel, post func([]byte)) {
		reply, err := work(Decode[Request](body), func(partial Reply) { post(encode(partialReply, partial)) })
		if err != nil {
			post(encode(failedReply, failureOf(err)))
			return
		}
		post(encode(finalReply, reply))
	}
}

// Serve does one request, and posts any partial replies and then the last.
func (s Server) Serve(message []byte, post func([]byte)) {
	name, body := decode(message)
	handler, known := s[name]
	if !known {
		post(encode(failedReply, crashed(fmt.Sprintf("no call is named %q", name))))
		return
	}
	handler(body, post)
}
