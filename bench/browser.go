package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

const browserSamples = 100

// floorPage is the least that any such page must do: post on Enter, and set one text.
const floorPage = `<!DOCTYPE html><form><input id="line" autofocus></form><p id="entries"></p><script>
document.forms[0].onsubmit = async (event) => {
	event.preventDefault();
	await fetch("/", {method: "POST", body: new URLSearchParams({line: line.value})});
	entries.textContent = line.value + Math.random();
	line.value = "";
};
</script>`

// stopwatchJS times the next Enter, until the log has changed and the script that changed it has finished.
const stopwatchJS = `() => {
	window.lap = new Promise((done) => {
		let began = 0;
		addEventListener("keydown", () => (began = performance.now()), {capture: true, once: true});
		const observer = new MutationObserver(() => {
			observer.disconnect();
			done(performance.now() - began);
		});
		observer.observe(document.getElementById("entries"), {childList: true});
	});
}`

// restJS waits until the page has no request in flight, and has painted.
const restJS = `async () => {
	do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
	while (document.querySelector(".htmx-request"));
}`

// A tab is a page with a command line and a log.
type tab struct{ *rod.Page }

func openTab(browser *rod.Browser, address string) tab {
	page := must(must(browser.Incognito()).Page(proto.TargetCreateTarget{}))
	check(page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: 1366, Height: 768, DeviceScaleFactor: 1}))
	check(proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(page))
	t := tab{page}
	t.visit(address)
	return t
}

func (t tab) visit(address string) {
	check(t.Navigate(address))
	check(t.WaitLoad())
}

func (t tab) run(script string) *proto.RuntimeRemoteObject {
	return must(t.Timeout(time.Minute).Eval(script))
}

// enter types a line, and times it from Enter to the changed page.
func (t tab) enter(line string) time.Duration {
	t.run(`() => document.getElementById("line").focus()`)
	check(t.InsertText(line))
	t.run(restJS)
	t.run(stopwatchJS)
	check(t.Keyboard.Type(input.Enter))
	took := t.run(`() => window.lap`).Value.Num()
	t.run(restJS)
	return time.Duration(took * float64(time.Millisecond))
}

// placeOnMap gives the fight a map with some terrain, and puts every token on it.
func (f *fight) placeOnMap() {
	f.step("map", "f.radius", "8")
	f.step("paint", "f.terrain", "wall", "f.hexes", "[[0,-4],[0,-3],[0,3],[0,4]]")
	for id := 1; id <= f.size; id++ {
		f.step("place", "f.target", fmt.Sprint(id), "f.to", fmt.Sprintf("%d,%d", id%5-2, id/5-2))
	}
}

func measureBrowser(r report, floor *process, binary, folder string) {
	const measure = "In the browser, from Enter to the changed page"
	found, _ := launcher.LookPath()
	path := cmp.Or(os.Getenv("STAGGER_CHROMIUM"), found)
	if path == "" {
		r.row(measure, "not measured: no Chromium", "3 ×", "")
		return
	}
	server := startStagger(binary, filepath.Join(folder, "browser"))
	defer server.stop()
	f := server.newFight(20)
	f.placeOnMap()

	chromium := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1").Set("no-proxy-server").Set("disable-gpu")
	browser := rod.New().ControlURL(must(chromium.Launch())).NoDefaultDevice()
	check(browser.Connect())
	defer chromium.Cleanup()
	defer func() { _ = browser.Close() }()

	bare, screen := openTab(browser, floor.base), openTab(browser, server.base+"/login")
	check(must(screen.Element("#login-password")).Input(password))
	loggedIn := screen.WaitNavigation(proto.PageLifecycleEventNameLoad)
	check(screen.Keyboard.Type(input.Enter))
	loggedIn()
	screen.visit(server.base + f.path)

	hits := 0
	line := func() string {
		hits++
		attacker := classes[hits%partySize]
		return fmt.Sprintf(`"the %s" > goblin%d %d`, attacker, 1+hits%4, 1+hits%9)
	}
	t := interleave(browserSamples,
		func() time.Duration { return bare.enter(line()) },
		func() time.Duration { return screen.enter(line()) })
	r.row("The browser's floor: median, p95", ms(t[0].median())+", "+ms(t[0].at(0.95)), "", "")
	r.ratio(measure, t[1].median(), t[0].median(), "the floor's", 3)
}
