package pages_test

import (
	"fmt"
	"image/color"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"stagger/internal/picture"
	"stagger/internal/webtest"
)

// A home is the GM in a campaign whose party is Mara and Osric.
type home struct {
	webtest.Fight // the camp
	id            int64
}

func newHome(gm *webtest.Client) home {
	id := gm.NewCampaign("Marches", "adnd")
	h := home{gm.Camp(id), id}
	for _, name := range []string{"Mara", "Osric"} {
		h.Act("add", "name", name, "max_hp", "20", "player", "true")
	}
	return h
}

func start(t *testing.T) home {
	t.Parallel()
	return newHome(webtest.Start(t).GM())
}

// write returns the new page's address.
func (h home) write(title, body string, more ...string) string {
	return h.Post(h.CampaignPath("/pages"), append(more, "f.title", title, "f.body", body)...).Want(http.StatusOK).Path
}

func (h home) share(title, body string) string { return h.write(title, body, "f.shared", "true") }

func (h home) edit(page string, pairs ...string) webtest.Page {
	return h.Post(page, append(pairs, "revision", h.Get(page+"/edit").Value("[name=revision]"))...)
}

func (h home) entry(title, body string, shared bool) {
	h.Post(h.CampaignPath("/journal"), "f.title", title, "f.body", body, "f.shared", fmt.Sprint(shared)).Want(http.StatusOK)
}

func (h home) search(typed string) webtest.Page {
	return h.Get(h.CampaignPath("/search?q=" + url.QueryEscape(typed))).Want(http.StatusOK)
}

func (h home) picture(grey uint8) string {
	return h.AddPicture(h.id, picture.ForPage, webtest.PlainPNG(20, 20, color.Gray{grey})).Name
}

func idOf(page string) string { return page[strings.LastIndex(page, "/")+1:] }

func wantText(t *testing.T, page webtest.Page, selector, want string) {
	t.Helper()
	if have := page.Text(selector); have != want {
		t.Errorf("%s: %s is %q, want %q", page.Path, selector, have, want)
	}
}

func TestLinksLeadToPagesAndSurviveARename(t *testing.T) {
	h := start(t)
	keep := h.write("The Keep", "Held by [[Nobody Yet]].", "f.kind", "place", "f.tags", "north, Ruins")
	inn := h.write("Inn", "Below [[the kéep|the walls]].")
	h.entry("Arrival", "We saw [[The Keep]].", false)
	h.Act("edit", "target", "Mara", "notes", "Born in [[The Keep]]")
	h.Post(h.CampaignPath("/bestiary/sheet"), "f.name", "Warden", "f.max_hp", "5", "f.notes", "Of [[The Keep]]").Want(http.StatusOK)
	ford := h.NewFight(h.id, "Ford")
	h.Post(ford.Path("/room"), "f.body", "In sight of [[The Keep]].").Want(http.StatusOK)

	missing := h.Get(keep).Find("a.missing").AttrOr("href", "")
	if title := h.Get(missing).Value("#page-title"); title != "Nobody Yet" {
		t.Errorf("a link without a page starts one called %q", title)
	}
	renamed := h.edit(keep, "f.title", "The Ruin", "f.tags", "Ruins").Want(http.StatusOK)
	wantText(t, renamed, "#mentions a", "Mara Warden Inn Ford Arrival")
	h.Get(inn+"/edit").Shows("#page-body", "[[The Ruin|the walls]]")
	h.Get(h.CampaignPath("/journal")).Shows("a.wiki", "The Ruin")
	ford.Send("/join").Want(http.StatusOK)
	inNotes := h.Get(ford.Path("?turn="+ford.Get(ford.Path("")).Value("[name=turn]")+"&by="+ford.IDOf("Mara"))).Find("#stat-block a.wiki").AttrOr("href", "")
	h.Get(inNotes).Shows(".page-title", "The Ruin")
	wantText(t, h.Get(h.CampaignPath("/pages?tag=ruins")), "#pages .title", "The Ruin")
}

func TestAPagesFormRefusesWhatWouldBreakOrLoseSomething(t *testing.T) {
	h := start(t)
	inn := h.share("Inn", "first")
	for field, pairs := range map[string][]string{
		"title":      {"f.title", "ÍNN"},
		"aliases":    {"f.title", "Mill", "f.aliases", "Room #3"},
		"properties": {"f.title", "Mill", "f.properties", "shared: true"},
	} {
		refused := h.Post(h.CampaignPath("/pages"), append(pairs, "f.body", "a long tale")...).Want(http.StatusUnprocessableEntity)
		refused.Shows("#page-body", "a long tale").Shows("#page-"+field+"-problem", ".")
	}
	h.Post(inn + "/unshare")
	stale := h.Post(inn, "revision", "0", "f.title", "Inn", "f.body", "second", "f.shared", "true").Want(http.StatusConflict)
	stale.Shows("#page-body", "second").Shows("#present", "first").Lacks("checked")
}

func TestAPageGoesToTheBinAndComesBackWhole(t *testing.T) {
	h := start(t)
	ford := h.NewFight(h.id, "Ford")
	inn := h.share("Inn", "stew")
	h.Post(ford.Path("/room"), "f.place", "inn").Want(http.StatusOK)
	h.Post(inn + "/purge").Want(http.StatusConflict)
	h.Post(inn+"/delete").Shows(".notice", "Restore it")
	h.search("stew").Shows(".results", "Nothing has")
	h.Get(h.Link() + "/page?title=Inn").Want(http.StatusNotFound)
	h.Get("/bin").Shows(".listing", "Inn a page of Marches")

	h.write("Inn", "another")
	h.Post(inn+"/restore").Shows(".page-title", "Inn (2)").Shows("#fights", "Ford")
	h.search("stew").Shows(".hits", "Inn (2)")
	h.Post(inn + "/delete")
	h.Post(inn+"/purge").Shows("main", "The bin is empty")
	h.Get(ford.Path("/room")).Want(http.StatusOK).Lacks("Inn")
}

func TestOneSearchFindsEveryKindWithTitlesFirst(t *testing.T) {
	h := start(t)
	h.write("Mill", "The **Zörg** lurks.")
	h.write("Zorg", "")
	h.write("Old zorgs", "")
	h.entry("Omen", "A zorg!", false)
	h.Act("edit", "target", "Mara", "notes", "Fears the ZORG")
	h.Post(h.CampaignPath("/bestiary/sheet"), "f.name", "Zorg pup", "f.max_hp", "5").Want(http.StatusOK)
	den := h.NewFight(h.id, "Zorg den")
	newHome(h.Client).write("Zorg elsewhere", "")

	wantText(t, h.search("zorg"), ".hits a", "Zorg Old zorgs Zorg den Zorg pup Mill Mara Omen")
	wantText(t, h.search("lurk ZÖRG"), ".hits mark", "Zörg lurks")
	wantText(t, h.Get(den.Path("/search?q=zorg&in=journal")), ".hits a", "Omen")
	h.search("fireball").Shows(".hits", "power")
	h.Get(den.Path("/titles?q=zo")).Shows("body", `["Old zorgs","Zorg"]`)

	h.Post(den.Path("/delete"))
	h.Post(h.CampaignPath("/bestiary"), "delete", "Zorg pup")
	h.Restart()
	wantText(t, h.search("zorg"), ".hits a", "Zorg Old zorgs Mill Mara Omen")
	for _, typed := range []string{`"`, `a" OR "b`, "NOT", "zorg*)", "NEAR(a b)", "words:§zorg", "\x00\xff", "ﷺ ½ ㈱ ́", strings.Repeat("a b ", 9999)} {
		h.search(typed)
		h.Get(h.Link() + "/search?q=" + url.QueryEscape(typed)).Want(http.StatusOK)
	}
}

func TestAWholeWordComesBeforeALongerOneThatStartsWithIt(t *testing.T) {
	h := start(t)
	h.share("Camp", "Two zorgs sleep here.")
	h.share("Farm", "Fields of zorghum.")
	h.entry("Omen", "A zorg!", true)
	h.Act("edit", "target", "Mara", "notes", "Speaks Zorgish")

	wantText(t, h.search("zorg"), ".hits a", "Camp Omen Farm Mara")
	wantText(t, h.search("zorgs"), ".hits a", "Camp Omen Farm Mara")
	wantText(t, h.search("zorg field"), ".hits a", "Farm")
}

// readAll follows a list's links, and gives the texts of its items.
func readAll(h home, path, items, rel string) (texts []string) {
	for path != "" {
		page := h.Get(path).Want(http.StatusOK)
		if len(page.Body) > 200_000 {
			h.Check(fmt.Errorf("%s is %d bytes", path, len(page.Body)))
		}
		texts = append(texts, strings.Fields(page.Text(items))...)
		path = page.Find("a[rel="+rel+"]").AttrOr("href", "")
	}
	return texts
}

func TestLongListsArePagedWithNothingMissedOrRepeated(t *testing.T) {
	h := start(t)
	const count = 60
	for i := range count {
		name := fmt.Sprintf("N%02d", i)
		h.entry(name, strings.Repeat("word ", 1+i%7/6*6000), true)
		h.share(name, "word [[N00]]")
		h.NewFight(h.id, name)
	}
	first := h.CampaignPath("/journal?before=59")
	for _, list := range []struct {
		path, items, rel string
		want             int
	}{
		{h.CampaignPath("/journal"), ".journal h2", "prev", count},
		{h.Link() + "/journal", ".journal h2", "prev", count},
		{h.CampaignPath("/pages"), "#pages .title", "next", count},
		{h.Link() + "/pages", ".hits a", "next", count},
		{h.CampaignPath(""), ".listing:not(#characters) a.title", "next", count},
		{h.CampaignPath("/search?q=word&in=pages"), ".hits a", "next", count},
		{h.CampaignPath("/page?title=N00"), "#mentions .hits a", "next", count - 1},
		{h.Link() + "/search?q=word", ".hits a", "next", 2 * count},
	} {
		texts, distinct := readAll(h, list.path, list.items, list.rel), map[string]bool{}
		for _, text := range texts {
			distinct[text] = true
		}
		if len(texts) != list.want || len(distinct) != min(list.want, count) {
			t.Errorf("%s lists %v", list.path, texts)
		}
	}
	forward := map[string]bool{}
	for _, text := range readAll(h, first, ".journal h2", "next") {
		forward[text] = true
	}
	if len(forward) != count {
		t.Errorf("going forward gives %d entries", len(forward))
	}
	for _, reader := range []string{h.CampaignPath(""), h.Link()} {
		found := h.Get(reader+"/search?in=journal&q=N03").Find(`.hits a[href*="journal"]`).AttrOr("href", "")
		h.Get(found).Shows(".journal h2", "N03")
	}
}
