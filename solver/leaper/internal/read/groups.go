package read

import (
	"bytes"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// readGroups reads squares that each have their own brackets: [1, 2], (1, 2),
// Point(1, 2) or {"x": 1, "y": 2}. They must all stand in the same list.
func (r *boardReader) readGroups(body text.Span) error {
	var g group
	started, ended := false, false // of the list of squares
	for token, ok := body.NextToken(); ok; token, ok = body.NextToken() {
		var err error
		switch b := token.First(); {
		case text.IsOpener(b):
			if ended || started && g.open {
				return token.Refuse(text.SecondList())
			}
			if axisOf(g.key) >= 0 {
				return token.Refuse(puzzle.Msg("give each square its own x and y, not a list for each"))
			}
			err = g.refuseStray()
			g = group{open: true, at: token}
		case !text.IsCloser(b):
			err = g.add(token, &body)
		case g.open && (started || g.values > 0):
			err = r.addGroup(&g)
			g, started = group{}, true
		default:
			err = g.refuseStray()
			g, ended = group{}, true
		}
		if err != nil {
			return err
		}
	}
	return g.refuseStray()
}

// A group is what stands between two brackets.
type group struct {
	open   bool // it starts at an opening bracket
	at     text.Span
	values int
	xy     [2]text.Span
	key    text.Span // the name of the value to come
	named  bool
}

// add takes a value or the name of one. A name's colon may be the next token of rest.
func (g *group) add(token text.Span, rest *text.Span) error {
	if b := token.First(); text.IsLetter(b) || b == ':' || b == '=' {
		next := *rest
		after, _ := next.NextToken()
		i := bytes.IndexAny(token.Bytes(), ":=")
		switch {
		case i > 0:
			g.key = token.Head(i)
			fallthrough
		case i == 0:
			token = token.Skip(i + 1)
			if token.Is("", ">") {
				return nil
			}
		case after.First() == ':' || after.First() == '=':
			g.key = token
			return nil
		case g.key.Len() == 0 && (text.IsOpener(rest.First()) || token.Is("new")): // Point(
			return nil
		}
	}
	slot := g.values
	if g.key.Len() > 0 {
		slot, g.named, g.key = axisOf(g.key), true, text.Span{}
		if slot < 0 {
			return nil
		}
	}
	g.values++
	if slot < len(g.xy) {
		if g.named && g.xy[slot].Len() > 0 {
			return token.Refuse(needsXAndY())
		}
		g.xy[slot] = token
	}
	if !g.named && !token.IsNumber() {
		_, err := token.Int()
		return err
	}
	return nil
}

// refuseStray refuses values that stand beside lists rather than in one.
func (g *group) refuseStray() error {
	if g.values == 0 {
		return nil
	}
	stray := g.xy[0]
	if stray.Len() == 0 {
		stray = g.xy[1]
	}
	return stray.Refuse(puzzle.Msg("{0} stands outside the brackets of any square", stray.Quote()))
}

func (r *boardReader) addGroup(g *group) error {
	switch {
	case g.named && (g.values != 2 || g.xy[0].Len() == 0 || g.xy[1].Len() == 0):
		return g.at.Refuse(needsXAndY())
	case g.values != 2:
		return g.at.Refuse(notAPair(g.values))
	}
	return r.addPair(g.xy[0], g.xy[1])
}

// axisOf returns 0 for a name of x, 1 for a name of y, and otherwise -1.
func axisOf(name text.Span) int {
	switch {
	case name.Is(namesOfX...):
		return 0
	case name.Is(namesOfY...):
		return 1
	}
	return -1
}

func needsXAndY() puzzle.Message { return puzzle.Msg("a square needs one x and one y") }
