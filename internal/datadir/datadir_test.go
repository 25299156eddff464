//go:build unix

package datadir

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The first release takes an exclusive flock on stagger.lock.
func TestThisReleaseAndTheFirstShutEachOtherOut(t *testing.T) {
	f := Folder(t.TempDir())
	file, err := os.Create(f.path("stagger.lock"))
	check(t, err)
	lockAsFirstRelease := func() error { return syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) }

	data, err := f.Open(t.Context())
	check(t, err)
	if lockAsFirstRelease() == nil {
		t.Error("the first release could lock a folder that is in use")
	}
	check(t, data.Close())
	check(t, lockAsFirstRelease())
	if _, err := f.Open(t.Context()); err == nil || !strings.Contains(err.Error(), "another Stagger is using") {
		t.Errorf("opening a folder that the first release has gives %v", err)
	}
	check(t, file.Close())
}

func TestAShellReadsTheRestoreCommandAsItWasMeant(t *testing.T) {
	for _, path := range []string{"/var/lib/stagger", "/home/gm/Mära's $HOME; game *"} {
		script := `stagger() { printf '%s|' "$@"; }; ` + Folder(path).RestoreCommand("FILE")
		words, err := exec.Command("sh", "-c", script).Output()
		if want := "restore|--data|" + path + "|FILE|"; err != nil || string(words) != want {
			t.Errorf("the shell read %q, want %q (%v)", words, want, err)
		}
	}
}
