package faults

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"stagger/internal/rules"
	"stagger/internal/webtest"
)

// marked is a name that, drawn without escaping, leaves a quoted attribute and then makes an element.
func marked(kind string) string { return `"' zz="<zz>` + kind }

// A reader checks pages, and remembers all the text that they showed.
type reader struct {
	t     *testing.T
	shown strings.Builder
}

func (r *reader) read(page webtest.Page) {
	r.t.Helper()
	if kind := page.Header.Get("Content-Type"); page.Status >= http.StatusInternalServerError {
		r.t.Errorf("%s: status %d", page.Path, page.Status)
	} else if kind != "" && !strings.HasPrefix(kind, "text/html") {
		return // no browser draws it, since every reply says nosniff
	}
	all := page.Find("html")
	if made := all.Find("zz, [zz]"); made.Length() > 0 {
		html, _ := goquery.OuterHtml(made.First().Parent())
		r.t.Errorf("%s: a name became markup: %.400s", page.Path, html)
	}
	r.shown.WriteString(all.Text())
}

func (r *reader) readEveryPage(f webtest.Fight, phone *webtest.Client) {
	r.t.Helper()
	for route, audience := range routes {
		if path := address(route, f, f.Link()); strings.HasPrefix(route, http.MethodGet) && audience == linkHolder {
			r.read(look(phone, path))
		} else if strings.HasPrefix(route, http.MethodGet) && !strings.Contains(route, "/forecast/run") {
			r.read(look(f.Client, path))
		}
	}
	for _, m := range f.Now().State.Members {
		picked := fmt.Sprintf("?do=effect&by=%d&target=%[1]d", m.Who().ID)
		r.read(f.Get(f.Path(picked)))
		for _, dialog := range []string{"edit", "step", "start", "map", "party", "bestiary", "share"} {
			r.read(f.Get(f.Path("/dialogs/" + dialog + picked)))
		}
	}
	query := url.QueryEscape(marked("creature"))
	for _, path := range []string{
		f.Path("/line?line=" + query), f.Path("/bestiary?f.q=" + query), f.CampaignPath("/bestiary?q=" + query),
		f.CampaignPath("/bestiary/sheet?of=" + query), "/login?next=" + query,
		f.CampaignPath("/search?q=" + query), f.CampaignPath("/search?q=zz"), f.CampaignPath("/page?title=" + query),
		f.CampaignPath("/pages?tag=" + query), f.Link() + "/search?q=zz", f.Link() + "/page?title=" + url.QueryEscape(marked("page")),
	} {
		r.read(f.Get(path))
	}
}

// sheet fills in a combatant, with markup in each name that its system's sheet has.
func sheet(system *rules.System, kind string, more ...string) []string {
	pairs := append([]string{"name", marked(kind), system.MaxHP, "30", "notes", marked("notes")}, more...)
	for _, rows := range system.Sheet {
		if rows.Kind != rules.KindRows || rows.Fields.Find("name") == nil {
			continue
		}
		for _, field := range rows.Fields {
			switch name := rows.Name + ".0." + field.Name; {
			case field.Name == "name":
				pairs = append(pairs, name, marked("row"))
			case field.Required && field.Options != nil:
				pairs = append(pairs, name, field.Options[0].Value.Text())
			case field.Required:
				pairs = append(pairs, name, fmt.Sprint(max(field.Min, 1)))
			}
		}
	}
	return pairs
}

func TestMarkupInAnyNameStaysTextOnEveryPage(t *testing.T) {
	t.Parallel()
	for _, system := range webtest.Systems {
		t.Run(system.ID, func(t *testing.T) {
			t.Parallel()
			demo := webtest.Start(t).GM()
			r, campaign := &reader{t: t}, demo.NewCampaign(marked("campaign"), system.ID)
			f, binned := demo.NewFight(campaign, marked("fight")), demo.NewFight(campaign, marked("binned"))
			camp := f.Camp(f.Now().CampaignID)
			hero, foe, ok := marked("hero"), marked("foe"), func(page webtest.Page) { t.Helper(); r.read(page.Want(http.StatusOK)) }

			ok(binned.Post(binned.Path("/delete")))
			ok(f.Post(f.CampaignPath("/journal"), "f.title", marked("title"), "f.body", "`"+marked("entry")+"` "+marked("entry"), "f.shared", "true"))
			ok(f.Post(f.CampaignPath("/pages"), "f.title", marked("page"), "f.tags", marked("tag"), "f.aliases", marked("aka"), "f.shared", "true",
				"f.body", fmt.Sprintf("[[%s]] [[%[1]s|%[2]s]] %%%%%[2]s%%%% ![%[2]s](picture:%032[3]d)", marked("missing"), marked("words"), 0)))
			ok(f.Post(f.CampaignPath("/show"), "page", "1"))
			ok(f.Post(f.Path("/room"), "f.place", marked("page"), "f.body", "[["+marked("page")+"]] "+marked("room")))
			ok(f.Post(f.CampaignPath("/bestiary/sheet"), "f.name", marked("creature"), "f."+system.MaxHP, "5"))
			ok(paste(f, "", "name,"+system.MaxHP+`,<zz>header`+"\n<zz>imported,4,x"))
			ok(camp.Send("/dice", "on", "true"))
			ok(camp.Try("add", sheet(system, "hero", "side", "party", "player", "true")...))
			ok(f.Send("/join"))
			ok(f.Try("add", sheet(system, "foe", "side", marked("side"), "alias", marked("alias"))...))
			ok(f.Try("map", "radius", "3"))
			ok(f.Try("paint", "hexes", "[[1,1]]", "terrain", "label", "label", marked("label")))
			ok(f.Try("place", "target", hero, "to", "[0,0]"))
			ok(f.Try("place", "target", foe, "to", "[1,0]"))
			ok(f.Try("begin"))
			ok(f.Try("effect", "target", hero, "name", marked("effect"), "lasts", "9", "unit", "days"))
			ok(f.Try("note", "text", marked("note")))
			ok(f.Try("roll", "dice", "1d6", "for", marked("roll")))
			r.read(f.Try("attack", "by", foe, "target", hero))
			r.read(f.Try("hit", "target", hero, "damage", marked("typed")))
			r.read(look(f.Client, f.Path("/forecast/run?f.runs=1")))
			phone := f.Phone(hero)
			r.readEveryPage(f, phone)

			ok(f.Send("/dice", "on", "false"))
			if r.read(f.Try("attack", "by", hero, "target", foe)); f.Now().Pending != nil {
				r.read(phone.Get(f.Link()))
				ok(f.Send("/answer", "question", f.Question(), "cancel", "true"))
			}
			ok(f.Try("end"))
			ok(f.Try("bonus", "target", hero, "points", "5", "reason", marked("reason")))
			ok(f.Try("award"))
			ok(f.Post(f.Path("/report/loot"), "f.body", marked("loot"), "f.shared", "true"))
			r.readEveryPage(f, phone)
			r.readEveryPage(camp, phone)

			for kind := range strings.FieldsSeq("campaign fight binned title entry creature hero foe notes side alias label effect note roll reason loot page tag aka missing words room") {
				if !strings.Contains(r.shown.String(), marked(kind)) {
					t.Errorf("no page showed the %s as it was typed", kind)
				}
			}
		})
	}
}
