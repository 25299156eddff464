package backups

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"stagger/internal/db"
)

// A machine runs a server by a clock that the test sets.
type machine struct {
	Shelf
	t     *testing.T
	db    *db.DB
	clock time.Time
	plays int
}

func newMachine(t *testing.T) *machine {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "stagger.db")
	m := &machine{t: t, clock: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
	var err error
	m.db, err = db.Open(t.Context(), path)
	m.check(err)
	m.Shelf = Of(m.db)
	t.Cleanup(func() { m.check(m.db.Close()) })
	return m
}

func (m *machine) check(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *machine) play() {
	m.plays++
	m.check(m.db.Write(m.t.Context(), func(tx *db.Tx) error { return tx.SetPasswordHash(fmt.Sprint(m.plays)) }))
}

// run starts the server and stops it after a while. Meanwhile happens during each of its waits.
func (m *machine) run(left time.Duration, meanwhile func()) {
	now := func() time.Time { return m.clock }
	m.runSchedule(m.t.Context(), slog.New(slog.DiscardHandler), now, func(wait time.Duration) bool {
		m.clock, left = m.clock.Add(min(wait, left)), left-wait
		meanwhile()
		return left >= 0
	})
}

func (m *machine) want(kind Kind, numbers ...int) {
	m.t.Helper()
	list, err := m.listOf(kind)
	m.check(err)
	var have []int
	for _, backup := range list {
		have = append(have, backup.Number)
	}
	if !slices.Equal(have, numbers) {
		m.t.Errorf("the %s backups are %v, want %v", kind, have, numbers)
	}
}

func TestAWeekOfDailiesAndEightWeekliesAreKeptBesideOtherFiles(t *testing.T) {
	m := newMachine(t)
	m.run(0, m.play)
	own := m.path("before the dragon.db")
	m.check(os.WriteFile(own, nil, 0o600))
	m.run(72*day, m.play)
	m.want(Daily, 72, 71, 70, 69, 68, 67, 66, 64, 57, 50, 43, 36, 29, 22, 15)
	_, err := os.Stat(own)
	m.check(err)
}

func TestDaysWithoutPlayPushNothingOut(t *testing.T) {
	m := newMachine(t)
	m.run(3*day, m.play)
	m.run(20*day, func() {})
	m.want(Daily, 4, 3, 2, 1)
}

var wrongClocks = []time.Time{time.Unix(0, 0), time.Date(2099, 1, 1, 0, 0, 0, 0, time.UTC), time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC), time.Date(12000, 1, 1, 0, 0, 0, 0, time.UTC)}

func TestARestartLoopPushesOutNoDailyWhateverTheClockSays(t *testing.T) {
	m := newMachine(t)
	m.run(3*day, m.play)
	for restart := range 20 {
		m.clock = wrongClocks[restart%len(wrongClocks)]
		m.run(time.Minute, m.play)
	}
	m.want(Daily, 3, 2, 1)
	m.want(Start, 21, 20, 19)
}

func TestAJumpingClockNeitherHurriesNorStopsTheDailies(t *testing.T) {
	m := newMachine(t)
	m.run(10*day, func() {
		m.play()
		m.clock = wrongClocks[m.plays%len(wrongClocks)]
	})
	m.want(Daily, 10, 9, 8, 7, 6, 5, 4, 1)
}

func TestABackupFromTheFutureDoesNotHoldUpTheNext(t *testing.T) {
	m := newMachine(t)
	today := m.clock
	m.clock = today.AddDate(70, 0, 0)
	m.run(2*time.Hour, m.play)
	m.clock = today
	m.run(2*time.Hour, m.play)
	m.want(Daily, 2, 1)
}

func TestAMachineThatIsOnForEveningsGetsOneDailyEachDay(t *testing.T) {
	m := newMachine(t)
	for range 3 {
		m.run(2*time.Hour, m.play)
		m.run(2*time.Hour, m.play)
		m.clock = m.clock.Add(20 * time.Hour)
	}
	m.want(Daily, 3, 2, 1)
}

func TestAFailedBackupCostsNoOldOneAndIsTriedAgainInAnHour(t *testing.T) {
	m := newMachine(t)
	m.run(2*day, m.play)
	good, waits := m.database, 0
	m.check(os.WriteFile(good+".bad", []byte("what a dying disk left of the database"), 0o600))
	m.database = good + ".bad"
	m.run(10*time.Hour, func() { waits++ })
	m.want(Daily, 2, 1)
	if left, _ := os.ReadDir(m.folder); waits != 11 || len(left) != 3 {
		t.Errorf("%d waits in ten hours, and the shelf holds %v", waits, left)
	}
}

func TestTheLastFiveUpgradeBackupsOutlastMonthsOfDailiesAndAClockThatGoesBack(t *testing.T) {
	m := newMachine(t)
	for range 6 {
		m.play()
		m.clock = m.clock.AddDate(-1, 0, 0)
		_, err := m.Add(t.Context(), Upgrade, m.clock)
		m.check(err)
	}
	m.want(Upgrade, 6, 5, 4, 3, 2)
	m.run(65*24*time.Hour, m.play)
	m.want(Upgrade, 6, 5, 4, 3, 2)
}
