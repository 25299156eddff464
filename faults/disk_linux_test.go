package faults

import (
	"net/http"
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"stagger/internal/webtest"
)

// A limit on the size of the server's files fails its writes as a full disk does, and needs no privilege.
func TestAFullDiskFailsPlainlyAndRecovers(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	var usual unix.Rlimit
	if err := unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, nil, &usual); err != nil {
		webtest.Skip(t, "cannot limit the size of files: "+err.Error())
	}
	limit := func(bytes uint64) {
		s.Check(unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: usual.Max}, nil))
	}
	fill := func() {
		log, err := os.Stat(s.DBPath + "-wal")
		s.Check(err)
		limit(uint64(log.Size()) + 6000) // room for a page and a half of the next action
	}
	mend := func() {
		limit(6000)
		f.Get("/server/backup").Want(http.StatusServiceUnavailable).Shows("main", "No backup could be made", "disk is full")
		limit(usual.Cur)
		f.Get("/server/backup").Want(http.StatusOK)
	}
	wantOutage(t, s, f, "disk is full", fill, mend)
}
