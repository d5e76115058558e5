package main

import (
	"strings"
	"testing"
)

func TestARowIsTheWorstMedianAgainstItsTarget(t *testing.T) {
	const output = `cpu: any
BenchmarkX/a  20  90000000 ns/op  1900000 decisions/s
BenchmarkX/a  20  10000000 ns/op  2500000 decisions/s
BenchmarkX/a  20  20000000 ns/op  1950000 decisions/s
BenchmarkX/b  20  30000000 ns/op  2100000 decisions/s
PASS
`
	for want, f := range map[string]figure{
		"30.0 ms 100.0 ms met 30.0 to 30.0, in b, the slowest of 2":     {measure: milliseconds, target: 100},
		"1.95 M/s 2.00 M/s MISSED 1.90 to 2.50, in a, the slowest of 2": {measure: decisions, target: 2},
	} {
		if got, err := f.row([]byte(output)); err != nil || strings.Join(strings.Fields(got), " ") != want {
			t.Errorf("got %q, %v", got, err)
		}
	}
	if _, err := (figure{measure: speedup}).row([]byte(output)); err == nil {
		t.Error("a benchmark that did not run gives a row")
	}
}
