package puzzle

// Recipe says what to generate. The same recipe gives the same grid on every
// platform and in every release.
type Recipe struct {
	Style      string // the Name of one of Info.Styles
	Seed       uint64
	Rows, Cols int
	Density    int  // from 0 to 100; see Style.DensityLabel
	Loose      bool // the result need not keep the promises of the original statement
}

// Style is one way to generate a puzzle.
type Style struct {
	Name         string
	Title        Message
	Density      int     // a good value for Recipe.Density
	DensityLabel Message // what there is more of as the density rises
}
