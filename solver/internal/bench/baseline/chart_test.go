package baseline_test

import (
	"testing"

	"gridwalk/solver/internal/bench/baseline"
	"gridwalk/solver/internal/bench/workload"
)

func TestRowsStayCloseAboveTheBound(t *testing.T) {
	for _, style := range []workload.ChartStyle{workload.Motif, workload.Shaded} {
		c := style.Chart(24, 1)
		plan, err := c.Plan(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		total := plan.Total()
		ratio := (total.BackCells + baseline.ThreadCost*float64(total.Threads)) / baseline.ChartBound(c, 40)
		if ratio < 1 || ratio > 1.12 {
			t.Errorf("%s: the plan costs %.3f times the bound", style.Name, ratio)
		}
	}
}
