package baseline

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
)

// ReadHouse reads a well-formed contest file by a bare loop over its bytes, and
// checks nothing.
func ReadHouse(file []byte) thief.House {
	var header [4]int // rows, columns, and the thief's row and column
	at := 0
	for i := range header {
		for ; file[at] >= '0'; at++ {
			header[i] = header[i]*10 + int(file[at]-'0')
		}
		at++
	}
	cells, n := make([]byte, header[0]*header[1]), 0
	for _, b := range file[at:] {
		if b >= '0' {
			cells[n] = b - '0'
			n++
		}
	}
	cells[header[2]*header[1]+header[3]] = thief.Thief
	return thief.House{Grid: grid.Wrap(header[1], header[0], cells)}
}
