package site

import "testing"

func TestSegmentsAreJoinedAtTheirAddresses(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01n"
	const two = "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"
	const one = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	if got, err := withOneSegment([]byte(before + two + after)); err != nil || string(got) != before+one+after {
		t.Errorf("%q, %v", got, err)
	}
	for _, other := range []string{"", before, before + two[:len(two)-1], before + "\x0b\x04\x01\x01\x01a"} {
		if _, err := withOneSegment([]byte(other)); err == nil {
			t.Errorf("%q is taken", other)
		}
	}
}
