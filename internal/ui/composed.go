package ui

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A part is a drawn sprite, then any letters to exchange, then any place: "emblem-flame/Ro>Bi@4,4".
var partForm = regexp.MustCompile(`^([\w-]+)(?:/(\w+)>(\w+))?(?:@(\d{1,2}),(\d{1,2}))?$`)

// compose lays parts over each other on a square that holds them all.
func compose(parts []string, drawn func(name string) ([]string, error)) ([]string, error) {
	type point struct{ x, y int }
	pixels, side := map[point]byte{}, 0
	for _, part := range parts {
		form := partForm.FindStringSubmatch(part)
		if form == nil || len(form[2]) != len(form[3]) {
			return nil, fmt.Errorf("the part %q is not NAME, NAME/ab>cd or either with @X,Y", part)
		}
		rows, err := drawn(form[1])
		if err != nil {
			return nil, err
		}
		left, _ := strconv.Atoi(form[4]) // no place is 0, 0
		top, _ := strconv.Atoi(form[5])
		for y, row := range rows {
			side = max(side, top+y+1, left+len(row))
			for x, letter := range []byte(row) {
				if exchanged := strings.IndexByte(form[2], letter); exchanged >= 0 {
					letter = form[3][exchanged]
				}
				if letter != '.' {
					pixels[point{left + x, top + y}] = letter
				}
			}
		}
	}
	rows := make([]string, side)
	for y := range rows {
		row := []byte(strings.Repeat(".", side))
		for x := range row {
			if letter, painted := pixels[point{x, y}]; painted {
				row[x] = letter
			}
		}
		rows[y] = string(row)
	}
	return rows, nil
}
