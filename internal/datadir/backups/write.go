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

const draftPattern = ".stagger-partial-*"

// draft makes a backup under a temporary name, so that a real name never holds half of one.
func draft(ctx context.Context, database, folder string) (path string, err error) {
	file, err := os.CreateTemp(folder, draftPattern)
	if err == nil {
		err = file.Close()
	}
	if err != nil {
		return "", fmt.Errorf("%w: %w", db.ErrFull, err)
	}
	if err := db.Copy(ctx, database, file.Name()); err != nil {
		discard(file.Name())
		return "", err
	}
	return file.Name(), nil
}

func discard(draft string) {
	_ = os.Remove(draft)
	_ = os.Remove(draft + "-journal")
}

// Publish gives a finished file its name, in a way that lasts through a power cut.
func Publish(draft, path string) error {
	file, err := os.OpenFile(draft, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Windows and some network disks cannot
		_ = folder.Close()
	}
	return nil
}

// Write backs a database up to a file. It replaces only an earlier backup or an empty file.
func Write(ctx context.Context, database, path string) error {
	if info, err := os.Lstat(path); err == nil && (!info.Mode().IsRegular() || (info.Size() > 0 && !db.IsBackup(path))) {
		return fmt.Errorf("%s is already there and is not a Stagger backup, so it was left alone; pick another name", path)
	}
	made, err := draft(ctx, database, filepath.Dir(path))
	if err != nil {
		return fmt.Errorf("cannot back up to %s: %w", path, err)
	}
	defer discard(made)
	return Publish(made, path)
}

func (s Shelf) draft(ctx context.Context) (string, error) {
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return "", fmt.Errorf("%w: %w", db.ErrFull, err)
	}
	return draft(ctx, s.database, s.folder)
}

// Lend makes a backup that lasts only while use runs, and so takes no other's place.
func (s Shelf) Lend(ctx context.Context, use func(file io.ReadSeeker) error) error {
	made, err := s.draft(ctx)
	if err != nil {
		return err
	}
	defer discard(made)
	file, err := os.Open(made)
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}

// Sweep removes the drafts that a crash left. It is for a server that is starting.
func (s Shelf) Sweep() {
	entries, _ := os.ReadDir(s.folder)
	for _, entry := range entries {
		if isDraft, _ := filepath.Match(draftPattern, entry.Name()); isDraft {
			discard(s.path(entry.Name()))
		}
	}
}
