package faults

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/datadir/backups"
	"stagger/internal/db"
	"stagger/internal/webtest"
	"stagger/migrations"
)

// contents is a checksum of everything in a folder, by name.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	sums := map[string]string{}
	check(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if sums[path] = "a folder"; err == nil && !entry.IsDir() {
			sums[path] = fmt.Sprintf("%x", sha256.Sum256(read(t, path)))
		}
		return err
	}))
	return sums
}

// restored starts a new server from a backup, and logs in to the same fight.
func restored(t *testing.T, file string, fightID int64) webtest.Fight {
	t.Helper()
	s := stopped(t)
	run(t, 0, "restore", "--data", s.data, file)
	s.start()
	return webtest.Fight{Client: s.GM(), ID: fightID}
}

func TestABackupIsConsistentWhilePeoplePlay(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	var acknowledged atomic.Int64
	var enough atomic.Bool
	form, done, actionsBefore := prodForms(f), make(chan int), rows(t, s.DBPath)[0]
	go func() {
		status := http.StatusOK
		for n := 0; !enough.Load() && status == http.StatusOK; n++ {
			status = send(f.Client, f.Request(f.Path("/act"), form(n)))
			acknowledged.Add(1)
		}
		done <- status
	}()
	eventually(t, "play to begin", func() bool { return acknowledged.Load() > 5 })
	least, file := int(acknowledged.Load()), filepath.Join(t.TempDir(), "it's 100% a backup.db")
	for range 3 {
		run(t, 0, "backup", "--data", s.data, file)
	}
	downloaded := written(t, []byte(f.Get("/server/backup").Want(http.StatusOK).Body))
	enough.Store(true)
	if status := <-done; status != http.StatusOK {
		t.Errorf("a hit during a backup got status %d", status)
	}
	for _, file := range []string{file, downloaded} {
		again := restored(t, file, f.ID)
		if hits, actions := prods(again), rows(t, again.DBPath)[0]-actionsBefore; hits < least || hits != actions {
			t.Errorf("%s has %d hits in %d actions, and %d came before it", file, hits, actions, least)
		}
	}
}

func TestABackupOverwritesOnlyABackup(t *testing.T) {
	t.Parallel()
	s, _ := playing(t)
	s.stop()
	before := contents(t, s.data)
	for _, precious := range [][]byte{[]byte("my novel"), read(t, s.DBPath)} {
		file := written(t, precious)
		refused(t, "is not a Stagger backup", "backup", "--data", s.data, file)
		if !bytes.Equal(read(t, file), precious) {
			t.Error("the file was changed")
		}
	}
	refused(t, "is not a Stagger backup", "backup", "--data", s.data, t.TempDir())
	refused(t, "the server's own files", "backup", "--data", s.data, s.DBPath+"-wal")
	refused(t, "cannot back up to", "backup", "--data", s.data, filepath.Join(t.TempDir(), "no such folder", "file.db"))
	refused(t, "there is no Stagger data in", "backup", "--data", t.TempDir(), written(t, nil))
	run(t, 0, "backup", "--data", s.data, written(t, nil))
	if diff := cmp.Diff(before, contents(t, s.data)); diff != "" {
		t.Errorf("backing up changed the data folder: %s", diff)
	}
}

func TestRestoreKeepsTheOldDataEndsSessionsAndWarnsOfLinks(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	file, link := written(t, nil), f.Link()
	prod(f).Want(http.StatusOK)
	run(t, 0, "backup", "--data", s.data, file)
	prod(f).Want(http.StatusOK)
	f.Post(f.CampaignPath("/link/revoke")).Want(http.StatusOK)
	refused(t, "another Stagger is using the data folder", "restore", "--data", s.data, file)
	s.kill() // so the latest actions are only in the old database's log

	report := run(t, 0, "restore", "--data", s.data, file)
	wantIn(t, report, "Warning", "revoked", "work again")
	s.start()
	prod(f).Want(http.StatusUnauthorized)
	s.Stranger().Get(link).Want(http.StatusOK)
	old := restored(t, filepath.Join(found(regexp.MustCompile(`kept in (.+)`), report), "stagger.db"), f.ID)
	if prods(f) != 1 || prods(old) != 2 {
		t.Errorf("the backup has %d hits and the old data %d, want 1 and 2", prods(f), prods(old))
	}
}

func TestARestoreThatFailsAtItsLastStepSaysWhereTheDataIs(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	file := written(t, []byte(f.Get("/server/backup").Want(http.StatusOK).Body))
	prod(f).Want(http.StatusOK)
	s.kill()
	check(t, os.MkdirAll(filepath.Join(s.DBPath+"-journal", "in the way"), 0o700))
	kept := found(regexp.MustCompile(`kept in (.+?): `), run(t, 2, "restore", "--data", s.data, file))
	if hits := prods(restored(t, filepath.Join(kept, "stagger.db"), f.ID)); hits != 1 {
		t.Errorf("the data that was kept has %d hits, want 1", hits)
	}
}

// altered is a database after another program has had its way with it.
func altered(t *testing.T, data []byte, statements string) []byte {
	t.Helper()
	path := written(t, data)
	raw := rawDatabase(t, path)
	_, err := raw.Exec(statements)
	check(t, err)
	check(t, raw.Close())
	return read(t, path)
}

func TestRestoreRefusesABadFileAndChangesNothing(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	good := []byte(f.Get("/server/backup").Want(http.StatusOK).Body)
	s.kill()
	before, holed := contents(t, s.data), bytes.Clone(good)
	clear(holed[len(holed)-4096:])
	for _, bad := range []struct {
		reason string
		data   []byte
	}{
		{"not a Stagger database", nil},
		{"not a Stagger database", []byte(strings.Repeat("a shopping list ", 99))},
		{"not a Stagger database", altered(t, nil, `CREATE TABLE recipes (name); PRAGMA user_version = 1`)},
		{"damaged", good[:len(good)/2]},
		{"damaged", holed},
		{"newer release", altered(t, good, `PRAGMA user_version = 999`)},
	} {
		refused(t, bad.reason, "restore", "--data", s.data, written(t, bad.data))
	}
	refused(t, "cannot read the backup", "restore", "--data", s.data, filepath.Join(t.TempDir(), "missing.db"))
	if diff := cmp.Diff(before, contents(t, s.data)); diff != "" {
		t.Errorf("the data folder changed: %s", diff)
	}

	check(t, os.WriteFile(s.DBPath, []byte("what a dying disk left"), 0o600))
	run(t, 0, "restore", "--data", s.data, written(t, good))
	s.start()
	s.GM().Get(f.Path("")).Shows("#roster", "Ox")
}

func TestDataFromANewerReleaseIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	path := written(t, nil)
	raw := rawDatabase(t, path)
	say := func(statements string) []byte {
		_, err := raw.Exec(statements)
		check(t, err)
		return read(t, path)
	}
	say(`CREATE TABLE future (thing); PRAGMA user_version = 1; PRAGMA wal_checkpoint(TRUNCATE)`)
	folders := map[string]map[string][]byte{}
	folders["crashed just after its migration"] = map[string][]byte{"stagger.db": say(`PRAGMA user_version = 999`), "stagger.db-wal": read(t, path+"-wal")}
	folders["stopped cleanly"] = map[string][]byte{"stagger.db": say(`PRAGMA wal_checkpoint(TRUNCATE)`)}
	folders["in another journal mode"] = map[string][]byte{"stagger.db": say(`PRAGMA journal_mode = DELETE`)}
	for name, files := range folders {
		data := t.TempDir()
		for file, bytes := range files {
			check(t, os.WriteFile(filepath.Join(data, file), bytes, 0o600))
		}
		before := contents(t, data)
		refused(t, "newer release", "--data", data)
		refused(t, "newer release", "reset-password", "--data", data)
		refused(t, "newer release", "backup", "--data", data, written(t, nil))
		if diff := cmp.Diff(before, contents(t, data)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

// firstFormat fills a server's folder with data that no migration but the first has touched.
func firstFormat(s *server, more string) {
	first, err := fs.ReadFile(migrations.Files, "0001_campaigns.sql")
	s.Check(err)
	s.Check(os.MkdirAll(s.data, 0o700))
	s.Check(os.WriteFile(s.DBPath, altered(s.t, nil, string(first)+`PRAGMA user_version = 1;`+more), 0o600))
}

func TestAnUpgradeIsBackedUpFirstAndTheGMCanDownloadThat(t *testing.T) {
	t.Parallel()
	s := stopped(t)
	firstFormat(s, "")
	s.start()
	gm := s.GM()
	eventually(t, "the backup at the start", func() bool { return strings.Contains(gm.Get("/server").Text("#backups"), "at a start") })
	address := gm.Get("/server").Shows("#backups", "before an upgrade").Find(`#backups a[href*=upgrade]`).AttrOr("href", "")
	file := gm.Get(address).Want(http.StatusOK)
	wantIn(t, file.Header.Get("Content-Disposition"), "attachment", "stagger-upgrade-00001")
	for path, want := range map[string]int{written(t, []byte(file.Body)): 1, s.DBPath: db.Format()} {
		var format int
		if s.Check(rawDatabase(t, path).QueryRow(`PRAGMA user_version`).Scan(&format)); format != want {
			t.Errorf("%s is in format %d, want %d", path, format, want)
		}
	}
	gm.Get("/server/backups/..%2Fsession.key").Want(http.StatusNotFound)
}

func TestAnUpgradeThatFailsAtEveryStartKeepsOneBackup(t *testing.T) {
	t.Parallel()
	s := stopped(t)
	firstFormat(s, `CREATE TABLE journal (in_the_way)`)
	before := read(t, s.DBPath)
	for range 8 {
		refused(t, "migration 0002", "--data", s.data)
	}
	if kept, err := backups.Beside(s.DBPath).List(); err != nil || len(kept) != 1 || !bytes.Equal(before, read(t, s.DBPath)) {
		t.Errorf("want the data unchanged and one backup, and there are %v (%v)", kept, err)
	}
}
