package progress

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"slices"
)

// Mark says whether one thing is done.
type Mark struct {
	// Key names the thing. What it means is up to the puzzle.
	Key uint64
	// stamp is twice the time, and one more for done. So at one time, done wins.
	stamp int64
}

// At returns when the mark was set.
func (m Mark) At() Time { return m.stamp >> 1 }

// Done reports whether the thing is done, or else has been marked as not done.
func (m Mark) Done() bool { return m.stamp&1 != 0 }

// Marks has at most one mark for a key, in rising order. There may be two million.
type Marks []Mark

// NewMarks marks some things at one time.
func NewMarks(keys []uint64, done bool, at Time) Marks {
	stamp := at << 1
	if done {
		stamp++
	}
	keys = slices.Clone(keys)
	slices.Sort(keys)
	marks := make(Marks, 0, len(keys))
	for _, key := range slices.Compact(keys) {
		marks = append(marks, Mark{key, stamp})
	}
	return marks
}

func (marks Marks) find(key uint64) (int, bool) {
	return slices.BinarySearchFunc(marks, key, func(m Mark, key uint64) int { return cmp.Compare(m.Key, key) })
}

// DoneBy returns the keys that have been done since a time or before, in rising order. Those
// that are given count as done from the start, unless they have a mark.
func (marks Marks) DoneBy(since Time, given []uint64) (keys []uint64) {
	for _, key := range given {
		if _, marked := marks.find(key); !marked {
			keys = append(keys, key)
		}
	}
	for _, m := range marks {
		if m.Done() && m.At() <= since {
			keys = append(keys, m.Key)
		}
	}
	slices.Sort(keys)
	return keys
}

func (marks *Marks) merge(other Marks) (changed bool) {
	var added Marks
	for _, m := range other {
		if i, known := marks.find(m.Key); !known {
			added = append(added, m)
		} else if m.stamp > (*marks)[i].stamp {
			(*marks)[i], changed = m, true
		}
	}
	// The new ones are merged in from the back, which needs no second list.
	old, all := len(*marks)-1, append(*marks, added...)
	for next, to := len(added)-1, len(all)-1; next >= 0; to-- {
		if old >= 0 && all[old].Key > added[next].Key {
			all[to], old = all[old], old-1
		} else {
			all[to], next = added[next], next-1
		}
	}
	*marks = all
	return changed || len(added) > 0
}

// MarshalText gives each key and stamp less those before it, which is mostly two bytes.
func (marks Marks) MarshalText() ([]byte, error) {
	var data []byte
	var before Mark
	for _, m := range marks {
		data = binary.AppendVarint(binary.AppendUvarint(data, m.Key-before.Key), m.stamp-before.stamp)
		before = m
	}
	return base64.StdEncoding.AppendEncode(nil, data), nil
}

// UnmarshalText is the inverse of MarshalText.
func (marks *Marks) UnmarshalText(text []byte) error {
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	// A later time is damage, and would leave no room for newer marks.
	const lastStamp = 1 << 53
	var before Mark
	for len(data) > 0 {
		key, keyLength := binary.Uvarint(data)
		stamp, stampLength := binary.Varint(data[max(keyLength, 0):])
		m := Mark{before.Key + key, before.stamp + stamp}
		if keyLength <= 0 || stampLength <= 0 || m.Key <= before.Key && len(*marks) > 0 || m.stamp < 0 || m.stamp > lastStamp {
			return ErrUnreadable
		}
		*marks, before, data = append(*marks, m), m, data[keyLength+stampLength:]
	}
	return nil
}
