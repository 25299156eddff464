package backups

import (
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"os"
	"time"

	"stagger/internal/db"
)

// latestKept is how many of each kind are kept. Before those, every seventh daily is kept as a weekly.
var latestKept = map[Kind]int{Daily: 7, Start: 3, Upgrade: 5}

const weekliesKept = 8

// Added is the outcome of Add.
type Added struct {
	Name   string // of the new backup, or "" if the data was the same as in the latest of its kind
	Damage error  // what the check of the database found, or nil
}

// Add checks the database, backs it up, and deletes the backups of that kind that are then too old to keep.
// If the database is damaged, Add saves what it can and deletes nothing.
func (s Shelf) Add(ctx context.Context, kind Kind, now time.Time) (added Added, err error) {
	added.Damage = s.damage(ctx)
	earlier, err := s.listOf(kind)
	if err != nil {
		return added, err
	}
	made, err := s.draft(ctx)
	if err != nil {
		return added, err
	}
	defer made.discard()
	number := 1
	if len(earlier) > 0 {
		if sameBytes(made.path, s.path(earlier[0].Name)) {
			return added, nil
		}
		number = earlier[0].Number + 1
	}
	name := nameOf(kind, number, now)
	if err := RenameDurably(made.path, s.path(name)); err != nil {
		return added, err
	}
	added.Name = name
	if added.Damage != nil {
		return added, nil
	}
	return added, s.deleteOld(kind, earlier)
}

// damage checks the database. A check that fails for another reason is left for the backup itself to report.
func (s Shelf) damage(ctx context.Context) error {
	if err := s.check(ctx); errors.Is(err, db.ErrDamaged) {
		return err
	}
	return nil
}

// deleteOld takes the backups that came before the one just made, the latest first.
func (s Shelf) deleteOld(kind Kind, earlier []Backup) (err error) {
	recent := min(len(earlier), latestKept[kind]-1)
	weeklies := 0
	for _, old := range earlier[recent:] {
		if kind == Daily && old.Number%7 == 1 && weeklies < weekliesKept {
			weeklies++
		} else {
			err = errors.Join(err, os.Remove(s.path(old.Name)))
		}
	}
	return err
}

func sameBytes(a, b string) bool {
	sumA, errA := checksum(a)
	sumB, errB := checksum(b)
	return errA == nil && errB == nil && sumA == sumB
}

func checksum(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return string(hash.Sum(nil)), errors.Join(err, file.Close())
}
