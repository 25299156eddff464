package backups

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"stagger/internal/db"
)

// RenameDurably gives a finished file its name, in a way that lasts through a power cut.
func RenameDurably(from, to string) error {
	file, err := os.OpenFile(from, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // Windows and some network disks cannot
		_ = folder.Close()
	}
	return nil
}

// Write backs a database up to a file. It replaces only an earlier backup or an empty file.
func Write(ctx context.Context, database, path string) error {
	if !mayReplace(path) {
		return fmt.Errorf("%s is already there and is not a Stagger backup, so it was left alone; pick another name", path)
	}
	made, err := newDraft(ctx, database, filepath.Dir(path))
	if err != nil {
		return fmt.Errorf("cannot back up to %s: %w", path, err)
	}
	defer made.discard()
	return RenameDurably(made.path, path)
}

func mayReplace(path string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return true
	}
	return info.Mode().IsRegular() && (info.Size() == 0 || db.IsBackup(path))
}

func (s Shelf) draft(ctx context.Context) (draft, error) {
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return draft{}, cannotWrite(err)
	}
	return newDraft(ctx, s.database, s.folder)
}

// Lend checks the database, and makes a backup that is deleted when use returns. It pushes no other off the shelf.
func (s Shelf) Lend(ctx context.Context, use func(file io.ReadSeeker) error) error {
	_ = s.check(ctx) // the database remembers any damage, and what can be read is still worth having
	made, err := s.draft(ctx)
	if err != nil {
		return err
	}
	defer made.discard()
	file, err := os.Open(made.path)
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}
