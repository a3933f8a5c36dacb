package source

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"
)

// Gather returns the program of one file, with the files beside and below it that it
// includes or imports. Others' programs may lie there too, so a file that is named
// like a module of Python's own is never taken for it.
func Gather(folder fs.FS, entry File) Program {
	l, _ := LanguageOf(entry.Name)
	return Program{Language: l, Files: []File{{entry.Name, Decode(entry.Data)}}}.WithUsed(func(name string) ([]byte, bool) {
		if info, err := fs.Stat(folder, name); err != nil || !info.Mode().IsRegular() || IsStandardModule(name) {
			return nil, false
		}
		data, err := fs.ReadFile(folder, name)
		return Decode(data), err == nil
	})
}

// WithUsed adds the sources and headers that the program's files include or import, as far as read finds them.
func (p Program) WithUsed(read func(name string) ([]byte, bool)) Program {
	tried := map[string]bool{}
	for _, file := range p.Files {
		tried[file.Name] = true
	}
	for i := 0; i < len(p.Files); i++ {
		for _, name := range Uses(p.Language, p.Files[i]) {
			if tried[name] || !Is(name) && !IsHeader(name) {
				continue
			}
			tried[name] = true
			if data, found := read(name); found {
				p.Files = append(slices.Clip(p.Files), File{name, data})
			}
		}
	}
	return p
}

// Uses lists the paths that a file's includes and imports may stand for. Most of
// them name no file.
func Uses(l Language, file File) []string {
	var names []string
	for line := range strings.Lines(string(file.Data)) {
		line = strings.TrimSpace(line)
		switch l {
		case C, CPP:
			names = append(names, included(line)...)
		case Python:
			names = append(names, pythonModules(line)...)
		case JavaScript:
			names = append(names, javaScriptModules(line)...)
		}
	}
	var paths []string
	for _, name := range names {
		paths = append(paths, path.Join(path.Dir(file.Name), name))
		if l == Python && path.Dir(file.Name) != "." {
			paths = append(paths, name) // a package's modules are found from the top too
		}
	}
	return paths
}

func included(line string) []string {
	directive, rest, _ := strings.Cut(line, `"`)
	name, _, _ := strings.Cut(rest, `"`)
	if strings.Join(strings.Fields(directive), "") != "#include" {
		return nil
	}
	return []string{name}
}

func pythonModules(line string) []string {
	var names []string
	for statement := range strings.SplitSeq(line, ";") {
		words := strings.FieldsFunc(statement, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",()", r) })
		if len(words) < 2 || words[0] != "import" && words[0] != "from" {
			continue
		}
		for i, word := range words[1:] {
			if words[0] == "from" && i > 0 {
				word = words[1] + "." + word
			}
			module := ""
			for part := range strings.SplitSeq(strings.TrimLeft(word, "."), ".") {
				module = path.Join(module, part)
				names = append(names, module+".py", module+"/__init__.py")
			}
		}
	}
	return names
}

func javaScriptModules(line string) []string {
	var names []string
	for _, quoted := range strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("'\"`", r) }) {
		if strings.HasPrefix(quoted, "./") || strings.HasPrefix(quoted, "../") {
			names = append(names, quoted, quoted+".js", quoted+"/index.js")
		}
	}
	return names
}

// The modules of Python's library that a contest program may import, or that those import.
const standardModules = `abc argparse array ast asyncio atexit base64 bisect builtins calendar cmath code codecs collections
	contextlib copy copyreg csv ctypes dataclasses datetime decimal difflib dis enum fileinput fractions functools gc glob
	graphlib hashlib heapq inspect io itertools json keyword linecache locale logging math mmap multiprocessing numbers
	opcode operator os pathlib pickle platform pprint queue random re reprlib resource select shutil signal site socket stat
	statistics string struct subprocess sys textwrap threading time timeit token tokenize traceback types typing unittest
	warnings weakref`

// IsStandardModule reports whether importing a file would hide a module of Python's own.
func IsStandardModule(name string) bool {
	top, _, _ := strings.Cut(strings.TrimSuffix(name, ".py"), "/")
	return path.Ext(name) == ".py" && slices.Contains(strings.Fields(standardModules), top)
}
