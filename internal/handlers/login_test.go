package handlers_test

import (
	"bytes"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"stagger/internal/app/account"
	"stagger/internal/webtest"
)

func TestOnlyThePrintedCodeClaimsTheServer(t *testing.T) {
	server := webtest.Start(t)
	visitor, code := server.Stranger(), server.SetupCode()
	if page := visitor.Get("/").Lacks(code); page.Path != "/setup" {
		t.Fatalf("a new server opens at %s", page.Path)
	}
	page := visitor.Post("/setup", "f.code", "AAAA-AAAA", "f.password", "a guess at it").Want(http.StatusUnprocessableEntity)
	if page.Shows("#setup-code-problem", "not the code").Lacks("a guess at it").Value("#setup-code") != "AAAA-AAAA" {
		t.Error("the typed code was not kept")
	}
	visitor.Post("/setup", "f.code", code, "f.password", "short").Shows("#setup-password-problem", "at least 8")
	visitor.Post("/setup", "f.code", " "+strings.ToLower(code), "f.password", webtest.Password).Shows("h1", "Campaigns")

	server.Stranger().Post("/setup", "f.code", code, "f.password", "another password").Want(http.StatusConflict)
	server.GM().Get("/").Shows("h1", "Campaigns")
}

func TestThePasswordIsNotOnDisk(t *testing.T) {
	server := webtest.Start(t)
	server.GM()
	server.Restart()
	stored, err := os.ReadFile(server.DBPath)
	server.Check(err)
	if bytes.Contains(stored, []byte(webtest.Password)) || !bytes.Contains(stored, []byte("$2a$")) {
		t.Error("the database should hold a bcrypt hash, and not the password")
	}
}

func TestTheCookieSuitsPlainHTTP(t *testing.T) {
	cookie := webtest.Start(t).Stranger().Get("/setup").Header.Get("Set-Cookie")
	if cookie == "" {
		t.Fatal("no cookie")
	}
	if strings.Contains(cookie, "Secure") || !strings.Contains(cookie, "HttpOnly") || !strings.Contains(cookie, "SameSite=Lax") {
		t.Errorf("cookie: %s", cookie)
	}
}

func TestLoggingOutEndsTheSessionOnTheServer(t *testing.T) {
	server := webtest.Start(t)
	gm, thief := server.GM(), server.Stranger()
	f := gm.Demo("adnd")
	stream := gm.Stream(f.Path("/stream"))
	stream.Next()
	home := gm.Request("/", nil).URL
	thief.HTTP.Jar.SetCookies(home, gm.HTTP.Jar.Cookies(home))
	thief.Get("/").Shows("h1", "Campaigns")

	gm.Post("/logout").Shows("h1", "Log in")
	thief.Get("/").Shows("h1", "Log in")
	stream.WantEnd()
}

func TestASessionOutlastsARestartButNotAMonth(t *testing.T) {
	server := webtest.Start(t)
	gm := server.GM()
	server.Restart()
	gm.Get("/").Shows("h1", "Campaigns")
	server.App.Now = func() time.Time { return time.Now().Add(account.SessionLife + time.Minute) }
	gm.Get("/").Shows("h1", "Log in")
}

func TestChangingThePasswordEndsTheOtherSessions(t *testing.T) {
	server := webtest.Start(t)
	gm, other := server.GM(), server.GM()
	stream := other.Stream(other.Demo("adnd").Path("/stream"))
	stream.Next()
	gm.Post("/server/password", "f.old", "not this", "f.password", "a new password").Shows("#change-old-problem", "not the password")
	gm.Post("/server/password", "f.old", webtest.Password, "f.password", "a new password").Shows(".notice", "is changed")

	stream.WantEnd()
	other.Get("/").Shows("h1", "Log in")
	other.Post("/login", "f.password", webtest.Password).Want(http.StatusUnprocessableEntity)
	other.Post("/login", "f.password", "a new password").Shows("h1", "Campaigns")
}

func TestGuessingIsSlowedWhateverTheForwardedAddress(t *testing.T) {
	server := webtest.Start(t)
	server.GM()
	guesser := server.Stranger()
	for try := range 30 {
		request := guesser.Request("/login", guesser.Guard(webtest.Form("f.password", "a wrong guess")))
		request.Header.Set("X-Forwarded-For", "192.0.2."+string(rune('1'+try%9)))
		if page := guesser.Do(request); page.Status == http.StatusTooManyRequests {
			page.Shows("main", "Too many tries")
			guesser.Post("/login", "f.password", webtest.Password).Want(http.StatusTooManyRequests)
			return
		}
	}
	t.Error("thirty guesses went through")
}

func TestALoginLeadsBackOnlyToThisServer(t *testing.T) {
	server := webtest.Start(t)
	server.GM()
	for next, want := range map[string]string{"/bin": "/bin", "//example.invalid": "/", `/\example.invalid`: "/", "http://example.invalid": "/"} {
		visitor := server.Stranger()
		visitor.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		if got := visitor.Post("/login", "f.password", webtest.Password, "next", next).Header.Get("Location"); got != want {
			t.Errorf("next=%s leads to %s", next, got)
		}
	}
}

func TestAChangeNeedsTheTokenAndThisOrigin(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	for name, spoil := range map[string]func() *http.Request{
		"no token": func() *http.Request {
			form := f.Step("next")
			form.Del("csrf")
			return f.Request(f.Path("/act"), form)
		},
		"another browser's token": func() *http.Request {
			form := f.Step("next")
			form.Set("csrf", f.Stranger().CSRF())
			return f.Request(f.Path("/act"), form)
		},
		"another origin": func() *http.Request {
			request := f.Request(f.Path("/act"), f.Step("next"))
			request.Header.Set("Origin", "http://example.invalid")
			return request
		},
	} {
		if status := f.Do(spoil()).Status; status != http.StatusForbidden || f.Now().State.Turn.Side != "party" {
			t.Errorf("%s: status %d", name, status)
		}
	}
}

func TestAnEndedLoginGetsABare401AndNoLoginPage(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	hit := f.Step("hit", "target", "Pip", "damage", "1")
	f.Post("/logout")
	f.Script(f.Path("/act"), hit).Want(http.StatusUnauthorized).Lacks("<")
	f.WantState("Pip", "hp", "13")
}

func TestEveryPageCarriesAStrictPolicyAndKeepsToIt(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	for _, path := range []string{"/", "/login", "/rules/adnd", "/nowhere", f.Path(""), f.CampaignPath("/settings"), f.Link()} {
		page := f.Get(path)
		policy := page.Header.Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: policy %q", path, policy)
		}
		if n := page.Find(`script:not([src]), style, [style], [src^="http"], link[href^="http"]`).Length(); n > 0 {
			t.Errorf("%s has %d inline or outside resources", path, n)
		}
	}
}

func TestALoginEndsOnItsThirtiethDayHoweverMuchItIsUsed(t *testing.T) {
	server := webtest.Start(t)
	clock := time.Now()
	server.App.Now = func() time.Time { return clock }
	gm := server.GM()
	clock = clock.Add(account.SessionLife - time.Minute)
	gm.Get("/").Shows("h1", "Campaigns")
	later := server.GM()
	clock = clock.Add(2 * time.Minute)
	gm.Get("/").Shows("h1", "Log in")
	later.Get("/").Shows("h1", "Campaigns")
}
