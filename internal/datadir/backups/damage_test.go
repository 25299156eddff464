package backups

import (
	"database/sql"
	"io"
	"os"
	"testing"

	"stagger/internal/db"
)

// losePage leaves a page that belongs to nothing. Every query still works, and so does a backup.
func (m *machine) losePage() {
	raw, err := sql.Open("sqlite", db.DSN(m.database))
	m.check(err)
	_, err = raw.Exec(`CREATE TABLE lost (page);
		PRAGMA writable_schema = ON; DELETE FROM sqlite_schema WHERE name = 'lost'`)
	m.check(err)
	m.check(raw.Close())
}

func TestEachKindOfBackupFindsDamageThatNoQueryMeets(t *testing.T) {
	for name, backUp := range map[string]func(m *machine){
		"at a start": func(m *machine) {
			m.losePage()
			m.run(0, m.play)
		},
		"daily": func(m *machine) { m.run(leastUptime, m.losePage) },
		"downloaded": func(m *machine) {
			m.losePage()
			m.check(m.Lend(m.t.Context(), func(io.ReadSeeker) error { return nil }))
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			m.run(day, m.play)
			if m.db.Damaged() {
				t.Fatal("a whole database is called damaged")
			}
			m.clock = m.clock.Add(day)
			backUp(m)
			if !m.db.Damaged() {
				t.Error("the damage was not found")
			}
		})
	}
}

func TestBackupsOfADamagedDatabasePushNoGoodOneOut(t *testing.T) {
	m := newMachine(t)
	m.run(0, m.play)
	m.losePage()
	for range 4 {
		m.run(0, m.play)
	}
	m.want(Start, 5, 4, 3, 2, 1)
}

func TestADatabaseThatIsDeletedUnderTheServerCountsAsDamaged(t *testing.T) {
	m := newMachine(t)
	m.run(0, m.play)
	m.check(os.Remove(m.database))
	m.run(0, func() {})
	if !m.db.Damaged() {
		t.Error("the loss was not found")
	}
	m.want(Start, 1)
}
