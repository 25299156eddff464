// Package backups makes copies of the database, and rotates those that the server keeps.
package backups

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"stagger/internal/db"
)

// Kind is the occasion of a backup. Each kind rotates by itself, so a flood of one cannot push out another.
type Kind string

// The kinds.
const (
	Daily   Kind = "daily"
	Start   Kind = "start"
	Upgrade Kind = "upgrade"
)

// Backup is one file on the shelf.
type Backup struct {
	Name   string
	Kind   Kind
	Number int       // counts up within the kind; this is the order, since the clock may be wrong
	Made   time.Time // by the clock of that day
	Size   int64
}

// Stamp is how a time is written in a file's name.
const Stamp = "2006-01-02-150405"

var namePattern = regexp.MustCompile(`^(daily|start|upgrade)-(\d{5,9})-([\d-]+)\.db$`)

func nameOf(kind Kind, number int, made time.Time) string {
	return fmt.Sprintf("%s-%05d-%s.db", kind, number, made.UTC().Format(Stamp))
}

// Shelf is the folder of a database's rotating backups. Files of other names in it are left alone.
type Shelf struct {
	database, folder string
	check            func(ctx context.Context) error // checks the database for damage
}

// Beside returns the shelf of the database at a path.
func Beside(database string) Shelf {
	return Shelf{
		database: database,
		folder:   filepath.Join(filepath.Dir(database), "backups"),
		check:    func(ctx context.Context) error { return db.Check(ctx, database) },
	}
}

// Of returns the shelf of an open database, which then learns of any damage that a backup finds.
func Of(database *db.DB) Shelf {
	shelf := Beside(database.Path())
	shelf.check = database.Check
	return shelf
}

// Folder is where the backups are. It is made with the first of them.
func (s Shelf) Folder() string { return s.folder }

// LatestWithCampaigns returns the path of the last-written backup that holds any campaign, or "" if none does.
// Renamed backups count. One that cannot be read may hold campaigns too, and is returned if there is no better.
func (s Shelf) LatestWithCampaigns(ctx context.Context) (path string, err error) {
	entries, err := os.ReadDir(s.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	var latest time.Time
	var unreadable string
	for _, entry := range entries {
		file := s.path(entry.Name())
		info, err := entry.Info()
		if err != nil || !info.Mode().IsRegular() || isDraft(entry.Name()) {
			continue
		}
		if !namePattern.MatchString(entry.Name()) && !db.IsBackup(file) {
			continue
		}
		campaigns, err := db.CountCampaigns(ctx, file)
		if err != nil {
			unreadable = file
		} else if campaigns > 0 && !info.ModTime().Before(latest) {
			path, latest = file, info.ModTime()
		}
	}
	return cmp.Or(path, unreadable), nil
}

// List returns the backups kind by kind, the latest first.
func (s Shelf) List() ([]Backup, error) {
	entries, err := os.ReadDir(s.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var list []Backup
	for _, entry := range entries {
		parts := namePattern.FindStringSubmatch(entry.Name())
		info, err := entry.Info()
		if parts == nil || err != nil || !info.Mode().IsRegular() {
			continue
		}
		number, _ := strconv.Atoi(parts[2])
		made, _ := time.Parse(Stamp, parts[3]) // a date that cannot be read counts as long ago
		list = append(list, Backup{entry.Name(), Kind(parts[1]), number, made, info.Size()})
	}
	slices.SortFunc(list, func(a, b Backup) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), b.Number-a.Number) })
	return list, nil
}

func (s Shelf) listOf(kind Kind) ([]Backup, error) {
	list, err := s.List()
	return slices.DeleteFunc(list, func(b Backup) bool { return b.Kind != kind }), err
}

// Open opens a backup by its name. Any other name is fs.ErrNotExist.
func (s Shelf) Open(name string) (*os.File, error) {
	if !namePattern.MatchString(name) {
		return nil, fs.ErrNotExist
	}
	return os.Open(s.path(name))
}

func (s Shelf) path(name string) string { return filepath.Join(s.folder, name) }
