package backups

import (
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"log/slog"
	"os"
	"time"
)

const (
	day = 24 * time.Hour

	// settling is how long a server must run before it makes a daily backup, which a restart loop never does.
	settling = time.Hour

	weekliesKept = 8
)

var latestKept = map[Kind]int{Daily: 7, Start: 3, Upgrade: 5}

// Add puts a backup on the shelf, and then drops those that it makes spare. If the data is the same as in
// the latest of its kind, it does nothing and returns "".
func (s Shelf) Add(ctx context.Context, kind Kind, now time.Time) (name string, err error) {
	earlier, err := s.listOf(kind)
	if err != nil {
		return "", err
	}
	made, err := s.draft(ctx)
	if err != nil {
		return "", err
	}
	defer discard(made)
	number := 1
	if len(earlier) > 0 {
		if sameBytes(made, s.path(earlier[0].Name)) {
			return "", nil
		}
		number = earlier[0].Number + 1
	}
	name = nameOf(kind, number, now)
	if err := Publish(made, s.path(name)); err != nil {
		return "", err
	}
	weeklies := 0
	for _, old := range earlier[min(len(earlier), latestKept[kind]-1):] {
		if kind == Daily && old.Number%7 == 1 && weeklies < weekliesKept {
			weeklies++
		} else {
			err = errors.Join(err, os.Remove(s.path(old.Name)))
		}
	}
	return name, err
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

// Keep makes a backup now and one for each day of running, until the context ends.
func (s Shelf) Keep(ctx context.Context, log *slog.Logger) {
	s.keep(ctx, log, time.Now, func(span time.Duration) bool {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(span):
			return true
		}
	})
}

// keep asks the clock only when the first daily backup is due. After that it counts time as it passes,
// which setting the clock does not change.
func (s Shelf) keep(ctx context.Context, log *slog.Logger, now func() time.Time, sleep func(time.Duration) bool) {
	add := func(kind Kind) bool {
		name, err := s.Add(ctx, kind, now())
		if err != nil && ctx.Err() == nil {
			log.Error("backup failed", "kind", kind, "error", err)
		} else if name != "" {
			log.Info("backup made", "file", name)
		}
		return err == nil
	}
	add(Start)
	for wait := s.untilDaily(now()); sleep(wait); {
		if wait = day; !add(Daily) {
			wait = settling
		}
	}
}

func (s Shelf) untilDaily(now time.Time) time.Duration {
	dailies, _ := s.listOf(Daily) // Add reports a shelf that cannot be read
	if len(dailies) == 0 || now.Before(dailies[0].Made) {
		return settling
	}
	return max(settling, day-now.Sub(dailies[0].Made))
}
