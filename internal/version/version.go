// Package version names this build of Lair.
package version

import "runtime/debug"

// stamped is set by `make dist`.
var stamped string

// Name is the release or commit that was built, or "devel" if the build does not say.
func Name() string {
	if stamped != "" {
		return stamped
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
