package class

import (
	"path"
	"slices"
	"strings"
	"time"

	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// The limits on what is handed in.
const (
	MaxEntries = 100_000   // files and folders
	MaxBytes   = 256 << 20 // of all that is read or unpacked
	MaxNesting = 3         // zips inside one another, the outermost included
	MaxSource  = 1 << 20   // bytes of one source file
	MaxFiles   = 500       // source files of one pupil
)

// Tally keeps what is handed in within the limits.
type Tally struct{ entries, bytes int64 }

// Add counts files and folders, and bytes that are about to be read. Its error is a *puzzle.Error.
func (t *Tally) Add(entries int, bytes int64) error {
	t.entries, t.bytes = t.entries+int64(entries), t.bytes+min(bytes, MaxBytes+1)
	switch {
	case t.entries > MaxEntries:
		return &puzzle.Error{Cause: puzzle.Msg("a class may have {0} files and folders at most", MaxEntries)}
	case t.bytes > MaxBytes:
		return &puzzle.Error{Cause: puzzle.Msg("the zips and programs of a class may unpack to {0} MiB at most", MaxBytes>>20)}
	}
	return nil
}

// File is something that the page was given. Its path has slashes, and ends in one if it is a folder.
type File struct {
	Path     string
	Size     int64
	Modified time.Time
	Data     []byte `json:"-"` // if it IsRead
}

// IsRead reports whether more than the name of a file matters.
func IsRead(name string, size int64) bool {
	return IsZip(name) && size <= MaxBytes || (source.Is(name) || source.IsHeader(name)) && size <= MaxSource
}

// IsZip goes by the name.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// Tools make these, and they hold no pupil's work. Some hold programs.
var toolFolders = []string{"__MACOSX", "__pycache__", "node_modules", "site-packages", "CMakeFiles", "gridwalk-failure"}

// IsPassedOver reports whether a file or a folder inside what is handed in is hidden, or a tool's.
func IsPassedOver(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains(toolFolders, name) || name == "Thumbs.db" || name == "desktop.ini"
}
