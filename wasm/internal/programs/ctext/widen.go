package ctext

import (
	"slices"
	"strings"
)

// Widen turns each long into a long long, in types, literals, formats and the library's names.
func Widen(text string) string {
	var edits []Edit
	tokens := Scan(text)
	isMacro := tokens.Contain("#", "define", "long")
	for i, t := range tokens {
		wide := t.Text
		switch {
		case t.Text == "long" && !isMacro && tokens.isLoneLong(i):
			wide = "long long"
			// A cast in the form of a call takes a type of one word.
			if next := tokens.At(i + 1); next.At == t.End() && (next.Text == "(" || next.Text == "{") && !isSpecifier(tokens.At(i-1)) {
				wide = "decltype(0LL)"
			}
		case t.IsNumber():
			wide = widenNumber(t.Text)
		case t.Text[0] == '"':
			wide = widenFormat(t.Text)
		case t.IsName() && (tokens.At(i+1).Text == "(" || strings.Contains(t.Text, "_")):
			wide = widenName(t.Text)
		}
		if wide != t.Text {
			edits = append(edits, Edit{t.At, t.End(), wide})
		}
	}
	return Apply(text, edits)
}

func isSpecifier(t Token) bool {
	return slices.Contains([]string{"long", "int", "double", "signed", "unsigned", "const", "volatile"}, t.Text)
}

func (ts Tokens) isLoneLong(i int) bool {
	for _, step := range []int{-1, 1} {
		for j := i + step; isSpecifier(ts.At(j)); j += step {
			if ts[j].Text == "long" || ts[j].Text == "double" {
				return false
			}
		}
	}
	return true
}

func widenNumber(number string) string {
	digits := strings.TrimRight(number, "uUlL")
	suffix := strings.ToUpper(number[len(digits):])
	isFloat := strings.Contains(digits, ".") || strings.ContainsAny(digits, "eE") && !strings.ContainsAny(digits, "xX")
	if isFloat || strings.Count(suffix, "L") != 1 {
		return number
	}
	return digits + strings.Replace(suffix, "L", "LL", 1)
}

// widenFormat turns %ld and its kin into %lld.
func widenFormat(literal string) string {
	var edits []Edit
	for at := 0; at < len(literal); at++ {
		if literal[at] != '%' {
			continue
		}
		rest := strings.TrimLeft(literal[at+1:], "0123456789-+#*.")
		at = len(literal) - len(rest)
		if len(rest) > 1 && rest[0] == 'l' && strings.Contains("diuxXo", rest[1:2]) {
			edits = append(edits, Edit{at, at, "l"})
		}
	}
	return Apply(literal, edits)
}

func widenName(name string) string {
	switch name {
	case "stol", "stoul", "atol", "strtol", "strtoul", "__builtin_popcountl", "__builtin_clzl", "__builtin_ctzl", "__builtin_ffsl", "__builtin_parityl":
		return name + "l"
	case "labs", "lround", "lrint":
		return "l" + name
	case "LONG_MAX", "LONG_MIN", "ULONG_MAX":
		return strings.Replace(name, "LONG", "LLONG", 1)
	case "__LONG_MAX__":
		return "__LONG_LONG_MAX__"
	case "int_fast16_t", "int_fast32_t", "uint_fast16_t", "uint_fast32_t":
		return name[:len(name)-len("32_t")] + "64_t"
	}
	return name
}
