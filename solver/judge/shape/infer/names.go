package infer

import (
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/judge/shape"
)

// withPlainNames returns a copy of a layout with names such as a statement has.
func withPlainNames(s *shape.Shape) *shape.Shape {
	var pairs, taken []string
	for _, name := range s.Names() {
		choices := strings.Fields(usualNames(s, name))
		plain := choices[0]
		for i := 1; slices.Contains(taken, plain); i++ {
			if plain = choices[0] + strconv.Itoa(i-len(choices)+2); i < len(choices) {
				plain = choices[i]
			}
		}
		pairs, taken = append(pairs, name, plain), append(taken, plain)
	}
	rename := strings.NewReplacer(pairs...).Replace
	named := changeParts(s, func(p *shape.Part) {
		for _, e := range []*shape.Expr{&p.Rows, &p.Cols, &p.Count} {
			if !e.IsZero() {
				*e = expr(rename(e.String()))
			}
		}
		p.Forms = slices.Clone(p.Forms)
		for i, form := range p.Forms {
			p.Forms[i] = strings.Fields(rename(strings.Join(form, " ")))
		}
	})
	clear(named.Values)
	for name, values := range s.Values {
		named.Values[rename(name)] = values
	}
	for i, at := range named.Positions {
		named.Positions[i].Row, named.Positions[i].Col = rename(at.Row), rename(at.Col)
	}
	return named
}

func usualNames(s *shape.Shape, name string) string {
	for i, at := range s.Positions {
		number := ""
		if len(s.Positions) > 1 {
			number = strconv.Itoa(i + 1)
		}
		switch name {
		case at.Row:
			return "r" + number
		case at.Col:
			return "c" + number
		}
	}
	isRows := slices.ContainsFunc(s.AllParts(), func(p *shape.Part) bool { return p.Rows.Uses(name) })
	switch tests := s.Tests(); {
	case tests != nil && tests.Count.Uses(name):
		return "t"
	case isRows:
		return "n h"
	case s.IsSide(name):
		return "m w"
	case s.IsSize(name) && s.Board() == nil:
		return "n m q"
	case s.IsSize(name):
		return "q p"
	case s.Values[name].Words != nil:
		return "d s"
	}
	return "k x y z a b"
}
