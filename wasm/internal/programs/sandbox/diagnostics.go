package sandbox

import (
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
)

// A compileError is one of Clang's errors.
type compileError struct {
	message string
	// These are in the program: the error's own, or else those of its first note there.
	file         string
	line, column int
	inLibrary    bool
	// notedInLibrary says that the library has a declaration that plays a part.
	notedInLibrary bool
}

type compileErrors []compileError

// parseErrors reads lines such as "main.cpp:3:7: error: expected ';'".
func parseErrors(output string) compileErrors {
	var errs compileErrors
	for text := range strings.Lines(output) {
		place, rest, _ := strings.Cut(strings.TrimRight(text, "\n"), ": ")
		kind, message, _ := strings.Cut(rest, ": ")
		fields := strings.Split(place, ":")
		if len(fields) != 3 {
			continue
		}
		inLibrary := strings.HasPrefix(fields[0], "/usr/")
		if kind == "error" || kind == "fatal error" {
			errs = append(errs, compileError{message: message, inLibrary: inLibrary})
		}
		if len(errs) == 0 || kind == "warning" {
			continue
		}
		last := &errs[len(errs)-1]
		last.notedInLibrary = last.notedInLibrary || inLibrary
		if !inLibrary && last.line == 0 {
			last.file = strings.TrimPrefix(fields[0], "./")
			last.line, _ = strconv.Atoi(fields[1])
			last.column, _ = strconv.Atoi(fields[2])
		}
	}
	return errs
}

func (errs compileErrors) remarks() []program.Remark {
	var remarks []program.Remark
	for _, e := range errs {
		if e.file == mainFile {
			remarks = append(remarks, remarkAt(e.line, e.message)...)
		}
	}
	return remarks
}

func (errs compileErrors) suggestCPP20() bool {
	return slices.ContainsFunc(errs, func(e compileError) bool {
		return containsAny(e.message, "'ranges'", "'views'", "'span'", "'format'", "'contains'", "'starts_with'", "'ends_with'", "'ssize'",
			"'erase'", "'erase_if'", "'midpoint'", "'popcount'", "'bit_width'", "'bit_ceil'", "'countl_zero'", "'countr_zero'", "'concept'",
			"'requires'", "'consteval'", "'operator<='", "_ordering'", "'auto' not allowed in function prototype", "C++20") ||
			e.inLibrary && strings.Contains(e.message, "no matching constructor") // emplace_back of a plain struct
	})
}

func (errs compileErrors) clashWithLibrary() bool {
	return slices.ContainsFunc(errs, compileError.clashes)
}

func (e compileError) clashes() bool {
	return e.notedInLibrary && containsAny(e.message, "is ambiguous", "redefinition of", "conflicting types for '", "cannot be overloaded")
}

// limit says why the program may well compile with GCC, or is zero if it surely
// does not. Only the first error counts, since others may follow from it.
func (errs compileErrors) limit(sameNames bool) puzzle.Message {
	if len(errs) == 0 {
		return gaveUp()
	}
	e := errs[0]
	name := between(e.message, "'", "'")
	switch {
	// A header with no ending is one of the standard's, so it is misspelt if it is not there.
	case strings.Contains(e.message, "file not found") && strings.ContainsAny(name, "./"):
		return puzzle.Msg("there is no header “{0}” here", brief(name))
	case e.clashes() && !sameNames:
		return puzzle.Msg("the name “{0}” is taken in the library here, though perhaps not in GCC's", brief(name))
	case containsAny(e.message, "undeclared identifier '_", "no member named '_", "unknown type name '_", "namespace '__gnu", "no template named '_", "unknown builtin"):
		return puzzle.Msg("“{0}” is an extra of GCC's that is not here", brief(name))
	case containsAny(e.message, "variable-sized object", " asm", "inline assembly", "Setjmp/longjmp", "sizeof(long)", "sizeof(void *)"):
		return puzzle.Msg("Clang, the compiler here, refuses something that GCC allows")
	}
	return puzzle.Message{}
}
