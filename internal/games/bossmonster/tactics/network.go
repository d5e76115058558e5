package tactics

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

// units is the width of the network's one hidden layer. Its first unit is linear, and the rest are rectified.
const units = 24

type row [units]float32

// network rates one seat's position from its features. A seat's odds of winning are the exponential of its rating.
type network struct {
	// rows holds the weights of each feature. The first is for features that the network has never met, and stays empty.
	rows  []row
	index map[string]int
	// output weighs the units.
	output row
}

// input is a feature's row, and how much of the feature a position has.
type input struct {
	row   int
	value float32
}

// fittedWeights has a line for each row: its name, and its weights in thousandths. TestRefit writes it.
//
//go:embed network.txt
var fittedWeights string

const outputName = "output"

var fitted = sync.OnceValue(func() *network {
	n := &network{rows: make([]row, 1), index: map[string]int{}}
	for line := range strings.Lines(fittedWeights) {
		fields := strings.Fields(line)
		var weights row
		for i := range weights {
			thousandths, err := strconv.Atoi(fields[i+1])
			if err != nil {
				panic(err) // the file is embedded, and tested
			}
			weights[i] = float32(thousandths) / 1000
		}
		if fields[0] == outputName {
			n.output = weights
		} else {
			n.index[fields[0]], n.rows = len(n.rows), append(n.rows, weights)
		}
	}
	return n
})

// rate leaves the units' values in hidden. The conversions bar fused multiplies, which only some machines have.
func (n *network) rate(inputs []input, hidden *row) (rating float32) {
	for from := 0; from < units; from += 8 { // eight sums fit in registers
		var a, b, c, d, e, f, g, h float32
		for _, in := range inputs {
			w, x := (*[8]float32)(n.rows[in.row][from:]), in.value
			a, b, c, d = a+float32(w[0]*x), b+float32(w[1]*x), c+float32(w[2]*x), d+float32(w[3]*x)
			e, f, g, h = e+float32(w[4]*x), f+float32(w[5]*x), g+float32(w[6]*x), h+float32(w[7]*x)
		}
		*(*[8]float32)(hidden[from:]) = [...]float32{a, b, c, d, e, f, g, h}
	}
	for i := range hidden {
		if i > 0 && hidden[i] < 0 {
			hidden[i] = 0
		}
		rating += float32(hidden[i] * n.output[i])
	}
	return rating
}
