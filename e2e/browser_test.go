// Package e2e uses Stagger in a real Chromium, as a GM and as players do.
package e2e

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"stagger/internal/webtest"
)

// The pages are opened under this name, mapped to the loopback address. Unlike localhost it is not
// a secure origin, so the browser treats it as it treats a server on a home network.
const host = "table.test"

// Chromium would prepare these for every new window, which costs more than most tests do.
var unusedFeatures = []string{
	"WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess",
}

var chromium struct {
	once     sync.Once
	launcher *launcher.Launcher
	browser  *rod.Browser
	err      error
}

func TestMain(m *testing.M) {
	status := m.Run()
	if chromium.browser != nil {
		_ = chromium.browser.Close()
		chromium.launcher.Cleanup()
	}
	os.Exit(status)
}

func browser(t *testing.T) *rod.Browser {
	t.Helper()
	webtest.Slow(t, "it needs a browser")
	found, _ := launcher.LookPath()
	path := cmp.Or(os.Getenv("STAGGER_CHROMIUM"), found)
	if path == "" {
		webtest.Skip(t, "no Chromium: install it, or name it in STAGGER_CHROMIUM")
	}
	chromium.once.Do(func() {
		chromium.launcher = launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
			Set("host-resolver-rules", "MAP "+host+" 127.0.0.1, MAP * ~NOTFOUND").
			Set("no-proxy-server").Set("disable-gpu").Set("disable-quic").Set("disable-component-update").
			Append("disable-features", unusedFeatures...)
		var address string
		if address, chromium.err = chromium.launcher.Launch(); chromium.err == nil {
			chromium.browser = rod.New().ControlURL(address).NoDefaultDevice()
			chromium.err = chromium.browser.Connect()
		}
	})
	if chromium.err != nil {
		t.Fatal(chromium.err)
	}
	return chromium.browser
}

// A screen is the size of a device.
type screen struct {
	width, height int
	touch         bool
}

var (
	laptop = screen{1366, 768, false}
	tablet = screen{820, 1180, true}
	phone  = screen{360, 740, true}
	tv     = screen{1920, 1080, false}
)

// start runs a server, or skips the test if there is no browser.
func start(t *testing.T) *webtest.Server {
	t.Helper()
	browser(t)
	return webtest.Start(t)
}

// open gives a new device, with cookies of its own, at a page. A script error or a breach of the
// content security policy on it fails the test.
func open(t *testing.T, server *webtest.Server, size screen, path string) *tab {
	t.Helper()
	p := newDevice(t, server, size)
	p.visit(path)
	return p
}

func newDevice(t *testing.T, server *webtest.Server, size screen) *tab {
	t.Helper()
	device, err := browser(t).Incognito()
	server.Check(err)
	page, err := device.Page(proto.TargetCreateTarget{})
	server.Check(err)
	p := &tab{Page: page, t: t, base: strings.Replace(server.URL, "127.0.0.1", host, 1)}

	var mu sync.Mutex
	var faults []string
	fault := func(text string) {
		mu.Lock()
		defer mu.Unlock()
		faults = append(faults, text)
	}
	go page.EachEvent(
		func(e *proto.RuntimeExceptionThrown) {
			fault(fmt.Sprint(e.ExceptionDetails.Text, " ", e.ExceptionDetails.Exception.Description))
		},
		func(e *proto.LogEntryAdded) {
			if strings.Contains(e.Entry.Text, "Content Security Policy") {
				fault(e.Entry.Text)
			}
		},
	)()
	t.Cleanup(func() {
		_ = device.Close()
		mu.Lock()
		defer mu.Unlock()
		for _, text := range faults {
			t.Error("in the browser:", text)
		}
	})
	p.check(proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(page))
	_, err = page.EvalOnNewDocument(countFetchesJS)
	p.check(err)
	p.resize(size)
	return p
}

// openAsGM is open for a device that has logged in.
func openAsGM(t *testing.T, server *webtest.Server, size screen, path string) *tab {
	t.Helper()
	gm, p := server.GM(), newDevice(t, server, size)
	for _, cookie := range gm.HTTP.Jar.Cookies(gm.Request("/", nil).URL) {
		_, err := proto.NetworkSetCookie{URL: p.base, Name: cookie.Name, Value: cookie.Value, HTTPOnly: true}.Call(p)
		p.check(err)
	}
	p.visit(path)
	return p
}
