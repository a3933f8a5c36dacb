// Package handin finds the pupils and their programs in what a coach has been sent:
// zips, folders and loose files.
//
// A pupil is a name in the layout of Moodle, Canvas or Classroom, or else a folder or a
// zip of the class's, or else a loose file. What the coach gives is a class, unless it
// holds just one program that is not in a folder of its own.
package handin

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// Class is the pupils, by name, and the paths of the files that are nobody's work.
type Class struct {
	Pupils  []*class.Pupil
	LeftOut []string
}

// FromDisk reads files and folders, but for the folder leaveOut. Its error is a *puzzle.Error.
func FromDisk(names []string, leaveOut string) (Class, error) {
	f := new(finder)
	leftOut, _ := os.Stat(leaveOut)
	var given []*node
	for _, name := range names {
		n, err := f.fromDisk(name, 0, leftOut)
		if err != nil {
			return Class{}, err
		}
		if n != nil && !slices.ContainsFunc(given, func(other *node) bool { return other.path == n.path }) {
			given = append(given, n)
		}
	}
	return f.find(given)
}

// FromFiles is FromDisk for files that are at hand.
func FromFiles(files []class.File) (Class, error) {
	f := new(finder)
	if err := f.Add(len(files), 0); err != nil {
		return Class{}, err
	}
	return f.find(fromFiles(files))
}

type finder struct {
	reader
	Class
	data map[*node]content
}

func (f *finder) find(given []*node) (Class, error) {
	f.data = map[*node]content{}
	for _, n := range given {
		if err := f.open(n, 0); err != nil {
			return Class{}, err
		}
	}
	if len(given) == 1 && !given[0].fault.IsZero() {
		return Class{}, &puzzle.Error{Cause: given[0].fault}
	}
	senders := sendersOf(given)
	var entries []*node
	for _, n := range given {
		if _, named := senders[n]; !named && n.isFolder() && f.isClass(n, len(given) == 1) {
			f.addClass(n)
		} else {
			entries = append(entries, n)
		}
	}
	f.addPupils(entries, true)
	if len(f.Pupils) == 0 {
		return f.Class, &puzzle.Error{Cause: puzzle.Msg("found no program: no source file ({0}) and no executable", source.UsualExtensions())}
	}
	f.nameApart()
	return f.Class, nil
}

// isClass is for a folder that the coach has given, alone or among others.
func (f *finder) isClass(folder *node, alone bool) bool {
	children, work := folder.sorted(), f.workOf(folder)
	if len(sendersOf(children)) > 1 || len(work.programs()) > 1 || len(work.executables()) > 1 {
		return true
	}
	// Its folders are then pupils', be there only one.
	return alone && (len(children) == 0 || slices.ContainsFunc(children, (*node).isFolder) || len(f.loose(children, false)) != 1 || len(children) == 1)
}

func (f *finder) addClass(folder *node) {
	children := folder.sorted()
	senders := sendersOf(children)
	isWrapper := func(n *node) bool {
		_, named := senders[n]
		return n.isFolder() && !named && (hasPlatformNames(n) || f.isOnlyFolder(n, children))
	}
	for _, n := range children {
		if isWrapper(n) {
			f.addClass(n)
		}
	}
	f.addPupils(slices.DeleteFunc(slices.Clone(children), isWrapper), false)
}

func hasPlatformNames(folder *node) bool {
	return slices.ContainsFunc(folder.sorted(), func(n *node) bool { return moodle.MatchString(n.name) || canvas.MatchString(n.name) })
}

// isOnlyFolder spots the folder that zipping a class puts around it.
func (f *finder) isOnlyFolder(n *node, siblings []*node) bool {
	others := slices.ContainsFunc(siblings, func(other *node) bool { return other != n && (other.isFolder() || !isPaperwork(other)) })
	return !others && len(f.workOf(n).programs()) > 1
}

// addPupils takes the entries of one folder. A file that the coach has named gets a row, whatever it is.
func (f *finder) addPupils(entries []*node, named bool) {
	senders, works := sendersOf(entries), map[string]*work{}
	var keys []string
	var loose []*node
	for _, n := range entries {
		s, known := senders[n]
		if !known && !n.isFolder() {
			loose = append(loose, n)
			continue
		} else if !known {
			s = sender{key: n.path, name: n.name}
			if n.read != nil { // a zip
				s.name = stem(n.name)
			}
		}
		if works[s.key] == nil {
			works[s.key], keys = &work{finder: f, name: s.name, path: n.path, files: map[string]*node{}}, append(keys, s.key)
		}
		works[s.key].add(n, s.file)
	}
	for _, key := range keys {
		f.Pupils = append(f.Pupils, works[key].pupil())
	}
	f.Pupils = append(f.Pupils, f.loose(loose, named)...)
	for _, n := range loose {
		if !named && isPaperwork(n) && !source.IsHeader(n.name) {
			f.LeftOut = append(f.LeftOut, n.path)
		}
	}
}

// loose gives each file a row, but for the helpers that a program beside them uses. No
// program gets another one's file.
func (f *finder) loose(files []*node, named bool) []*class.Pupil {
	helpers := &work{finder: f, files: map[string]*node{}, shared: true}
	for _, n := range files {
		if (source.Is(n.name) || source.IsHeader(n.name)) && !f.isProgram(n) {
			helpers.files[n.name] = n
		}
	}
	used := map[*node]bool{}
	pupils := map[*node]*class.Pupil{}
	for _, n := range files {
		p := &class.Pupil{Name: stem(n.name), Path: n.path, Loose: true}
		if pupils[n] = p; !source.Is(n.name) {
			f.takeOther(p, n)
			continue
		}
		p.Source, p.Lack = helpers.program(n.name, n)
		for _, file := range p.Source.Files {
			used[helpers.files[file.Name]] = used[helpers.files[file.Name]] || f.isProgram(n)
		}
	}
	var rows []*class.Pupil
	for _, n := range files {
		if !used[n] && (named || !isPaperwork(n)) {
			rows = append(rows, pupils[n])
		}
	}
	return rows
}

func (f *finder) takeOther(p *class.Pupil, n *node) {
	if isRunnable(n) {
		p.Executable = n.read
	} else if n.times == nil {
		_, err := n.read()
		p.Lack = unreadable(n.name, err)
	} else {
		p.Lack = nothingToRun([]string{n.name})
	}
}

// These lie beside programs, and are nobody's answer. Any other file might be one.
var paperwork = []string{"", ".txt", ".md", ".csv", ".in", ".out", ".ans", ".gir", ".cik", ".json", ".log", ".html", ".xlsx", ".o", ".class", ".pyc"}

func isPaperwork(n *node) bool {
	return !isRunnable(n) && (source.IsHeader(n.name) || slices.Contains(paperwork, strings.ToLower(path.Ext(n.name))))
}

// isRunnable does not trust the mode alone: on a memory stick, every file is executable.
func isRunnable(n *node) bool {
	return n.executable && n.size <= maxInnerZip && slices.Contains([]string{"", ".exe", ".out", ".sh"}, strings.ToLower(path.Ext(n.name)))
}

// nameApart sorts the pupils, and sees to it that no two have one name.
func (f *finder) nameApart() {
	count := map[string]int{}
	for _, p := range f.Pupils {
		count[p.Name]++
	}
	for _, p := range f.Pupils {
		// Of a/main.py and b/main.py, the folders tell whose they are.
		if folder := path.Base(path.Dir(p.Path)); p.Loose && count[p.Name] > 1 && folder != "." && !f.sharesFolder(p) {
			p.Name = folder
		}
		p.Name = text.Printable(p.Name, 100)
	}
	slices.SortStableFunc(f.Pupils, func(a, b *class.Pupil) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Path, b.Path))
	})
	taken := map[string]bool{}
	for _, p := range f.Pupils {
		for name, n := p.Name, 2; taken[p.Name]; n++ {
			p.Name = fmt.Sprintf("%s (%d)", name, n)
		}
		taken[p.Name] = true
	}
}

func (f *finder) sharesFolder(p *class.Pupil) bool {
	return slices.ContainsFunc(f.Pupils, func(other *class.Pupil) bool { return other != p && path.Dir(other.Path) == path.Dir(p.Path) })
}
