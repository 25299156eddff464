package webtest

import (
	"os"
	"testing"
)

// Skip is for a test that lacks a program. It fails instead where every test must run.
func Skip(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("STAGGER_NO_SKIPS") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// Slow leaves a test out of "go test -short". The tester asked for that, so STAGGER_NO_SKIPS does not object.
func Slow(t testing.TB, why string) {
	t.Helper()
	if testing.Short() {
		t.Skip("left out by -short: " + why)
	}
}
