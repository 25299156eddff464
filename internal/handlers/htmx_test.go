package handlers_test

import (
	"net/http"
	"net/url"
	"testing"

	"stagger/internal/webtest"
)

// postFrom posts as htmx does on a page.
func postFrom(f webtest.Fight, page, path string, form url.Values) webtest.Page {
	request := f.Request(path, f.Guard(form))
	request.Header.Set("HX-Request", "true")
	request.Header.Set("HX-Current-URL", f.URL+page)
	return f.Do(request)
}

func TestHtmxGetsItsOwnPageAgainAndIsSentOnToAnyOther(t *testing.T) {
	f := arena(t)
	journal := f.CampaignPath("/journal")
	postFrom(f, journal+"?deleted=1", journal, webtest.Form("f.body", "The ford")).Want(http.StatusOK).Shows("#page", "The ford")

	reply := postFrom(f, f.CampaignPath("/settings"), f.CampaignPath("/delete"), url.Values{}).Want(http.StatusNoContent)
	if to := reply.Header.Get("HX-Redirect"); to != "/" {
		t.Errorf("it is sent on to %q", to)
	}
}

func TestAFormOutlastsANewLoginInTheSameBrowser(t *testing.T) {
	f := arena(t)
	form := f.Guard(webtest.Form("f.body", "The ford"))
	f.Post("/logout")
	f.Post("/login", "f.password", webtest.Password)
	f.Do(f.Request(f.CampaignPath("/journal"), form)).Want(http.StatusOK).Shows(".journal", "The ford")
}

func TestTheFightScreensFormsGetAWholePageWithoutScripts(t *testing.T) {
	f := arena(t)
	hit := f.Step("hit", "target", "Lion", "damage", "3")
	f.Do(f.Request(f.Path("/act"), hit)).Want(http.StatusOK).Shows("title", "Stagger").Shows("#log", "Lion takes 3")

	sheet := f.Step("add", "name", "Ogre", "max_hp", "lots")
	sheet.Set("dialog", "add")
	page := f.Do(f.Request(f.Path("/act"), sheet)).Want(http.StatusUnprocessableEntity)
	page.Shows("title", "Stagger").Shows("#dialog.plain .problem", "lots")
	if name := page.Value("#sheet-name"); name != "Ogre" {
		t.Errorf("the name is %q", name)
	}
}

func TestEveryFormThatPostsSaysWhereToAndWhereItsReplyGoes(t *testing.T) {
	f := arena(t)
	paths := []string{"/", "/server", "/import", f.Path(""), f.Path("/dialogs/add"), f.Path("/report")}
	for _, tail := range []string{"", "/bestiary", "/bestiary/sheet", "/journal", "/import", "/players", "/settings"} {
		paths = append(paths, f.CampaignPath(tail))
	}
	for _, path := range paths {
		forms := f.Get(path).Want(http.StatusOK).Find("form[method=post]:not(#pick)")
		if forms.Length() == 0 {
			t.Errorf("%s has no forms", path)
		}
		for _, form := range forms.EachIter() {
			action := form.AttrOr("action", "")
			if form.AttrOr("hx-post", "none") != action || !form.Is("[hx-swap][hx-sync]") {
				t.Errorf("%s: the form for %q does not say how htmx sends it", path, action)
			}
		}
	}
}
