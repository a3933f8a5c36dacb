//go:build js

package browser

// On the largest boards a worker takes about 100 MB.
const (
	maxWorkers   = 8
	workersPerGB = 2
)

// Cores implements job.Host. Only some browsers tell the device's memory.
func (*Page) Cores() int {
	navigator, cores := global.get("navigator"), 1
	if reported := navigator.get("hardwareConcurrency"); reported.truthy() {
		cores = min(reported.integer(), maxWorkers)
	}
	if memory := navigator.get("deviceMemory"); memory.truthy() {
		cores = min(cores, int(memory.number()*workersPerGB))
	}
	return max(cores, 1)
}
