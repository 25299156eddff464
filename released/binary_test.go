// Package released holds Stagger to what its first release promised: that its routes, form fields and files keep
// working, and that what users stored with it opens whole. The tests know only the binary and HTTP, and import nothing
// from the product, so that no change in it can change them too.
package released

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

const password = "correct horse"

var (
	givenBinary = flag.String("binary", "", "test this binary instead of building the present source")
	buildFolder string
)

func TestMain(m *testing.M) {
	var err error
	buildFolder, err = os.MkdirTemp("", "stagger-released")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(buildFolder) }()
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	if *givenBinary != "" {
		return *givenBinary, nil
	}
	// Go's test cache knows only the files that a test looks at, so look at the whole source.
	for _, folder := range []string{"../cmd", "../internal", "../migrations", "../static"} {
		if err := filepath.Walk(folder, func(_ string, _ os.FileInfo, err error) error { return err }); err != nil {
			return "", err
		}
	}
	path := filepath.Join(buildFolder, "stagger.exe")
	output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "../cmd/web").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

// stagger prepares a run of the binary, with none of the tester's own settings.
func stagger(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the tests that build the binary")
	}
	path, err := build()
	check(t, err)
	cmd := exec.CommandContext(context.WithoutCancel(t.Context()), path, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "STAGGER_") })
	return cmd
}

// run runs a subcommand that must succeed, and returns its standard output.
func run(t *testing.T, args ...string) []byte {
	t.Helper()
	var complaints strings.Builder
	cmd := stagger(t, args...)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("stagger %s: %v: %s", args, err, &complaints)
	}
	return output
}

// server is the binary, serving on the loopback address.
type server struct {
	url       string
	setupCode string
	cmd       *exec.Cmd
	requests  []string // each as "GET /fights/2"
}

var (
	printedURL  = regexp.MustCompile(`Open: +(\S+)`)
	printedCode = regexp.MustCompile(`Setup code: (\S+)`)
)

func serve(t *testing.T, data string) *server {
	t.Helper()
	s := &server{cmd: stagger(t, "--addr", "127.0.0.1:0", "--data", data)}
	s.cmd.Stderr = t.Output()
	out, err := s.cmd.StdoutPipe()
	check(t, err)
	check(t, s.cmd.Start())
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		_ = s.cmd.Wait()
	})
	greeting := make([]byte, 4096) // it comes in one write
	n, err := out.Read(greeting)
	check(t, err)
	s.url = found(printedURL, string(greeting[:n]))
	s.setupCode = found(printedCode, string(greeting[:n]))
	return s
}

// found is a pattern's first group, or "" if it does not match.
func found(pattern *regexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return data
}
