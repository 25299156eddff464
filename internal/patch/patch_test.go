package patch

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

func rows(count, hurt int) string {
	var html strings.Builder
	for i := range count {
		life := 10
		if i == hurt {
			life = 3
		}
		fmt.Fprintf(&html, `<li id="c%d"><b>Orc %d</b><i>%d</i></li>`, i, i, life)
	}
	return html.String()
}

func TestAPatchHoldsLittleMoreThanWhatChanged(t *testing.T) {
	before, after := rows(300, -1), rows(300, 170)
	patch := HTML.Make(before, after)
	if got, err := HTML.Apply(before, patch); got != after || err != nil {
		t.Fatalf("%s gives %.100q, %v", patch, got, err)
	}
	if len(patch) > 60 {
		t.Errorf("one changed number takes %s", patch)
	}
}

func TestAPatchForAnotherTextIsRefused(t *testing.T) {
	if got, err := HTML.Apply("<p>", HTML.Make(rows(3, 0), rows(3, 1))); err == nil {
		t.Errorf("it gives %q", got)
	}
}

// Databases hold patches of this form, so it may never change.
func TestAStoredPatchStillApplies(t *testing.T) {
	got, err := JSON.Apply(`{"a":1,"b":2,"c":3,"d":4}`, []byte(`["{\"a\":9",[1,3]]`))
	if got != `{"a":9,"b":2,"c":3,"d":4}` || err != nil {
		t.Errorf("it gives %q, %v", got, err)
	}
	if got, err := JSON.Apply("1,2", []byte(`[[-1,2]]`)); err == nil {
		t.Errorf("a damaged patch gives %q", got)
	}
}

func FuzzAPatchGivesTheNewText(f *testing.F) {
	f.Add("", "")
	f.Add("", "no tags")
	f.Add("<a><b>", "")
	f.Add("text<<<a>\n</a>", "<a>\n</a><<\"é\u2028😀\\")
	f.Add(`{"a":1,"b":[2,3],"c":"x, y"}`, `{"a":1,"b":[2,4,3],"c":"x, y"}`)
	f.Add(rows(5, 1), rows(7, 3))
	f.Fuzz(func(t *testing.T, before, after string) {
		if !utf8.ValidString(after) {
			return // a browser, too, reads such bytes as U+FFFD
		}
		for _, kind := range []Kind{HTML, JSON} {
			if got, err := kind.Apply(before, kind.Make(before, after)); got != after || err != nil {
				t.Errorf("cut at %c: got %q, %v", kind, got, err)
			}
		}
	})
}
