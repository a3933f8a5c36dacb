package handin

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// A work is all that one pupil has handed in.
type work struct {
	*finder
	name, path string
	files      map[string]*node // by their paths inside it
	faults     []puzzle.Message
	// replaced is the files for which a newer one of the same name was handed in.
	replaced []*node
	// shared says that the files lie loose in a class, and so may be anyone's.
	shared bool
}

func (f *finder) workOf(folder *node) *work {
	w := &work{finder: f, files: map[string]*node{}}
	w.add(folder, "")
	return w
}

func (w *work) add(n *node, name string) {
	if !n.fault.IsZero() {
		w.faults = append(w.faults, n.fault)
	}
	for _, child := range n.sorted() {
		w.add(child, path.Join(name, child.name))
	}
	if n.isFolder() {
		return
	}
	name = cmp.Or(name, n.name)
	if old := w.files[name]; old != nil && byAge(old, n) > 0 {
		w.replaced = append(w.replaced, n)
	} else if w.files[name] = n; old != nil {
		w.replaced = append(w.replaced, old)
	}
}

// byAge puts the newest last. Where the dates do not tell, a longer number does, as in v9 and v10.
func byAge(a, b *node) int {
	return cmp.Or(slices.CompareFunc(a.times, b.times, time.Time.Compare), cmp.Compare(len(a.path), len(b.path)), cmp.Compare(a.path, b.path))
}

func (w *work) names(wanted func(name string) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(w.files)), func(name string) bool { return !wanted(name) })
}

// programs lists the files that are meant to be run, the newest last.
func (w *work) programs() []string {
	sources := w.names(func(name string) bool { return source.Is(name) && !isUnitTest.Match(w.content(w.files[name]).data) })
	names := slices.DeleteFunc(slices.Clone(sources), func(name string) bool { return !w.isProgram(w.files[name]) })
	for _, name := range sources {
		l, _ := source.LanguageOf(name)
		for _, used := range source.Uses(l, source.File{Name: name, Data: w.content(w.files[name]).data}) {
			// A module that reads the input may be run by a file that does not.
			if i := slices.Index(names, used); i >= 0 && used != name && !source.IsStandardModule(path.Base(used)) {
				names[i] = name
			}
		}
	}
	slices.SortFunc(names, func(a, b string) int { return byAge(w.files[a], w.files[b]) })
	return slices.Compact(names)
}

// withoutTools drops the programs that take no input, such as a generator of tests, if any other does.
func (w *work) withoutTools(programs []string) []string {
	if len(programs) < 2 {
		return programs
	}
	solutions := slices.DeleteFunc(slices.Clone(programs), func(name string) bool {
		p, lack := w.program(name, w.files[name])
		return lack.IsZero() && !slices.ContainsFunc(p.Files, func(file source.File) bool { return takesInput.Match(file.Data) })
	})
	if len(solutions) == 0 {
		return programs
	}
	return solutions
}

func (w *work) executables() []string {
	return w.names(func(name string) bool { return isRunnable(w.files[name]) })
}

func (w *work) pupil() *class.Pupil {
	p := &class.Pupil{Name: w.name, Path: w.path}
	sources := w.names(source.Is)
	if len(sources) > class.MaxFiles {
		p.Lack = puzzle.Msg("there are more than {0} source files", class.MaxFiles)
		return p
	}
	candidates := w.withoutTools(w.programs())
	if len(candidates) == 0 { // its compiler will say what it lacks
		candidates = sources
	}
	if len(candidates) == 0 {
		candidates = w.executables()
	}
	if len(candidates) == 0 {
		p.Lack = append(w.faults, nothingToRun(slices.Sorted(maps.Keys(w.files))))[0]
		return p
	}
	name := slices.MaxFunc(candidates, func(a, b string) int { return byAge(w.files[a], w.files[b]) })
	entry := w.files[name]
	if p.Path = entry.path; source.Is(name) {
		p.Source, p.Lack = w.program(name, entry)
	} else {
		p.Executable = entry.read
	}
	if count := len(candidates) + len(slices.DeleteFunc(w.replaced, func(n *node) bool { return !w.isProgram(n) })); count > 1 {
		p.Notes = append(p.Notes, puzzle.Msg("Of {0} submissions the newest counts: {1}.", count, strings.TrimPrefix(entry.path, w.folderOf(entry))))
	}
	for _, fault := range w.faults {
		p.Notes = append(p.Notes, puzzle.Msg("Something was left out, because {0}.", fault))
	}
	return p
}

// folderOf returns the start of a file's path that is no news to its pupil.
func (w *work) folderOf(n *node) string {
	if strings.HasPrefix(n.path, w.path+"/") {
		return w.path + "/"
	}
	return path.Dir(w.path) + "/"
}

func nothingToRun(names []string) puzzle.Message {
	const mostNamed = 3
	if len(names) == 0 {
		return puzzle.Msg("nothing was handed in")
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed:mostNamed], "…")
	}
	return puzzle.Msg("there is no source file ({0}), only {1}", source.UsualExtensions(), strings.Join(names, ", "))
}

type content struct {
	data  []byte
	fault puzzle.Message
}

// content reads a source file once.
func (f *finder) content(n *node) content {
	c, known := f.data[n]
	if known {
		return c
	}
	if n.size > class.MaxSource {
		c.fault = tooLarge(n.name, class.MaxSource)
	} else if data, err := n.read(); err != nil {
		c.fault = unreadable(n.name, err)
	} else {
		c.data = source.Decode(data)
	}
	f.data[n] = c
	return c
}

var (
	comments = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/`)
	hasMain  = regexp.MustCompile(`\bmain\s*\(`)
	// A script has no main, but it reads something, or asks whether it is being run.
	isScript   = regexp.MustCompile(`\b(input|open)\s*\(|stdin|__main__|fileinput|readFile|readline|os\.read`)
	takesInput = regexp.MustCompile(`(?i)\b(input|cin|ifstream|gets)\b|(open|read)\w*\s*\(\s*0|\.(in|gir)\b|scan|getc|fgets|fread|stdin|fileinput|readline`)
	isUnitTest = regexp.MustCompile(`(?m)^(import|from) +(unittest|pytest|org\.junit)\b`)
	javaType   = regexp.MustCompile(`\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	word       = regexp.MustCompile(`[\pL\pN_$]+`)
)

// isProgram tells a file that is meant to be run from one that only helps.
func (f *finder) isProgram(n *node) bool {
	switch l, known := source.LanguageOf(n.name); {
	case !known:
		return false
	case !f.content(n).fault.IsZero():
		return true // its row will say what is wrong
	case l == source.Python || l == source.JavaScript:
		return isScript.Match(f.content(n).data)
	default:
		return hasMain.Match(comments.ReplaceAll(f.content(n).data, nil))
	}
}

// program gathers the files that an entry needs, or says why it cannot.
func (w *work) program(name string, entry *node) (source.Program, puzzle.Message) {
	lack := w.content(entry).fault
	read := func(name string) ([]byte, bool) {
		n := w.files[name]
		if n == nil || w.shared && source.IsStandardModule(name) {
			return nil, false
		}
		if lack.IsZero() {
			lack = w.content(n).fault
		}
		return w.content(n).data, true
	}
	l, _ := source.LanguageOf(name)
	p := source.Program{Language: l, Files: []source.File{{Name: name, Data: w.content(entry).data}}}
	for count := 0; count < len(p.Files); {
		count = len(p.Files)
		p = p.WithUsed(read)
		for _, unit := range w.unitsFor(p) {
			data, _ := read(unit)
			p.Files = append(p.Files, source.File{Name: unit, Data: data})
		}
	}
	if !lack.IsZero() {
		return source.Program{}, lack
	}
	return withoutCommonFolder(p), lack
}

// unitsFor lists further files that must be compiled with a program.
func (w *work) unitsFor(p source.Program) []string {
	entry := p.Files[0].Name
	others := w.names(func(name string) bool {
		l, _ := source.LanguageOf(name)
		taken := slices.ContainsFunc(p.Files, func(file source.File) bool { return file.Name == name })
		return !taken && (l == p.Language || l == source.C && p.Language == source.CPP)
	})
	// Where there are several versions, the nearest to the entry is its own.
	slices.SortStableFunc(others, func(a, b string) int { return len(commonFolder(b, entry)) - len(commonFolder(a, entry)) })
	switch p.Language {
	case source.Python, source.JavaScript:
		return nil
	case source.Java:
		return w.nextJavaFile(p, others)
	}
	var units []string
	for _, name := range others {
		hasStem := func(other string) bool { return stem(path.Base(other)) == stem(path.Base(name)) }
		has := func(kind func(string) bool) bool {
			return slices.ContainsFunc(p.Files, func(file source.File) bool { return kind(file.Name) && hasStem(file.Name) })
		}
		beside := !w.shared && path.Dir(name) == path.Dir(entry) && !strings.HasSuffix(name, "_test.go")
		if !w.isProgram(w.files[name]) && (beside || has(source.IsHeader) && !has(source.Is) && !slices.ContainsFunc(units, hasStem)) {
			units = append(units, name)
		}
	}
	return units
}

// nextJavaFile finds one that declares a class which the program names, and does not declare.
func (w *work) nextJavaFile(p source.Program, others []string) []string {
	var code []byte
	for _, file := range p.Files {
		code = append(code, comments.ReplaceAll(file.Data, nil)...)
	}
	wanted := map[string]bool{}
	for _, name := range word.FindAll(code, -1) {
		wanted[string(name)] = true
	}
	for _, declared := range javaType.FindAllSubmatch(code, -1) {
		delete(wanted, string(declared[1]))
	}
	for _, name := range others {
		for _, declared := range javaType.FindAllSubmatch(comments.ReplaceAll(w.content(w.files[name]).data, nil), -1) {
			if wanted[string(declared[1])] {
				return []string{name}
			}
		}
	}
	return nil
}

// commonFolder is empty or ends in a slash.
func commonFolder(a, b string) string {
	for folder := path.Dir(a); folder != "."; folder = path.Dir(folder) {
		if strings.HasPrefix(b, folder+"/") {
			return folder + "/"
		}
	}
	return ""
}

func withoutCommonFolder(p source.Program) source.Program {
	folder := p.Files[0].Name
	for _, file := range p.Files {
		folder = commonFolder(folder+"_", file.Name)
	}
	for i := range p.Files {
		p.Files[i].Name = strings.TrimPrefix(p.Files[i].Name, folder)
	}
	return p
}
