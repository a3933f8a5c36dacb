// Package floss is the DMC range of stranded cotton: the nearest floss to a colour, and
// a search by number or name. A colour on screen only resembles its floss.
package floss

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gridwalk/solver/chart/internal/pattern"
)

//go:embed dmc.csv
var table string

const brand = "DMC "

// An entry is a floss with its colour worked out.
type entry struct {
	pattern.Floss
	colour Colour
}

var entries = sync.OnceValue(func() (all []entry) {
	for line := range strings.Lines(table) {
		if fields := strings.Split(strings.TrimSpace(line), ","); line[0] != '#' {
			rgb, _ := strconv.ParseUint(fields[2], 16, 24) // a test checks the table
			all = append(all, entry{pattern.Floss{Number: brand + fields[0], Name: fields[1], RGB: uint32(rgb)}, ColourOf(uint32(rgb))})
		}
	}
	return all
})

// Nearest returns the whole range, the most like a colour first.
func Nearest(c Colour) []pattern.Floss {
	return ranked(func(e entry) (float64, bool) { return c.Difference(e.colour), true })
}

// Search returns the flosses that have every word of the query at the start of their number
// or in their name. An exact number comes first, and then the shortest names.
func Search(query string) []pattern.Floss {
	words := strings.Fields(strings.NewReplacer("dmc", " ", "#", " ", "grey", "gray").Replace(strings.ToLower(query)))
	return ranked(func(e entry) (rank float64, matches bool) {
		number, name := strings.ToLower(strings.TrimPrefix(e.Number, brand)), strings.ToLower(e.Name)
		for _, word := range words {
			switch {
			case strings.TrimLeft(number, "0") == strings.TrimLeft(word, "0"):
			case strings.HasPrefix(number, word):
				rank++
			case strings.Contains(name, word):
				rank += float64(len(name))
			default:
				return 0, false
			}
		}
		return rank, true
	})
}

// ranked returns the flosses that are wanted, lowest rank first.
func ranked(rankOf func(entry) (rank float64, wanted bool)) []pattern.Floss {
	type place struct {
		index int
		rank  float64
	}
	var places []place
	for i, e := range entries() {
		if rank, wanted := rankOf(e); wanted {
			places = append(places, place{i, rank})
		}
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(a.rank, b.rank) })
	flosses := make([]pattern.Floss, len(places))
	for i, p := range places {
		flosses[i] = entries()[p.index].Floss
	}
	return flosses
}
