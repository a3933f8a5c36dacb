package chart

import (
	"context"
	"encoding/binary"
	"hash/crc32"
)

// Counted is progress in one colour as the first release stored it: the instructions done
// of the plan that has a checksum.
type Counted struct {
	Done     int    `json:"done"`
	Checksum uint32 `json:"checksum"`
}

// CountedKeys returns the legs that were done, given the counts by colour. It passes over a count of
// another plan than this chart's, and returns the colours that it could read.
func (c Chart) CountedKeys(ctx context.Context, counts map[int]Counted) (done Keys, read []int, err error) {
	plan, err := c.Plan(ctx, nil)
	if err != nil {
		return nil, nil, err
	}
	for part := range plan.Of(Crosses) {
		count, counted := counts[part.Colour]
		if !counted || count.Checksum != checksum(part.Sewing) {
			continue
		}
		read = append(read, part.Colour)
		for leg := range legsIn(part.Sewing, count.Done) {
			done = append(done, part.Key(leg, c.Orientation))
		}
	}
	return KeysOf(done), read, nil
}

// legsIn returns how many legs so many instructions sew.
func legsIn(s Sewing, instructions int) int {
	for thread := range s.Len() {
		for first := range s.Instructions(thread, nil) {
			if instructions <= 0 {
				return first
			}
			instructions--
		}
	}
	return len(s.Legs)
}

// checksum covers a colour's legs, and then the lengths of its threads.
func checksum(s Sewing) uint32 {
	var data []byte
	for _, leg := range s.Legs {
		data = binary.LittleEndian.AppendUint32(data, uint32(leg))
	}
	for thread := range s.Len() {
		data = binary.LittleEndian.AppendUint32(data, uint32(len(s.Thread(thread))))
	}
	return crc32.ChecksumIEEE(data)
}
