package sandbox

import (
	"context"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/ctext"
	"gridwalk/wasm/internal/programs/program"
)

const (
	// mainFile is the source's name, in C too.
	mainFile  = "main.cpp"
	stackSize = 256 << 20
)

// The dialects. The other flags are in web/runtimes/cpp/flags, since the
// precompiled header must be made with the same.
var (
	// This is several times faster than reading even one header of the C++ library.
	withAllHeaders = []string{"-std=gnu++17", "-include-pch", "/usr/all.pch"}
	withOwnHeaders = []string{"-std=gnu++17", "-include", "gnu_extras.h"}
	asC            = []string{"-std=gnu11", "-x", "c"}
	asCPP20        = []string{"-std=gnu++20", "-include", "gnu_extras.h"}
)

// A purpose is what a program is built for, as the flags that it takes.
type purpose struct{ compile, link []string }

var (
	// Zeros are what small variables mostly start with, once they are optimised.
	unoptimised = []string{"-O0", "-ftrivial-auto-var-init=zero", "-ftrivial-auto-var-init-max-size=16"}

	quickly   = purpose{compile: slices.Concat(unoptimised, []string{"@/usr/wraps.rsp"})}
	optimised = purpose{compile: []string{"-O2"}}
	toWatch   = purpose{
		compile: slices.Concat(unoptimised, []string{"-debug-info-kind=standalone"}),
		link:    []string{"/usr/lib/recorder.o", "--wrap=malloc", "--wrap=calloc", "--wrap=realloc", "--wrap=free", "--wrap=writev"},
	}
)

// code is a program in C or C++, as it is given to the compiler.
type code struct {
	texts   map[string]string // by path
	units   []string          // besides mainFile
	isC     bool
	dialect []string
}

func codeOf(spec Spec) code {
	c := code{texts: map[string]string{}, units: spec.Units, isC: spec.Source.Language == program.C, dialect: withAllHeaders}
	for name, data := range spec.Others {
		c.texts[name] = string(data)
	}
	c.texts[mainFile] = spec.Source.Text
	return c
}

// rewritten returns the code with each of its texts rewritten, and whether any has changed.
func (c code) rewritten(rewrite func(file, text string) string) (code, bool) {
	old := c.texts
	c.texts = map[string]string{}
	for name, text := range old {
		c.texts[name] = rewrite(name, text)
	}
	return c, !maps.Equal(old, c.texts)
}

func (c code) mentions(words ...string) bool {
	for _, text := range c.texts {
		if containsAny(text, words...) && slices.ContainsFunc(ctext.Scan(text), func(t ctext.Token) bool { return slices.Contains(words, t.Text) }) {
			return true
		}
	}
	return false
}

func (c code) includes() []string {
	var headers []string
	for _, text := range c.texts {
		headers = append(headers, ctext.Includes(text)...)
	}
	return headers
}

// hasAllNames reports whether the program meets no name here that it would not meet with GCC.
func (c code) hasAllNames() bool {
	return c.isC || slices.ContainsFunc(c.includes(), func(header string) bool { return strings.HasSuffix(header, "c++.h") })
}

func (c code) files() map[string][]byte {
	files := map[string][]byte{}
	for name, text := range c.texts {
		files[name] = []byte(text)
	}
	return files
}

// A built program has its code as it was when at last it compiled.
type built struct {
	code   code
	binary []byte
}

func (c code) build(ctx context.Context, compiler *clang, p purpose) (built, error) {
	return use(ctx, compiler, func(run tool) (built, error) {
		if c.mentions("catch") {
			p = purpose{slices.Concat(p.compile, []string{"@/usr/exceptions.rsp"}), slices.Concat(p.link, []string{"/usr/lib/exceptions.o"})}
		} else {
			p.compile = slices.Concat(p.compile, []string{"-fignore-exceptions"})
		}
		objects, err := c.compile(run, p.compile)
		if err != nil {
			return built{}, err
		}
		binary, err := link(run, slices.Concat(objects, p.link))
		return built{c, binary}, err
	})
}

// compile starts again for as long as what the compiler says calls for a change of the code or its dialect.
func (c *code) compile(run tool, flags []string) (objects []string, err error) {
	const mostChanges = 6
	for changes := 0; ; changes++ {
		var result Result
		objects, result, err = c.compileUnits(run, flags)
		output := string(result.Stderr)
		errs := parseErrors(output)
		repaired, changed := c.rewritten(func(file, text string) string {
			if result.succeeded() {
				return mendFormats(file, text, output)
			}
			return errs.standardize(file, text)
		})
		switch {
		case err != nil:
			return nil, err
		case changed && changes < mostChanges && (result.succeeded() || !c.isC):
			*c = repaired
		case result.succeeded():
			return objects, nil
		case errs.suggestCPP20() && !slices.Equal(c.dialect, asCPP20) && !c.isC:
			c.dialect = asCPP20
		case errs.clashWithLibrary() && !c.hasAllNames() && slices.Equal(c.dialect, withAllHeaders):
			c.dialect = withOwnHeaders
		default:
			return nil, &Refusal{Limit: errs.limit(c.hasAllNames()), Output: withoutHints(output), Remarks: errs.remarks()}
		}
	}
}

// compileUnits stops at the first that fails. Its result has what was said of all.
func (c code) compileUnits(run tool, flags []string) (objects []string, all Result, err error) {
	files := c.files()
	for i, unit := range append([]string{mainFile}, c.units...) {
		dialect := c.dialect
		if unit == mainFile && c.isC || path.Ext(unit) == ".c" {
			dialect = asC
		}
		objects = append(objects, strconv.Itoa(i)+".o")
		args := slices.Concat([]string{"clang", "-cc1", "@/usr/compile.rsp", "-Wformat", "-fdiagnostics-parseable-fixits", "-I."}, dialect, flags)
		if unit != mainFile {
			unit = "./" + unit // or it might pass for a flag
		}
		result, err := run(Command{Args: append(args, "-emit-obj", "-o", objects[i], unit), Files: files})
		all.Status, all.Stderr, files = result.Status, append(all.Stderr, result.Stderr...), nil
		if err != nil || !result.succeeded() {
			return nil, all, err
		}
	}
	return objects, all, nil
}

func withoutHints(output string) string {
	lines := slices.Collect(strings.Lines(output))
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "fix-it:") }), "")
}

func link(run tool, inputs []string) ([]byte, error) {
	sizes := []string{"-z", "stack-size=" + strconv.Itoa(stackSize), "--max-memory=" + strconv.Itoa(stackSize+MaxMemory)}
	args := slices.Concat([]string{"wasm-ld"}, inputs, []string{"@/usr/link.rsp", "--export=__stack_pointer", "-o", "program"}, sizes)
	result, err := run(Command{Args: args, Collect: "program"})
	output := string(result.Stderr)
	switch undefined := between(output, "undefined symbol: ", "\n"); {
	case err != nil || result.succeeded():
		return result.File, err
	case strings.Contains(output, "memory too small"):
		// A judge counts only the memory that is touched.
		return nil, &Refusal{Limit: puzzle.Msg("its global arrays take more than the {0} MB that there are here", MaxMemory>>20), Output: output}
	case strings.HasPrefix(undefined, "std::") || strings.HasPrefix(undefined, "_"):
		return nil, &Refusal{Limit: noFunction(undefined), Output: output}
	default:
		return nil, &Refusal{Output: output, undefined: undefined}
	}
}

func noFunction(name string) puzzle.Message {
	return puzzle.Msg("there is no function “{0}” here", brief(name))
}
