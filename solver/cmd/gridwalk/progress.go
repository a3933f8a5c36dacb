package main

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// A progressBar redraws one line of a terminal. Quick work never shows it.
type progressBar struct {
	out   io.Writer
	due   time.Time // of the next drawing
	drawn int       // the width of the last one
}

func newProgressBar(out io.Writer) *progressBar {
	return &progressBar{out: out, due: time.Now().Add(300 * time.Millisecond)}
}

func (b *progressBar) show(done, total int) {
	const width = 30
	now := time.Now()
	if total <= 0 || now.Before(b.due) {
		return
	}
	b.due = now.Add(100 * time.Millisecond)
	done = min(max(done, 0), total)
	line := fmt.Sprintf("[%-*s] %3d%%", width, strings.Repeat("=", width*done/total), 100*done/total)
	b.drawn = len(line)
	fmt.Fprint(b.out, "\r", line)
}

func (b *progressBar) clear() {
	if b.drawn > 0 {
		fmt.Fprintf(b.out, "\r%*s\r", b.drawn, "")
		b.drawn = 0
	}
}
