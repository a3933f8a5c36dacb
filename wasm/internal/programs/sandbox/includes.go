package sandbox

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gridwalk/wasm/internal/programs/ctext"
)

// GCC's standard headers bring others with them, and not always those that Clang's do.
var (
	broughtByMany = []string{"array", "cctype", "cerrno", "cstdint", "cstdio", "cstdlib", "ctime", "limits", "stdexcept", "string", "tuple", "utility"}
	broughtBy     = map[string][]string{
		"algorithm": {"functional"}, "functional": {"algorithm", "unordered_map", "vector"},
		"complex": {"cmath", "sstream"}, "iomanip": {"locale", "sstream"}, "random": {"cmath", "numeric", "vector"},
		"regex":    {"algorithm", "bitset", "functional", "map", "memory", "sstream", "stack", "vector"},
		"valarray": {"algorithm", "cmath"}, "math.h": {"cmath"},
		"thread": {"chrono", "memory"}, "mutex": {"chrono"}, "future": {"atomic", "condition_variable", "functional", "mutex", "thread"},
		"ext/pb_ds/assoc_container.hpp": {"bits/stdc++.h"}, "ext/pb_ds/tree_policy.hpp": {"bits/stdc++.h"},
	}
)

// CheckIncludes fails with a *Refusal if the program surely lacks an #include, or takes a name from
// one. Build does not notice, since it gives every program the same headers. This takes seconds.
func (p *Program) CheckIncludes(ctx context.Context) error {
	c, compiled := p.language.(*cpp)
	if !compiled {
		return nil
	}
	if err := c.checkBesselNames(ctx); err != nil {
		return err
	}
	strict := c.reading.code
	if strict.hasAllNames() || !slices.Equal(strict.dialect, withAllHeaders) {
		return nil
	}
	strict.dialect = withOwnHeaders
	headers := broughtByMany
	for _, header := range strict.includes() {
		headers = slices.Concat(headers, broughtBy[header])
	}
	flags := []string{"-fignore-exceptions"}
	for _, header := range headers {
		flags = append(flags, "-include", header)
	}
	result, err := use(ctx, c.clang, func(run tool) (Result, error) {
		_, result, err := strict.compileUnits(run, flags)
		return result, err
	})
	errs := parseErrors(string(result.Stderr))
	if err != nil || len(errs) == 0 || errs[0].inLibrary || errs.clashWithLibrary() || !errs.limit(true).IsZero() {
		return ctx.Err()
	}
	return &Refusal{Output: withoutHints(string(result.Stderr)), Remarks: errs.remarks(), LacksInclude: true}
}

// checkBesselNames refuses a global such as y1 where GCC's <math.h> has a function of that name.
// Ours hides those, since libc++ brings it into programs that do not ask for it.
func (c *cpp) checkBesselNames(ctx context.Context) error {
	const header = "gridwalk-bessel.h"
	strict, names := c.reading.code, []string{"y0", "y1", "yn", "j0", "j1", "jn"}
	hasMath := slices.ContainsFunc(strict.includes(), func(header string) bool { return containsAny(header, "c++.h", "cmath", "math.h") })
	tokens := ctext.Scan(strict.texts[mainFile])
	if !hasMath || !strict.mentions(names...) || slices.ContainsFunc(names, func(name string) bool { return tokens.Contain("define", name) }) {
		return nil
	}
	strict.texts, strict.units = maps.Clone(strict.texts), nil
	strict.texts[header] = "double " + strings.Join(names, "(double), ") + "(double);\n"
	result, err := use(ctx, c.clang, func(run tool) (Result, error) {
		_, result, err := strict.compileUnits(run, []string{"-fignore-exceptions", "-include", header})
		return result, err
	})
	errs := parseErrors(string(result.Stderr))
	if err != nil || len(errs) == 0 || !strings.Contains(errs[0].message, "as different kind of symbol") {
		return ctx.Err()
	}
	said := strings.ReplaceAll(withoutHints(string(result.Stderr)), "./"+header, "<math.h>")
	return &Refusal{Output: said, Remarks: errs[:1].remarks()}
}
