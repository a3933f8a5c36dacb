package readtest

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

// Sample is an input as people bring it, with its answer or its refusal.
type Sample struct {
	Puzzle, Name, Text string
	Args               []string // for the command line
	Answer             string
	Refuse             *struct {
		Line  int // 0 for none
		Cause string
	}
}

// Samples loads a file that has one Sample on each line, as JSON.
func Samples(t testing.TB, path string) []Sample {
	data, err := os.ReadFile(path)
	if err != nil || len(data) == 0 {
		t.Fatalf("no samples in %s: %v", path, err)
	}
	var samples []Sample
	for line := range bytes.Lines(data) {
		var sample Sample
		if err := json.Unmarshal(line, &sample); err != nil {
			t.Fatal(err)
		}
		samples = append(samples, sample)
	}
	return samples
}
