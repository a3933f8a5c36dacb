package sandbox

import (
	"context"
	"fmt"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/watch/cpptrace"
	"gridwalk/wasm/internal/programs/watch/pytrace"
	"gridwalk/wasm/internal/programs/watch/recording"
)

// A loop fills the log long before this. Only the library can be busy for so long.
const recordingTime = 20 * time.Second

// A recorder is a language whose runs can be recorded.
type recorder interface {
	language
	record(ctx context.Context, command Command, window recording.Window) (*recording.Recording, Result, error)
}

// Watched is a program that has been built so as to record its runs.
type Watched struct {
	program  Program
	recorder recorder
}

// BuildWatched is Build, for a program that is to be watched.
func (b *Builder) BuildWatched(ctx context.Context, spec Spec) (*Watched, error) {
	w := &Watched{program: Program{spec: spec}}
	var err error
	switch spec.Source.Language {
	case program.CPP, program.C:
		w.recorder, err = buildCPP(ctx, b.clang, spec, (*reading).buildWatched)
	case program.Python:
		w.recorder, err = buildPython(ctx, b.workers, spec.Source, map[string][]byte{"watched": nil})
	default:
		err = &puzzle.Error{Cause: program.NotWatchable(spec.Source.Language)}
	}
	if err != nil {
		return nil, err
	}
	return w, nil
}

// Close stops the program's workers.
func (w *Watched) Close() { w.recorder.close() }

// Spec returns what was built.
func (w *Watched) Spec() Spec { return w.program.spec }

// Record runs the program on the input of a board. It leaves the figures to be found.
func (w *Watched) Record(ctx context.Context, input []byte, board recording.Board) (*recording.Run, error) {
	r, result, err := w.recorder.record(ctx, w.program.command(w.program.solving(input, recordingTime)), board.Window())
	if timedOut(ctx, err) {
		err = &puzzle.Error{Cause: puzzle.Msg("one line of the program ran for more than {0} s, so there is no recording", recordingTime.Seconds())}
	}
	if err != nil {
		return nil, err
	}
	if r.Output = result.Stdout; len(result.File) > 0 {
		r.Output = result.File
	}
	last := len(r.Steps) - 1
	if !r.Cut {
		r.Prints = append(r.Prints, recording.Print{Step: last, Length: len(r.Output)}) // for what was written by other means
	}
	return &recording.Run{Recording: r, Board: board, End: w.describeEnd(r, result, int(r.Steps[last].Line))}, nil
}

func (w *Watched) describeEnd(r *recording.Recording, result Result, line int) puzzle.Message {
	why := w.recorder.explain(result)
	switch {
	case result.Stop == Flood:
		return puzzle.Msg("Flood: the program wrote more than {0} MiB.", judge.MaxOutput>>20)
	case r.Cut:
		return puzzle.Msg("The run is too long, or never ends. These are its first {0} steps.", len(r.Steps))
	case result.succeeded():
		return puzzle.Message{}
	case result.Stop == OutOfMemory || why.ending == judge.OutOfMemory:
		return puzzle.Msg("Out of memory: the program wanted more than {0} MB.", MaxMemory>>20)
	case result.overflowed():
		return puzzle.Msg("The recording ends in line {0}, because {1}.", line, puzzle.Msg("this browser does not allow that many nested calls"))
	case why.ending == judge.Unsupported:
		return puzzle.Msg("The recording ends in line {0}, because {1}.", line, why.cause)
	}
	return puzzle.Msg("Crash in line {0}: {1}.", line, why.cause)
}

func (r Result) ending() recording.Ending {
	switch {
	case r.Stop == Cut:
		return recording.WasCut
	case r.succeeded():
		return recording.Finished
	}
	return recording.Crashed
}

func (r *reading) buildWatched(ctx context.Context) (err error) {
	if r.quick, err = r.build(ctx, toWatch); err != nil {
		return err
	}
	module, err := r.quick.parsed()
	if err != nil {
		return err
	}
	r.traced, err = cpptrace.Instrument(module, mainFile, r.code.texts[mainFile])
	r.quick.reload()
	return err
}

func (c *cpp) record(ctx context.Context, command Command, window recording.Window) (*recording.Recording, Result, error) {
	result, err := c.reading.quick.run(ctx, command, recordingTime)
	if result.Stop == OutOfBounds && c.allowEnds(ctx, (*reading).buildWatched) {
		return c.record(ctx, command, window)
	}
	if err != nil {
		return nil, result, err
	}
	return c.reading.traced.Replay(result.Log, window, result.ending()), result, nil
}

func (p *python) record(ctx context.Context, command Command, window recording.Window) (*recording.Recording, Result, error) {
	command.Env = []string{fmt.Sprint("WINDOW=", window.Side, window.Flat, recording.MaxLayers, window.Columns)}
	result, err := p.run(ctx, command, recordingTime)
	return pytrace.Read(result.Log, result.ending()), result, err
}
