package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/table"
)

// servePacks puts the packs at some paths in force. Unless they were given as flags they come from LAIR_PACK, which is a list as PATH is.
func servePacks(tables *table.Manager, paths []string, asFlags bool) error {
	if !asFlags && len(paths) == 1 {
		paths = filepath.SplitList(paths[0])
	}
	files := make([]table.PackFile, len(paths))
	for i, path := range paths {
		file, err := os.Open(path)
		if err == nil {
			files[i].Name = path
			files[i].Data, err = io.ReadAll(io.LimitReader(file, pack.MaxBytes+1))
			file.Close()
		}
		if err != nil {
			return fmt.Errorf("--pack: %w", err)
		}
	}
	if err := tables.ServePacks(files); err != nil {
		return fmt.Errorf("--pack has faults, so nothing is served:\n%w", err)
	}
	return nil
}
