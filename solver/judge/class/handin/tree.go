package handin

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// A node is a file, a folder or a zip. Nothing is ever unpacked to disk.
type node struct {
	name, path string // the path is for the coach to find it by
	size       int64
	// times are when it was last changed, after those of the zips that it is in.
	times      []time.Time
	executable bool
	read       func() ([]byte, error)
	children   map[string]*node // nil for a file
	fault      puzzle.Message   // why a folder or a zip could not be opened
}

func (n *node) isFolder() bool { return n.children != nil }

func (n *node) sorted() []*node {
	return slices.SortedFunc(maps.Values(n.children), func(a, b *node) int { return cmp.Compare(a.name, b.name) })
}

// put adds a file or, if that is nil, a folder at a path inside n, unless the path leads through
// something that is passed over. Whatever its name, it lands inside.
func (n *node) put(name string, file *node) {
	parts := slices.DeleteFunc(strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '\\' }), func(part string) bool { return part == "." || part == ".." })
	for i, part := range parts {
		if class.IsPassedOver(part) {
			return
		}
		child := n.children[part]
		if i == len(parts)-1 && file != nil {
			child = file
		} else if child == nil || !child.isFolder() {
			child = &node{children: map[string]*node{}}
		}
		child.name, child.path, n.children[part], n = part, n.path+"/"+part, child, child
	}
}

// A reader opens folders and zips, within the limits.
type reader struct{ class.Tally }

func fromFiles(files []class.File) []*node {
	top := &node{children: map[string]*node{}}
	for _, f := range files {
		if strings.HasSuffix(f.Path, "/") {
			top.put(f.Path, nil)
			continue
		}
		top.put(f.Path, &node{size: f.Size, times: []time.Time{f.Modified}, read: func() ([]byte, error) { return f.Data, nil }})
	}
	var trim func(*node)
	trim = func(n *node) {
		n.path = strings.TrimPrefix(n.path, "/")
		for _, child := range n.children {
			trim(child)
		}
	}
	trim(top)
	return top.sorted()
}

// fromDisk follows the coach's own links, down to depth 1. Those further in may be a pupil's,
// and lead to any file of the coach's.
func (r *reader) fromDisk(name string, depth int, leaveOut fs.FileInfo) (*node, error) {
	absolute, _ := filepath.Abs(name)
	n, stat := &node{name: filepath.Base(absolute), path: filepath.ToSlash(filepath.Clean(name))}, os.Lstat
	if depth <= 1 {
		stat = os.Stat
	}
	info, err := stat(name)
	switch {
	case err != nil:
		n.read = func() ([]byte, error) { return nil, err }
		return n, nil
	case leaveOut != nil && os.SameFile(info, leaveOut), depth > 0 && !info.IsDir() && !info.Mode().IsRegular():
		return nil, nil
	case !info.IsDir():
		n.size, n.times, n.executable = info.Size(), []time.Time{info.ModTime()}, isExecutable(absolute)
		n.read = func() ([]byte, error) { return os.ReadFile(name) }
		if !info.Mode().IsRegular() { // reading a pipe might never end
			n.read = func() ([]byte, error) { return nil, errors.New("this is not a plain file") }
		}
		return n, nil
	}
	n.children = map[string]*node{}
	entries, err := os.ReadDir(name)
	if err != nil {
		n.fault = unreadable(n.name, err)
	}
	if err := r.Add(len(entries), 0); err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if class.IsPassedOver(entry.Name()) {
			continue
		}
		child, err := r.fromDisk(filepath.Join(name, entry.Name()), depth+1, leaveOut)
		if err != nil {
			return nil, err
		} else if child != nil {
			n.children[entry.Name()] = child
		}
	}
	return n, nil
}

func isExecutable(absolute string) bool {
	_, err := exec.LookPath(absolute)
	return err == nil
}

// open turns the zips at and below n into folders, drops Python's virtual environments, and
// counts the sources against the limit before any is read.
// A zip that cannot be opened has a fault, so that it costs only its own pupil a mark.
func (r *reader) open(n *node, nesting int) error {
	if !n.isFolder() && !class.IsZip(n.name) && class.IsRead(n.name, n.size) {
		return r.Add(0, n.size)
	}
	if !n.isFolder() && class.IsZip(n.name) {
		nesting++
		if err := r.unzip(n, nesting); err != nil {
			return err
		}
	}
	for _, child := range n.sorted() {
		if child.children["pyvenv.cfg"] != nil && !holdsSource(child) {
			delete(n.children, child.name)
		} else if err := r.open(child, nesting); err != nil {
			return err
		}
	}
	return nil
}

// holdsSource is for a pupil whose own folder is the environment.
func holdsSource(folder *node) bool {
	return slices.ContainsFunc(folder.sorted(), func(n *node) bool { return source.Is(n.name) })
}

// maxInnerZip leaves room for the rest of the class.
const maxInnerZip = class.MaxBytes / 4

func (r *reader) unzip(n *node, nesting int) error {
	n.children = map[string]*node{}
	most := int64(class.MaxBytes)
	if nesting > 1 {
		most = maxInnerZip
	}
	switch {
	case nesting > class.MaxNesting:
		n.fault = puzzle.Msg("{0} lies inside {1} other zips, which is the limit", n.name, class.MaxNesting)
		return nil
	case n.size > most:
		n.fault = tooLarge(n.name, most)
		return nil
	case nesting > 1:
		if err := r.Add(0, n.size); err != nil {
			return err
		}
	}
	data, err := n.read()
	var archive *zip.Reader
	if err == nil {
		archive, err = zip.NewReader(bytes.NewReader(data), int64(len(data)))
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		n.fault = unreadable(n.name, err)
		return nil
	}
	if err := r.Add(len(archive.File), 0); err != nil {
		return err
	}
	for _, entry := range archive.File {
		n.putEntry(entry)
	}
	return nil
}

func (n *node) putEntry(entry *zip.File) {
	const deepest = 32
	name := entry.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's own
	}
	switch mode := entry.Mode(); {
	case strings.Count(name, "/")+strings.Count(name, `\`) > deepest:
	case mode.IsDir() || strings.HasSuffix(name, `\`):
		n.put(name, nil)
	case mode.IsRegular():
		// Package zip fails if there is more than the size says.
		n.put(name, &node{
			size: int64(min(entry.UncompressedSize64, 1<<62)), times: append(slices.Clip(n.times), entry.Modified), executable: mode&0o100 != 0,
			read: func() ([]byte, error) { return readEntry(entry) },
		})
	}
}

func readEntry(entry *zip.File) ([]byte, error) {
	if entry.Flags&1 != 0 {
		return nil, errors.New("it needs a password")
	}
	file, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

func unreadable(name string, err error) puzzle.Message {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	return puzzle.Msg("{0} cannot be read ({1})", name, err.Error())
}

func tooLarge(name string, limit int64) puzzle.Message {
	return puzzle.Msg("{0} is larger than the limit of {1} MiB", name, limit>>20)
}

func stem(name string) string { return cmp.Or(strings.TrimSuffix(name, path.Ext(name)), name) }
