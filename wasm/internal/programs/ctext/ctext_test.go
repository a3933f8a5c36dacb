package ctext

import (
	"slices"
	"testing"
)

func TestEveryLongGets64Bits(t *testing.T) {
	for text, want := range map[string]string{
		"long a; unsigned long int b; vector<long> c;":     "long long a; unsigned long long int b; vector<long long> c;",
		"x = long(y) + (long)z; long (*f)();":              "x = decltype(0LL)(y) + (long long)z; long long (*f)();",
		"1L << 60, 2ul, 0xFEl, 1'000l":                     "1LL << 60, 2ULL, 0xFELL, 1'000LL",
		`printf("%ld %5lu %lld %lf %%ld", stol(s));`:       `printf("%lld %5llu %lld %lf %%ld", stoll(s));`,
		"int_fast32_t m = LONG_MAX, n = __builtin_clzl(m)": "int_fast64_t m = LLONG_MAX, n = __builtin_clzll(m)",
	} {
		if got := Widen(text); got != want {
			t.Errorf("%s\ngave %s\nwant %s", text, got, want)
		}
	}
	for _, text := range []string{
		"long long a = 1LL; long unsigned long b; long double c = 1.0L + 1e3L; // too long",
		"/* a long\nway */ int belong, labs; puts(\"long 1L\"); char c = '\"'; R\"(\" long)\"",
		"#define long long long\nlong a;",
	} {
		if got := Widen(text); got != text {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestOnlyAddressesOfElementsAreRewritten(t *testing.T) {
	for text, want := range map[string]string{
		"sort(&v[0], &s.t[i][a[n]]);":            "sort((v + (0)), (s.t[i] + (a[n])));",
		"x = a & b[1] && c[2]; f(&p[1].x, &y);":  "x = a & b[1] && c[2]; f(&p[1].x, &y);",
		"for (auto &[a, b] : v) g([&](int) {});": "for (auto &[a, b] : v) g([&](int) {});",
	} {
		if got := AllowEnds(text, true); got != want {
			t.Errorf("%s\ngave %s\nwant %s", text, got, want)
		}
	}
}

func TestIncludes(t *testing.T) {
	got := Includes("#include <bits/stdc++.h>\n// #include <map>\n# include \"my file.h\"\n#include")
	if !slices.Equal(got, []string{"bits/stdc++.h", "my file.h"}) {
		t.Errorf("%q", got)
	}
}
