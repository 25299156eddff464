package main

import (
	"testing"

	"stagger/internal/webtest"
)

func TestAPhonesFirstLoadIsAtMost60KB(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	size := firstLoad(f.URL, f.Link())
	t.Logf("%d bytes", size)
	if size > 60_000 {
		t.Error("that is too much")
	}
}
