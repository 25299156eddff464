// Package faults tests the real binary on the loopback address: what goes wrong over the years, and how it is kept.
package faults

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"stagger/internal/webtest"
)

var buildFolder string

func TestMain(m *testing.M) {
	// Some of these tests only wait for the server's own deadlines, and should not hold a core's place meanwhile.
	_ = flag.Set("test.parallel", "6")
	var err error
	if buildFolder, err = os.MkdirTemp("", "stagger-faults"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(buildFolder) }()
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	// Go's test cache knows only this package's imports and the files that it looks at, so look at the rest.
	for _, folder := range []string{"../cmd/web", "../internal/datadir"} {
		if _, err := os.ReadDir(folder); err != nil {
			return "", err
		}
	}
	path := filepath.Join(buildFolder, "stagger.exe")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "../cmd/web").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

// program builds the binary, once, and returns its path.
func program(t *testing.T) string {
	t.Helper()
	webtest.Slow(t, "it builds and runs the binary")
	path, err := build()
	check(t, err)
	return path
}

// stagger prepares the binary, with none of the tester's own settings.
func stagger(ctx context.Context, t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(ctx, program(t), args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "STAGGER_") })
	cmd.Env = append(cmd.Env, "STAGGER_ADDR=127.0.0.1:0")
	return cmd
}

// run runs a command that must end with this status, and returns all that it printed.
func run(t *testing.T, status int, args ...string) string {
	t.Helper()
	program(t) // the build does not count against the time limit
	ctx, cancel := context.WithTimeout(t.Context(), webtest.Patience)
	defer cancel()
	cmd := stagger(ctx, t, args...)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		t.Fatalf("stagger %s: want status %d, got %v: %s", args, status, err, output)
	}
	return string(output)
}

// refused runs a command that must fail with one line, which gives this reason.
func refused(t *testing.T, reason string, args ...string) {
	t.Helper()
	if output := run(t, 2, args...); strings.Count(output, "\n") != 1 || !strings.Contains(output, reason) {
		t.Errorf("stagger %s: want one line with %q, got %q", args, reason, output)
	}
}

// server is the binary, serving.
type server struct {
	*webtest.Server
	t     *testing.T
	data  string
	flags []string
	cmd   *exec.Cmd
	code  string // the setup code that it printed
	log   sharedLog
}

// sharedLog can be read while the server writes it.
type sharedLog struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *sharedLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *sharedLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// stopped is a server that has yet to start, on a folder that does not exist yet.
func stopped(t *testing.T, flags ...string) *server {
	data := filepath.Join(t.TempDir(), "the data")
	s := &server{Server: webtest.Outside(t, filepath.Join(data, "stagger.db")), t: t, data: data, flags: flags}
	t.Cleanup(s.kill)
	return s
}

// playing starts a server, and opens a fight in which an ox has 9,999 hit points.
func playing(t *testing.T, flags ...string) (*server, webtest.Fight) {
	t.Helper()
	s := stopped(t, flags...)
	s.start()
	gm := s.Stranger()
	gm.Post("/setup", "f.code", s.code, "f.password", webtest.Password).Want(http.StatusOK)
	f := gm.Demo("adnd")
	f.Act("add", "name", "Ox", "side", "party", "max_hp", fmt.Sprint(oxHP))
	return s, f
}

var (
	printedURL  = regexp.MustCompile(`Open: +(\S+)`)
	printedCode = regexp.MustCompile(`Setup code: (\S+)`)
)

func (s *server) start() {
	s.t.Helper()
	s.cmd = stagger(context.Background(), s.t, append([]string{"--data", s.data}, s.flags...)...)
	s.cmd.Stderr = &s.log
	out, err := s.cmd.StdoutPipe()
	s.Check(err)
	s.Check(s.cmd.Start())
	greeting := make([]byte, 4096) // it comes in one write
	n, err := out.Read(greeting)
	if err != nil {
		s.kill()
		s.t.Fatalf("the server did not start: %s", &s.log)
	}
	s.URL, s.code = found(printedURL, string(greeting[:n])), found(printedCode, string(greeting[:n]))
	s.Attach()
}

func (s *server) kill() {
	s.Detach()
	if s.cmd != nil {
		_ = s.cmd.Process.Kill()
		_ = s.cmd.Wait()
		s.cmd = nil
	}
}

// stop sends SIGTERM, after which the server must end well.
func (s *server) stop() {
	s.t.Helper()
	if runtime.GOOS == "windows" {
		s.t.Skip("Windows has no SIGTERM")
	}
	s.Detach()
	s.Check(s.cmd.Process.Signal(syscall.SIGTERM))
	err := s.cmd.Wait()
	if s.cmd = nil; err != nil {
		s.t.Fatalf("after SIGTERM: %v: %s", err, &s.log)
	}
}

func (s *server) address() string { return strings.TrimPrefix(s.URL, "http://") }
