package judge

import (
	"time"

	"gridwalk/solver/puzzle"
)

// Usage is the most that any one run has used.
type Usage struct {
	Time   time.Duration // of the CPU
	Memory int64         // in bytes; 0 if it is not known
}

func (u *Usage) add(run Run) { u.Time, u.Memory = max(u.Time, run.Time), max(u.Memory, run.Memory) }

// warnings tells which limits of the original judge the program would miss.
// They are no verdict, since that judge is another machine.
func (u Usage) warnings(terms Terms) []puzzle.Message {
	var warnings []puzzle.Message
	if terms.JudgeTime > 0 && u.Time > terms.JudgeTime {
		warnings = append(warnings, puzzle.Msg("The original judge allows {0} s, but the slowest run here took {1} s.",
			terms.JudgeTime.Seconds(), seconds(u.Time)))
	}
	if terms.JudgeMemory > 0 && u.Memory > terms.JudgeMemory {
		warnings = append(warnings, puzzle.Msg("The original judge allows {0} MB, but the largest run here took {1} MB.",
			terms.JudgeMemory>>20, u.MiB()))
	}
	return warnings
}

// MiB returns the memory in mebibytes, rounded up.
func (u Usage) MiB() int64 { return (u.Memory + 1<<20 - 1) >> 20 }

// seconds is to the millisecond.
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }
