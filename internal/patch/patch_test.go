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

func FuzzAPatchGivesTheNewText(f *testing.F) {
	f.Add("", "")
	f.Add("", "no tags")
	f.Add("<a><b>", "")
	f.Add("text<<<a>\n</a>", "<a>\n</a><<\"é\u2028😀\\")
	f.Add(rows(5, 1), rows(7, 3))
	f.Fuzz(func(t *testing.T, before, after string) {
		if !utf8.ValidString(after) {
			return // a browser, too, reads such bytes as U+FFFD
		}
		if got, err := HTML.Apply(before, HTML.Make(before, after)); got != after || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	})
}
