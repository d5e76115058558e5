package server

import (
	"context"
	"os"
	"runtime/debug"
	runtimemetrics "runtime/metrics"
	"time"
)

// A move leaves much garbage and a table holds little, so Go's rule of collecting when the heap has doubled suits neither a
// small server, which would collect all the time, nor a full one, which would be twice the size that it needs.
const (
	// mostGrowth is how far the heap may grow between collections, in percent, while the process is under usualSize.
	mostGrowth = 400
	usualSize  = 224 << 20
	// leastGrowth is what it may always grow by, so that a larger server does not spend its time collecting.
	leastGrowth = 30
	paceEvery   = 100 * time.Millisecond
)

// PaceCollector sets the garbage collector for a server until ctx ends, unless GOGC or GOMEMLIMIT does.
func PaceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(usualSize))
	defer debug.SetGCPercent(debug.SetGCPercent(mostGrowth))
	samples := []runtimemetrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/free:bytes"}, {Name: "/memory/classes/heap/released:bytes"},
	}
	ticker := time.NewTicker(paceEvery)
	defer ticker.Stop()
	for limit := int64(usualSize); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		runtimemetrics.Read(samples)
		beside := samples[1].Value.Uint64()
		for _, heap := range samples[2:] {
			beside -= heap.Value.Uint64()
		}
		if wanted := memoryLimit(samples[0].Value.Uint64(), beside); wanted != limit {
			limit = wanted
			debug.SetMemoryLimit(limit) // which stops the world
		}
	}
}

// memoryLimit is for a live heap, and the stacks, gaps and runtime's own memory beside it. It goes in steps, so that it seldom changes.
func memoryLimit(live, beside uint64) int64 {
	const step = 2 << 20
	needed := live*(100+leastGrowth)/100 + beside
	return int64(max((needed/step+1)*step, usualSize))
}
