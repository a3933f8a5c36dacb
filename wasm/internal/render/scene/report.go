package scene

import "gridwalk/solver/puzzle"

// Reporter is a solution whose result is figures and documents, not a judge's answer.
type Reporter interface {
	// Comparison is about the chosen row, or else the whole. Details has every row.
	Comparison(m Moment) Table
	Details() []Table
	DetailsTitle() puzzle.Message
	Files() []File
}

// Table is figures under column heads. The first head is that of the rows' labels.
type Table struct {
	Title puzzle.Message
	Heads []puzzle.Message
	Rows  []TableRow
	Notes []puzzle.Message
}

// TableRow is one row of a Table.
type TableRow struct {
	Label  puzzle.Message
	Swatch Swatch
	Cells  []puzzle.Message
}

// File is a document that can be exported.
type File struct {
	Name  string // ends the file's name, before ".txt"
	Label puzzle.Message
	Write func(catalog map[string]string) []byte
}
