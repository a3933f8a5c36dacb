package sandbox

import (
	"context"
	"hash/crc32"
	"slices"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/wasmfile"
)

// wrapSearchTime is how long a run may take to reach a size_t that wraps.
func wrapSearchTime(input []byte) time.Duration {
	return time.Second/4 + time.Duration(len(input))*2*time.Microsecond
}

// Reconsider implements judge.Reconsiderer. Only C and C++ run otherwise here than on a judge.
func (p *Program) Reconsider(ctx context.Context, failed judge.Trial, limit time.Duration, passes func(judge.Run) bool) judge.Run {
	c, compiled := p.language.(*cpp)
	if !compiled {
		return failed.Run
	}
	call, checksum := p.solving(failed.Input, limit), crc32.ChecksumIEEE(failed.Input)
	crash := p.crashes[checksum]
	defer func() { p.crashes[checksum] = crash }()
	try := func(r *reading, env ...string) (judge.Run, bool) {
		command := p.command(call)
		command.Env = env
		result, err := r.run(ctx, command, limit)
		run, err := p.interpret(ctx, call, result, err)
		return run, err == nil && run.Ending == judge.Answered && passes(run)
	}
	if c.asWritten != nil {
		if run, passed := try(c.asWritten); passed {
			return run
		}
	}
	if wrap := c.reading.findWrap(ctx, p.command(call)); wrap.Stop == Wrapped {
		c.wraps = true
		return cannotTell(narrowSize(wrap.Line))
	}
	switch {
	case c.narrow:
		return cannotTell(puzzle.Msg("“long” has only 32 bits here, and the program does not compile with “long long” in its place"))
	case c.slowRanks && failed.Run.Ending == judge.TimedOut && len(failed.Input) > tinyInput:
		return cannotTell(puzzle.Msg("ranks in a policy-based tree are much slower here than with GCC"))
	case failed.Run.Ending == judge.Crashed && crash.Stop == OutOfBounds:
		if _, passed := try(c.reading, "OVERLOOK_BOUNDS=1"); passed {
			return cannotTell(harmlessOverrun(c.locate(ctx, crash).line))
		}
	}
	return failed.Run
}

func cannotTell(why puzzle.Message) judge.Run {
	return judge.Run{Ending: judge.Unsupported, Limit: why}
}

func narrowSize(line int) puzzle.Message {
	if line == 0 {
		return puzzle.Msg("it needs a size_t of 64 bits, and a browser has 32")
	}
	return puzzle.Msg("line {0} needs a size_t of 64 bits, and a browser has 32", line)
}

func harmlessOverrun(line int) puzzle.Message {
	if line == 0 {
		return puzzle.Msg("it goes out of bounds, which did no harm here but may on a judge")
	}
	return puzzle.Msg("line {0} goes out of bounds, which did no harm here but may on a judge", line)
}

// findWrap runs the program until a size_t holds another value than it would on a judge, if one does.
func (r *reading) findWrap(ctx context.Context, command Command) Result {
	if r.probe == nil && r.quick != nil {
		r.probe = newExecutable(r.quick.workers, r.quick.binary)
		_ = r.probe.checkWidenings() // Clang's own checks find most without these
	}
	if r.probe == nil {
		return Result{}
	}
	command.Env = []string{"STOP_AT_WRAP=1"}
	result, _ := r.probe.run(ctx, command, wrapSearchTime(command.Stdin)) // then it has found none
	return result
}

// checkWidenings adds a check wherever the main file makes 64 bits of 32 without a sign.
func (e *executable) checkWidenings() error {
	module, err := e.parsed()
	if err != nil {
		return err
	}
	data, err := module.DWARF()
	if err != nil {
		return err
	}
	all, err := wasmfile.ReadRows(data)
	for _, f := range module.Functions {
		rows := all.Of(f)
		if err != nil || !slices.ContainsFunc(rows, func(row wasmfile.Row) bool { return row.File == mainFile }) {
			continue
		}
		err = f.Rewrite(func(code wasmfile.Code, i wasmfile.Instruction) wasmfile.Code {
			if code = code.Copy(i); i.Op == wasmfile.Extend32To64 || i.Op == wasmfile.Load32To64 {
				code = code.Const(rows.LineAt(mainFile, i.Address)).Op(wasmfile.Call, module.Exported("checkWidened"))
			}
			return code
		})
	}
	e.reload()
	return err
}
