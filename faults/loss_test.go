package faults

import (
	"bytes"
	"encoding/binary"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/datadir/backups"
	"stagger/internal/webtest"
)

// restart stops and starts the server, and waits for the backup of the start if one is due.
func (s *server) restart(startBackups int) {
	s.t.Helper()
	s.stop()
	s.start()
	eventually(s.t, "the backup at the start", func() bool {
		kept, err := backups.Beside(s.DBPath).List()
		return err == nil && len(kept) == startBackups
	})
}

// backedUp is a stopped server whose latest backup holds the ox's fight.
func backedUp(t *testing.T) (*server, webtest.Fight) {
	t.Helper()
	s, f := playing(t)
	eventually(t, "the first backup", func() bool { return strings.Contains(f.Get("/server").Body, "start-00001") })
	prod(f).Want(http.StatusOK)
	s.restart(2)
	s.stop()
	return s, f
}

var offeredBackup = regexp.MustCompile(`stagger restore --data '.+' '(.+)'`)

func TestALostDatabaseIsNotTakenForANewInstall(t *testing.T) {
	t.Parallel()
	unused := stopped(t)
	unused.start()
	unused.stop()
	for loss, lose := range map[string]func(path string) error{
		"deleted":           os.Remove,
		"emptied":           func(path string) error { return os.Truncate(path, 0) },
		"without tables":    func(path string) error { return os.WriteFile(path, altered(t, nil, `VACUUM`), 0o600) },
		"already made anew": func(path string) error { return os.WriteFile(path, read(t, unused.DBPath), 0o600) },
	} {
		t.Run(loss, func(t *testing.T) {
			s, f := backedUp(t)
			check(t, lose(s.DBPath))
			before, advice := contents(t, s.data), ""
			for range 4 {
				advice = run(t, 2, "--data", s.data)
			}
			wantIn(t, advice, "missing or empty", "stagger start-afresh --data '"+s.data+"'")
			if diff := cmp.Diff(before, contents(t, s.data)); diff != "" {
				t.Errorf("the refused starts changed the data folder: %s", diff)
			}

			report := run(t, 0, "restore", "--data", s.data, found(offeredBackup, advice))
			if strings.Contains(report, "new data folder") {
				t.Errorf("the server's own folder is called new: %s", report)
			}
			s.start()
			if hits := prods(webtest.Fight{Client: s.GM(), ID: f.ID}); hits != 1 {
				t.Errorf("the backup that was offered has %d hits, want 1", hits)
			}
		})
	}
}

func TestStartingAfreshKeepsTheOldBackupsForGood(t *testing.T) {
	t.Parallel()
	s, f := backedUp(t)
	refused(t, "is not empty", "start-afresh", "--data", s.data)
	refused(t, "there are no backups in", "start-afresh", "--data", t.TempDir())
	check(t, os.Remove(s.DBPath))
	kept := found(regexp.MustCompile(`kept in (.+)`), run(t, 0, "start-afresh", "--data", s.data))
	s.start()
	s.GM().Get(f.Path("")).Want(http.StatusNotFound)
	old, err := filepath.Glob(filepath.Join(kept, "start-00002-*"))
	if err != nil || len(old) != 1 || prods(restored(t, old[0], f.ID)) != 1 {
		t.Errorf("the last good backup is not among %v: %v", old, err)
	}
}

func TestAFolderThatHasLostNothingStillStarts(t *testing.T) {
	t.Parallel()
	unused := stopped(t)
	unused.start()
	unused.restart(1)
	unused.stop()
	check(t, os.Remove(unused.DBPath)) // its backup holds no campaign
	unused.start()

	s, f := backedUp(t)
	s.start()
	f.Post(f.CampaignPath("/delete")).Want(http.StatusOK)
	f.Post("/campaigns/1/purge").Want(http.StatusOK)
	s.stop()
	run(t, 0, "reset-password", "--data", s.data) // now it has no campaign and no password, by the GM's own choice
	s.start()
}

// spoil overwrites a table's first page.
func spoil(t *testing.T, database, table string) {
	t.Helper()
	var page int
	raw := rawDatabase(t, database)
	check(t, raw.QueryRow(`SELECT rootpage FROM sqlite_schema WHERE name = ?`, table).Scan(&page))
	check(t, raw.Close())
	data := read(t, database)
	size := int(binary.BigEndian.Uint16(data[16:]))
	copy(data[(page-1)*size:], bytes.Repeat([]byte{0xff}, size))
	check(t, os.WriteFile(database, data, 0o600))
}

func TestADamagedPageIsFoundAtTheStartAndCostsNoBackup(t *testing.T) {
	t.Parallel()
	s, f := backedUp(t)
	earlier := written(t, nil)
	run(t, 0, "backup", "--data", s.data, earlier)
	good := read(t, earlier)
	spoil(t, s.DBPath, "bestiary_changes")

	refused(t, "was left alone", "backup", "--data", s.data, earlier)
	refused(t, s.data+": the database is damaged", "backup", "--data", s.data, written(t, nil))
	if !bytes.Equal(good, read(t, earlier)) {
		t.Error("a damaged database was backed up over a good backup")
	}
	s.start()
	f.Get(f.Path("")).Want(http.StatusOK) // what is whole can still be played and exported
	eventually(t, "the check at the start", func() bool {
		return strings.Contains(s.log.String(), "is damaged; restore")
	})
	for _, page := range []string{"/", f.Path(""), "/server"} {
		f.Get(page).Shows("#damaged", "The database is damaged")
	}
	f.Get("/server").Shows("#backups code", "stagger restore --data '"+s.data+"' FILE")
	f.Get(f.Link()).Lacks("damaged")
	s.stop()

	spoil(t, s.DBPath, "settings")
	refused(t, "stagger restore --data '"+s.data+"' FILE", "--data", s.data)
}

func TestRestoreNamesItsFolderInFullAndSaysWhenItIsNew(t *testing.T) {
	t.Parallel()
	_, f := playing(t)
	file := written(t, []byte(f.Get("/server/backup").Want(http.StatusOK).Body))
	elsewhere, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	for range 2 { // the folder is still new to any server when the mistake is made again
		cmd := stagger(t.Context(), t, "restore", file)
		cmd.Dir = elsewhere
		report, err := cmd.Output()
		check(t, err)
		wantIn(t, string(report), "Restored "+filepath.Join(elsewhere, "data"), "a new data folder", "--data")
	}
}

// A folder in a file's place stands for a disk that has no room for the file.
func TestABackupNeedsNoRoomInTheDataFolderAndBlamesTheRightDisk(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	prod(f).Want(http.StatusOK)
	s.kill() // so the hit is only in the write-ahead log
	check(t, os.Remove(s.DBPath+"-shm"))
	check(t, os.MkdirAll(filepath.Join(s.DBPath+"-shm", "in the way"), 0o700))
	file := written(t, nil)
	run(t, 0, "backup", "--data", s.data, file)
	if hits := prods(restored(t, file, f.ID)); hits != 1 {
		t.Errorf("the backup has %d hits, want 1", hits)
	}

	check(t, os.RemoveAll(s.DBPath+"-wal"))
	check(t, os.MkdirAll(filepath.Join(s.DBPath+"-wal", "in the way"), 0o700))
	refused(t, "stagger: cannot use the data folder "+s.data, "backup", "--data", s.data, file)
}
