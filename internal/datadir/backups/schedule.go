package backups

import (
	"context"
	"log/slog"
	"time"
)

const (
	day = 24 * time.Hour

	// leastUptime is how long a server runs before its first daily backup, so that a restart loop makes none.
	leastUptime = time.Hour

	retryAfter = time.Hour
)

// RunSchedule makes a backup now and one for each day of running, until the context ends.
func (s Shelf) RunSchedule(ctx context.Context, log *slog.Logger) {
	s.runSchedule(ctx, log, time.Now, func(span time.Duration) bool {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(span):
			return true
		}
	})
}

// A sleeper waits for a while, and returns false if the schedule should end instead.
type sleeper func(span time.Duration) bool

// runSchedule uses the clock only to work out when the first daily backup is due. After that it sleeps for a day
// at a time, so setting the clock changes nothing.
func (s Shelf) runSchedule(ctx context.Context, log *slog.Logger, now func() time.Time, sleep sleeper) {
	add := func(kind Kind) (worked bool) {
		added, err := s.Add(ctx, kind, now())
		if added.Damage != nil {
			log.Error("the database is damaged; restore a backup", "error", added.Damage)
		}
		if err != nil && ctx.Err() == nil {
			log.Error("backup failed", "kind", kind, "error", err)
		} else if added.Name != "" {
			log.Info("backup made", "file", added.Name)
		}
		return err == nil
	}
	add(Start)
	wait := s.untilDaily(now())
	for sleep(wait) {
		if add(Daily) {
			wait = day
		} else {
			wait = retryAfter
		}
	}
}

func (s Shelf) untilDaily(now time.Time) time.Duration {
	dailies, _ := s.listOf(Daily) // Add reports a shelf that cannot be read
	if len(dailies) == 0 || now.Before(dailies[0].Made) {
		return leastUptime
	}
	return max(leastUptime, day-now.Sub(dailies[0].Made))
}
