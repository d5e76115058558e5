package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// createAll opens empty files for writing, and gives nil for an empty path.
// If one cannot be written, it leaves them all as they were.
func createAll(paths ...string) (_ []*os.File, err error) {
	files, infos := make([]*os.File, len(paths)), make([]fs.FileInfo, len(paths))
	var made []string
	defer func() {
		if err == nil {
			return
		}
		for _, file := range files {
			_ = file.Close() // a nil one only says so
		}
		for _, path := range made {
			_ = os.Remove(path) // it is empty, and harmless if it stays
		}
		err = fmt.Errorf("%w; name another file", err)
	}()
	for i, path := range paths {
		if path == "" {
			continue
		}
		_, missing := os.Lstat(path)
		if files[i], err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644); err != nil {
			return nil, fmt.Errorf("%s cannot be written: %w", path, errors.Unwrap(err))
		}
		if errors.Is(missing, fs.ErrNotExist) {
			made = append(made, path)
		}
		if infos[i], err = files[i].Stat(); err != nil {
			return nil, err
		}
		for _, earlier := range infos[:i] {
			if infos[i].Mode().IsRegular() && os.SameFile(earlier, infos[i]) {
				return nil, fmt.Errorf("%s is named for two outputs", path)
			}
		}
	}
	for i, file := range files {
		if file != nil && infos[i].Mode().IsRegular() {
			if err = file.Truncate(0); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}
