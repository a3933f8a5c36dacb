package follow

import (
	"encoding/json"

	"gridwalk/wasm/internal/render/scene"
)

// The version of stored progress. docs/formats.md describes it.
const progressVersion = 1

// A savedProgress is how far someone has got, as it is stored with the draft.
type savedProgress struct {
	Version int `json:"version"`
	// Following says that the guide was open, and so opens again with the draft.
	Following bool `json:"following"`
	// Part is the key of the part at hand.
	Part  int          `json:"part"`
	Marks map[int]mark `json:"marks"` // by the key of a part
}

// A mark counts the steps done of a part, as that part was then.
type mark struct {
	Done     int    `json:"done"`
	Checksum uint32 `json:"checksum"`
}

// parseProgress gives the start for a text that is missing, damaged or newer.
func parseProgress(text string) savedProgress {
	var p savedProgress
	if err := json.Unmarshal([]byte(text), &p); err != nil || p.Version != progressVersion || p.Marks == nil {
		return savedProgress{Version: progressVersion, Marks: map[int]mark{}}
	}
	return p
}

func (p savedProgress) String() string {
	text, _ := json.Marshal(p) // our own plain structs always encode
	return string(text)
}

// done returns the steps done of a part. None are, if it has changed since.
func (p savedProgress) done(part scene.Part) int {
	if m := p.Marks[part.Key]; m.Checksum == part.Checksum {
		return min(max(m.Done, 0), part.Steps)
	}
	return 0
}
