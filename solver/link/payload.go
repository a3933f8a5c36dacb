package link

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// The payload's first byte says what follows it.
const (
	deflated byte = 1 << iota
	hasTitle
	hasPick
	hasAnswer
	isChallenge
	hasCause
	knownFlags = 1<<iota - 1
)

const (
	maxPicks = 32
	maxCause = 400 // characters
)

func pack(l Link) []byte {
	payload := []byte{0}
	field := func(flag byte, value []byte) {
		if len(value) > 0 {
			payload[0] |= flag
			payload = append(binary.AppendUvarint(payload, uint64(len(value))), value...)
		}
	}
	var picks []byte
	for _, n := range l.Pick[:min(len(l.Pick), maxPicks)] {
		picks = binary.AppendVarint(picks, int64(n))
	}
	field(hasTitle, []byte(l.Title))
	field(hasPick, picks)
	field(hasAnswer, []byte(l.Answer))
	field(hasCause, []byte(l.Cause))
	if l.Challenge {
		payload[0] |= isChallenge
	}
	payload = l.Grid.Pack(payload)
	if small := deflate(payload[0], payload[1:]); len(small) < len(payload) {
		return small
	}
	return payload
}

func deflate(flags byte, body []byte) []byte {
	level := flate.BestCompression
	if len(body) > 1<<16 { // far too long for a chat either way, so speed matters more
		level = flate.DefaultCompression
	}
	out := bytes.NewBuffer(binary.AppendUvarint([]byte{flags | deflated}, uint64(len(body))))
	// The level is valid and a Buffer never fails, so neither does the writer.
	w, _ := flate.NewWriter(out, level)
	_, _ = w.Write(body)
	_ = w.Close()
	return out.Bytes()
}

// unpack returns all of a link but its kind and its grid, which is still packed.
func unpack(payload []byte) (l Link, packedGrid []byte, err error) {
	if len(payload) == 0 {
		return l, nil, damaged()
	}
	flags, body := payload[0], payload[1:]
	if flags&^knownFlags != 0 {
		return l, nil, tooNew()
	}
	if flags&deflated != 0 {
		body, err = inflate(body)
		if err != nil {
			return l, nil, err
		}
	}
	intact := true
	field := func(flag byte) (value []byte) {
		if flags&flag == 0 {
			return nil
		}
		length, n := binary.Uvarint(body)
		intact = intact && n > 0 && length <= uint64(len(body)-n)
		if intact {
			value, body = body[n:][:length], body[n:][length:]
		}
		return value
	}
	l.Title = text.Printable(string(field(hasTitle)), text.MaxTitle)
	for picks := field(hasPick); intact && len(picks) > 0; {
		pick, n := binary.Varint(picks)
		intact = n > 0 && len(l.Pick) < maxPicks
		if intact {
			l.Pick, picks = append(l.Pick, int(pick)), picks[n:]
		}
	}
	l.Answer = string(field(hasAnswer))
	l.Cause = text.Printable(string(field(hasCause)), maxCause)
	l.Challenge = flags&isChallenge != 0
	if !intact {
		return l, nil, damaged()
	}
	return l, body, nil
}

// inflate looks at the promised size first, and never inflates more than that.
func inflate(data []byte) ([]byte, error) {
	const bestRatio = 1032 // of DEFLATE
	size, n := binary.Uvarint(data)
	switch {
	case n > 0 && size > puzzle.MaxInput:
		return nil, &puzzle.Error{Cause: puzzle.Msg("this link unpacks past the limit of {0} MiB", puzzle.MaxInput>>20)}
	case n <= 0 || size > bestRatio*uint64(len(data)):
		return nil, damaged()
	}
	source := bytes.NewReader(data[n:])
	r := flate.NewReader(source)
	body := make([]byte, size)
	if _, err := io.ReadFull(r, body); err != nil {
		return nil, damaged()
	}
	more, err := r.Read(make([]byte, 1))
	if more > 0 || err != io.EOF || source.Len() > 0 {
		return nil, damaged()
	}
	return body, nil
}
