package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"stagger/internal/patch"
	"stagger/internal/webtest"
)

// A tab asks for the fight screen as static/js/fight/patches.js does.
type tab struct {
	webtest.Fight
	held, html string
}

// ask returns the reply as it came, and keeps the screen that it makes.
func (b *tab) ask(tail string, form url.Values) webtest.Page {
	request := b.Request(b.Path(tail), form)
	request.Header.Set("HX-Request", "true")
	request.Header.Set("Stagger-Held", b.held)
	reply := b.Do(request)
	html := reply.Body
	if reply.Header.Get("Stagger-Patch") != "" {
		var err error
		html, err = patch.HTML.Apply(b.html, []byte(reply.Body))
		b.Check(err)
	}
	b.held, b.html = reply.Header.Get("Stagger-Screen"), html
	return reply
}

func TestATabIsSentOnlyHowItsScreenHasChanged(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	first, second := &tab{Fight: f, held: "none"}, &tab{Fight: f, held: "none"}
	first.ask("", nil).Shows("#screen", "Brannoc")
	second.ask("", nil)

	hit := first.ask("/act", f.Step("hit", "target", "Brannoc", "damage", "2")).Want(http.StatusOK)
	if len(hit.Body) > len(first.html)/5 || !strings.Contains(first.html, `id="screen"`) {
		t.Errorf("a hit sent %d bytes, for a screen of %d", len(hit.Body), len(first.html))
	}
	first.ask("/act", f.Step("hit", "target", "Brannoc", "damage", "<lots>")).Want(http.StatusUnprocessableEntity)
	if !strings.Contains(first.html, "&lt;lots&gt;") {
		t.Error("a refused hit lost what was typed")
	}
	if caughtUp := second.ask("", nil); caughtUp.Header.Get("Stagger-Patch") == "" {
		t.Error("one tab's screens pushed out the other's")
	}
	// Idempotency keys are random, and all else must be the same.
	if whole := f.Script(f.Path(""), nil); len(whole.Body) != len(second.html) || whole.Header.Get("Stagger-Screen") != "" {
		t.Errorf("the patched screen has %d bytes, and the whole one %d", len(second.html), len(whole.Body))
	}
}

func TestATabWhoseScreenIsForgottenIsSentAllOfIt(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	b := &tab{Fight: f, held: "none"}
	b.ask("", nil)
	f.Restart()
	b.ask("", nil).Shows("#screen", "Brannoc")

	// The reply to this is lost, so the tab names the same screen again.
	lost := *b
	lost.ask("", nil)
	b.ask("", nil).Shows("#screen", "Brannoc")
}
