package faults

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"stagger/internal/db"
	"stagger/internal/webtest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %.1000q", part, text)
		}
	}
}

func found(pattern *regexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// eventually waits for something that must come about. Its limit only ends a hang.
func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), webtest.Patience)
	defer cancel()
	for !happened() {
		select {
		case <-ctx.Done():
			t.Fatalf("gave up waiting for %s", what)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func written(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.db")
	check(t, os.WriteFile(path, data, 0o600))
	return path
}

// rawDatabase opens a database as another program would.
func rawDatabase(t *testing.T, path string) *sql.DB {
	t.Helper()
	raw, err := sql.Open("sqlite", db.DSN(path))
	check(t, err)
	raw.SetMaxOpenConns(1)
	t.Cleanup(func() { _ = raw.Close() })
	return raw
}

// rows counts what an action writes, so that half of one would show.
func rows(t *testing.T, database string) (counts [3]int) {
	t.Helper()
	raw := rawDatabase(t, database)
	const query = `SELECT (SELECT count(*) FROM actions), (SELECT count(*) FROM receipts), (SELECT sum(revision) FROM fights)`
	check(t, raw.QueryRow(query).Scan(&counts[0], &counts[1], &counts[2]))
	check(t, raw.Close())
	return counts
}
