package puzzle

// Form is what an input was taken for. Its message names it, such as "contest file".
type Form struct {
	Message
	Layout Layout
}

// Layout tells apart the forms that several puzzles read.
type Layout int

// The layouts.
const (
	OwnLayout Layout = iota // no other puzzle has it
	Picture
	Matrix
)

// OwnForm returns a form that only one puzzle reads.
func OwnForm(name Message) Form { return Form{Message: name} }

// PictureForm is rows of characters, one for each cell.
func PictureForm() Form { return Form{Msg("picture"), Picture} }

// MatrixForm is rows of 0 and 1.
func MatrixForm() Form { return Form{Msg("0/1 matrix"), Matrix} }
