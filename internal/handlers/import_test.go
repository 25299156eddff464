package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"stagger/internal/webtest"
)

const heroes = "Name,HP,Max HP,AC,Class,Notes\nMara,14,20,4,cleric,owes the temple\nOsric,22,22,2,fighter,"

// An importer is the GM at a new campaign's import page.
type importer struct {
	*webtest.Client
	t        *testing.T
	campaign int64
	camp     webtest.Fight
}

func newImporter(t *testing.T, system string) importer {
	t.Helper()
	gm := webtest.Start(t).GM()
	id := gm.NewCampaign("Fens", system)
	return importer{gm, t, id, gm.Camp(id)}
}

func (gm importer) at(tail string) string { return fmt.Sprintf("/campaigns/%d%s", gm.campaign, tail) }

// upload sends pasted text and files, which come as name, contents, name, contents.
func (gm importer) upload(token, into, pasted string, files ...string) webtest.Page {
	gm.t.Helper()
	return gm.Upload(gm.at("/import"), []string{"csrf", token, "into", into, "pasted", pasted}, "files", files...)
}

func (gm importer) paste(into, text string) webtest.Page {
	gm.t.Helper()
	return gm.upload(gm.CSRF(), into, text)
}

// previewed is the preview's form, as a browser would send it untouched.
func previewed(page webtest.Page) url.Values {
	form := url.Values{"into": {page.Value("#into option[selected]")}}
	page.Find("#preview input[type=hidden], #preview input[checked]").Each(func(_ int, input *goquery.Selection) {
		form.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	})
	return form
}

func (gm importer) apply(form url.Values) webtest.Page {
	gm.t.Helper()
	return gm.Do(gm.Request(gm.at("/import/apply"), form))
}

func (gm importer) take(into, text string) webtest.Page {
	gm.t.Helper()
	return gm.apply(previewed(gm.paste(into, text).Want(http.StatusOK))).Want(http.StatusOK)
}

func wantMembers(t *testing.T, f webtest.Fight, want string) {
	t.Helper()
	got := ""
	for _, m := range f.Now().State.Members {
		now, most := m.HitPoints()
		got += fmt.Sprintf("%s %d/%d %s; ", m.Who().Name, now, most, m.Who().Side)
	}
	if got != want {
		t.Errorf("the members are %q, want %q", got, want)
	}
}

func TestAnImportIsPreviewedActsOnceAndIsOneUndo(t *testing.T) {
	gm := newImporter(t, "adnd")
	page := gm.upload(gm.CSRF(), "", "Pip (AC 6; T4; hp 13)", "party.csv", heroes+"\n,3,3", "book.xlsx", "PK\x03\x04xl/").Want(http.StatusOK).
		Shows("#skipped", "party.csv, line 4: skipped", "book.xlsx was not read: this is an Excel workbook").
		Shows("#arrival-2", "Pip", "new", "taken to be 1d6")
	wantMembers(t, gm.camp, "")

	form := previewed(page)
	form["take"] = []string{"0", "2"}
	for range 2 {
		gm.apply(form).Want(http.StatusOK).Shows("#undo", "Import: 2 sheets")
		wantMembers(t, gm.camp, "Mara 14/20 party; Pip 13/13 party; ")
	}
	gm.camp.Send("/undo").Want(http.StatusOK)
	wantMembers(t, gm.camp, "")
	gm.camp.Send("/redo").Want(http.StatusOK)
	wantMembers(t, gm.camp, "Mara 14/20 party; Pip 13/13 party; ")
}

func TestImportingAgainUpdatesTheSheetAndKeepsTheDamageAndTheNotes(t *testing.T) {
	gm := newImporter(t, "adnd")
	gm.take("", heroes)
	gm.camp.Act("hit", "target", "Mara", "damage", "2")
	gm.camp.Act("condition", "target", "Mara", "add", "asleep")

	page := gm.paste("", "Name,HP,AC,Hair\nmara,26,3,red\nOsric,22,2").
		Shows("#arrival-0", "updated", "Hit points: 20 → 26", "AC: 4 → 3", "Keeps its wounds: 18 of 26").Shows("#arrival-1", "unchanged")
	gm.apply(previewed(page)).Want(http.StatusOK)
	gm.take("", "Name,HP,Hair\nMara,2d8,grey")
	wantMembers(t, gm.camp, "Mara 18/26 party; Osric 22/22 party; ")
	if mara := gm.camp.Member("Mara"); mara.Who().Notes != "owes the temple\nHair: grey" || mara.Sheet()["conditions"] != `["asleep"]` || mara.Sheet()["class"] != `"cleric"` {
		t.Errorf("Mara has %q and %v", mara.Who().Notes, mara.Sheet())
	}
}

func TestAHigherMaximumRaisesNobodyAndALowerOneWarnsOfDeath(t *testing.T) {
	gm := newImporter(t, "adnd")
	gm.take("", "Name,HP,Max HP\nMule,0,10\nDog,2,10")
	page := gm.paste("", "Name,HP\nMule,15\nDog,6").Shows("#arrival-1", "those wounds kill it")
	gm.apply(previewed(page)).Want(http.StatusOK)
	wantMembers(t, gm.camp, "Mule 0/15 party; Dog -2/6 party; ")
}

func TestDamageIsKeptWhereTheMaximumFollowsFromAnotherField(t *testing.T) {
	gm := newImporter(t, "chaos")
	gm.take("", "Name,Stamina,Current HP,Blood now\nKel,5,11,13")
	gm.take("", "Name,Stamina,Max blood\nKel,6,24")
	wantMembers(t, gm.camp, "Kel 14/18 party; ")
	gm.camp.WantState("Kel", "blood", "17")
}

func TestACharacterWhoIsAwayIsRefusedWithTheReason(t *testing.T) {
	gm := newImporter(t, "adnd")
	gm.take("", heroes)
	early := previewed(gm.paste("", "Name,HP\nPip,9\nMara,26"))
	ford := gm.NewFight(gm.campaign, "The ford")
	ford.Send("/join").Want(http.StatusOK)

	page := gm.apply(early).Want(http.StatusConflict).Shows("#import-message", "nothing was imported").
		Shows("#arrival-1", "refused", "Mara is away in “The ford”").Shows("#pasted", "Pip,9")
	wantMembers(t, gm.camp, "Mara 14/20 party; Osric 22/22 party; ")
	gm.apply(previewed(page)).Want(http.StatusOK)
	wantMembers(t, gm.camp, "Mara 14/20 party; Osric 22/22 party; Pip 9/9 party; ")

	gm.take(fmt.Sprint(ford.ID), "Name,HP\nMara,26")
	wantMembers(t, ford, "Mara 20/26 party; Osric 22/22 party; ")
}

func TestAGroupJoinsAnEncounterAfterThoseAlreadyThere(t *testing.T) {
	gm := newImporter(t, "adnd")
	ford := gm.NewFight(gm.campaign, "The ford")
	gm.take(fmt.Sprint(ford.ID), "2 orcs (AC 6; HD 1; hp 5, 4; D 1-8)")
	gm.take(fmt.Sprint(ford.ID), "2 orcs (AC 6; HD 1; hp 3, 2; D 1-8)")
	wantMembers(t, ford, "Orc 1 5/5 foes; Orc 2 4/4 foes; Orc 3 3/3 foes; Orc 4 2/2 foes; ")
}

func TestAGroupIsOneSheetOfTheBestiaryWithItsHitDice(t *testing.T) {
	gm := newImporter(t, "adnd")
	gm.take("", "3 marsh imps (AC 7; HD 1+1; hp 6, 5, 3; D 1-4)\nOrc: AC 5, HD 1, D 1-8").
		Shows("#creatures", "97 sheets", "Marsh imp Hit points 1d8+1", "Orc Hit points 1d8 · AC 5")
	gm.Post(gm.at("/bestiary"), "undo", gm.Get(gm.at("/bestiary")).Value("#undo")).
		Shows("#creatures", "96 sheets", "Orc Hit points 1d8 · AC 6").Lacks("Marsh imp")
}

func TestAFailedImportChangesNothingAndKeepsWhatWasPasted(t *testing.T) {
	gm := newImporter(t, "adnd")
	gm.paste("", "<b>shopping</b> list").Want(http.StatusUnprocessableEntity).Shows("#pasted", "<b>shopping</b> list").Lacks("<b>shopping")
	gm.paste("", "").Want(http.StatusUnprocessableEntity).Shows("#import-message", "Pick a file")
	gm.upload("old", "", heroes).Want(http.StatusForbidden)

	ford, sides := gm.NewFight(gm.campaign, "The ford"), "Name,HP,Side"
	for i := range 13 {
		sides += fmt.Sprintf("\nEnvoy %d,4,house %d", i+1, i+1)
	}
	gm.apply(previewed(gm.paste(fmt.Sprint(ford.ID), sides))).Want(http.StatusConflict).
		Shows("#import-message", "because of Envoy 13", "at most 12 sides").Shows("#pasted", "house 13")
	wantMembers(t, ford, "")

	elsewhere := gm.NewFight(gm.NewCampaign("Hills", "adnd"), "The pass")
	gm.paste(fmt.Sprint(elsewhere.ID), heroes).Want(http.StatusNotFound).Shows("#import-message", "not in this campaign")

	unseen := previewed(gm.paste("", heroes))
	unseen.Set("into", "bestiary")
	gm.apply(unseen).Want(http.StatusConflict).Shows("#into option[selected]", "The bestiary")
	gm.Get(gm.at("/bestiary")).Lacks("Mara")
}

func TestEachSystemsTemplateImportsAndThenChangesNothing(t *testing.T) {
	for _, system := range webtest.Systems {
		gm := newImporter(t, system.ID)
		template := gm.Get(gm.at("/import/template.csv")).Want(http.StatusOK).Body
		gm.take("", template).Shows("#undo", "Import: 2 sheets")
		for _, into := range []string{"", "bestiary"} {
			gm.paste(into, template).Shows("#preview-title", "2 unchanged")
		}
	}
}

func TestABonusThatStrengthMayCountTwiceIsWarnedOf(t *testing.T) {
	page := newImporter(t, "adnd").paste("", "Name,HP,Str,Attacks\nUlric,30,17,sword 1d8+1\nPip,7,17,dagger 1d4\nTam,9,12,staff 1d6+1")
	page.Shows("#arrival-0", "Strength 17 adds +1 to hit and +1 damage", "“sword”")
	if others := page.Text("#arrival-1") + page.Text("#arrival-2"); strings.Contains(others, "adds") {
		t.Errorf("the others are warned too: %s", others)
	}
}
