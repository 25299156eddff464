package faults

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"stagger/internal/webtest"
)

func TestAnOversizedRequestIsRefusedWithoutBeingRead(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	cookie := f.HTTP.Jar.Cookies(f.Request("/", nil).URL)[0]
	const mb, formAroundFile = 1 << 20, 64 << 10
	for path, limit := range map[string]int{
		"/login": mb, f.Link(): mb, f.Path("/act"): mb,
		f.CampaignPath("/import/apply"): 64 * mb, f.CampaignPath("/import"): 1024 * mb, "/import": 1024*mb + formAroundFile,
	} {
		// No body follows, so an answer shows that the server did not wait for it.
		conn := dial(s, fmt.Sprintf("POST %s HTTP/1.1\r\nHost: stagger\r\nCookie: %s\r\nContent-Length: %d\r\n\r\n", path, cookie, limit+1))
		reply, err := io.ReadAll(conn)
		s.Check(err)
		wantIn(t, string(reply), "HTTP/1.1 413", fmt.Sprintf("more than the %d MB", limit/mb))
	}
	unannounced := f.Request(f.Path("/act"), f.Step("hit", "target", "Ox", "damage", "1", "padding", strings.Repeat("x", 1<<20)))
	unannounced.ContentLength = -1
	f.Do(unannounced).Want(http.StatusRequestEntityTooLarge)
	f.Get("/?" + strings.Repeat("x", 80<<10)).Want(http.StatusRequestHeaderFieldsTooLarge)
	if prods(f) != 0 {
		t.Error("part of an oversized form was acted on")
	}
}

func TestTextsAreHeldToTheirStatedLengths(t *testing.T) {
	t.Parallel()
	_, f := playing(t)
	inDialog := func(name string, form url.Values) webtest.Page {
		form.Set("dialog", name)
		return f.Script(f.Path("/act"), form)
	}
	for _, test := range []struct {
		limit int
		try   func(text string) webtest.Page
	}{
		{80, func(text string) webtest.Page { return f.Post("/campaigns", "f.name", text, "f.system", "adnd") }},
		{80, func(text string) webtest.Page { return f.Post(f.Path("/rename"), "f.name", text) }},
		{60, func(text string) webtest.Page { return f.Try("add", "name", text, "max_hp", "5") }},
		{30, func(text string) webtest.Page { return f.Try("add", "name", "Eel", "side", text, "max_hp", "5") }},
		{40, func(text string) webtest.Page {
			return inDialog("step", f.Step("effect", "target", "Ox", "name", text, "lasts", "1"))
		}},
		{4000, func(text string) webtest.Page { return inDialog("edit", f.Step("edit", "target", "Ox", "notes", text)) }},
		{80, func(text string) webtest.Page {
			return f.Post(f.CampaignPath("/journal"), "f.title", text, "f.body", "b")
		}},
		{100000, func(text string) webtest.Page { return f.Post(f.CampaignPath("/journal"), "f.body", text) }},
	} {
		test.try(strings.Repeat("é", test.limit+1)).Want(http.StatusUnprocessableEntity).Shows("body", fmt.Sprint(test.limit, " characters"))
		test.try(strings.Repeat("é", test.limit)).Want(http.StatusOK)
	}
}

func TestAFightHoldsThreeHundredCombatants(t *testing.T) {
	t.Parallel()
	_, demo := playing(t)
	f := demo.NewFight(demo.Now().CampaignID, "The horde")
	f.Try("add", "name", "Rat", "max_hp", "1", "count", "101").Want(http.StatusUnprocessableEntity).Shows("body", "from 1 to 100")
	for range 3 {
		f.Act("add", "name", "Rat", "max_hp", "1", "count", "100")
	}
	f.Try("add", "name", "Cat", "max_hp", "1").Want(http.StatusUnprocessableEntity).Shows("#notices", "300")
	if n := len(f.Now().State.Members); n != 300 {
		t.Errorf("the fight has %d combatants", n)
	}
}
