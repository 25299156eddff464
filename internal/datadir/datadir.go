// Package datadir looks after the data folder: who is using it, and opening, backing up and restoring what it holds.
package datadir

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"stagger/internal/datadir/backups"
	"stagger/internal/db"
)

const (
	databaseFile  = "stagger.db"
	lockFile      = "stagger.lock"
	keyFile       = "session.key"
	stagingFolder = ".restoring"
)

// sideFiles are those that SQLite keeps beside the database.
var sideFiles = []string{databaseFile + "-wal", databaseFile + "-shm", databaseFile + "-journal"}

// Folder is the full path of a data folder.
type Folder string

// At returns the folder at a path. The path is made absolute, so that no message leaves a doubt about where it is.
func At(path string) (Folder, error) {
	if path == "" {
		return "", errors.New("--data is empty; give it the path of the data folder")
	}
	full, err := filepath.Abs(path)
	return Folder(full), err
}

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

func (f Folder) database() string { return f.path(databaseFile) }

func (f Folder) backups() backups.Shelf { return backups.Beside(f.database()) }

// Flag is the --data flag that names this folder, as it is typed at a shell.
func (f Folder) Flag() string { return "--data " + shellWord(string(f)) }

// RestoreCommand is what to type at a shell to restore a file into this folder.
func (f Folder) RestoreCommand(file string) string {
	return "stagger restore " + f.Flag() + " " + shellWord(file)
}

var needsNoQuotes = regexp.MustCompile(`^[\w./:-]+$`)

func shellWord(text string) string {
	switch {
	case needsNoQuotes.MatchString(text):
		return text
	case runtime.GOOS == "windows":
		return `"` + text + `"` // no path there holds a double quote
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

func (f Folder) cannotWrite(err error) error {
	return fmt.Errorf("cannot write to the data folder %s; pick another with --data: %w", f, err)
}

// cannotUse adds the way out, when the fault is in the database itself.
func (f Folder) cannotUse(err error) error {
	if errors.Is(err, db.ErrDamaged) || errors.Is(err, db.ErrForeign) {
		return fmt.Errorf("cannot use the data folder %s: %w; to go back to a backup, run: %s",
			f, err, f.RestoreCommand("FILE"))
	}
	return fmt.Errorf("cannot use the data folder %s: %w", f, err)
}

// hasDatabase is false if the database's file is missing or has no bytes.
func (f Folder) hasDatabase() bool {
	info, err := os.Stat(f.database())
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist) // opening it will give the cause
	}
	return info.Size() > 0
}

// requireData keeps a mistyped --data from passing for an empty server.
func (f Folder) requireData() error {
	if !f.hasDatabase() {
		return fmt.Errorf("there is no Stagger data in %s; name the server's folder with --data", f)
	}
	if err := db.RefuseNewer(f.database()); err != nil {
		return f.cannotUse(err)
	}
	return nil
}

// WithDatabase runs a job on the database, whether or not a server is running. That server may be an older
// release, so nothing is migrated.
func (f Folder) WithDatabase(ctx context.Context, job func(database *db.DB) error) error {
	if err := f.requireData(); err != nil {
		return err
	}
	database, err := db.OpenAsIs(f.database())
	if err != nil {
		return err
	}
	if _, err := database.Format(ctx); err != nil {
		return errors.Join(f.cannotUse(err), database.Close())
	}
	return errors.Join(job(database), database.Close())
}

// Backup writes a backup to a file, whether or not a server is running. It reports whether the database is damaged.
// What can be read of a damaged one is still written, but never over an earlier backup.
func (f Folder) Backup(ctx context.Context, path string) (damaged bool, err error) {
	if err := f.requireData(); err != nil {
		return false, err
	}
	own := append([]string{databaseFile, lockFile, keyFile}, sideFiles...)
	if slices.Contains(own, filepath.Base(path)) && sameFile(filepath.Dir(path), string(f)) {
		return false, fmt.Errorf("%s is one of the server's own files; pick another name", path)
	}
	// Reading all the data first tells a fault of its disk from a fault of the destination's.
	fault := db.Check(ctx, f.database())
	damaged = errors.Is(fault, db.ErrDamaged)
	if fault != nil && !damaged {
		return false, f.cannotUse(fault)
	}
	if damaged && db.IsBackup(path) {
		return true, fmt.Errorf("%s was left alone, since it may be the last good backup: %w", path, f.cannotUse(fault))
	}
	err = backups.Write(ctx, f.database(), path)
	if damaged && errors.Is(err, db.ErrDamaged) {
		return true, f.cannotUse(fault)
	}
	return damaged, err
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
