package oxs

import (
	"bytes"
	"slices"

	"gridwalk/solver/chart/internal/pattern"
)

// readPlainCrosses reads crosses for as long as they are written in the usual way, and returns
// the bytes that they took. They are nearly all of a large file, and encoding/xml is many times slower.
func (r *reader) readPlainCrosses(start int) (length int) {
	if len(r.crosses) == 1 {
		const shortest = len(`<stitch x="0" y="0" palindex="1"/>`)
		r.crosses = slices.Grow(r.crosses, len(r.source)/shortest)
	}
	for {
		t := plainText{source: r.source, at: start + length, sound: true}
		t.skipSpace()
		c := cross{offset: int32(t.at)}
		t.expect(`<stitch x="`)
		c.x = int16(t.number(pattern.MaxSide))
		t.expect(`" y="`)
		c.y = int16(t.number(pattern.MaxSide))
		t.expect(`" palindex="`)
		c.index = int32(t.number(largest))
		t.expect(`"`)
		if c.marked = t.take(` marked="true"`); !c.marked {
			t.take(` marked="false"`)
		}
		t.skipSpace()
		if t.expect("/>"); !t.sound {
			return length
		}
		r.crosses, length = append(r.crosses, c), t.at-start
	}
}

// A plainText is a place in a file, and whether all has been as expected up to there.
type plainText struct {
	source []byte
	at     int
	sound  bool
}

func (t *plainText) take(text string) bool {
	found := bytes.HasPrefix(t.source[t.at:], []byte(text))
	if found {
		t.at += len(text)
	}
	return found
}

func (t *plainText) expect(text string) { t.sound = t.sound && t.take(text) }

func (t *plainText) skipSpace() {
	for ; t.at < len(t.source); t.at++ {
		if b := t.source[t.at]; b != ' ' && b != '\n' && b != '\r' && b != '\t' {
			return
		}
	}
}

// number expects one that is below a limit.
func (t *plainText) number(limit int) (value int) {
	start := t.at
	for ; t.at < len(t.source) && t.source[t.at]-'0' <= 9 && value < limit; t.at++ {
		value = 10*value + int(t.source[t.at]-'0')
	}
	t.sound = t.sound && t.at > start && value < limit
	return value
}
