package follow

import (
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/store/progress"
)

// Migrator turns the progress that the first release stored into marks. That counts the steps
// of a plan, so a worker has to make the plan again.
type Migrator struct {
	repository *drafts.Repository
	client     *rpc.Client
	busy       bool
}

// NewMigrator returns a migrator, which needs a client of its own.
func NewMigrator(repository *drafts.Repository, client *rpc.Client) *Migrator {
	return &Migrator{repository: repository, client: client}
}

// Update starts on the next draft that needs it, opened or not, so that no edit comes first.
func (m *Migrator) Update() {
	if m.busy || m.repository.Unavailable() {
		return
	}
	entry, found := m.repository.Unread()
	if !found {
		return
	}
	stored := m.repository.Progress(entry.ID)
	text := stored.Unread(entry.CRC)[0]
	finish := func(counted calls.Counted) {
		m.busy = false
		m.client.Close()
		stored.Add(progress.Record{
			Marks:  progress.NewMarks(rpc.Slice[uint64](counted.Done), true, progress.LongAgo),
			Counts: map[string]progress.Reading{text: {Whole: counted.Whole, Tried: []uint32{entry.CRC}}},
		})
	}
	// A failure that may pass stores nothing, and so the next visit tries again.
	giveUp := func() {
		m.busy = false
		stored.PassOver(text, entry.CRC)
	}
	m.busy = true
	m.repository.Boards.Peek(entry, func(board drafts.Board, err error) {
		if err != nil {
			giveUp()
			return
		}
		if len(stored.Record.Boards) == 0 {
			stored.Add(progress.Record{Boards: checksums(board.Grid, board.Packed)})
		}
		request := calls.CountsRequest{Board: calls.Board{Kind: entry.Kind, Grid: board.Packed}, Text: text}
		calls.ReadCounts.Call(m.client, request, func(counted calls.Counted, failure *rpc.Failure) {
			if failure != nil {
				giveUp()
			} else {
				finish(counted)
			}
		})
	})
}
