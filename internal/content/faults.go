package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Place is where something is written. Lines and columns count from 1, and 0 is unknown.
type Place struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

// Fault is one thing wrong with content.
type Fault struct {
	Place
	// Path joins keys with dots, and names a list's entry by its id, or else by its place from 1.
	Path    string `json:"path,omitempty"`
	Message string `json:"message"`
}

// Error reads FILE:LINE:COLUMN: PATH: MESSAGE, less what is unknown.
func (f Fault) Error() string {
	place := f.File
	if f.Line > 0 {
		place = strings.TrimPrefix(fmt.Sprintf("%s:%d:%d", f.File, f.Line, f.Column), ":")
	}
	return strings.Join(slices.DeleteFunc([]string{place, f.Path, f.Message}, func(part string) bool { return part == "" }), ": ")
}

// Faults gathers what is wrong with content, so that all of it is reported at once.
type Faults []Fault

// MostFaults is where the search for faults stops, since each costs a search for the nearest name.
const MostFaults = 200

func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

// Err is nil if there are no faults.
func (f Faults) Err() error {
	if len(f) == 0 {
		return nil
	}
	return f
}

// Full reports whether there are too many faults to look for more.
func (f Faults) Full() bool { return len(f) >= MostFaults }

// Add notes a fault at a path.
func (f *Faults) Add(path, format string, args ...any) { f.AddAt(Place{}, path, format, args...) }

// AddAt notes a fault whose place is known.
func (f *Faults) AddAt(place Place, path, format string, args ...any) {
	*f = append(*f, Fault{Place: place, Path: path, Message: fmt.Sprintf(format, args...)})
}

// Unless notes a fault unless ok, which it returns.
func (f *Faults) Unless(ok bool, path, format string, args ...any) bool {
	if !ok {
		f.Add(path, format, args...)
	}
	return ok
}

// Within notes a number that is out of range, and reports whether it is in range.
func (f *Faults) Within(path string, value, least, most int) bool {
	return f.Unless(value >= least && value <= most, path, "is %d, and must be from %d to %d", value, least, most)
}

// Take notes the faults in an error, which may be nil. Those without a path get this one.
func (f *Faults) Take(path string, err error) {
	for _, fault := range FaultsOf(err) {
		fault.Path = cmp.Or(fault.Path, path)
		*f = append(*f, fault)
	}
}

// FaultsOf lists the faults that an error wraps or joins. Any other error is one fault with no place.
func FaultsOf(err error) (faults Faults) {
	if err == nil {
		return nil
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			faults = append(faults, FaultsOf(part)...)
		}
		return faults
	}
	if all, ok := errors.AsType[Faults](err); ok {
		return slices.Clone(all)
	}
	if one, ok := errors.AsType[Fault](err); ok {
		return Faults{one}
	}
	return Faults{{Message: err.Error()}}
}

// Path joins keys, ids and places with dots.
func Path(steps ...any) string {
	path := ""
	for _, step := range steps {
		path = Below(path, fmt.Sprint(step))
	}
	return path
}

// Below is the path one step further.
func Below(path, step string) string {
	if path == "" || step == "" {
		return path + step
	}
	return path + "." + step
}
