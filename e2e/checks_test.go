package e2e

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/go-rod/rod/lib/proto"

	"stagger/internal/webtest"
)

// fitsSideways fails the test if the page scrolls sideways.
func (p *tab) fitsSideways(size screen) {
	p.t.Helper()
	if width := read[int](p, `document.documentElement.scrollWidth`); width > size.width {
		p.t.Errorf("%s is %d px wide on a screen of %d", read[string](p, `location.pathname`), width, size.width)
	}
}

// accessible fails the test if axe-core finds a violation in either theme. It skips without axe-core, which .ci/run installs.
func (p *tab) accessible() {
	p.t.Helper()
	axe, err := os.ReadFile(filepath.Join("..", ".ci", "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		webtest.Skip(p.t, "no axe-core: run npm install in .ci")
	}
	if !read[bool](p, `"axe" in window`) {
		_, err = proto.RuntimeEvaluate{Expression: string(axe)}.Call(p)
		p.check(err)
	}
	// Only the colours differ between the themes.
	for theme, options := range map[string]string{"dark": `{}`, "light": `{runOnly: ["color-contrast", "link-in-text-block"]}`} {
		violations := read[[]string](p, `(document.documentElement.dataset.theme = args[0], await axe.run({...`+options+`, preload: false, resultTypes: ["violations"]})).violations.
			map((v) => v.id + ": " + v.nodes.slice(0, 3).map((n) => n.html.slice(0, 160) + " " + n.failureSummary).join("; "))`, theme)
		if len(violations) > 0 {
			p.t.Errorf("%s in the %s theme:\n%s", read[string](p, `location.pathname + " " + (find("dialog[open]")?.id ?? "")`), theme, strings.Join(violations, "\n"))
		}
	}
}

// A link inside a sentence is exempt, as it is in WCAG. A box counts with its label.
const smallTargets = `[...(find("dialog[open]") ?? document).querySelectorAll("a[href], button, input, select, textarea, summary")].
	filter((e) => e.checkVisibility() && !e.closest("svg") && !(e.matches("a") && getComputedStyle(e).display === "inline")).
	map((e) => [e, (e.closest("label") ?? e).getBoundingClientRect()]).
	filter(([, box]) => Math.min(box.width, box.height) < 43.5).
	map(([e, box]) => Math.round(box.width) + "×" + Math.round(box.height) + " " + e.outerHTML.slice(0, 90))`

// finished checks the page as it stands: for axe-core, and on a tablet and a phone for width and touch targets.
func (p *tab) finished(home screen) {
	p.t.Helper()
	p.accessible()
	for _, size := range []screen{tablet, phone} {
		p.resize(size)
		p.fitsSideways(size)
		if small := read[[]string](p, smallTargets); len(small) > 0 {
			p.t.Errorf("%s at %d px has small touch targets:\n%s", read[string](p, `location.pathname`), size.width, strings.Join(small[:min(len(small), 5)], "\n"))
		}
	}
	p.resize(home)
}
