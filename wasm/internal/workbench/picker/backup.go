package picker

import (
	"fmt"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// Browser is what backups need of a browser.
type Browser interface {
	Download(name, mimeType string, data []byte)
	// RequestPersistence asks the browser never to clear the storage by itself.
	RequestPersistence(answer func(granted bool))
}

// Backups keeps the drafts from being lost with the browser's storage.
type Backups struct {
	repository *drafts.Repository
	browser    Browser
	notices    *notice.Center

	asked, persistent bool
}

// NewBackups returns the backups of a repository.
func NewBackups(repository *drafts.Repository, browser Browser, notices *notice.Center) *Backups {
	return &Backups{repository: repository, browser: browser, notices: notices}
}

// Update asks for persistent storage once there is a draft.
func (b *Backups) Update() {
	if !b.asked && b.repository.Any() {
		b.asked = true
		b.browser.RequestPersistence(func(granted bool) { b.persistent = granted })
	}
}

// MayBeCleared reports whether there are drafts that the browser has not promised to keep.
func (b *Backups) MayBeCleared() bool { return b.asked && !b.persistent }

// BackUp downloads all the drafts, in several files if one would be too large to restore.
func (b *Backups) BackUp() {
	b.repository.Archive.Backup(drafts.MaxBackup, func(files [][]byte, err error) {
		for i, file := range files {
			name := "gridwalk-drafts.json"
			if len(files) > 1 {
				name = fmt.Sprintf("gridwalk-drafts-%d-of-%d.json", i+1, len(files))
			}
			b.browser.Download(name, "application/json", file)
		}
		switch {
		case err != nil:
			b.notices.Fail(puzzle.Msg("the browser's storage could not be read, so the backup lacks the drafts that are only there"))
		case len(files) == 0:
			b.notices.Tell(puzzle.Msg("There are no drafts to back up."))
		}
	})
}

// Restore adds the drafts of a backup file, and calls restored once they are stored.
func (b *Backups) Restore(name string, data []byte, restored func()) {
	b.repository.Archive.Restore(data, func(count drafts.Restored, err error) {
		switch {
		case drafts.IsUnreadable(err):
			b.notices.Raise(&notice.Notice{Source: name, Message: puzzle.Msg("this backup cannot be restored. {0}", whyUnreadable(err))})
		case err != nil:
			b.notices.Raise(&notice.Notice{Source: name, Message: puzzle.Msg("the browser's storage is full or does not answer, so nothing was restored")})
		case count.Advanced > 0:
			restored()
			b.notices.Tell(puzzle.Msg("Restored {0} {0|draft|drafts}, and merged newer progress into {1}.", count.Added, count.Advanced))
		case count.Added == 0:
			restored()
			b.notices.Tell(puzzle.Msg("All the drafts of this backup are here already."))
		default:
			restored()
			b.notices.Tell(puzzle.Msg("Restored {0} {0|draft|drafts}.", count.Added))
		}
	})
}
