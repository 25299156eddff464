package e2e

import (
	"encoding/json"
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
	p.until(`matchMedia("(pointer: coarse)").matches === args[0] && await new Promise(requestAnimationFrame)`, size.touch)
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

// until waits for an expression to be truthy, and gives the value that it then had.
func (p *tab) until(expression string, args ...any) json.RawMessage {
	p.t.Helper()
	for end := time.Now().Add(webtest.Patience / 2); ; time.Sleep(15 * time.Millisecond) {
		// It fails while the page is changing, and is then tried again.
		value, err := p.eval(`((value) => (value instanceof Node ? true : value || false))(`+expression+`)`, args...)
		if err == nil && string(value) != "false" {
			return value
		}
		if time.Now().After(end) {
			page, _ := p.eval(`document.body.innerText`)
			p.t.Fatalf("never true: %s %v (%v)\nthe page says: %.3000s", expression, args, err, page)
		}
	}
}

// countFetchesJS runs before a page's own scripts. It counts the fetches, other than streams, that are not yet read.
const countFetchesJS = `window.fetching = 0;
window.fetch = ((fetch) => (address, options) => {
	const reply = fetch(address, options);
	if (!String(address).includes("/stream")) {
		window.fetching++;
		const isStream = (response) => response.headers.get("Content-Type")?.includes("event-stream");
		reply.then((response) => isStream(response) || response.clone().text()).catch(() => {}).then(() => window.fetching--);
	}
	return reply;
})(window.fetch);`

// settled waits until the page has loaded, is following its stream if it has one, and has no request in flight.
// It looks twice, since one reply can set a timer that sends the next request.
func (p *tab) settled() {
	p.t.Helper()
	const idle = `document.readyState === "complete" && !window.leaving && !window.fetching && !find(".htmx-request, [aria-busy=true]") &&
		(!find("[data-stream]") || find("body[data-live]") || !find("#offline").hidden)`
	p.until(idle + ` && await new Promise((done) => setTimeout(done, 0, true)) && ` + idle)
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
	var at proto.Point
	p.check(json.Unmarshal(p.until(middle, selector), &at))
	return at
}

// aimJS swallows the next click if it lands on anything but the element, and notes that it missed.
const aimJS = `(window.missed = false, addEventListener("click", window.aim = (event) => {
	const e = find(args[0]);
	window.missed = !(e?.closest("label") ?? e)?.contains(event.target);
	if (window.missed) event.preventDefault(), event.stopImmediatePropagation();
}, {capture: true, once: true}), true)`

// clickAhead clicks with the mouse, without waiting for the page to settle. It aims again if an update has moved the element.
func (p *tab) clickAhead(selector string) {
	p.t.Helper()
	for range 5 {
		p.check(p.Mouse.MoveTo(p.centre(selector)))
		read[bool](p, aimJS, selector)
		p.check(p.Mouse.Click(proto.InputMouseButtonLeft, 1))
		if string(p.until(`removeEventListener("click", window.aim, true) ?? (window.missed ? "missed" : "hit")`)) == `"hit"` {
			return
		}
	}
	p.t.Fatalf("every click missed %s", selector)
}

// click clicks with the mouse, and waits for what that sets off.
func (p *tab) click(selector string) {
	p.t.Helper()
	p.clickAhead(selector)
	p.settled()
}

// follow clicks something that leads to another page.
func (p *tab) follow(selector string) {
	p.t.Helper()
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

// typeAhead types without waiting for the page to settle.
func (p *tab) typeAhead(text string) {
	p.t.Helper()
	for _, r := range text {
		key := input.Key(r)
		if r == '\n' {
			key = input.Enter
		}
		p.check(p.Keyboard.Type(key))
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
