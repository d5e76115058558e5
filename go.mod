module github.com/lair/lair

go 1.26
