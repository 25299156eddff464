package e2e

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"stagger/internal/webtest"
)

// demo opens a system's demo fight on the GM's laptop. The Fight is another tab of the same GM's.
func demo(t *testing.T, system string) (webtest.Fight, *tab) {
	t.Helper()
	server := start(t)
	f := server.GM().Demo(system)
	return f, openAsGM(t, server, laptop, f.Path(""))
}

// row selects a combatant's row of the roster.
func row(name string) string { return "#roster .who :: " + name }

// joinAs opens the players' link on a phone, and picks a character.
func joinAs(t *testing.T, f webtest.Fight, character string) *tab {
	t.Helper()
	p := open(t, f.Server, phone, f.Link())
	p.click("#picker button :: " + character)
	p.sees(".own :: " + character)
	return p
}

// shownFight is the fight whose screen the tab is on.
func (p *tab) shownFight(gm *webtest.Client) webtest.Fight {
	p.t.Helper()
	return webtest.Fight{Client: gm, ID: read[int64](p, `Number(location.pathname.split("/")[2])`)}
}

// hangUp drops a request's connection, as a failing network does.
func hangUp(w http.ResponseWriter) {
	if connection, _, err := http.NewResponseController(w).Hijack(); err == nil {
		_ = connection.Close()
	}
}

// stall keeps every request but a stream's from the server, until the function that it returns is called.
func stall(t *testing.T, f webtest.Fight) (resume func()) {
	return stallOnly(t, f, func(path string) bool { return !strings.HasSuffix(path, "/stream") })
}

func stallOnly(t *testing.T, f webtest.Fight, stalled func(path string) bool) (resume func()) {
	gate := make(chan struct{})
	resume = sync.OnceFunc(func() { close(gate) })
	t.Cleanup(resume)
	f.SetFront(func(w http.ResponseWriter, r *http.Request, application http.Handler) {
		if stalled(r.URL.Path) {
			<-gate
		}
		application.ServeHTTP(w, r)
	})
	return resume
}
