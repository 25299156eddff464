package backups

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheNextBackupRemovesWhatAKillLeftAndNothingElse(t *testing.T) {
	m := newMachine(t)
	folder := t.TempDir()
	inUse, err := newDraft(t.Context(), m.database, folder)
	m.check(err)
	defer inUse.discard()
	killed, err := newDraft(t.Context(), m.database, folder)
	m.check(err)
	m.check(killed.lock.Close()) // as the system does when a process dies

	file := func(name string, age time.Duration) string {
		path, written := filepath.Join(folder, name), time.Now().Add(-age)
		m.check(os.WriteFile(path, nil, 0o600))
		m.check(os.Chtimes(path, written, written))
		return path
	}
	stays := map[string]bool{
		inUse.path:                        true,
		filepath.Dir(killed.path):         false,
		file(".stagger-partial-1", day):   false, // the first release's drafts are plain files, with no lock
		file(".stagger-partial-2", 0):     true,
		file("my novel.txt", 1000*day):    true,
		filepath.Join(folder, "whole.db"): true,
	}
	m.check(Write(t.Context(), m.database, filepath.Join(folder, "whole.db")))
	for path, want := range stays {
		if _, err := os.Stat(path); (err == nil) != want {
			t.Errorf("%s should be there: %t (%v)", path, want, err)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) != 4 {
		t.Errorf("the folder holds %v", left)
	}
}
