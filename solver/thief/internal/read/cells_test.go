package read_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/readtest"
	"gridwalk/solver/thief"
	"gridwalk/solver/thief/internal/house"
)

func speckledHouse(r *rand.Rand, cols, rows int) house.House {
	g := grid.New(cols, rows)
	for i := range g.Cells() {
		g.Cells()[i] = byte(r.IntN(2))
	}
	g.Cells()[r.IntN(cols*rows)] = house.Thief
	return house.House{Grid: g}
}

// Odd separators make the reader leave and rejoin its fast path anywhere in a row.
func TestSeparatorsNeverChangeTheCells(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	odd := []string{"", "  ", "\t", ",", ", ", ";"}
	for range 500 {
		h := speckledHouse(r, 3+r.IntN(40), 1+r.IntN(3))
		lines := bytes.SplitAfterN(house.Write(h), []byte("\n"), 3)
		input := append(bytes.Clone(lines[0]), lines[1]...)
		usual := []string{" ", "\t", ",", ", "}[r.IntN(4)]
		for _, b := range lines[2] {
			switch {
			case b != ' ':
				input = append(input, b)
			case r.IntN(12) == 0:
				input = append(input, odd[r.IntN(len(odd))]...)
			default:
				input = append(input, usual...)
			}
		}
		if got, err := thief.Read(input); err != nil || !got.Equal(h.Grid) {
			t.Fatalf("%q was misread: %v", input, err)
		}
	}
}

// bareByteLoop is the baseline: it trusts the input to be a clean contest file.
func bareByteLoop(input []byte) []byte {
	var header [4]int
	for i := range header {
		for ; input[0] >= '0'; input = input[1:] {
			header[i] = header[i]*10 + int(input[0]-'0')
		}
		input = input[1:]
	}
	cells, n := make([]byte, header[0]*header[1]), 0
	for _, b := range input {
		if b >= '0' {
			cells[n] = b - '0'
			n++
		}
	}
	return cells
}

// BenchmarkRead has the contest's size, and ten times its cells.
func BenchmarkRead(b *testing.B) {
	for _, side := range []int{1000, 3162} {
		h := speckledHouse(rand.New(rand.NewPCG(1, 1)), side, side)
		contest := house.Write(h)
		b.Run(fmt.Sprint("baseline/", side), func(b *testing.B) {
			b.SetBytes(int64(len(contest)))
			b.ReportAllocs()
			for b.Loop() {
				bareByteLoop(contest)
			}
		})
		run := func(form string, input func() []byte) {
			b.Run(fmt.Sprint(form, "/", side), func(b *testing.B) { readtest.Benchmark(b, thief.Kind, input()) })
		}
		run("contest", func() []byte { return contest })
		run("crlf", func() []byte { return bytes.ReplaceAll(contest, []byte("\n"), []byte("\r\n")) })
		run("picture", func() []byte { return house.WritePicture(h) })
		run("png", func() []byte {
			img := image.NewGray(h.Bounds())
			for i, cell := range h.Cells() {
				img.Pix[i] = cell&house.Wall - 1
			}
			return encodePNG(b, img)
		})
	}
}
