package db

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func openNew(t *testing.T) *DB {
	t.Helper()
	d, err := Open(t.Context(), filepath.Join(t.TempDir(), "stagger.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = d.Close() })
	return d
}

func TestEveryConnectionAsksMacOSForAFullSync(t *testing.T) {
	d := openNew(t)
	wantFull := func(connections *pool) error {
		for pragma, want := range map[string]int{"synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1} {
			var have int
			if err := connections.QueryRow("PRAGMA " + pragma).Scan(&have); err != nil || have != want {
				t.Errorf("%s is %d, want %d (%v)", pragma, have, want, err)
			}
		}
		return nil
	}
	if err := errors.Join(wantFull(d.writer), wantFull(d.reader), withFile(d.path, wantFull)); err != nil {
		t.Fatal(err)
	}
}

func TestAReadThatMeetsDamageIsRemembered(t *testing.T) {
	whole := openNew(t)
	if err := whole.Close(); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(whole.path)
	if err != nil {
		t.Fatal(err)
	}
	const pageSize = 4096
	copy(data[pageSize:], bytes.Repeat([]byte{0xff}, 2*pageSize)) // the settings and their index
	if err := os.WriteFile(whole.path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	d, err := OpenAsIs(whole.path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = d.Close() }()
	if err := d.Read(t.Context(), (*Tx).Ping); !errors.Is(err, ErrDamaged) || !d.Damaged() {
		t.Errorf("the read gave %v, and Damaged is %t", err, d.Damaged())
	}
}
