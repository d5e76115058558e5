package names

// Same reports whether two spellings are one name, as Find sees it.
func Same(a, b string) bool { return Fold(a) == Fold(b) }
