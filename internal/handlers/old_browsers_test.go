package handlers_test

import (
	"maps"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"testing"

	"stagger/internal/webtest"
)

// tooNew is, by kind of file, what Chromium 76 or iOS 15 cannot read, and then takes a script or a rule down with it.
var tooNew = map[string]*regexp.Regexp{
	".js": regexp.MustCompile(`\?\.[\w(\[]|\?\?|&&=|\|\|=|\.(replaceAll|at|findLast|replaceChildren)\(|\.submitter|` +
		`structuredClone|Object\.hasOwn\(|Promise\.any|AbortSignal\.|\.aria[A-Z]|\(\?<[=!]|:(has|is|where)\(`),
	".css": regexp.MustCompile(`:(has|is|where)\(|[{;]\s*(inset|padding-block|margin-block|padding-inline|margin-inline):`),
}

var loads = regexp.MustCompile(`(?:src|href)="(/static/[^"]+)"|(?:from |import |import\()"(\.\.?/[^"]+)"`)

func TestAllThatAPhoneOrTheDisplayLoadsKeepsToOlderSyntax(t *testing.T) {
	t.Parallel()
	f := webtest.Start(t).GM().Demo("adnd")
	seen := map[string]bool{}
	var check func(address *url.URL)
	check = func(address *url.URL) {
		body := f.Get(address.Path).Want(http.StatusOK).Body
		if pattern := tooNew[path.Ext(address.Path)]; pattern != nil && pattern.MatchString(body) {
			t.Errorf("%s has %q", path.Base(address.Path), pattern.FindAllString(body, 5))
		}
		for _, match := range loads.FindAllStringSubmatch(body, -1) {
			next, err := address.Parse(match[1] + match[2])
			f.Check(err)
			if !seen[next.Path] {
				seen[next.Path] = true
				check(next)
			}
		}
	}
	for _, page := range []string{"", "/table", "/journal", "/pages", "/gear", "/notes"} {
		check(&url.URL{Path: f.Link() + page})
	}
	for _, name := range []string{"view.js", "hex.js", "notes.js", "complete.js", "hexmap.css", "reading.css"} {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(seen)), func(file string) bool { return path.Base(file) == name }) {
			t.Errorf("%s was not found", name)
		}
	}
}
