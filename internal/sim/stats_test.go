package sim

import (
	"math"
	"reflect"
	"testing"
)

func TestWilsonInterval(t *testing.T) {
	if got := [][2]float64{wilson(50, 100), wilson(0, 10)}; got[0] != [2]float64{0.4038, 0.5962} || got[1] != [2]float64{0, 0.2775} {
		t.Errorf("got %v", got)
	}
}

func TestLength(t *testing.T) {
	counts := map[int]int{2: 1, 4: 3, 5: 2, 7: 1, 9: 1}
	if got, want := lengthOf(counts), (Length{5, 2.1381, 2, 2, 4, 9, 9, counts}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestPairedDifference(t *testing.T) {
	var p pairs
	for i := range 100 { // 20 gained, 5 lost; 0 and 2 more rounds in turn
		p.add(i >= 20 && i < 60, i < 55, i%2*2)
	}
	want := Difference{Pairs: 100, Gained: 20, Lost: 5, WinRate: Estimate{0.15, [2]float64{0.0533, 0.2408}}, Rounds: Estimate{1, [2]float64{0.8006, 1.1994}}}
	if got := *p.difference(); got != want {
		t.Errorf("got %+v", got)
	}
	if got := student(9); math.Abs(got-2.262) > 0.0045 {
		t.Errorf("t with 9 degrees of freedom is %v", got)
	}
}
