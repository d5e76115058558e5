package ui

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// quietZone is the light margin that a scanner needs, in modules.
const quietZone = 4

// qrModules is a text's QR code with its margin, true where dark. It is nil for a text too long to fit.
func qrModules(text string) [][]bool {
	code, err := qr.Encode(text, qr.L, qr.Auto)
	if err != nil {
		return nil
	}
	size := code.Bounds().Dx()
	rows := make([][]bool, size+2*quietZone)
	for y := range rows {
		rows[y] = make([]bool, len(rows))
	}
	for y := range size {
		for x := range size {
			rows[y+quietZone][x+quietZone] = color.GrayModel.Convert(code.At(x, y)).(color.Gray).Y == 0
		}
	}
	return rows
}

func qrCode(text string) g.Node {
	rows := qrModules(text)
	var path strings.Builder
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return g.If(rows != nil, SVG(Class("qr"), Role("img"), Aria("label", "The link as a QR code"),
		g.Attr("viewBox", fmt.Sprintf("0 0 %d %[1]d", len(rows))), g.El("path", g.Attr("d", path.String()))))
}

// TerminalQR draws a QR code in text, two modules to a character. Its ink is the light modules,
// so it suits a dark background, which with coloured it brings along.
func TerminalQR(text string, coloured bool) string {
	rows := qrModules(text)
	var out strings.Builder
	for y := 0; y < len(rows); y += 2 {
		out.WriteString(When(coloured, "\x1b[97;40m"))
		for x, dark := range rows[y] {
			darkBelow := y+1 == len(rows) || rows[y+1][x]
			out.WriteString(map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}[[2]bool{dark, darkBelow}])
		}
		out.WriteString(When(coloured, "\x1b[0m") + "\n")
	}
	return out.String()
}
