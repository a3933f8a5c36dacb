package sandbox

import (
	"context"
	"slices"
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

// CheckIncludes fails with a *Refusal if the program surely lacks an #include. Build
// does not notice, since it gives every program all the headers. This takes seconds.
func (p *Program) CheckIncludes(ctx context.Context) error {
	c, compiled := p.language.(*cpp)
	if !compiled {
		return nil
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
