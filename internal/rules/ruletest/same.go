package ruletest

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// Same fails the test unless two values are alike. An empty list is like none.
func Same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// SameList is Same for a list whose items are written out.
func SameList[T any](t testing.TB, what string, got []T, want ...T) {
	t.Helper()
	Same(t, what, got, want)
}
