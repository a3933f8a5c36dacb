package custom

import (
	"context"
	"slices"
	"strings"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/shape"
	"gridwalk/solver/judge/shape/infer"
	"gridwalk/solver/judge/shape/inputs"
)

// probeTime ends a series of probes early, if the trusted program is slow or hangs on some.
const probeTime = 4 * time.Second

// probe asks the trusted program what the samples leave open: which of the shapes
// that fit them it reads, and which of their habits it relies on.
func (p *Problem) probe(ctx context.Context, shapes []*shape.Shape) error {
	best, fewest := shapes[0], 0
	for i, s := range shapes {
		if len(shapes) == 1 || i > 0 && fewest == 0 {
			break
		}
		p.use(s)
		faults, err := p.misreadings(ctx)
		if err != nil {
			return err
		}
		// The likeliest shape gives way only to one that does far better.
		if i == 0 || 3*faults < fewest && fewest >= 2 {
			best, fewest = s, faults
		}
	}
	p.use(best)
	return p.findReliance(ctx)
}

// misreadings counts the inputs that the trusted program stumbles on, or reads past the end of.
func (p *Problem) misreadings(ctx context.Context) (faults int, err error) {
	const probes = 12
	hasEnd := !slices.ContainsFunc(p.shape.AllParts(), func(part *shape.Part) bool {
		return part.Kind == shape.Unwritten || part.Kind == shape.Repeat && part.Count.IsZero() && part.Until == ""
	})
	for seed, began := uint64(0), time.Now(); seed < probes && time.Since(began) < probeTime; seed++ {
		parts := p.maker.Make(inputs.Recipe{Seed: seed, Style: inputs.Style(seed % 2), Least: 2, Side: 4, Oblong: true, Keep: p.usual()})
		if parts == nil {
			continue
		}
		text := string(parts.Text())
		output, sound, err := p.ask(ctx, text)
		if err == nil && sound && hasEnd {
			var withMore string
			withMore, _, err = p.ask(ctx, text+strings.Repeat(lastLine(text)+"\n", 3))
			sound = withMore == output
		}
		if err != nil {
			return 0, err
		}
		if !sound {
			faults++
		}
	}
	return faults, nil
}

// ask reports whether a text is allowed, and the trusted program has what looks like an answer to it.
func (p *Problem) ask(ctx context.Context, text string) (output string, sound bool, err error) {
	for _, validator := range p.validators {
		if legal, _, err := isLegal(ctx, validator, &input{text: text}); err != nil || !legal {
			return "", false, err
		}
	}
	run, err := p.reference.run(ctx, text)
	output = string(run.Output)
	return output, run.Ending == judge.Answered && !p.looksLost(output), err
}

// looksLost knows what programs print of a case that they were never meant for: nothing, or their infinity.
func (p *Problem) looksLost(output string) bool {
	isLost := func(output string) bool {
		words := strings.Fields(output)
		return len(words) == 0 || slices.ContainsFunc(words, func(word string) bool {
			word = strings.TrimPrefix(word, "-")
			isHuge := len(word) >= 10 && strings.Trim(word, "0123456789") == ""
			return isHuge || slices.Contains([]string{"inf", "nan", "None", "undefined", "Infinity"}, word)
		})
	}
	for _, sample := range p.setup.Samples {
		if isLost(sample.Output) {
			return false
		}
	}
	return isLost(output)
}

type probeResult struct {
	parts *shape.Input
	sound bool
}

// findReliance makes a promise of each habit without which the trusted program
// stumbles. Where it does not crash, it would give nonsense for an answer.
func (p *Problem) findReliance(ctx context.Context) error {
	const probes = 48
	var results []probeResult
	began := time.Now()
	for seed := uint64(0); len(p.guesses) > 0 && seed < probes && time.Since(began) < probeTime; seed++ {
		// Each probe is free of one habit alone, so that the blame is clear.
		keep := p.allGuesses()
		free := int(seed) % (len(keep) + 1)
		parts := p.maker.Make(inputs.Recipe{Seed: seed, Style: inputs.Style(seed / 3 % 2), Least: 3, Side: 4 + int(seed%2), Keep: slices.Delete(keep, free, min(free+1, len(keep)))})
		if parts == nil {
			continue
		}
		_, sound, err := p.ask(ctx, string(parts.Text()))
		if err != nil {
			return err
		}
		results = append(results, probeResult{parts, sound})
	}
	var relied []shape.Promise
	for _, guess := range p.guesses {
		if reliesOn(guess, results, p.allGuesses()) {
			relied = append(relied, guess.Promise)
		}
	}
	p.use(p.shape.With(relied...))
	return nil
}

func (p *Problem) allGuesses() []shape.Promise {
	var promises []shape.Promise
	for _, guess := range p.guesses {
		promises = append(promises, guess.Promise)
	}
	return promises
}

// reliesOn compares how often the program stumbles without one promise, and with all.
func reliesOn(guess infer.Guess, results []probeResult, all []shape.Promise) bool {
	var without, with struct{ runs, faults int }
	for _, r := range results {
		group := &without
		if guess.KeptBy(r.parts) {
			if group = &with; slices.ContainsFunc(all, func(other shape.Promise) bool { return !other.KeptBy(r.parts) }) {
				continue
			}
		}
		if group.runs++; !r.sound {
			group.faults++
		}
	}
	return without.faults > 0 && with.runs > 0 && 4*without.faults >= without.runs && 4*with.faults*without.runs < without.faults*with.runs
}
