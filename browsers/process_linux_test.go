// Package browsers plays a short fight in Firefox and in WebKit. The many tests in Chromium are in e2e.
package browsers

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"stagger/internal/webtest"
)

// patience is long, since a browser starts slowly on a busy machine. A test that passes never waits it out.
const patience = 2 * time.Minute

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually tries until there is no error.
func eventually(t *testing.T, try func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for try() != nil {
		if time.Now().After(deadline) {
			check(t, try())
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// scratch is a folder for a browser. Unlike t.TempDir, it does not fail the test if a dying process still writes there.
func scratch(t *testing.T) string {
	folder, err := os.MkdirTemp("", "browser")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

// deadEnd is a proxy that refuses everything, so that what a browser asks for by itself stays on this machine.
func deadEnd(t *testing.T) *httptest.Server {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	return proxy
}

// command prepares a program that has a home of its own, or skips the test if it is not installed.
func command(t *testing.T, name string, args ...string) *exec.Cmd {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		webtest.Skip(t, name+" is not installed")
	}
	home := scratch(t)
	cmd := exec.Command(path, args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "LANG=C.UTF-8"}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	return cmd
}

// launch runs a program, and all that it starts, until the test ends. A failed test shows its complaints.
func launch(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	log, err := os.CreateTemp(scratch(t), "log")
	check(t, err)
	cmd.Stderr = log
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
		_ = log.Close()
		if t.Failed() {
			said, _ := os.ReadFile(log.Name())
			t.Logf("%s said: %s", cmd.Path, said)
		}
	})
}
