package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"stagger/internal/webtest"
)

// A tab is one open page. In its selectors, "css :: text" means the first match that holds the text.
type tab struct {
	*rod.Page
	t    *testing.T
	base string
}

func (p *tab) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *tab) resize(size screen) {
	p.t.Helper()
	p.check(p.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: size.width, Height: size.height, DeviceScaleFactor: 1, Mobile: size.touch}))
	p.check(proto.EmulationSetTouchEmulationEnabled{Enabled: size.touch}.Call(p))
}

const findJS = `const find = (selector) => {
	const [css, text = ""] = selector.split(" :: ");
	return [...document.querySelectorAll(css)].find((e) => e.textContent.replace(/\s+/g, " ").includes(text));
};`

// eval gives the value of a JavaScript expression, which can call find(selector) and read args.
func (p *tab) eval(expression string, args ...any) (json.RawMessage, error) {
	result, err := p.Timeout(webtest.Patience).Eval(`async (...args) => {`+findJS+` return (`+expression+`); }`, args...)
	if err != nil {
		return nil, err
	}
	return result.Value.MarshalJSON()
}

// read is eval for a test that needs the value.
func read[T any](p *tab, expression string, args ...any) (value T) {
	p.t.Helper()
	data, err := p.eval(expression, args...)
	p.check(err)
	p.check(json.Unmarshal(data, &value))
	return value
}

// until waits for an expression to be true.
func (p *tab) until(expression string, args ...any) {
	p.t.Helper()
	for end := time.Now().Add(webtest.Patience / 2); ; time.Sleep(15 * time.Millisecond) {
		// It fails while the page is changing, and is then tried again.
		value, err := p.eval(`Boolean(`+expression+`)`, args...)
		if string(value) == "true" {
			return
		}
		if time.Now().After(end) {
			page, _ := p.eval(`document.body.innerText`)
			p.t.Fatalf("never true: %s %v (%v)\nthe page says: %.3000s", expression, args, err, page)
		}
	}
}

// settled waits until the page has loaded, is following its stream if it has one, and has no request in flight.
func (p *tab) settled() {
	p.t.Helper()
	p.until(`document.readyState === "complete" && !window.leaving && !find(".htmx-request, [aria-busy=true]") &&
		(!find("[data-stream]") || find("body[data-live]") || !find("#offline").hidden)`)
}

func (p *tab) visit(path string) {
	p.t.Helper()
	read[bool](p, `window.leaving = true`)
	p.check(p.Navigate(p.base + path))
	p.settled()
}

// sees waits for an element that is on show.
func (p *tab) sees(selector string) {
	p.t.Helper()
	p.until(`find(args[0])?.checkVisibility()`, selector)
}

// gone waits until there is no such element on show.
func (p *tab) gone(selector string) {
	p.t.Helper()
	p.until(`!find(args[0])?.checkVisibility()`, selector)
}

func (p *tab) focused(selector string) {
	p.t.Helper()
	p.until(`document.activeElement.matches(args[0])`, selector)
}

// centre scrolls to an element and gives its middle, once nothing covers that.
func (p *tab) centre(selector string) proto.Point {
	p.t.Helper()
	const middle = `((e) => {
		e?.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = e?.getBoundingClientRect(), x = box?.x + box?.width / 2, y = box?.y + box?.height / 2;
		return box?.width && (e.closest("label") ?? e).contains(document.elementFromPoint(x, y)) && {x, y};
	})(find(args[0]))`
	p.until(middle, selector)
	return read[proto.Point](p, middle, selector)
}

func (p *tab) clickTimes(selector string, times int) {
	p.t.Helper()
	p.check(p.Mouse.MoveTo(p.centre(selector)))
	for count := 1; count <= times; count++ {
		p.check(p.Mouse.Click(proto.InputMouseButtonLeft, count))
		p.settled()
	}
}

// click clicks with the mouse, and waits for what that sets off.
func (p *tab) click(selector string) {
	p.t.Helper()
	p.clickTimes(selector, 1)
}

// follow clicks something that leads to another page.
func (p *tab) follow(selector string) {
	p.t.Helper()
	p.centre(selector)
	read[bool](p, `window.leaving = true`)
	p.click(selector)
}

// fill replaces the text of an input.
func (p *tab) fill(selector, text string) {
	p.t.Helper()
	p.click(selector)
	read[bool](p, `find(args[0]).select() ?? true`, selector)
	p.check(p.InsertText(text))
}

// choose picks a select's option by its label.
func (p *tab) choose(selector, label string) {
	p.t.Helper()
	p.until(`((select) => {
		const option = [...select.options].find((o) => o.label.includes(args[1]));
		select.value = option.value;
		return ["input", "change"].every((name) => select.dispatchEvent(new Event(name, {bubbles: true})));
	})(find(args[0]))`, selector, label)
	p.settled()
}

// write types at the keyboard, wherever the focus is. A line break is Enter.
func (p *tab) write(text string) {
	p.t.Helper()
	for _, r := range text {
		switch {
		case r == '\n':
			p.press(input.Enter)
		case r < 0x80:
			p.check(p.Keyboard.Type(input.Key(r)))
		default:
			p.check(p.InsertText(string(r)))
		}
	}
}

// press holds down all the keys but the last, strikes that, and waits for what that sets off.
func (p *tab) press(keys ...input.Key) {
	p.t.Helper()
	p.check(p.KeyActions().Press(keys[:len(keys)-1]...).Type(keys[len(keys)-1]).Do())
	p.settled()
}

func (p *tab) value(selector string) string {
	p.t.Helper()
	return read[string](p, `find(args[0]).value`, selector)
}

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
		skip(p.t, "no axe-core: run npm install in .ci")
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
