package table

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/trial"
)

// The limits on uploaded packs: for one token, and for the whole database.
const (
	MostOwnPacks    = 50
	MostOwnBytes    = 8 << 20
	mostStoredBytes = 512 << 20
	longestFileName = 100
	longestTrial    = 10 * time.Second
)

// Unnamed is the name of a pack that has neither a name nor a file.
const Unnamed = "Pasted pack"

// PackFaults is what is wrong with some packs.
type PackFaults struct {
	content.Faults
	// Packs has the texts that the faults point into.
	Packs []Pack
}

func (f *PackFaults) Error() string {
	const told = 5
	text := fmt.Sprintf("%s:\n%v", names.Count(len(f.Faults), "fault"), f.Faults[:min(len(f.Faults), told)])
	if len(f.Faults) > told {
		text += fmt.Sprintf("\nand %d more", len(f.Faults)-told)
	}
	return text
}

func refuseFaults(err error, packs []Pack) error {
	if err == nil {
		return nil
	}
	subject := "the pack has"
	if len(packs) > 1 {
		subject = "in this order, the packs have"
	}
	return Refuse(Invalid, "%s %w", subject, &PackFaults{content.FaultsOf(err), packs})
}

// Upload is a pack that was found sound, and stored.
type Upload struct {
	Pack
	// Over is the packs that it was checked over, and Summary what it changes in them.
	Over    []Pack
	Summary pack.Summary
	// Games is how many were played with it, and Warnings what they showed. CutShort says that more were due.
	Games    int
	CutShort bool
	Warnings content.Faults
}

// AddPack checks a pack, over any others with those ids, and keeps it for the holder of a token.
func (m *Manager) AddPack(ctx context.Context, token string, file PackFile, over []string) (*Upload, error) {
	file.Name = FileName(file.Name)
	var game *games.Game
	var upload Upload
	var faults error
	if err := m.onCore(ctx, func() { upload.Pack, game, faults = m.describe(file) }); err != nil {
		return nil, err
	} else if faults != nil {
		return nil, refuseFaults(faults, []Pack{{Pack: store.Pack{File: file.Name, Text: string(content.UTF8(file.Data))}}})
	}
	var err error
	if upload.Over, err = m.Choose(ctx, game, append([]string{}, over...)); err != nil {
		return nil, err
	}
	upload.Over = slices.DeleteFunc(upload.Over, func(p Pack) bool { return p.ID == upload.ID })
	base, err := m.Lay(ctx, game, upload.Over)
	if err != nil {
		return nil, err
	}
	laid, err := m.Lay(ctx, game, append(slices.Clip(upload.Over), upload.Pack))
	if err != nil {
		return nil, err
	}
	if upload.Summary.Changes = []pack.Change{}; len(laid.Packs) > len(base.Packs) {
		upload.Summary = laid.Packs[len(laid.Packs)-1]
		if err := m.try(ctx, laid, &upload); err != nil {
			return nil, err
		}
	}
	var full error
	stored, err := m.store.AddPack(ctx, hashToken(token), &upload.Pack.Pack, func(room store.PackRoom) bool {
		full = lacksRoom(room, int64(upload.Size))
		return full == nil
	})
	if err != nil {
		return nil, storeRefusal(err)
	} else if !stored {
		return nil, full
	}
	return &upload, nil
}

// try plays the games that `lair pack check` does, for as long as no person's table needs the core.
func (m *Manager) try(ctx context.Context, laid *games.Game, upload *Upload) error {
	ctx, cancel := context.WithTimeout(ctx, longestTrial)
	defer cancel()
	report := &trial.Report{Stopped: true}
	_ = m.cores.run(ctx, ctx, unattended, func(ctx context.Context) error { // it fails only if no core came free
		report = trial.Run(ctx, laid, trial.DefaultGames)
		return nil
	})
	upload.Games, upload.CutShort = report.Random+report.Greedy, report.Stopped
	upload.Warnings = slices.DeleteFunc(report.Warnings, func(warning content.Fault) bool { return warning.File != upload.File })
	return refuseFaults(report.Faults.Err(), append(slices.Clip(upload.Over), upload.Pack))
}

// FileName is what an uploaded file is called in messages.
func FileName(sent string) string {
	name := content.Printable(strings.TrimSpace(path.Base("/" + strings.ReplaceAll(sent, `\`, "/"))))
	if name == "/" || name == "" {
		return Unnamed + ".yaml"
	}
	return names.Clip(name, longestFileName)
}

func lacksRoom(room store.PackRoom, size int64) error {
	switch {
	case room.OwnPacks >= MostOwnPacks || room.OwnBytes+size > MostOwnBytes:
		return Refuse(Conflict, "the pack is sound, but you can keep only %d packs of %d MB in all; delete one first", MostOwnPacks, MostOwnBytes>>20)
	case room.AllBytes+size > mostStoredBytes:
		return Refuse(Conflict, "the pack is sound, but this server has no room for more packs; ask whoever runs it to delete some")
	}
	return nil
}

// Uploader is whose packs are meant: a token's, or everyone's for the server's owner.
type Uploader struct {
	Token    string
	Everyone bool
}

func (u Uploader) hash() string {
	if u.Everyone {
		return store.EveryOwner
	}
	return hashToken(u.Token)
}

// Packs lists the server's packs, and then an uploader's, latest first. It leaves their texts out.
func (m *Manager) Packs(ctx context.Context, uploader Uploader) ([]Pack, error) {
	stored, err := m.store.Packs(ctx, uploader.hash())
	if err != nil {
		return nil, storeRefusal(err)
	}
	packs := append([]Pack{}, m.packs.served...)
	for i := range packs {
		packs[i].Text = ""
	}
	for _, own := range stored {
		packs = append(packs, Pack{Pack: own})
	}
	return packs, nil
}

// DeletePack removes an uploader's copy of a pack. No table changes, since each has its own content.
func (m *Manager) DeletePack(ctx context.Context, uploader Uploader, id string) error {
	found, err := m.Pack(ctx, id)
	if err != nil {
		return err
	}
	deleted, err := m.store.DeletePack(ctx, uploader.hash(), found.ID)
	switch {
	case err != nil:
		return storeRefusal(err)
	case deleted:
		return nil
	case found.Served:
		return Refuse(Forbidden, "this pack is the server's own; it goes when Lair is started without it")
	}
	return Refuse(Forbidden, "only whoever added a pack can delete it; use the token or the browser that did")
}
