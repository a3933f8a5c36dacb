package figures

import (
	"slices"
	"strings"

	"gridwalk/wasm/internal/programs/ctext"
	"gridwalk/wasm/internal/programs/watch/recording"
)

// cursors finds the pairs of plain variables that the source uses as a cell, and that stay about the board.
func (f *finder) cursors(guide *recording.Figure) (all []found) {
	p := recording.Placement{LayerAt: -1, Offset: f.Board.Origin(), Swapped: f.Board.Plane}
	if guide != nil {
		p.Offset, p.Swapped, p.AtCorners = guide.Offset, guide.Swapped, guide.AtCorners
	}
	pairs := pairsIn(f.tokens)
	for i, first := range f.Variables {
		for j, second := range f.Variables {
			if first.Kind != recording.Plain || second.Kind != recording.Plain || first.Function != second.Function || len(first.Keys) == 0 || len(second.Keys) == 0 {
				continue
			}
			if !pairs[[2]string{first.Name, second.Name}] && !areMembers(first.Name, second.Name) {
				continue
			}
			moves := len(first.Changes) + len(second.Changes)
			taken := slices.ContainsFunc(all, func(other found) bool { return other.Variable == j && other.Partner == i })
			if moves > 2 && !taken && !f.isSize(first, second) && f.staysWithin(p, first, 0) && f.staysWithin(p, second, 1) {
				figure := recording.Figure{Role: recording.Cursor, Name: first.Name + ", " + second.Name, Variable: i, Partner: j, Placement: p}
				all = append(all, found{figure, logOf(moves)})
			}
		}
	}
	return all
}

// isSize reports whether two variables are only ever given the board's rows and columns.
func (f *finder) isSize(first, second *recording.Variable) bool {
	size, end := f.Board.Area.Size(), len(f.Steps)
	return len(first.Changes) <= 2 && len(second.Changes) <= 2 && first.At(0, end).Value+second.At(0, end).Value == recording.Value(size.X+size.Y)
}

// pairsIn finds the names in a[r][c], and those that look like a row and a column in "r, c".
func pairsIn(tokens ctext.Tokens) map[[2]string]bool {
	pairs := map[[2]string]bool{}
	for i, t := range tokens {
		hasThird := tokens.At(i-2).Text == "]" || tokens.At(i+5).Text == "["
		if tokens.Match(i-1, "[", t.Text, "]", "[") && tokens.At(i+4).Text == "]" && t.Text != tokens.At(i+3).Text && (!hasThird || areTwins(t.Text, tokens.At(i+3).Text)) {
			pairs[[2]string{t.Text, tokens.At(i + 3).Text}] = true
		} else if tokens.At(i+1).Text == "," && areTwins(t.Text, tokens.At(i+2).Text) {
			pairs[[2]string{t.Text, tokens.At(i + 2).Text}] = true
		}
	}
	return pairs
}

// areTwins reports whether two names differ as a row's and a column's do. Those of a direction begin with d.
func areTwins(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	for _, twins := range [][2]string{{"r", "c"}, {"row", "col"}, {"row", "column"}, {"i", "j"}, {"x", "y"}, {"y", "x"}, {"h", "w"}} {
		for at := range len(a) {
			if rest, has := strings.CutPrefix(a[at:], twins[0]); has && b == a[:at]+twins[1]+rest {
				return a[0] != 'd'
			}
		}
	}
	return false
}

// areMembers reports whether two names are those of one pair's members.
func areMembers(a, b string) bool {
	for _, members := range [][2]string{{".first", ".second"}, {"[0]", "[1]"}, {".r", ".c"}, {".row", ".col"}, {".i", ".j"}, {".x", ".y"}} {
		if whole, has := strings.CutSuffix(a, members[0]); has && b == whole+members[1] {
			return true
		}
	}
	return false
}

// staysWithin reports whether a variable is mostly within a step of the board, as one of a key's two numbers.
func (f *finder) staysWithin(p recording.Placement, v *recording.Variable, place int) bool {
	from, size := f.paddingOf(p), f.sizeFor(p)
	low, high := [2]int{from.Y, from.X}[place], [2]int{from.Y + size.Y, from.X + size.X}[place]
	on, all := 0, 0
	for _, change := range v.Changes {
		if change.Value == recording.Absent {
			continue
		}
		if all++; change.Value >= recording.Value(low) && change.Value <= recording.Value(high) {
			on++
		}
	}
	return share(on, all) >= 0.7 || f.Board.Plane && share(on, all) >= 0.3
}
