package custom

import (
	"slices"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/shape"
	"gridwalk/solver/judge/shape/infer"
	"gridwalk/solver/puzzle"
)

// Offer is a change to the shape that the samples allow, and that rules an input out.
type Offer struct {
	Line    string
	Meaning puzzle.Message // it can follow "that"
	Shape   string         // with the line
	// Weighty says that the samples speak for it, beyond not speaking against it.
	Weighty bool
}

// Offers lists the ways to rule out an input of the problem, the likeliest first.
func (p *Problem) Offers(on judge.Input) []Offer {
	in := on.(*input)
	if in.parts == nil || in.certain {
		return nil
	}
	var offers []Offer
	for _, guess := range p.guesses {
		if !guess.KeptBy(in.parts) {
			offers = append(offers, Offer{guess.String(), guess.Meaning(), p.shape.With(guess.Promise).String(), guess.Strength >= infer.Usual || guess.Rule == shape.Walled})
		}
	}
	for _, name := range p.shape.Names() {
		offers = append(offers, p.narrower(name, in.parts)...)
	}
	slices.SortStableFunc(offers, func(a, b Offer) int {
		if a.Weighty == b.Weighty {
			return 0
		} else if a.Weighty {
			return -1
		}
		return 1
	})
	return offers
}

// narrower offers a range for a name whose value is past those of the samples. It
// rules out no more than it must, as the user can take a further step.
func (p *Problem) narrower(name string, in *shape.Input) []Offer {
	values, has := p.shape.Values[name]
	seen, here := valuesOf(name, p.samples), valuesOf(name, []*shape.Input{in})
	if !has || values.Words != nil || len(seen) == 0 || len(here) == 0 {
		return nil
	}
	var offer Offer
	switch low, high := slices.Min(here), slices.Max(here); {
	case low < slices.Min(seen):
		values.Low = shape.Constant(low + 1)
		offer = Offer{Meaning: puzzle.Msg("{0} is at least {1}", name, low+1), Weighty: low <= 1 && p.shape.IsSide(name)}
	case high > slices.Max(seen):
		values.High = shape.Constant(high - 1)
		offer = Offer{Meaning: puzzle.Msg("{0} is at most {1}", name, high-1)}
	default:
		return nil
	}
	narrowed := p.shape.Clone()
	narrowed.Values[name] = values
	offer.Line, offer.Shape = name+" "+values.String(), narrowed.String()
	return []Offer{offer}
}

// Caveats implements judge.Input.
func (in *input) Caveats() []puzzle.Message {
	p := in.problem
	var caveats []puzzle.Message
	switch {
	case in.certain:
		return nil
	case in.parts == nil || in.parts.Check() != nil:
		return []puzzle.Message{puzzle.Msg("This input does not follow the shape, so it may not be allowed.")}
	case len(p.validators) > 0:
		return []puzzle.Message{puzzle.Msg("The problem's validators allow this input.")}
	case !in.source.IsZero():
		caveats = append(caveats, puzzle.Msg("This input is cut down from {0}, on which your program fails too.", in.source))
	}
	if in.answer == nil {
		caveats = append(caveats, puzzle.Msg("Assumed: the statement allows any input of the shape."))
	} else {
		caveats = append(caveats, puzzle.Msg("Assumed: the trusted program is right, and the statement allows any input of the shape."))
	}
	for _, offer := range p.Offers(in) {
		if offer.Weighty {
			caveats = append(caveats, puzzle.Msg("In every sample, but not here, {0}. If the statement promises that, the shape needs “{1}”.", offer.Meaning, offer.Line))
		}
	}
	return caveats
}
