package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"stagger/internal/rules/hex"
	"stagger/internal/webtest"
)

func TestTypingFocusAndScrollSurviveALiveUpdate(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	f.Act("add", "name", "30 rats", "max_hp", "2")
	gm.fill("#add-name", "half a na")
	gm.click(`[aria-label="Fold Rat ×30"]`)
	gm.click(row("Rat 30"))
	gm.write("1")
	scrolled := read[float64](gm, `find("#groups").scrollTop`)

	f.Act("hit", "target", "Pip", "damage", "2")
	gm.sees("#log :: Pip takes 2")
	gm.focused("#hit-damage")
	if now := read[float64](gm, `find("#groups").scrollTop`); now != scrolled || now == 0 || gm.value("#add-name") != "half a na" {
		t.Errorf("scrolled to %v, from %v; the name is %q", now, scrolled, gm.value("#add-name"))
	}
	gm.write("2\n")
	gm.sees("#log :: Rat 30 takes 12")
	if left := gm.value("#hit-damage"); left != "" {
		t.Errorf("the damage field still holds %q", left)
	}
}

func TestADoubleClickActsOnce(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click("#next")
	gm.check(gm.Mouse.Click(proto.InputMouseButtonLeft, 2))
	gm.settled()
	if state := f.Now().State; state.Round != 1 || state.Turn.Side != "foes" {
		t.Errorf("it is round %d, and the turn of %s", state.Round, state.Turn.Side)
	}
}

func TestAHitWhoseReplyIsLostIsKeptRetriedAndAppliedOnce(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click(row("Brannoc"))
	f.SetFront(func(w http.ResponseWriter, r *http.Request, application http.Handler) {
		if r.Method == http.MethodPost {
			application.ServeHTTP(httptest.NewRecorder(), r)
		}
		hangUp(w)
	})
	gm.write("3\n")
	gm.sees("#unconfirmed :: Not confirmed")
	if kept := gm.value("#hit-damage"); kept != "3" {
		t.Errorf("the damage field holds %q", kept)
	}

	// A new selection does not change what is retried.
	f.SetFront(nil)
	gm.click(row("Pip"))
	gm.gone("#unconfirmed")
	gm.until(`find("#hit-damage").value === "" && !find(".notice[role=alert]:not([hidden])")`)
	f.WantState("Brannoc", "hp", "23")
	f.WantState("Pip", "hp", "13")
}

func TestAHitSurvivesTheEndOfTheLogin(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click(row("Brannoc"))
	gm.check(gm.Browser().SetCookies(nil))
	gm.write("3\n")
	gm.sees("#relogin :: Your login has ended")
	gm.sees("#roster :: Brannoc")
	gm.write("not it\n")
	gm.sees("#relogin-problem :: not the password")
	gm.fill("#relogin-password", webtest.Password)
	gm.press(input.Enter)
	gm.sees("#log :: Brannoc takes 3")
	gm.gone("#unconfirmed")
	f.WantState("Brannoc", "hp", "23")
}

func TestATabThatMissedAChangeIsToldAndKeepsItsInput(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	f.SetFront(func(w http.ResponseWriter, r *http.Request, application http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/stream") {
			hangUp(w)
		} else {
			application.ServeHTTP(w, r)
		}
	})
	gm.visit(f.Path(""))
	gm.click("#line")
	f.Act("hit", "target", "Pip", "damage", "2")
	gm.write("brannoc 3\n")
	gm.sees("#notices :: changed in another tab")
	gm.sees("#log :: Pip takes 2")
	f.WantState("Brannoc", "hp", "26")
	gm.write("\n")
	gm.sees("#log :: Brannoc takes 3")
}

// setHidden tells a page that its tab has been hidden or shown, as when a phone's screen goes off and on.
func (p *tab) setHidden(hidden bool) {
	read[bool](p, `(Object.defineProperty(document, "hidden", {value: args[0], configurable: true}), document.dispatchEvent(new Event("visibilitychange")))`, hidden)
}

func TestASleepingPhoneGivesUpItsStreamAndCatchesUpOrSaysThatItCannot(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd")
	var offline atomic.Bool
	ended := make(chan bool, 100)
	f.SetFront(func(w http.ResponseWriter, r *http.Request, application http.Handler) {
		switch stream := strings.HasSuffix(r.URL.Path, "/stream"); {
		case stream && offline.Load():
			hangUp(w)
		case stream:
			application.ServeHTTP(w, r)
			ended <- true
		default:
			application.ServeHTTP(w, r)
		}
	})
	player := joinAs(t, f, "Pip")
	player.setHidden(true)
	<-ended
	f.Act("hit", "target", "Pip", "damage", "2")
	player.sees(".own :: 13/13")
	player.setHidden(false)
	player.sees(".own :: 11/13")

	offline.Store(true)
	f.Restart()
	player.sees("#offline :: may be out of date")
	f.Act("hit", "target", "Pip", "damage", "1")
	offline.Store(false)
	player.sees(".own :: 10/13")
	player.gone("#offline")

	f.Post(f.CampaignPath("/link/revoke"))
	player.sees("main :: This link does not work any more")
}

func TestHalfTypedDamageOutlastsAQuestionFromAnotherTab(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click(row("Pip"))
	gm.write("1")
	f.Act("hit", "target", "Moor cat", "damage", "9")
	gm.sees(".question")
	f.Answer("1")
	gm.until(`find("#hit-damage")?.value === "1"`)
	f.Act("next")
	gm.sees("#turn :: Foes")
	if kept := gm.value("#hit-damage"); kept != "1" {
		t.Errorf("the damage field holds %q", kept)
	}
}

func TestAMoveMadeWhileTheNetworkIsDownWaitsBehindTheUnconfirmedHit(t *testing.T) {
	t.Parallel()
	f, gm := openDemoMap(t, laptop)
	f.SetFront(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { hangUp(w) })
	gm.write("> pip 1\n")
	gm.sees("#unconfirmed :: Not confirmed")
	gm.dragOver(gm.hexPoint(hex.Hex{-1, 1}), hex.Hex{-2, 1})
	gm.letGo()
	gm.sees("#backlog :: Move Ysolde")
	f.SetFront(nil)
	gm.sees(tokenAt("Ysolde", hex.Hex{-2, 1}))
	f.WantState("Pip", "hp", "12")
	f.WantState("Ysolde", "points_spent", "1")
}

func TestAProxysErrorPageIsNotShownAsAMessage(t *testing.T) {
	t.Parallel()
	f, gm := openDemoMap(t, laptop)
	player := open(t, f.Server, phone, f.Link())
	f.SetFront(func(w http.ResponseWriter, r *http.Request, application http.Handler) {
		if r.Header.Get("HX-Request") == "" && !strings.HasSuffix(r.URL.Path, "/forecast/run") {
			application.ServeHTTP(w, r)
		} else {
			w.WriteHeader(http.StatusBadGateway)
			_, _ = io.WriteString(w, "<html><body>502 Bad Gateway</body></html>")
		}
	})
	player.click("#picker button :: Pip")
	player.sees("#notice :: The server did not answer.")
	gm.dragOver(gm.hexPoint(hex.Hex{-1, 1}), hex.Hex{-2, 1})
	gm.sees("#map-says:not(.refused) :: the cost is unknown")
	gm.press(input.Escape)
	gm.letGo()
	gm.click("#fight-menu summary")
	gm.follow("#menu-forecast")
	gm.sees("#result :: The server did not answer.")
}
