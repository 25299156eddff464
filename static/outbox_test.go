package static_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"stagger/internal/webtest"
)

// The outbox has no DOM, so Node's own test runner can run its tests.
func TestOutbox(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		webtest.Skip(t, "no Node: install it to test the outbox")
	}
	// Node reads a file as a module by this extension. Reading the files here also tells go test when to run again.
	folder := t.TempDir()
	for from, to := range map[string]string{"js/outbox.js": "outbox.mjs", "testdata/outbox.test.mjs": "outbox.test.mjs"} {
		source, err := os.ReadFile(from)
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, to), source, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	output, err := exec.CommandContext(t.Context(), node, "--test", filepath.Join(folder, "outbox.test.mjs")).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
