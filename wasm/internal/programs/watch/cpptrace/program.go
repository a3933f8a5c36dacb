// Package cpptrace records C and C++ whose source is unchanged. It adds calls of
// web/runtimes/cpp/lib/recorder.cpp to the compiled program, which log its lines and its
// stores. It then replays those on a copy of the memory, and reads the variables there.
package cpptrace

import (
	"debug/dwarf"
	"maps"
	"slices"
	"sort"
	"strings"

	"gridwalk/wasm/internal/programs/ctext"
	"gridwalk/wasm/internal/programs/wasmfile"
)

// Program is what is known of a program that logs its runs.
type Program struct {
	module    *wasmfile.Module
	lines     []string
	names     []string // all that the source has
	popped    []string // of the vectors that serve as stacks
	functions []*function
	// located are the variables whose addresses are logged.
	located   []*variable
	codeLines []int
}

// Instrument changes a module that was built with the recorder, from a source that has the named file.
func Instrument(module *wasmfile.Module, file, source string) (*Program, error) {
	p := &Program{module: module, lines: strings.Split(source, "\n"), functions: []*function{{}}}
	tokens := ctext.Scan(source)
	for i, t := range tokens {
		if t.IsName() && !slices.Contains(p.names, t.Text) {
			p.names = append(p.names, t.Text)
		}
		if t.Text == "pop_back" && i > 1 {
			p.popped = append(p.popped, tokens[i-2].Text)
		}
	}
	data, err := module.DWARF()
	if err != nil {
		return nil, err
	}
	rows, err := wasmfile.ReadRows(data)
	if err != nil {
		return nil, err
	}
	own := func(address int) *wasmfile.Function {
		all := module.Functions
		i := sort.Search(len(all), func(i int) bool { return all[i].Address >= address })
		if address == 0 || i == len(all) || len(rows.Of(all[i])) == 0 || rows.Of(all[i])[0].File != file {
			return nil
		}
		return all[i]
	}
	symbolReader{p, shapes{data, map[dwarf.Offset]*shape{}}, own}.readScope(data.Reader(), 0)

	h := hooks{Program: p, file: file, functionNames: module.Names(), hooked: map[int]bool{}}
	err = h.addAll(rows)
	p.codeLines = slices.Sorted(maps.Keys(h.hooked))
	return p, err
}

func (p *Program) line(number int) string {
	if number < 1 || number > len(p.lines) {
		return ""
	}
	return p.lines[number-1]
}
