package sandbox

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"gridwalk/wasm/internal/programs/ctext"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/watch/cpptrace"
)

// The quick build gets the inputs up to this size, for as long as it takes no longer on them than this.
const (
	largestQuickInput = 4 << 10
	longestQuickRun   = 100 * time.Millisecond
)

// cpp is a program in C or C++.
type cpp struct {
	clang *clang
	// reading is the program with its longs widened, if it compiles so.
	reading *reading
	// asWritten is set if reading is widened. Widening changes what some programs do, so this is a second opinion.
	asWritten *reading
	// narrow says that the program has longs, and does not compile once they are widened.
	narrow    bool
	endsTried bool
	// wraps says that the program has failed on an input for the sake of its size_t.
	wraps bool
	// slowRanks says that the program asks a policy-based tree for ranks.
	slowRanks bool
	lines     map[string]symbolized // by stack trace
}

// A reading is one text of a program, with the builds of it that have been needed.
type reading struct {
	clang                   *clang
	code                    code
	quick, optimised, probe *executable
	// traced is set if the quick build is one to be watched.
	traced *cpptrace.Program
}

// A building makes the first build of a reading.
type building func(*reading, context.Context) error

func buildCPP(ctx context.Context, compiler *clang, spec Spec, build building) (*cpp, error) {
	c, err := buildInLanguage(ctx, compiler, spec, build)
	if refused := new(Refusal); spec.Source.MayBeCPP && errors.As(err, &refused) {
		spec.Source.Language = program.CPP
		other, otherErr := buildInLanguage(ctx, compiler, spec, build)
		if again := new(Refusal); !errors.As(otherErr, &again) || len(again.Remarks) < len(refused.Remarks) {
			return other, otherErr
		}
	}
	return c, err
}

func buildInLanguage(ctx context.Context, compiler *clang, spec Spec, build building) (*cpp, error) {
	written := codeOf(spec)
	wide, widened := written.rewritten(func(_, text string) string { return ctext.Widen(text) })
	c := &cpp{
		clang: compiler, reading: &reading{clang: compiler, code: wide},
		slowRanks: written.mentions("order_of_key", "find_by_order"), lines: map[string]symbolized{},
	}
	if widened {
		c.asWritten = &reading{clang: compiler, code: written}
	}
	err := build(c.reading, ctx)
	var refused, again *Refusal
	if widened && errors.As(err, &refused) {
		c.reading, c.asWritten, c.narrow = c.asWritten, nil, true
		// What is wrong with the program itself is wrong in both.
		if err = build(c.reading, ctx); errors.As(err, &again) && len(refused.Remarks) < len(again.Remarks) {
			err = refused
		}
	}
	if errors.As(err, &refused) && refused.undefined != "" {
		refused.Remarks = remarkAt(firstLineOf(written.texts[mainFile], refused.undefined), "undefined symbol: "+refused.undefined)
	}
	if err == nil && !written.mentions("main") {
		err = &Refusal{Output: "undefined symbol: main"}
	}
	return c, err
}

// firstLineOf returns the first line that has the name of a symbol such as "a::b(int)", or 0.
func firstLineOf(text, symbol string) int {
	symbol, _, _ = strings.Cut(symbol, "(")
	name, tokens := symbol[strings.LastIndex(symbol, ":")+1:], ctext.Scan(text)
	i := slices.IndexFunc(tokens, func(t ctext.Token) bool { return t.Text == name })
	if i < 0 {
		return 0
	}
	return strings.Count(text[:tokens[i].At], "\n") + 1
}

func (r *reading) build(ctx context.Context, p purpose) (*executable, error) {
	b, err := r.code.build(ctx, r.clang, p)
	if err != nil {
		return nil, err
	}
	r.code = b.code
	return newExecutable(r.clang.instance.workers, b.binary), nil
}

func (r *reading) buildFirst(ctx context.Context) (err error) {
	r.quick, err = r.build(ctx, quickly)
	// An inline function or a constant may need no definition once it is optimised.
	if refused := new(Refusal); errors.As(err, &refused) && refused.undefined != "" {
		r.optimised, err = r.build(ctx, optimised)
	}
	return err
}

// run optimises the program only when an input needs it, since most failures show on small ones.
func (r *reading) run(ctx context.Context, command Command, limit time.Duration) (result Result, err error) {
	if r.quick == nil && r.optimised == nil {
		if err := r.buildFirst(ctx); err != nil {
			return Result{}, err
		}
	}
	if r.optimised == nil && len(command.Stdin) <= largestQuickInput {
		result, err = r.quick.run(ctx, command, min(limit, 3*longestQuickRun))
		if !timedOut(ctx, err) && !result.overflowed() && result.Time <= longestQuickRun {
			return result, err
		}
	}
	if r.optimised == nil {
		if r.optimised, err = r.build(ctx, optimised); err != nil {
			return Result{}, err
		}
	}
	return r.optimised.run(ctx, command, limit)
}

func (r *reading) close() {
	for _, e := range []*executable{r.quick, r.optimised, r.probe} {
		if e != nil {
			e.close()
		}
	}
}

func (c *cpp) run(ctx context.Context, command Command, limit time.Duration) (Result, error) {
	if c.wraps {
		if result := c.reading.findWrap(ctx, command); result.Stop == Wrapped {
			return result, nil
		}
	}
	result, err := c.reading.run(ctx, command, limit)
	if result.Stop == OutOfBounds && c.allowEnds(ctx, (*reading).buildFirst) {
		return c.reading.run(ctx, command, limit)
	}
	return result, err
}

// allowEnds rebuilds the program so that &v[n] passes the checks, and reports whether that is news.
func (c *cpp) allowEnds(ctx context.Context, build building) bool {
	if c.endsTried {
		return false
	}
	c.endsTried = true
	allow := func(_, text string) string { return ctext.AllowEnds(text, c.reading.code.isC) }
	code, changed := c.reading.code.rewritten(allow)
	lenient := &reading{clang: c.clang, code: code}
	if !changed || build(lenient, ctx) != nil {
		return false
	}
	c.close()
	c.reading = lenient
	if c.asWritten != nil {
		code, _ = c.asWritten.code.rewritten(allow)
		c.asWritten = &reading{clang: c.clang, code: code}
	}
	return true
}

func (c *cpp) close() {
	c.reading.close()
	if c.asWritten != nil {
		c.asWritten.close()
	}
}
