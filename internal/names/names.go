// Package names looks up what people type, and says what they may have meant.
package names

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	longestListed   = 16
	longestCompared = 40
	longestQuoted   = 80
)

// Find returns the index of typed among known. Letter case, outer spaces and
// the difference between hyphens and underscores are ignored.
func Find(kind, typed string, known []string) (int, error) {
	if i := slices.Index(known, typed); i >= 0 {
		return i, nil
	}
	folded := Fold(typed)
	if i := slices.IndexFunc(known, func(name string) bool { return Fold(name) == folded }); i >= 0 {
		return i, nil
	}
	if folded == "" {
		return 0, fmt.Errorf("no %s is named; choose from %s", kind, strings.Join(known, ", "))
	}
	return 0, fmt.Errorf("unknown %s %s; %s", kind, Quote(typed), Advice(typed, known))
}

// Advice suggests the known name nearest to typed, or lists them.
func Advice(typed string, known []string) string {
	if len(known) == 0 {
		return "there are none"
	}
	if nearest, near := Nearest(typed, known); near || len(known) > longestListed {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "choose from " + strings.Join(known, ", ")
}

// Nearest gives the known name most like typed, and whether typed could be a slip for it.
func Nearest(typed string, known []string) (nearest string, near bool) {
	least := 1 << 16
	typed = Clip(Fold(typed), longestCompared)
	for _, name := range known {
		if distance := levenshtein.ComputeDistance(typed, Fold(Clip(name, longestCompared))); distance < least {
			nearest, least = name, distance
		}
	}
	return nearest, least <= (len(nearest)+1)/3
}

// Clip cuts a text to a number of characters, and marks the cut.
func Clip(text string, most int) string {
	if len(text) > most {
		for at := range text {
			if most--; most < 0 {
				return text[:at] + "…"
			}
		}
	}
	return text
}

// Quote puts what a person typed in quotes, cut short if it is long.
func Quote(typed string) string { return strconv.Quote(Clip(typed, longestQuoted)) }

// Fold gives the one spelling of all that Find takes as the same name.
func Fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-")
}

// Places gives the index of each name by its Fold, for many look-ups. The first of equal names wins.
func Places(known []string) map[string]int {
	places := make(map[string]int, len(known))
	for i, name := range slices.Backward(known) {
		places[Fold(name)] = i
	}
	return places
}

// Of lists the name of each item.
func Of[T any](items []T, name func(T) string) []string {
	listed := make([]string, len(items))
	for i, item := range items {
		listed[i] = name(item)
	}
	return listed
}

// Join writes "a, b and c".
func Join(items []string) string { return list(items, " and ") }

// Either writes "a, b or c".
func Either(items []string) string { return list(items, " or ") }

func list(items []string, beforeLast string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + beforeLast + items[len(items)-1]
}

// One writes "an Ember" or "a relic".
func One(noun string) string {
	if strings.IndexAny(noun, "AEIOUaeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// Count writes "1 soul" or "2 souls".
func Count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "hero"):
		return fmt.Sprintf("%d %ses", n, noun)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Capital gives an ASCII text a capital first letter.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
