// Package names looks up what people type, and says what they may have meant.
package names

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

const longestListed = 16

// Find returns the index of typed among known. Letter case, outer spaces and
// the difference between hyphens and underscores are ignored.
func Find(kind, typed string, known []string) (int, error) {
	for i, name := range known {
		if fold(name) == fold(typed) {
			return i, nil
		}
	}
	if fold(typed) == "" {
		return 0, fmt.Errorf("no %s is named; choose from %s", kind, strings.Join(known, ", "))
	}
	return 0, fmt.Errorf("unknown %s %q; %s", kind, typed, Advice(typed, known))
}

// Advice suggests the known name nearest to typed, or lists them.
func Advice(typed string, known []string) string {
	if len(known) == 0 {
		return "there are none"
	}
	nearest, least := "", len(typed)+1<<16
	for _, name := range known {
		if distance := levenshtein.ComputeDistance(fold(typed), fold(name)); distance < least {
			nearest, least = name, distance
		}
	}
	if least <= (len(nearest)+1)/3 || len(known) > longestListed {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "choose from " + strings.Join(known, ", ")
}

func fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-")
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
func Join(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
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
