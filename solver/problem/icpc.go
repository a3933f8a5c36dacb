package problem

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// packageRoot returns the folder of an ICPC package, with its slash.
func (r *fileReader) packageRoot() (root string, found bool) {
	for _, name := range r.names {
		for _, sign := range []string{"/data/sample/", "/data/secret/"} {
			if before, _, is := strings.Cut("/"+name, sign); is {
				return strings.TrimPrefix(before+"/", "/"), true
			}
		}
	}
	return "", false
}

func (r *fileReader) under(folders ...string) []string {
	return slices.DeleteFunc(slices.Clone(r.names), func(name string) bool {
		return !slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name, folder+"/") })
	})
}

func (r *fileReader) readPackage(root string) error {
	b := r.bundle
	for _, name := range r.names {
		if other, _, is := strings.Cut(name, "data/sample/"); is && other != root {
			return severalProblems(root, other)
		}
	}
	settings, _ := r.text(root + "problem.yaml") // it may be missing
	b.IgnoreCase = true
	r.readSettings(settings)
	if accepted := r.programs(root + "submissions/accepted"); len(accepted) > 0 {
		b.Accepted = &accepted[0]
	}
	if checkers := r.programs(root+"output_validators", root+"output_validator"); len(checkers) > 0 {
		b.Checker = &checkers[0]
	}
	b.Validators = r.programs(root+"input_validators", root+"input_format_validators")
	err := r.readSamples(r.under(root+"data/sample", root+"data/secret"), func(name string) bool { return !strings.HasPrefix(name, root+"data/sample/") })
	slices.SortStableFunc(b.Tests, func(x, y Sample) int { return cmp.Compare(len(x.Input), len(y.Input)) })
	return err
}

// readSettings picks the few plain values of problem.yaml that bear on a verdict.
func (r *fileReader) readSettings(yaml string) {
	b := r.bundle
	words := strings.FieldsFunc(yaml, func(c rune) bool { return strings.ContainsRune(" \t\n,[]\"'", c) })
	for i, word := range words {
		value, _ := strconv.ParseFloat(words[min(i+1, len(words)-1)], 64)
		switch word {
		case "case_sensitive":
			b.IgnoreCase = false
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			b.Tolerance = max(b.Tolerance, value)
		case "time_limit:":
			b.Seconds = value
		case "memory:":
			b.MemoryMB = int(value)
		}
	}
	for line := range strings.Lines(yaml) {
		if name, is := strings.CutPrefix(line, "name:"); is {
			b.Title = text.Printable(strings.Trim(name, " \n\"'"), text.MaxTitle)
		}
	}
}

// programs returns those in some folders: each file there, and each folder that has a
// source file. Languages that run everywhere and fast come first.
func (r *fileReader) programs(folders ...string) []source.Program {
	var programs []source.Program
	var seen []string
	for _, name := range r.under(folders...) {
		folder, base := path.Split(name)
		isTop := slices.Contains(folders, path.Clean(folder))
		if !source.Is(name) {
			if ending := path.Ext(name); ending == ".ctd" || ending == ".viva" {
				r.bundle.Notes = append(r.bundle.Notes, puzzle.Msg("{0} is not used: its language cannot be run here.", base))
			}
			continue
		}
		data, err := r.bytes(name)
		inside, subErr := fs.Sub(r.files, path.Clean(folder))
		if err != nil || subErr != nil || !isTop && slices.Contains(seen, folder) || !looksRunnable(name, data) {
			continue
		}
		program := source.Gather(inside, source.File{Name: base, Data: data})
		program.Folder = folder
		programs, seen = append(programs, program), append(seen, folder)
	}
	slices.SortStableFunc(programs, func(a, b source.Program) int {
		return cmp.Compare(slices.Index(source.Languages, a.Language), slices.Index(source.Languages, b.Language))
	})
	return programs
}

// looksRunnable leaves out a part of a compiled program, and Python 2.
func looksRunnable(name string, data []byte) bool {
	language, _ := source.LanguageOf(name)
	first, _, _ := strings.Cut(string(data), "\n")
	if language == source.Python || language == source.JavaScript {
		return !strings.Contains(first, "python2")
	}
	return strings.Contains(string(data), "main") || strings.Contains(string(data), "validator.h")
}

// OneText returns a program's first file, with the headers of its own in the place of their #include.
func OneText(p source.Program) string {
	var text strings.Builder
	included := map[string]bool{}
	var add func(file source.File)
	add = func(file source.File) {
		for line := range strings.Lines(string(source.Decode(file.Data))) {
			i := slices.IndexFunc(p.Files, func(other source.File) bool {
				return strings.Join(strings.Fields(line), "") == `#include"`+other.Name+`"`
			})
			if i < 0 {
				text.WriteString(line)
			} else if header := p.Files[i]; !included[header.Name] {
				included[header.Name] = true
				add(header)
				text.WriteString("\n")
			}
		}
	}
	add(p.Files[0])
	return text.String()
}
