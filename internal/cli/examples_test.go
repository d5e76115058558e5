package cli

import (
	"path/filepath"
	"testing"
)

func TestEveryExamplePassesCheckWithNoWarning(t *testing.T) {
	files, _ := filepath.Glob("../../examples/*.yaml")
	if len(files) < 3 {
		t.Fatalf("the examples are %v", files)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			report := lairJSON[checkReport](t, "pack check --json "+file)
			if len(report.Warnings) > 0 || len(report.Games) != 1 || report.Games[0].Random < 300 {
				t.Errorf("it played %+v, and warns:\n%v", report.Games, report.Warnings)
			}
		})
	}
}
