package written

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"stagger/internal/wiki"
)

var times = strings.Repeat

func rendered(t testing.TB, body string) string {
	t.Helper()
	var page strings.Builder
	if err := Markdown(wiki.Text{Source: body}, Home{}, false).Render(t.Context(), &page); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func parsed(t *testing.T, page string) *goquery.Document {
	t.Helper()
	document, err := goquery.NewDocumentFromReader(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	return document
}

// staircase is a list in which each item is inside the one before.
func staircase(levels int) (list string) {
	for level := range levels {
		list += times("  ", level) + "- step\n"
	}
	return list
}

var (
	wideTable = times("a|", 2500) + "\n" + times("-|", 2500) + "\n"
	longLink  = times("&", 9900)
)

var costly = []struct {
	name, body string
	reason     tooCostly
}{
	{"a wide table of short rows", wideTable + times("a\n", 5000), tooManyCells},
	{"the same in a quotation", "> " + strings.ReplaceAll(wideTable+times("a\n", 2000), "\n", "\n> "), tooManyCells},
	{"the same in a list", "- " + strings.ReplaceAll(wideTable+times("a\n", 2000), "\n", "\r\n  "), tooManyCells},
	{"many padded tables", times(times("a|", 30)+"\n"+times("-|", 30)+"\n"+times("a\n", 30)+"\n", 100), tooManyCells},
	{"a long link used often", "[a]: http://x/" + longLink + "\n\n" + times("[a]\n\n", 2000), tooManyLinks},
	{"the same as a picture", "[a]: http://x/" + longLink + "\n\n" + times("![a]\n\n", 1500), tooManyLinks},
	{"the same to nowhere", "[a]: " + longLink + "\n\n" + times("[a]\n\n", 2000), tooManyLinks},
	{"the same in one paragraph", "[a]: http://x/" + longLink + "\n\n" + times("[a] ", 2500), tooManyMarks},
	{"nested quotations", times(">", 20000), tooDeep},
	{"nested lists", times("- ", 9999) + "a", tooDeep},
	{"nested numbered lists", times("1. ", 6000) + "a", tooDeep},
	{"nested lists, then blank lines", times("- ", 5000) + "a" + times("\n", 9999), tooDeep},
	{"a few nested lists, then blank lines", times("- ", 15) + "a" + times("\n", 19000), tooDeep},
	{"lists nested by indenting", staircase(130), tooDeep},
	{"many shallow quotations", times(times(">", 20)+"\n\n", 900), tooMuchMarkup},
	{"nested brackets", times("[", 10000) + times("]", 10000), tooManyMarks},
	{"links that never close", times("[a](", 5000), tooManyMarks},
	{"nested pictures", times("![", 3300) + "a" + times("](b)", 3300), tooManyMarks},
	{"emphasis that never matches", times("*a_ ", 5000), tooManyMarks},
	{"nested emphasis", times("*a ", 3300) + times("a* ", 3300), tooManyMarks},
	{"strikes that never match", times("~a* ", 5000), tooManyMarks},
	{"an imported text of any length", "\n" + times("<b>word</b> ", 9000), tooLong},
}

func TestCostlyMarkdownIsShownAsTypedWithANotice(t *testing.T) {
	for _, c := range costly {
		t.Run(c.name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			page := rendered(t, c.body)
			runtime.ReadMemStats(&after)
			if used := after.TotalAlloc - before.TotalAlloc; used > 20<<20 || len(page) > 6*len(c.body) {
				t.Errorf("%d bytes took %d MB, and gave %d bytes", len(c.body), used>>20, len(page))
			}
			document := parsed(t, page)
			if notice := document.Find(".notice").Text(); !strings.Contains(notice, string(c.reason)) {
				t.Errorf("the notice is %q, want %q", notice, c.reason)
			}
			if document.Find("pre").Text() != strings.ReplaceAll(c.body, "\r", "") {
				t.Errorf("the text is not as it was typed: %.200s", page)
			}
		})
	}
}

func TestLongOrdinaryEntriesAreStillFormatted(t *testing.T) {
	headings := times("| Head ", 10) + "|\n" + times("|:-:", 10) + "|\n"
	for _, c := range []struct {
		name, body, selector string
		count                int
	}{
		{"a table of numbers", headings + times(times("| 12 ", 10)+"|\n", 380), "td", 3800},
		{"a table of dashes", headings + times(times("| - ", 10)+"|\n", 380), "td", 3800},
		{"a table with short rows", headings + times("| Orc | 12 |\n", 100), "td", 1000},
		{"a list of bold names and links", times("- **Orc** [map](http://x/m)\n", 700), "li a", 700},
		{"a cited link", "[map]: http://x/" + times("m", 80) + times("\n\nSee the [map] again.", 500), "a", 500},
		{"an outline", times(staircase(10), 100), "li", 1000},
		{"one long paragraph", times("The **orc** ran on and on! It was not seen for a week. ", 300), "strong", 300},
		{"a map in a code block", "```\n" + times(times(" ", 40)+"> - * [|-|] _ *\n", 300) + "```", "pre code", 1},
		{"the longest entry in Chinese", "# " + times("龍", 19998), "h2", 1},
	} {
		document := parsed(t, rendered(t, c.body))
		if count := document.Find(c.selector).Length(); count != c.count {
			notice := document.Find(".notice").Text()
			t.Errorf("%s has %d of %q, want %d: %s", c.name, count, c.selector, c.count, notice)
		}
	}
}

func TestNoMixOfMarksGivesMoreThanItsShareOfAPage(t *testing.T) {
	marks := strings.Split("*,_,~,[,],(,),![,`,<,>,- ,1. ,\n,\n\n, ,\t,a,\\,&,|,-|,\",#,[a],[a]: http://x/", ",")
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var body, recipe string
		for range 1 + random.IntN(4) {
			var unit string
			for range 1 + random.IntN(3) {
				unit += marks[random.IntN(len(marks))]
			}
			count := 1 + random.IntN(600)
			body += times(unit, count)
			recipe += fmt.Sprintf("%d × %q, ", count, unit)
		}
		if size := len(rendered(t, body)); size > 8000+16*len(body) {
			t.Errorf("%sin %d bytes, gives %d", recipe, len(body), size)
		}
	}
}

func BenchmarkCostlyMarkdown(b *testing.B) {
	for _, c := range costly {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				rendered(b, c.body)
			}
		})
	}
}
