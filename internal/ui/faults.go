package ui

import (
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/content"
)

// QuotedFault is a fault with the line that it is on.
type QuotedFault struct {
	content.Fault
	Text string `json:"text,omitempty"`
	// The word at the fault's column is these bytes of Text.
	start, end int
}

// Quote gives the fault its line, of which it keeps what lies near its column.
func (f *QuotedFault) Quote(text string) {
	const reach = 80
	line := []rune(text)
	start := min(max(f.Column-1, 0), len(line))
	end := min(start+1, len(line))
	for end < min(len(line), start+reach) && !strings.ContainsRune(" ,:]}", line[end]) {
		end++
	}
	from, to := max(start-reach, 0), min(end+reach, len(line))
	before, word := When(from > 0, "…")+string(line[from:start]), string(line[start:end])
	f.Text, f.start, f.end = before+word+string(line[end:to])+When(to < len(line), "…"), len(before), len(before)+len(word)
}

func (f QuotedFault) quotation() g.Node {
	return g.If(f.Text != "", Pre(g.Text(f.Text[:f.start]), Mark(g.Text(f.Text[f.start:f.end])), g.Text(f.Text[f.end:])))
}

// faultList gives faults as `lair pack check` words them. Those in the file that can be edited lead to their line.
func faultList(faults []QuotedFault, file string, editable bool) g.Node {
	return Ol(Class("faults"), g.Map(faults, func(fault QuotedFault) g.Node {
		place := When(fault.File != file, fault.File+" ") + When(fault.Line > 0, fmt.Sprintf("Line %d, column %d", fault.Line, fault.Column))
		where := Strong(g.Text(place))
		if editable && fault.File == file && fault.Line > 0 {
			where = A(Href("#add-pack"), Data("line", strconv.Itoa(fault.Line)), Data("column", strconv.Itoa(fault.Column)), where)
		}
		return Li(P(where, g.If(fault.Path != "", g.Group{g.Text(" "), Code(g.Text(fault.Path))})), P(g.Text(fault.Message)), fault.quotation())
	}))
}
