package main

import (
	"testing"
	"time"
)

func TestTablesMarkWhatWasNotMeasuredInFull(t *testing.T) {
	ours := measurement{Best: 20 * time.Millisecond}
	for want, c := range map[string]comparison{
		"2.5×":   {ours, measurement{Best: 50 * time.Millisecond}},
		"120×†":  {ours, measurement{Best: 2468 * time.Millisecond, Estimated: true}},
		"> 500×": {ours, measurement{Best: 10 * time.Second, Stopped: "3 of 30 legs"}},
	} {
		if got := c.showGain(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
