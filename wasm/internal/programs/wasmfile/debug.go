package wasmfile

import (
	"cmp"
	"debug/dwarf"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
)

func (m *Module) custom(name string) []byte {
	for _, s := range m.sections {
		if r := (reader{data: s.contents}); s.id == customSection && string(r.vector()) == name {
			return s.contents[r.at:]
		}
	}
	return nil
}

// Names returns the demangled names of the functions, by their indexes.
func (m *Module) Names() map[int]string {
	const functionNames = 1
	names := map[int]string{}
	for r := (reader{data: m.custom("name")}); r.more(); {
		if id, list := r.byte(), (reader{data: r.vector()}); id == functionNames {
			for list.number(); list.more(); {
				index := list.number()
				names[index] = string(list.vector())
			}
		}
	}
	return names
}

// DWARF returns the debugging information.
func (m *Module) DWARF() (*dwarf.Data, error) {
	return dwarf.New(m.custom(".debug_abbrev"), nil, nil, m.custom(".debug_info"), m.custom(".debug_line"), nil, m.custom(".debug_ranges"), m.custom(".debug_str"))
}

// FirstLocation returns the first expression of a list of locations.
func (m *Module) FirstLocation(offset int) []byte {
	const newBase = "\xff\xff\xff\xff"
	r := reader{data: m.custom(".debug_loc")}
	if r.take(offset); strings.HasPrefix(string(r.take(8)), newBase) {
		r.take(8)
	}
	return r.take(int(r.byte()) | int(r.byte())<<8)
}

// Row says which line the code from an address on belongs to.
type Row struct {
	Address int
	File    string // without its folder, unless it is the library's
	Line    int    // 0 for code that belongs to none
	// AfterPrologue says that a function's body begins.
	AfterPrologue bool
}

// Rows is a table of lines, in the order of their addresses.
type Rows []Row

// ReadRows returns the lines of all the program's code that has any.
func ReadRows(data *dwarf.Data) (Rows, error) {
	var rows Rows
	for units := data.Reader(); ; units.SkipChildren() {
		unit, err := units.Next()
		if unit == nil {
			slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(a.Address, b.Address) })
			return rows, err
		}
		lines, err := data.LineReader(unit)
		for lines != nil && err == nil {
			var e dwarf.LineEntry
			if err = lines.Next(&e); err == nil && !e.EndSequence && e.File != nil {
				rows = append(rows, Row{int(e.Address), shortName(e.File.Name), e.Line, e.PrologueEnd})
			}
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
	}
}

func shortName(file string) string {
	if path.Dir(file) == "/" {
		return path.Base(file)
	}
	return file
}

// Of returns the rows of one function.
func (rows Rows) Of(f *Function) Rows {
	from := func(address int) int {
		i, _ := slices.BinarySearchFunc(rows, address, func(r Row, address int) int { return cmp.Compare(r.Address, address) })
		return i
	}
	return rows[from(f.Address):from(f.Address+len(f.Code))]
}

// LineAt returns the last line of a file that begins at or before an address, or 0.
func (rows Rows) LineAt(file string, address int) int {
	for _, row := range slices.Backward(rows) {
		if row.Address <= address && row.Line > 0 && row.File == file {
			return row.Line
		}
	}
	return 0
}
