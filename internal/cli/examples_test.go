package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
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

var wholePack = regexp.MustCompile("(?s)```yaml\n(game: .*?)```")

func TestThePacksInTheGuidePassCheck(t *testing.T) {
	for page, least := range map[string]int{"packs.md": 6, "packs-boss-monster.md": 1} {
		text, err := os.ReadFile("../../docs/" + page)
		packs := wholePack.FindAllStringSubmatch(string(text), -1)
		if len(packs) < least {
			t.Fatalf("%s has %d packs: %v", page, len(packs), err)
		}
		for _, match := range packs {
			file := filepath.Join(t.TempDir(), "mine.yaml")
			write(t, file, match[1])
			var out strings.Builder
			if code := Run(t.Context(), []string{"pack", "check", "--strict", "--games", "12", file}, nil, &out, &out); code != exitSuccess || !strings.Contains(out.String(), "Played") {
				t.Errorf("%s:\n%s\n%s", page, match[1], &out)
			}
		}
	}
}
