package export

import (
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// ShareOptions is what a link carries besides the board.
type ShareOptions struct {
	Title                           string
	WithPick, WithAnswer, Challenge bool
}

// Shared is what there is to share.
type Shared struct {
	Document *document.Document
	Title    string // the board's own, translated
	Pick     []int
	Answer   string
	// IsFailure says that a program has failed on the board. Its answer and cause are then the point of a link.
	IsFailure bool
	Cause     string
}

// Share makes the link that the Share dialog offers.
type Share struct {
	client  *rpc.Client
	notices *notice.Center

	shared   Shared
	options  ShareOptions
	fragment string
	call     *rpc.Call
	// last holds the options last used, by the draft that each board is or would become.
	last map[*drafts.Writer]lastShared
}

type lastShared struct {
	title            string
	typed, challenge bool
}

// NewShare returns a Share with no link.
func NewShare(client *rpc.Client, notices *notice.Center) *Share {
	return &Share{client: client, notices: notices, last: map[*drafts.Writer]lastShared{}}
}

// Open starts on the link of a board. It is a challenge again if it was one last time, and
// has the title last typed, so that the next pupil gets the same link.
func (s *Share) Open(shared Shared) {
	last, known := s.last[shared.Document.Draft()]
	if !known {
		last.challenge = shared.Document.CameAsChallenge()
	}
	if !last.typed {
		last.title = shared.Title
	}
	s.shared = shared
	s.SetOptions(ShareOptions{Title: last.title, WithPick: shared.Pick != nil, WithAnswer: shared.IsFailure, Challenge: last.challenge})
}

// Close stops making the link.
func (s *Share) Close() { s.call.Cancel() }

// Shared returns what is being shared.
func (s *Share) Shared() Shared { return s.shared }

// Options returns what the link carries.
func (s *Share) Options() ShareOptions { return s.options }

// Fragment returns the link's fragment, or "" while it is being made.
func (s *Share) Fragment() string { return s.fragment }

// SetOptions makes the link with the given options.
func (s *Share) SetOptions(options ShareOptions) {
	s.options, s.fragment = options, ""
	s.last[s.shared.Document.Draft()] = lastShared{options.Title, options.Title != s.shared.Title, options.Challenge}
	extras := calls.Extras{Title: options.Title, Challenge: options.Challenge}
	if options.WithPick && !options.Challenge {
		extras.Pick = s.shared.Pick
	}
	if options.WithAnswer && !options.Challenge {
		extras.Answer, extras.Cause = s.shared.Answer, s.shared.Cause
	}
	request := calls.LinkRequest{Board: s.shared.Document.Packed(), Extras: extras}
	s.call = calls.MakeLink.Call(s.client, request, func(link calls.File, failure *rpc.Failure) {
		s.fragment = string(link.Data)
		if failure != nil {
			s.notices.Fail(failure.Cause)
		}
	})
}
