package sandbox

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
)

const (
	stackSize = 256 << 20
	// The most that the compiler may write. An object file holds every global array.
	maxBuildOutput = 1 << 30
)

// The ways to compile. The other flags are in web/runtimes/cpp, since the
// precompiled header must be made with the same.
var (
	// This is several times faster than reading even one header of the C++ library.
	withAllHeaders = []string{"-std=gnu++17", "-include-pch", "/usr/all.pch"}
	withOwnHeaders = []string{"-std=gnu++17", "-include", "gnu_extras.h"}
	asC            = []string{"-std=gnu11", "-x", "c", "-Wno-implicit", "-Wno-int-conversion", "-Wno-incompatible-pointer-types"}
	asCPP20        = []string{"-std=gnu++20", "-include", "gnu_extras.h"}
)

// clang runs LLVM's tools in a worker, in a folder that lasts as long as that does.
type clang struct {
	host   Host
	worker Worker
}

func (c *clang) run(ctx context.Context, command Command) (Result, error) {
	if c.worker == nil {
		worker, _, err := start(ctx, c.host, Runtime{Script: "run-clang", Archives: []string{"llvm", "sysroot"}}, Command{})
		if err != nil {
			return Result{}, err
		}
		c.worker = worker
	}
	command.MaxOutput = maxBuildOutput
	result, err := runWithin(ctx, c.worker, command, buildTime)
	if err != nil {
		c.worker.Stop()
		c.worker = nil
	}
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil || result.Stop != "" {
		return result, &Refusal{Limit: puzzle.Msg("the compiler gave up on it"), Output: result.Error}
	}
	return result, err
}

func (c *clang) build(ctx context.Context, p *Program, source program.Source) error {
	if err := c.compile(ctx, source); err != nil {
		return err
	}
	binary, err := c.link(ctx)
	if err != nil {
		return err
	}
	words := wordsOf(source.Text)
	if !slices.Contains(words, "main") {
		return &Refusal{Output: "undefined symbol: main"}
	}
	p.language, p.idleMemory = cpp{clang: c, binary: binary, catches: slices.Contains(words, "catch")}, stackSize
	p.runtime, p.load = Runtime{Script: "run-binary"}, Command{Files: map[string][]byte{"program": binary}}
	if usesPlainLong(words) {
		p.Warnings = append(p.Warnings, puzzle.Msg("Here “long” has 32 bits, as on Windows, though most judges give it 64. “long long” is the same everywhere."))
	}
	if slices.Contains(words, "order_of_key") || slices.Contains(words, "find_by_order") {
		p.slowHere = puzzle.Msg("ranks in a policy-based tree are much slower here than with GCC")
	}
	_, err = p.start(ctx)
	return err
}

// compile tries the fast way, and then each slower one that the errors call for.
func (c *clang) compile(ctx context.Context, original program.Source) error {
	source, isC := original.Text, original.Language == program.C
	// Such a program meets no name here that it would not meet with GCC.
	sameNames := isC || containsAny(source, "bits/stdc++.h", "bits/extc++.h")
	flags, repaired := withAllHeaders, false
	if isC {
		flags = asC
	}
	for {
		args := slices.Concat([]string{"clang", "-cc1", "@/usr/compile.rsp"}, flags, []string{"-emit-obj", "main.cpp", "-o", "main.o"})
		result, err := c.run(ctx, Command{Args: args, Files: map[string][]byte{"main.cpp": []byte(source)}})
		if err != nil || result.succeeded() {
			return err
		}
		errs := parseErrors(string(result.Stderr))
		switch standard := errs.standardize(source); {
		case standard != source && !repaired && !isC:
			source, repaired = standard, true
		case errs.suggestCPP20() && !slices.Equal(flags, asCPP20) && !isC:
			flags = asCPP20
		case errs.clashWithLibrary() && !sameNames && slices.Equal(flags, withAllHeaders):
			flags = withOwnHeaders
		default:
			return &Refusal{Limit: errs.limit(sameNames), Output: string(result.Stderr), Remarks: errs.remarks()}
		}
	}
}

func (c *clang) link(ctx context.Context) ([]byte, error) {
	args := []string{"wasm-ld", "main.o", "@/usr/link.rsp", "-z", "stack-size=" + strconv.Itoa(stackSize), "--max-memory=" + strconv.Itoa(stackSize+MaxMemory), "-o", "program"}
	result, err := c.run(ctx, Command{Args: args, Collect: "program"})
	switch output := string(result.Stderr); {
	case err != nil || result.succeeded():
		return result.File, err
	case strings.Contains(output, "memory too small"):
		// A judge counts only the memory that is touched.
		return nil, &Refusal{Limit: puzzle.Msg("its global arrays take more than the {0} MB that there are here", MaxMemory>>20), Output: output}
	default:
		return nil, &Refusal{Output: output}
	}
}

// wordsOf returns the names and keywords of a source, less those in comments.
func wordsOf(source string) []string {
	var code strings.Builder
	for i, part := range strings.Split(source, "/*") {
		if i > 0 {
			_, part, _ = strings.Cut(part, "*/")
		}
		for line := range strings.Lines(part) {
			line, _, _ = strings.Cut(line, "//")
			code.WriteString(line + " ")
		}
	}
	return strings.FieldsFunc(code.String(), func(r rune) bool { return !isNameCharacter(r) })
}

func isNameCharacter(r rune) bool {
	return r == '_' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

func usesPlainLong(words []string) bool {
	for i := 0; i < len(words); i++ {
		if words[i] != "long" {
			continue
		}
		i++
		if i == len(words) || words[i] != "long" && words[i] != "double" {
			return true
		}
	}
	return false
}
