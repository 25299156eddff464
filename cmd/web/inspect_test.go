package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func inspectText(t *testing.T, system, file string) replayed {
	t.Helper()
	path := filepath.Join(t.TempDir(), "party.csv")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, err strings.Builder
	status := run(t.Context(), console{out: &out, err: &err}, []string{"inspect", "--system", system, path})
	return replayed{status, out.String(), err.String()}
}

func TestInspectPrintsSheetsThatReplayAcceptsAndWarnsApart(t *testing.T) {
	got := inspectText(t, "adnd", "Name,HP,Max HP\nZoë,4,9\n,1,1\nOrc,,2d8")
	if got.status != 0 || !strings.Contains(got.err, "line 3: skipped") {
		t.Fatalf("%+v", got)
	}
	played := replayText(t, `{"format": 1, "system": "adnd", "steps": [{"do": "next", "expect": {"Zoë": {"hp": 4}, "Orc": {"hp": 9}}}],`+got.out[1:])
	if played.status != 0 {
		t.Errorf("%+v", played)
	}
}

func TestInspectFailsWithStatus2AndTheCause(t *testing.T) {
	for _, c := range [][3]string{{"adnd", "%PDF-1.4", "a PDF"}, {"dnd", "Name\nOrc", "use one of adnd"}, {"adnd", "Name,AC\nOrc,6", "hit points are needed"}} {
		if got := inspectText(t, c[0], c[1]); got.status != 2 || got.out != "" || !strings.Contains(got.err, c[2]) {
			t.Errorf("%q: %+v", c, got)
		}
	}
}
