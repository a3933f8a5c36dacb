package shape

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Largest is the greatest number in an input. The width of any range fits an int.
const Largest = math.MaxInt / 4

// Env has the latest value of each name.
type Env map[string]int

// Expr is a size or a bound, such as 8, 10^9, n, 2*n+1, n-r+1 or min(n,m).
type Expr struct {
	text string
	sums [][]term // of which the least counts
}

type term struct {
	factor int
	names  []string
}

// Number reads a whole number that is written the one plain way, so that writing
// it again gives the same text.
func Number(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	padded := len(text) > 1 && (text[0] == '0' || text[0] == '+' || strings.HasPrefix(text, "-0"))
	return n, err == nil && !padded && -Largest <= n && n <= Largest
}

// Constant returns the Expr of a number.
func Constant(n int) Expr { return Expr{strconv.Itoa(n), [][]term{{{factor: n}}}} }

// ParseExpr reads an Expr that has no spaces.
func ParseExpr(text string) (Expr, bool) {
	sums := []string{text}
	if inside, isMin := strings.CutPrefix(text, "min("); isMin && strings.HasSuffix(inside, ")") {
		sums = strings.Split(inside[:len(inside)-1], ",")
	}
	e := Expr{text: text}
	for _, sum := range sums {
		var terms []term
		for product := range strings.SplitSeq(strings.TrimPrefix(strings.ReplaceAll(sum, "-", "+-"), "+"), "+") {
			t, ok := parseTerm(product)
			if !ok {
				return Expr{}, false
			}
			terms = append(terms, t)
		}
		e.sums = append(e.sums, terms)
	}
	return e, true
}

func parseTerm(text string) (term, bool) {
	t := term{factor: 1}
	if rest, negative := strings.CutPrefix(text, "-"); negative {
		t.factor, text = -1, rest
	}
	for factor := range strings.SplitSeq(text, "*") {
		if isWholeName(factor) {
			t.names = append(t.names, factor)
			continue
		}
		n, ok := parsePower(factor)
		if !ok {
			return term{}, false
		}
		t.factor = times(t.factor, n)
	}
	return t, true
}

// parsePower reads 200000, 2e5 or 10^5.
func parsePower(text string) (int, bool) {
	n, base := 1, "10"
	before, exponent, isPower := strings.Cut(text, "^")
	if isPower {
		base = before
	} else if before, exponent, isPower = strings.Cut(text, "e"); isPower {
		n, isPower = Number(before)
	}
	b, baseOK := Number(base)
	e, exponentOK := Number(exponent)
	if !isPower || !baseOK || !exponentOK || e > 64 {
		return Number(text)
	}
	for range e {
		n = times(n, b)
	}
	return n, true
}

func isWholeName(text string) bool {
	return IsName(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return r > 'z' || !isLetter(byte(r)) && r != '_' && (r < '0' || r > '9')
	})
}

// times stops at Largest.
func times(a, b int) int {
	if product := float64(a) * float64(b); math.Abs(product) > Largest {
		return int(math.Copysign(1, product)) * Largest
	}
	return a * b
}

func (e Expr) String() string { return e.text }

// IsZero reports whether there is no Expr at all.
func (e Expr) IsZero() bool { return e.sums == nil }

// Eval returns the value, or 0 for no Expr.
func (e Expr) Eval(env Env) int {
	least := 0
	for i, terms := range e.sums {
		sum := 0
		for _, t := range terms {
			product := t.factor
			for _, name := range t.names {
				product = times(product, env[name])
			}
			sum = max(-Largest, min(sum+product, Largest))
		}
		if i == 0 || sum < least {
			least = sum
		}
	}
	return least
}

// Names lists the names in the Expr.
func (e Expr) Names() []string {
	var names []string
	for _, t := range slices.Concat(e.sums...) {
		names = append(names, t.names...)
	}
	return names
}

// Uses reports whether a name is in the Expr.
func (e Expr) Uses(name string) bool { return slices.Contains(e.Names(), name) }

// Plus returns the Expr with a number added.
func (e Expr) Plus(n int) Expr {
	if n == 0 {
		return e
	}
	sum := Expr{text: e.text + "+" + strconv.Itoa(n)}
	if n < 0 {
		sum.text = e.text + strconv.Itoa(n)
	}
	for _, terms := range e.sums {
		sum.sums = append(sum.sums, append(slices.Clone(terms), term{factor: n}))
	}
	return sum
}
